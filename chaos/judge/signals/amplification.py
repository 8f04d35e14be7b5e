"""The `amplification` signal: the tries that a service got, divided by those that it gets in a healthy mesh."""

from dataclasses import replace

import numpy as np

from chaos.faults.attribution import BYTES_SENT, rate_before_load
from chaos.judge.attribution import increments_of, moved_into_faults
from chaos.judge.signals.hops import could_still_time_out
from chaos.judge.signals.signal import HOP, Reading, signal
from chaos.judge.view import NoData, View
from chaos.judge.window import window
from chaos.recording.manifest import Manifest
from chaos.recording.recording import Results
from chaos.recording.series import RETRIES, TRIES

# How far the calls of a user's own code may differ from the number that the target lists,
# and how many calls the baseline needs before its number is used instead.
_CALLS_TOLERANCE, _FEWEST_CALLS = 0.1, 100
# If a window's rate is more than this many times the baseline's, the load is not steady.
_STEADY_LOAD = 1.25


def services_on_the_way(manifest: Manifest, service: str | None, caller: str | None = None) -> set[str]:
    """The services whose calls can lead to `service`. With `caller`, only those that lead to it through `caller`."""
    target = manifest.target
    hops = {(name, callee) for name in target.services for callee in target.callees(name)}
    # A route can send a call to a different service from the one that the call names.
    hops |= {(hop.caller, hop.service) for hop in manifest.healthy_tries if hop.caller in target.services}
    found = {name for name, callee in hops if callee == service and caller in (None, name)}
    while more := {name for name, callee in hops if callee in found} - found:
        found |= more
    return found


def own_code_on_the_way(manifest: Manifest, service: str | None, caller: str | None = None) -> list[str]:
    names = services_on_the_way(manifest, service, caller)
    return sorted(name for name in names if manifest.target.services[name].is_own)


def _count_and_requests(view: View, *names: str) -> tuple[float, Results]:
    """A count, and the requests that caused it. Both leave out requests that a later fault hit in flight."""
    recording, results = view.recording, view.results
    known = None if view.window.is_whole_run else increments_of(recording, view.find(*names), view.window)
    if known is None:
        return view.count(*names), results
    is_own = view.window.holds(moved_into_faults(recording, results["due"], results["latency"]))
    is_counted = view.window.holds(known[0]) & ~np.isin(known[0], results["due"][~is_own])
    return int(np.count_nonzero(is_counted)) + sum(map(view.unlogged, view.find(*names))), results[is_own]


def _listed_tries(view: View, results: Results) -> float:
    """The tries that these requests cause in a healthy mesh, according to the target's `calls`."""
    manifest = view.recording.manifest
    sent = np.bincount(results["request"], minlength=len(manifest.load.requests))
    return sum(
        int(sent[hop.request]) * hop.tries
        for hop in manifest.healthy_tries
        if hop.service == view.filters.service and view.filters.caller in (None, hop.caller)
    )


def _calls_per_listed_call(view: View) -> float:
    """A stand-in makes exactly the calls that the target lists. A user's own code is measured in the baseline."""
    recording, service, caller = view.recording, view.filters.service, view.filters.caller
    if not (own := ", ".join(own_code_on_the_way(recording.manifest, service, caller))):
        return 1
    baseline = replace(view, window=window(recording, "baseline"), counted_in=None, unlogged=lambda _: 0)
    listed = 0.0
    if recording.manifest.faults and baseline.window.holds(recording.results["due"]).any():
        tries, results = _count_and_requests(baseline, *TRIES)
        listed = _listed_tries(baseline, results)
    if not listed:
        raise NoData(
            f"your own code ({own}) decides how often {service} is called, and there is no baseline to measure. "
            "Leave healthy time before the first fault, or use retry_ratio."
        )
    calls = tries - _count_and_requests(baseline, RETRIES)[0]
    if round(abs(calls / listed - 1), 9) <= _CALLS_TOLERANCE:
        return 1
    found = f"the baseline made {calls:,.0f} calls to {service} where the target lists {listed:,.0f}"
    if calls < _FEWEST_CALLS:
        raise NoData(
            f"{found}, and it takes {_FEWEST_CALLS} calls to measure your own code ({own}). "
            "Start the first fault later, raise the rate, or correct `calls` and `routes`."
        )
    on_the_way = services_on_the_way(recording.manifest, service, caller)
    earlier = recording.counters.find(
        RETRIES, side="caller", where=lambda series: series.service in on_the_way
    )
    if baseline.increase(earlier) > _CALLS_TOLERANCE * len(results):
        raise NoData(
            f"{found}, but retries on the way to that service caused some of them, so the baseline is not healthy. "
            "Remove the cause of the baseline's retries, or use retry_ratio."
        )
    has_risen = len(view.results) * baseline.seconds > _STEADY_LOAD * len(baseline.results) * view.seconds
    if has_risen and rate_before_load(recording, recording.counters.find(BYTES_SENT, service=service)):
        raise NoData(
            f"{found}, but a background job made some of them. Its calls do not rise with the window's higher load. "
            "Keep the rate steady, or switch the job off."
        )
    return calls / listed


@signal(filters=HOP, needs=("service", "own mesh", "schedule"))
def amplification(view: View) -> Reading:
    tries, results = _count_and_requests(view, *TRIES)
    healthy = _listed_tries(view, results)
    if not healthy:
        raise NoData(
            f"none of these requests calls {view.filters.service} in a healthy mesh. Send some that do."
        )
    view.require_traffic()
    return Reading(
        tries / (healthy * _calls_per_listed_call(view)), is_lower_bound=could_still_time_out(view)
    )
