"""How a lint rule is defined."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from chaos.analysis.lint.finding import Level
from chaos.analysis.lint.view import View
from chaos.spec.errors import Location

ERRORS = ("availability", "failures", "burn_rate", "error_budget_spent")
EJECTING = ("ejections", "ejected", "ejected_for", "time_to_eject")
LATENCIES = tuple(f"latency_{name}" for name in ("p50", "p90", "p95", "p99", "p999", "max"))


class Problem(NamedTuple):
    where: Location | None
    message: str
    fix: str
    # The id of the policy rule at fault, which starts with its resource.
    blames: str | None
    services: tuple[str, ...] = ()
    # In place of the rule's own, for a case that is less sure or bears on less.
    level: Level | None = None
    signals: tuple[str, ...] | None = None


Search = Callable[[View], Iterable[Problem]]


class Rule(NamedTuple):
    name: str
    level: Level
    signals: tuple[str, ...]
    needs_calls: bool
    search: Search


RULES: dict[str, Rule] = {}


def rule(level: Level, *signals: str, needs_calls: bool = False) -> Callable[[Search], Search]:
    """Registers a function as the rule of its name."""

    def register(search: Search) -> Search:
        name = search.__name__.replace("_", "-")
        RULES[name] = Rule(name, level, signals, needs_calls, search)
        return search

    return register
