"""What the mesh did on the hops between services."""

import math
from dataclasses import replace

import numpy as np

from chaos.faults.attribution import BYTES_SENT, rate_before_load
from chaos.judge.attribution import increments_of, moved_into_faults
from chaos.judge.own_code import own_code_on_the_way, services_on_the_way
from chaos.judge.signals.signal import HOP, NoData, Reading, View, signal
from chaos.judge.window import first_fault_start, has_a_lasting_fault, window
from chaos.recording.reader import Results
from chaos.recording.series import OVERFLOWS, TIMEOUTS, TRIES, Series
from chaos.spec.units import SHARE

_EITHER_SIDE = (*HOP, "side")
# How far own code's calls may be from the target's figure, and how many it takes to replace that figure.
_CALLS_TOLERANCE, _FEWEST_CALLS = 0.1, 100
# A window with more than this many times the baseline's rate is under another load.
_STEADY_LOAD = 1.25


def _refusals(view: View, *names: str, retried: bool) -> float:
    scope = view.scope
    at_caller = view.count(*names) if scope.side != "server" else 0
    if scope.side == "caller":
        return at_caller
    if scope.caller is None:
        return at_caller + view.count(*names, side="server")

    if view.recording.manifest.target.attach:
        raise NoData(
            "someone else's sidecar does not say whose requests it refused. Leave `caller` out, or add `side: caller`."
        )

    # A server's pool is shared by all its callers. Only its responses say whom it refused.
    def is_refusal(series: Series) -> bool:
        return "UO" in series.flags and bool({"UF", "UC"} & set(series.flags)) == retried

    return at_caller + view.count("responses", side="server", where=is_refusal)


def _could_still_time_out(view: View) -> bool:
    """Whether the run ended, or its last fault did, while a call of the window was waiting for its timeout."""
    recording, counters = view.recording, view.recording.counters
    if not recording.happened("finished"):
        return False
    # What happens to a call after a fault has caught it counts in the fault.
    if view.window.end.t <= first_fault_start(recording).t < math.inf:
        return False
    endings = recording.happened("fault_ending") if has_a_lasting_fault(recording.manifest) else []
    end = (endings[-1].sampled or 0) if endings else recording.end
    return any(
        min(view.window.end.t, recording.manifest.duration) + hop.timeout > end
        and counters.levels(
            counters.find("rq_active", caller=hop.caller, cluster=hop.cluster), end, end
        ).any()
        for hop in recording.manifest.hops_to(view.scope.service, view.scope.caller)
        if hop.timeout
    )


@signal(narrows=_EITHER_SIDE)
def overflows(view: View) -> float:
    view.require_traffic()
    return _refusals(view, *OVERFLOWS, retried=False)


@signal(narrows=_EITHER_SIDE)
def retry_overflows(view: View) -> float:
    view.require_traffic()
    return _refusals(view, "upstream_rq_retry_overflow", retried=True)


@signal(narrows=HOP)
def retries(view: View) -> Reading:
    view.require_traffic()
    return Reading(view.count("upstream_rq_retry"), cut_short=_could_still_time_out(view))


@signal(SHARE, narrows=HOP)
def retry_ratio(view: View) -> Reading:
    if not (tries := view.count("upstream_rq_total")):
        raise NoData("no try reached the service in the window. Send requests that reach it.")
    return Reading(view.count("upstream_rq_retry") / tries, round(tries), "tries")


@signal(SHARE, narrows=HOP, needs=("own mesh",), most=1)
def retry_success_rate(view: View) -> Reading:
    if not (made := view.count("upstream_rq_retry")):
        raise NoData("no retry was made, so there is no success rate. Check that `retryOn` covers the fault.")

    # Only a request's last retry can have succeeded.
    # URX and UO mark an answer that the policy would have retried again.
    def succeeded(series: Series) -> bool:
        return (
            (series.tries or 0) > 1
            and 0 < (series.status or 0) < 500
            and not {"URX", "UO"} & set(series.flags)
        )

    # A retry made just before the window may be answered inside it.
    return Reading(min(1, view.count("responses", where=succeeded) / made), round(made), "retries")


def _count_and_requests(view: View, *names: str) -> tuple[float, Results]:
    """A count, and the requests that caused it. One that a later fault caught is left out of both."""
    recording, results = view.recording, view.results
    known = None if view.window.is_whole_run else increments_of(recording, view.find(*names), view.window)
    if known is None:
        return view.count(*names), results
    is_own = view.window.holds(moved_into_faults(recording, results["due"], results["latency"]))
    is_counted = view.window.holds(known[0]) & ~np.isin(known[0], results["due"][~is_own])
    return int(np.count_nonzero(is_counted)), results[is_own]


def _listed_tries(view: View, results: Results) -> float:
    """Those that these requests cause in a healthy mesh, by the target's calls."""
    manifest = view.recording.manifest
    sent = np.bincount(results["request"], minlength=len(manifest.load.requests))
    return sum(
        int(sent[hop.request]) * hop.tries
        for hop in manifest.healthy_tries
        if hop.service == view.scope.service and view.scope.caller in (None, hop.caller)
    )


def _calls_per_listed_call(view: View) -> float:
    """A stand-in makes just the calls that the target lists. For own code, the baseline shows how many it makes."""
    recording, service, caller = view.recording, view.scope.service, view.scope.caller
    if not (own := ", ".join(own_code_on_the_way(recording.manifest, service, caller))):
        return 1
    baseline = replace(view, window=window(recording, "baseline"), counted_in=None)
    listed = 0.0
    if recording.manifest.faults and baseline.window.holds(recording.results["due"]).any():
        tries, results = _count_and_requests(baseline, *TRIES)
        listed = _listed_tries(baseline, results)
    if not listed:
        raise NoData(
            f"your own code ({own}) decides how often {service} is called, and no baseline shows how often that is. "
            "Leave healthy time before the first fault, or use retry_ratio."
        )
    calls = tries - _count_and_requests(baseline, "upstream_rq_retry")[0]
    if round(abs(calls / listed - 1), 9) <= _CALLS_TOLERANCE:
        return 1
    found = f"the baseline made {calls:,.0f} calls to {service} where the target lists {listed:,.0f}"
    if calls < _FEWEST_CALLS:
        raise NoData(
            f"{found}, and it takes {_FEWEST_CALLS} to measure your own code ({own}). "
            "Start the first fault later, raise the rate, or correct `calls` and `routes`."
        )
    on_the_way = services_on_the_way(recording.manifest, service, caller)
    earlier = recording.counters.find(
        "upstream_rq_retry", side="caller", where=lambda series: series.service in on_the_way
    )
    if baseline.increase(earlier) > _CALLS_TOLERANCE * len(results):
        raise NoData(
            f"{found}, but retries on the way to it caused some, so they are not the calls of a healthy mesh. "
            "Remove the cause of the baseline's retries, or use retry_ratio."
        )
    has_risen = len(view.results) * baseline.seconds > _STEADY_LOAD * len(baseline.results) * view.seconds
    if has_risen and rate_before_load(recording, recording.counters.find(BYTES_SENT, service=service)):
        raise NoData(
            f"{found}, but a background job made some, and the window has a higher load, which those do not follow. "
            "Keep the rate steady, or switch the job off."
        )
    return calls / listed


@signal(narrows=HOP, needs=("service", "own mesh", "schedule"))
def amplification(view: View) -> Reading:
    tries, results = _count_and_requests(view, *TRIES)
    healthy = _listed_tries(view, results)
    if not healthy:
        raise NoData(
            f"none of these requests calls {view.scope.service} in a healthy mesh. Send some that do."
        )
    view.require_traffic()
    return Reading(tries / (healthy * _calls_per_listed_call(view)), cut_short=_could_still_time_out(view))


@signal(narrows=HOP)
def timeouts(view: View) -> Reading:
    view.require_traffic()
    return Reading(view.count(*TIMEOUTS), cut_short=_could_still_time_out(view))


@signal(narrows=(*_EITHER_SIDE, "flag", "status"), needs=("own mesh",))
def responses(view: View) -> float:
    scope = view.scope

    def matches(series: Series) -> bool:
        statuses = (None, str(series.status), f"{(series.status or 0) // 100}xx")
        return scope.status in statuses and scope.flag in (None, *(series.flags or ["-"]))

    view.require_traffic()
    return view.count("responses", side=scope.side or "caller", where=matches)


@signal(SHARE, narrows=(*HOP, "zone", "version"), needs=("service", "own mesh"), most=1)
def traffic_share(view: View) -> Reading:
    pods = {pod.name for pod in view.scope.pods(view.recording.manifest)}
    names = ("rq_total", "cx_connect_fail")
    if not (tries := view.count(*names)):
        raise NoData(f"no try was sent to {view.scope.service} in the window. Send requests that reach it.")
    return Reading(view.count(*names, where=lambda series: series.pod in pods) / tries, round(tries), "tries")
