"""The cure for each weakness of a policy. Lint, the judge, the report and `explore --fix` all take it from here.

There is one function for each weakness. Its docstring says what the weakness is, and it returns a `Remedy`.
The judge and the report have only a recording, so the functions that they use take plain values.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from chaos.analysis.ejection import (
    CAP,
    AnySetting,
    Failure,
    cap_needed,
    counted_by,
    error_codes_needed,
    streak,
)
from chaos.analysis.timeouts import (
    HTTP_ROUTE,
    RouteSyntax,
    per_try_that_fits,
    time_for_tries,
)
from chaos.policy.defaults import DEFAULT_STREAK, ERROR_CODES, UNLIMITED
from chaos.spec.errors import KeyPath, Location, spell_path

if TYPE_CHECKING:
    from chaos.analysis.hop import Hop

Values = dict[KeyPath, Any]

_OUTLIERS = "outlierDetection"
_POOL_SECTIONS = {"maxConnections": "tcp", "http1MaxPendingRequests": "http", "http2MaxRequests": "http"}
_NO_ANSWER = ["connect-failure", "refused-stream", "reset"]
_USUAL_CAP, _USUAL_EJECTION_SECONDS, _USUAL_RETRIES = 50, 30, 2


@dataclass(frozen=True)
class Remedy:
    # The settings to write. A path starts at a route's rule, or at a DestinationRule's trafficPolicy.
    # It is empty if there is nothing to change, or if the right value is not known.
    values: Values = field(default_factory=dict)
    # What to do, as a sentence with no full stop. By default, it says to set the values.
    action: str = ""
    # The file and line to change. It is left out if the message around the advice already gives it.
    where: Location | str | None = None

    @property
    def settings(self) -> str:
        return ", ".join(f"{spell_path(path)}: {value}" for path, value in self.values.items())

    @property
    def advice(self) -> str:
        action = self.action or f"Set `{self.settings}`"
        return f"{action} in {self.where}." if self.where else f"{action}."


# Outlier detection


def raise_ejection_cap(ejected: int, pods: int, where: Location | str | None = None) -> Remedy:
    """maxEjectionPercent does not let this many of the pods be ejected."""
    if pods == 1:
        # A cap of 100 would eject the only pod, and then every request would fail.
        return Remedy(action=f"Run 2 or more pods, with a {CAP} of {_USUAL_CAP}", where=where)
    needed = cap_needed(ejected, pods)
    return Remedy({(_OUTLIERS, CAP): max(needed, _USUAL_CAP)}, f"Raise {CAP} to {needed} or more", where)


def lower_ejection_cap() -> Remedy:
    """Every pod can be ejected at once, so the service stays down long after its errors have stopped."""
    return Remedy(
        {(_OUTLIERS, CAP): _USUAL_CAP},
        f"Lower {CAP}, for example to {_USUAL_CAP}. If failover needs 100, set minHealthPercent, below "
        "which ejected pods are used again",
    )


def count_failures(settings: Mapping[str, AnySetting], failure: Failure) -> Remedy:
    """Outlier detection is off, or does not count this kind of failure."""
    counting, values = counted_by(settings, failure), Values()
    if not any(settings[key].value for key in counting if key in settings):
        values[_OUTLIERS, counting[0]] = DEFAULT_STREAK
    if codes := error_codes_needed(settings, failure):
        values[_OUTLIERS, ERROR_CODES] = codes
    return Remedy(values)


def eject_sooner_and_for_longer(settings: Mapping[str, AnySetting], failure: Failure) -> Remedy:
    """A bad pod comes back too soon, and each time users get a long run of errors before it is ejected again."""
    errors, values = streak(settings, failure), Values()
    if errors > DEFAULT_STREAK:
        values[_OUTLIERS, counted_by(settings, failure)[0]] = DEFAULT_STREAK
    if errors and (settings["baseEjectionTime"].value or 0) < _USUAL_EJECTION_SECONDS:
        values[_OUTLIERS, "baseEjectionTime"] = f"{_USUAL_EJECTION_SECONDS}s"
    return Remedy(values)


# Timeouts


def shortest_safe_timeout(p95: float, p999: float) -> float:
    """The greater of the healthy p99.9 latency and twice the healthy p95, rounded up to 10 ms."""
    return math.ceil(round(max(p999, 2 * p95) * 100, 6)) / 100


def set_timeout(syntax: RouteSyntax, service: str, *, has_rule: bool, seconds: float | None = None) -> Remedy:
    """Callers wait for a pod that hangs for as long as it hangs. Without `seconds`, the user has to pick them."""
    place = "on this rule" if has_rule else f"in a VirtualService for {service}"
    path = ("timeouts", "request") if syntax is HTTP_ROUTE else ("timeout",)
    name = syntax.timeout if syntax is HTTP_ROUTE else "a timeout"
    if seconds is None:
        return Remedy(action=f"Set {name} {place}, above the slowest healthy answer")
    return Remedy({path: syntax.duration(seconds)}, f"Set {name} of {syntax.duration(seconds)} {place}")


def shorten_timeout(hop: "Hop", seconds: float) -> Remedy:
    """A call that cannot be retried waits longer than this for a pod that hangs."""
    if hop.try_limit <= seconds:
        return Remedy()
    values = set_timeout(hop.syntax, hop.callee, has_rule=True, seconds=seconds).values
    if hop.syntax is HTTP_ROUTE and min(hop.per_try, hop.timeout) < math.inf:
        # The Gateway API refuses a backendRequest that is longer than the request's timeout.
        values["timeouts", "backendRequest"] = hop.syntax.duration(seconds)
    return Remedy(values)


def make_room_for_retries(hop: "Hop") -> Remedy:
    """The timeout ends the request before its last tries have run."""
    syntax, shorter = hop.syntax, per_try_that_fits(hop.tries, hop.timeout, hop.route.backoff)
    needed = time_for_tries(hop.tries, hop.per_try, hop.route.backoff)
    return Remedy(
        set_timeout(syntax, hop.callee, has_rule=True, seconds=needed).values,
        f"Raise {syntax.timeout} to {syntax.duration(needed)}, which leaves room for backoff"
        + (f", or lower {syntax.per_try} to {syntax.duration(shorter)}" if shorter else ""),
    )


def retry_slow_tries(hop: "Hop") -> Remedy:
    """A try that reaches its per-try timeout ends the request, because no retry condition covers it."""
    if hop.syntax is HTTP_ROUTE:
        action = "Remove timeouts.backendRequest, or use a VirtualService, which can retry a slow try"
        return Remedy(action=action)
    values = _retry_on(hop, [*hop.conditions, "reset"])
    return Remedy(
        values,
        f"Write `retryOn: {values['retries', 'retryOn']}`, or remove perTryTimeout if a slow request must "
        "not be sent twice",
    )


def time_out_and_retry(hop: "Hop", per_try: float, callers_wait: float) -> Remedy:
    """A call by a VirtualService waits for a pod that hangs, although another pod could answer.

    `callers_wait` is how long the services above wait for the caller.
    """
    values = Values() if hop.retries_slow_tries else retry_slow_tries(hop).values
    each_try = min(hop.per_try, per_try)
    if hop.timeout == math.inf or hop.timeout < 2 * each_try:
        whole = time_for_tries(hop.tries, each_try, hop.route.backoff)
        # A try that starts after the services above have given up is wasted.
        if whole > callers_wait:
            whole = time_for_tries(2, each_try, hop.route.backoff)
            values["retries", "attempts"] = 1
        values["timeout",] = hop.syntax.duration(whole)
    if hop.per_try > per_try:
        values["retries", "perTryTimeout"] = hop.syntax.duration(per_try)
    return Remedy(values)


# Retries


def _retry_on(hop: "Hop", conditions: list[str]) -> Values:
    """The values that make the rule retry on exactly these conditions. An HTTPRoute takes only status codes."""
    if hop.syntax is HTTP_ROUTE:
        return {("retry", "codes"): [int(each) for each in conditions if each.isdecimal()]}
    # In Istio, `retries` without `attempts` switches retries off.
    attempts: Values = {("retries", "attempts"): hop.tries - 1} if hop.route.retries.is_default else {}
    return attempts | {("retries", "retryOn"): ",".join(dict.fromkeys(conditions))}


def retry_503(hop: "Hop") -> Remedy:
    """A pod's 503 is not retried on another pod. A 500 is left alone, or it would be retried at two layers."""
    is_covered = {"5xx", "gateway-error", "503"} & set(hop.conditions)
    return Remedy() if is_covered else Remedy(_retry_on(hop, [*hop.conditions, "503"]))


def limit_retries(syntax: RouteSyntax) -> Remedy:
    """Retries multiply the load on a failing service. The next two functions are the other ways to cure it."""
    path = ("retry" if syntax is HTTP_ROUTE else "retries", "attempts")
    return Remedy(
        {path: _USUAL_RETRIES},
        f"Retry errors at one layer only, lower {spell_path(path)}, or give the DestinationRules a retryBudget",
    )


def stop_retrying_errors(hop: "Hop", except_for: list[str]) -> Remedy:
    """The rule retries errors that a layer below it has already retried."""
    if hop.retried_errors == except_for:
        return Remedy()
    kept = [each for each in hop.conditions if each not in hop.retried_errors]
    # These two conditions also cover every try that got no answer, and those should still be retried.
    implied = _NO_ANSWER if {"5xx", "gateway-error"} & set(hop.conditions) else []
    return Remedy(_retry_on(hop, [*implied, *kept, *except_for] or _NO_ANSWER[:1]))


def add_retry_budget(settings: Mapping[str, AnySetting]) -> Remedy:
    """Nothing limits the share of a cluster's tries that are retries."""
    budget: Values = {("retryBudget", "percent"): 20, ("retryBudget", "minRetryConcurrency"): 3}
    return Remedy() if "retryBudget" in settings else Remedy(budget)


# Connection pools


def pool_limits(settings: Mapping[str, AnySetting]) -> dict[str, Any]:
    """The limits that the policy sets, and that make Envoy refuse a call when they are reached."""
    written = {name: each.value for name, each in settings.items() if not each.is_default}
    return {name: written[name] for name in _POOL_SECTIONS if written.get(name) not in (None, UNLIMITED)}


def raise_pool_limits(limits: Mapping[str, Any]) -> Remedy:
    """The connection pool refuses calls although no pod is failing. `limits` comes from `pool_limits`."""
    values: Values = {
        ("connectionPool", _POOL_SECTIONS[name], name): 2 * int(limits[name]) for name in limits
    }
    doubled = " and ".join(f"{name} to {value}" for (*_, name), value in values.items())
    return Remedy(values, f"Raise the limits, for example {doubled}")
