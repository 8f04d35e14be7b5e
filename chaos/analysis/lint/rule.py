"""How a lint rule is defined."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from chaos.analysis.lint.context import LintContext
from chaos.analysis.lint.findings import Level
from chaos.spec.errors import Location

ERRORS: tuple[str, ...] = ("availability", "failures", "burn_rate", "error_budget_spent")
EJECTING = ("ejections", "ejected", "ejected_for", "time_to_eject")
LATENCIES = tuple(f"latency_{name}" for name in ("p50", "p90", "p95", "p99", "p999", "max"))


class Problem(NamedTuple):
    """One case of a mistake, as a rule reports it. The linter turns it into a finding."""

    where: Location | None
    message: str
    fix: str
    # The id of the policy rule that has the mistake. It starts with the id of its resource.
    blames: str | None
    services: tuple[str, ...] = ()
    # These replace the rule's level and signals, for a case that is less certain or explains fewer failures.
    level: Level | None = None
    signals: tuple[str, ...] | None = None


Search = Callable[[LintContext], Iterable[Problem]]


class LintRule(NamedTuple):
    name: str
    level: Level
    signals: tuple[str, ...]
    needs_calls: bool
    search: Search


RULES: dict[str, LintRule] = {}


def rule(level: Level, *signals: str, needs_calls: bool = False) -> Callable[[Search], Search]:
    """Registers a function as a lint rule of the same name. `signals` are those whose failure it explains."""

    def register(search: Search) -> Search:
        name = search.__name__.replace("_", "-")
        RULES[name] = LintRule(name, level, signals, needs_calls, search)
        return search

    return register
