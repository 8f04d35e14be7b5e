"""Every lint rule. Importing a module registers those that it defines."""

from chaos.analysis.lint.rule import RULES
from chaos.analysis.lint.rules import (
    amplification,
    defences,
    ejection,
    fields,
    hidden,
    locality,
    references,
    retries,
    timeouts,
)

__all__ = [
    "RULES",
    "amplification",
    "defences",
    "ejection",
    "fields",
    "hidden",
    "locality",
    "references",
    "retries",
    "timeouts",
]
