"""A hop is one route together with a call that takes it. This works out its tries and its waits."""

import math
from dataclasses import dataclass, field

from chaos.analysis.ejection import number
from chaos.analysis.timeouts import RouteSyntax, syntax_of
from chaos.policy.effective.cluster import Cluster
from chaos.policy.effective.route import Route
from chaos.spec.admission import Deadline
from chaos.spec.call import Call
from chaos.spec.errors import Location

_RETRY_A_SLOW_TRY = frozenset(["5xx", "gateway-error", "reset"])


@dataclass(frozen=True, eq=False)
class Hop:
    route: Route
    # The service that is called, or the host if no service has it.
    callee: str
    # None for a rule that no known call takes.
    caller: str | None = None
    call: Call | None = None
    call_where: Location | None = None
    # Those of the route's clusters that the caller has.
    clusters: list[Cluster] = field(default_factory=list)
    # Whether the load's requests can take it.
    is_loaded: bool = False
    # The deadline that the calling application sets.
    deadline: Deadline | None = None

    @property
    def services(self) -> tuple[str, ...]:
        """The callee, if the load reaches it by this hop."""
        return (self.callee,) if self.is_loaded else ()

    @property
    def syntax(self) -> RouteSyntax:
        return syntax_of(self.route.rule)

    @property
    def timeout(self) -> float:
        return float(self.route.timeout.value or math.inf)

    @property
    def per_try(self) -> float:
        return float(self.route.per_try_timeout.value or math.inf)

    @property
    def tries(self) -> int:
        return int(self.route.retries.value or 0) + 1

    @property
    def budget(self) -> float:
        """The time that the application's deadline gives to all of its tries together."""
        return (self.deadline and self.deadline.budget) or math.inf

    @property
    def own_timeout(self) -> float:
        """How long the application itself waits for one of its tries."""
        return min(self.budget, (self.call and self.call.timeout) or math.inf)

    @property
    def own_tries(self) -> int:
        return self.call.tries if self.call else 1

    @property
    def own_tries_in_a_storm(self) -> int:
        """If every try fails, a circuit breaker or a throttle refuses the application's retries."""
        return 1 if self.call and (self.call.circuit_breaker or self.call.throttle) else self.own_tries

    @property
    def tries_in_a_storm(self) -> float:
        """If every try fails, a retry budget holds the retries to its share of all the tries in flight."""
        budgets = [each.settings.get("retryBudget") for each in self.clusters]
        share = max((number(each) / 100 if each else 1 for each in budgets), default=1)
        return min(self.tries, 1 / (1 - share)) if share < 1 else self.tries

    @property
    def conditions(self) -> list[str]:
        return str(self.route.retry_on.value).split(",") if self.tries > 1 else []

    @property
    def retries_slow_tries(self) -> bool:
        return not _RETRY_A_SLOW_TRY.isdisjoint(self.conditions)

    @property
    def repeats_slow_tries(self) -> bool:
        """Whether a try that takes long is followed by another before the request times out."""
        if self.route.hedge:
            return self.route.hedge.after < self.timeout
        return self.retries_slow_tries and self.per_try < self.timeout

    @property
    def retried_errors(self) -> list[str]:
        """The conditions that retry a server's answer of 500 or above."""
        return [each for each in self.conditions if each == "gateway-error" or each.startswith("5")]

    @property
    def try_limit(self) -> float:
        """How long one try may take: the shortest of the timeouts in the mesh and in the application."""
        return min(self.timeout, self.per_try, self.own_timeout)

    @property
    def longest_wait(self) -> float:
        """How long the caller waits in all for a callee that never answers, without backoff."""
        in_the_mesh = min(self.timeout, self.per_try * (self.tries if self.retries_slow_tries else 1))
        return round(min(self.budget, min(in_the_mesh, self.own_timeout) * self.own_tries), 9)


def last_timeout(route: Route) -> float:
    """An upper bound on how long into a call a timeout can fire, without backoff. It is 0 if none can."""
    return number(route.timeout) or number(route.per_try_timeout) * (number(route.retries) + 1)
