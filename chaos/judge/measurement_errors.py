"""Reasons why a check's value cannot be trusted. Each of them turns a pass or a failure into no data."""

import math
import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from chaos.faults.attribution import CALLS_REFUSED, TRIES_RECEIVED, TRIES_SENT, TRY, compare_traffic
from chaos.judge.attribution import most_unlogged, uncertain_spans
from chaos.judge.check import Check
from chaos.judge.process_health import unplanned_rises
from chaos.judge.signals import SIGNALS
from chaos.judge.signals.metrics import possible_values
from chaos.judge.signals.signal import Reading
from chaos.judge.view import View
from chaos.judge.window import first_fault_start
from chaos.recording.counters import Floats
from chaos.recording.recording import Recording, Results
from chaos.recording.requests import REDIRECTS, Outcome
from chaos.recording.result import CheckResult
from chaos.recording.series import RETRIES, TRIES
from chaos.spec.units import DURATION, NUMBER

# A call wakes two sidecars and an application on its way to the server, and again on its way back.
_WAKEUPS_PER_CALL = 6
# The slowest requests of a sample wait about twice as long as the mean.
_SLOWEST = 2
# A request delays its user's next one if it takes this many times as long as usual.
_SLOW = 2
# These signals count what was really sent, so coordinated omission does not distort them.
_COUNTS = ("requests", "failures", "throughput")
# How many standard deviations above their measured rate other clients are assumed to call.
_DEVIATIONS = 3
# The most retries that one call is assumed to make. An attached sidecar's policy is unknown; Istio's default is 2.
_MOST_RETRIES = 10
# These match the name of a signal or a stat. For any other name, one call may raise the value by any amount.
_ONCE_A_TRY = re.compile(r"^(retries|timeouts|ejections)$|overflows$|upstream_rq_(?!\w*active$)")
_LOWERED_BY_CALLS = re.compile(r"time_to_eject|membership_healthy|\.remaining_")
_NOT_FROM_CALLS = re.compile(r"membership_(total|change)|\bupdate_|health_check\.|^server\.(live|uptime)")

# Makes the same check on another view.
Remeasure = Callable[[View], CheckResult]


def why_unreliable(check: Check, view: View, result: CheckResult, measure: Remeasure) -> str:
    """Empty if the value can be trusted."""
    if check.query:
        return _between_scrapes(check, view)
    if not check.definition.is_about_users:
        return (
            _of_several_hosts(view)
            or _counted_at_a_boundary(view, result, measure)
            or _never_logged(view, result, measure)
            or _met_by_other_clients(check, view, result)
        )
    if result.status == "pass":
        return (
            _only_redirected(view)
            or _too_few_for_a_percentile(check, view)
            or _coordinated_omission(check, view, measure)
        )
    return _slowed_by_the_machine(view, measure)


def _between_scrapes(check: Check, view: View) -> str:
    (low, high), (least, most) = possible_values(view), check.bounds
    low, high = Reading(low).rounded, Reading(high).rounded
    if not ((least is not None and low < least <= high) or (most is not None and low <= most < high)):
        return ""
    return (
        f"The value is between {NUMBER.show(low)} and {NUMBER.show(high)}, because `rate` and `increase` miss what "
        "happened at the ends of the window or before a series' first scrape. Use a window that begins and ends one "
        "scrape interval inside healthy time. If the status is new to Prometheus, run it again or check `failures`."
    )


def _of_several_hosts(view: View) -> str:
    """An attached service is named after the first label of its host, and two namespaces may share that label."""
    names_one_cluster = (view.filters.stat or "").startswith("cluster.")
    if view.recording.manifest.capabilities.owns_mesh or not view.filters.service or names_one_cluster:
        return ""
    counters = view.recording.counters
    used = (counters.series[index] for index in view.find(*TRIES) if counters.increase([index]))
    hosts = sorted({(series.cluster or "").rpartition("|")[2].rstrip(";") for series in used})
    if len(hosts) < 2:
        return ""
    return f"It adds up {' and '.join(hosts)}. To check only one, use envoy_stat with the stat's full name, or promql."


def _counted_at_a_boundary(view: View, result: CheckResult, measure: Remeasure) -> str:
    for span in uncertain_spans(view.recording, view.window):
        other = measure(replace(view, counted_in=span))
        if other.status != result.status and other.value not in (None, result.value):
            least, most = sorted([result.value or 0, other.value or 0])
            show = SIGNALS[result.signal].unit.show
            return (
                f"The value is between {show(least)} and {show(most)}: requests were still in flight at the window's "
                "boundary, and these counters do not say which requests raised them. "
                "Use a window that begins and ends in healthy time, or the whole run."
            )
    return ""


def _never_logged(view: View, result: CheckResult, measure: Remeasure) -> str:
    missing: dict[int, float] = {}

    def adding(*series: int) -> CheckResult:
        def unlogged(index: int) -> float:
            if index not in missing:
                missing[index] = most_unlogged(view.recording, index, view.window)
            return missing[index] if index in series else 0

        return measure(replace(view, unlogged=unlogged))

    # This finds the counters that the check reads. In a ratio, some raise the value and others lower it.
    value = adding().value or 0
    changes = {index: (adding(index).value or 0) - value for index, most in list(missing.items()) if most}
    for sign in (1, -1):
        series = [index for index, change in changes.items() if sign * change >= 0]
        if series and (other := adding(*series)).status != result.status:
            return (
                f"The value may be {SIGNALS[result.signal].unit.show(other.value or value)}: some increments are "
                "missing from the request logs, as when a sidecar is killed, and they may belong to this window. "
                "Use the whole run."
            )
    return ""


def _only_redirected(view: View) -> str:
    load, results = view.recording.manifest.load, view.recording.results
    if load.locustfile or not np.isin(results["status"], REDIRECTS).any():
        return ""
    good = results[results["outcome"] == Outcome.GOOD]
    is_redirect = np.isin(good["status"], REDIRECTS)
    for index in np.setdiff1d(good["request"][is_redirect], good["request"][~is_redirect]):
        request = load.requests[index]
        if request.status is None and view.filters.request in (None, request.label):
            status = good["status"][good["request"] == index][0]
            return (
                f'"{request.label}" got only redirects ({status}), perhaps to a login page, and the load does not '
                f"follow them. Fix its path or headers, or give it `status: {status}` if that is the right answer."
            )
    return ""


def _too_few_for_a_percentile(check: Check, view: View) -> str:
    if (count := len(view.results)) >= (needed := check.definition.read(view).requests_needed):
        return ""
    return (
        f"That percentile needs {needed:,} requests, but the window has {count:,}. "
        "Raise the rate, lengthen the window, or use a lower percentile or latency_max."
    )


def _coordinated_omission(check: Check, view: View, measure: Remeasure) -> str:
    if not view.recording.manifest.load.locustfile or check.signal in _COUNTS:
        return ""
    results = _with_omitted_requests(view.recording)
    corrected = measure(replace(view, recording=replace(view.recording, results=results)))
    if corrected.status != "fail":
        return ""
    return (
        "The check passes only because the locustfile's users sent fewer requests while they waited. "
        f"At their usual pace, {corrected.found}. Use a `rate` to measure this."
    )


def _with_omitted_requests(recording: Recording) -> Results:
    """Repeats each slow request once for every request that its user would have sent during the wait."""
    results, manifest = recording.results, recording.manifest
    due, latency, fault = results["due"], results["latency"], first_fault_start(recording).t
    is_healthy = due < fault if (due < fault).any() else np.ones(len(due), bool)
    usual = np.full(int(results["request"].max()) + 1, np.median(latency[is_healthy]))
    for request in np.unique(results["request"][is_healthy]):
        usual[request] = np.median(latency[is_healthy & (results["request"] == request)])
    usual = usual[results["request"]]
    waited = np.where(latency > _SLOW * usual, latency - usual, 0)
    # The rate that the users reached in their better seconds.
    each_second = np.bincount(due.astype(int))
    rate = float(np.quantile(each_second[each_second > 0], 0.75))
    omitted = waited * rate / manifest.load.users
    # A load shape may run more users than `users` says, so the total is capped at what that rate would send.
    missing = max(0, rate * manifest.duration - len(results))
    if omitted.sum() > missing:
        omitted *= missing / omitted.sum()
    return np.repeat(results, 1 + omitted.astype(int))


def _slowed_by_the_machine(view: View, measure: Remeasure) -> str:
    delays, results = _machine_delays(view.recording), view.recording.results.copy()
    results["latency"] = np.maximum(results["latency"] - delays, 0)
    if measure(replace(view, recording=replace(view.recording, results=results))).status != "pass":
        return ""
    most = delays[view.window.includes(results["due"], results["latency"] + delays)].max()
    return (
        f"The bound was missed by less than the delay that this machine added (up to {DURATION.show(most)}). "
        "Run it again with fewer --jobs, or on a machine that is less busy."
    )


def _machine_delays(recording: Recording) -> Floats:
    """For each request: how much of its latency may come from processes that waited for a CPU core."""
    results, counters = recording.results, recording.counters
    sweeps, lateness = counters.sweeps, results["lateness"].astype(float)
    if not recording.manifest.capabilities.runs_on_this_machine or not len(sweeps):
        return lateness

    def by_sweep(name: str, combine: np.ufunc) -> Floats:
        values = np.zeros(len(sweeps) + 1)
        for _, times, rises in unplanned_rises(recording, name):
            combine.at(values, np.searchsorted(sweeps, times), rises)
        return values

    mean_wait = by_sweep("cpu_wait_seconds", np.add) / np.maximum(1, by_sweep("wakeups", np.add))
    calls = counters.increase(counters.find("responses", side="caller")) / len(results)
    # Only Linux counts the waits. Stalls are measured everywhere.
    delay = np.maximum(
        _SLOWEST * _WAKEUPS_PER_CALL * calls * mean_wait, by_sweep("stalled_seconds", np.maximum)
    )
    # A request uses the CPU when it starts and when it ends. In between, it waits for something else.
    first, last = (np.searchsorted(sweeps, t) for t in (results["due"], results["due"] + results["latency"]))
    delays: Floats = lateness + np.maximum(delay[first], delay[last])
    return delays


def _met_by_other_clients(check: Check, view: View, result: CheckResult) -> str:
    """Envoy's counters do not tell clients apart, and a fault may hit other clients more or less than the load.

    So their calls are counted while the load is not running, and this assumes the worst about them.
    """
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
