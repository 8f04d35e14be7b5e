"""Whether a check on an attached system would still pass without the requests of other clients.

Envoy's counters do not tell clients apart, and a fault may hit other clients more or less than the load.
So their calls are counted while the load is not running, and the check assumes the worst about them."""

import math
import re

from chaos.faults.attribution import CALLS_REFUSED, TRIES_RECEIVED, TRIES_SENT, TRY, compare_traffic
from chaos.judge.check import Check
from chaos.judge.view import View
from chaos.recording.result import CheckResult
from chaos.recording.series import RETRIES

_DEVIATIONS = 3
# The most retries that one call is assumed to make. An attached sidecar's policy is unknown; Istio's default is 2.
_MOST_RETRIES = 10
# These match the name of a signal or a stat. For any other name, one call may raise the value by any amount.
_ONCE_A_TRY = re.compile(r"^(retries|timeouts|ejections)$|overflows$|upstream_rq_(?!\w*active$)")
_LOWERED_BY_CALLS = re.compile(r"time_to_eject|membership_healthy|\.remaining_")
_NOT_FROM_CALLS = re.compile(r"membership_(total|change)|\bupdate_|health_check\.|^server\.(live|uptime)")


def _rate_of_others(check: Check, view: View) -> float:
    """The calls per second that other clients made on the hops that the check reads."""
    stat, names = check.stat or "", [TRIES_SENT, CALLS_REFUSED]
    if check.side == "server":
        names = [TRIES_RECEIVED]
    elif (
        (not check.side and check.signal.endswith("overflows"))
        or (stat and not check.service)
        or "inbound|" in stat
    ):
        names.append(TRIES_RECEIVED)
    series = view.recording.counters.find(
        *names,
        service=check.service,
        # A server's sidecar names no caller.
        where=lambda each: (
            check.caller in (None, each.caller or each.service)
            and (not stat.startswith("cluster.") or stat.startswith(f"cluster.{each.cluster}"))
        ),
    )
    seen = compare_traffic(view.recording, None, series, TRY)
    return seen.without_load if seen else 0


def _range_of_the_load(check: Check, view: View, result: CheckResult, calls: float) -> tuple[float, float]:
    """The lowest and highest value that the load alone can have caused, if other clients made this many calls."""
    name, value = check.stat or check.signal, result.value or 0
    retries = _MOST_RETRIES * calls
    if check.side != "server" and (shown := view.find(RETRIES)):
        retries = min(retries, view.increase(shown))
    if name == "retry_ratio":
        # A ratio's sample is what its count was divided by.
        tries = result.sample or 1
        count = round(value * tries)
        return (count - retries) / max(1, tries - calls - retries), min(1, count / max(1, tries - calls))
    if _LOWERED_BY_CALLS.search(name):
        return value, math.inf
    if _ONCE_A_TRY.search(name):
        return value - retries - (0 if name.endswith(("retries", "_retry")) else calls), value
    return value if _NOT_FROM_CALLS.search(name) else 0, value


def met_by_other_clients(check: Check, view: View, result: CheckResult) -> str:
    """Empty if other clients cannot have changed the check's outcome."""
    recording, (least, most) = view.recording, check.bounds
    if not recording.manifest.capabilities.has_other_clients or result.status != "pass":
        return ""
    if not (rate := _rate_of_others(check, view)):
        return ""
    # The counters keep counting until the load's last request has ended.
    calls = rate * (
        view.seconds + max(0, min(view.window.end.t, recording.end) - recording.manifest.duration)
    )
    low, high = _range_of_the_load(check, view, result, calls + _DEVIATIONS * math.sqrt(calls))
    # A time of "never" has no value, and is above every lower bound.
    if (not least or result.value is None or low >= least) and (most is None or high <= most):
        return ""
    return (
        f"The check may pass only because of other clients, which made up to {rate:,.1f} calls a second while the load "
        "was off. Stop them, or send the load through its own sidecars and list only those. "
        "For a count of requests, a higher rate also helps."
    )
