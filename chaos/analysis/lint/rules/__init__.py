"""Every lint rule. Importing a module registers the rules that it defines."""

from chaos.analysis.lint.rule import RULES
from chaos.analysis.lint.rules import (  # noqa: F401
    amplification,
    defences,
    ejection,
    locality,
    references,
    retries,
    timeouts,
    unused,
)

__all__ = ["RULES"]
