"""Every lint rule. Importing a module registers those that it defines."""

from chaos.lint.rule import RULES
from chaos.lint.rules import (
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
