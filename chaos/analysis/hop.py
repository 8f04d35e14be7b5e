"""One route together with a call that takes it: how often it tries, and how long it waits."""

import math
from dataclasses import dataclass, field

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
    # The service that is called or, failing that, the host.
    callee: str
    # None for a rule that no known call takes.
    caller: str | None = None
    call: Call | None = None
    call_where: Location | None = None
    # Those of the route's clusters that the caller has.
    clusters: list[Cluster] = field(default_factory=list)
    is_loaded: bool = False
    # The caller's.
    deadline: Deadline | None = None

    @property
    def services(self) -> tuple[str, ...]:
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
        """For all the application's tries together."""
        return (self.deadline and self.deadline.budget) or math.inf

    @property
    def own_timeout(self) -> float:
        """The application's."""
        return min(self.budget, (self.call and self.call.timeout) or math.inf)

    @property
    def own_tries(self) -> int:
        return self.call.tries if self.call else 1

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
    def patience(self) -> float:
        """How long one try may take."""
        return min(self.timeout, self.per_try, self.own_timeout)

    @property
    def longest_wait(self) -> float:
        """How long the caller waits in all for a callee that never answers, backoff aside."""
        in_the_mesh = min(self.timeout, self.per_try * (self.tries if self.retries_slow_tries else 1))
        return round(min(self.budget, min(in_the_mesh, self.own_timeout) * self.own_tries), 9)
