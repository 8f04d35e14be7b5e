"""Signals about what the sidecars did on the hops between services: retries, timeouts, pools and hedging."""

import math

from chaos.judge.signals.signal import HOP, Reading, signal
from chaos.judge.view import NoData, View
from chaos.judge.window import first_fault_start, has_a_lasting_fault
from chaos.recording.series import (
    CONNECTED_TRIES,
    OVERFLOWS,
    POD_ACTIVE_REQUESTS,
    POD_TRIES,
    RETRIES,
    RETRY_OVERFLOWS,
    SUCCESS_RATE_EJECTIONS,
    TIMEOUTS,
    TRIES,
    Series,
)
from chaos.spec.sidecar import GUTTER_MARK
from chaos.spec.units import SHARE

_EITHER_SIDE = (*HOP, "side")


def _refusals(view: View, *names: str, retried: bool) -> float:
    view.require_traffic()
    filters = view.filters
    at_caller = view.count(*names) if filters.side != "server" else 0
    if filters.side == "caller":
        return at_caller
    if filters.caller is None:
        return at_caller + view.count(*names, side="server")

    if not view.recording.manifest.capabilities.has_all_counters:
        raise NoData(
            "the sidecar of an attached target does not say whose requests it refused. "
            "Leave `caller` out, or add `side: caller`."
        )

    # A server's pool is shared by all its callers. Only its response counters say which caller it refused.
    def is_refusal(series: Series) -> bool:
        return "UO" in series.flags and bool({"UF", "UC"} & set(series.flags)) == retried

    return at_caller + view.count("responses", side="server", where=is_refusal)


def could_still_time_out(view: View) -> bool:
    """Whether a call from the window was still waiting for its timeout when the run or its last fault ended."""
    recording, counters = view.recording, view.recording.counters
    if not recording.happened("finished"):
        return False
    # If a fault begins while a call is in flight, whatever happens to the call next counts in the fault's window.
    if view.window.end.t <= first_fault_start(recording).t < math.inf:
        return False
    endings = recording.happened("fault_ending") if has_a_lasting_fault(recording.manifest) else []
    end = (endings[-1].sampled or 0) if endings else recording.end
    return any(
        min(view.window.end.t, recording.manifest.duration) + hop.timeout > end
        and counters.levels(
            counters.find(POD_ACTIVE_REQUESTS, caller=hop.caller, cluster=hop.cluster), end, end
        ).any()
        for hop in recording.manifest.hops_to(view.filters.service, view.filters.caller)
        if hop.timeout
    )


@signal(filters=_EITHER_SIDE)
def overflows(view: View) -> float:
    return _refusals(view, *OVERFLOWS, retried=False)


@signal(filters=_EITHER_SIDE)
def retry_overflows(view: View) -> float:
    return _refusals(view, RETRY_OVERFLOWS, retried=True)


@signal(filters=HOP)
def retries(view: View) -> Reading:
    view.require_traffic()
    return Reading(view.count(RETRIES), is_lower_bound=could_still_time_out(view))


@signal(SHARE, filters=HOP)
def retry_ratio(view: View) -> Reading:
    if not (tries := view.count(CONNECTED_TRIES)):
        raise NoData("no try reached the service in the window. Send requests that reach it.")
    return Reading(view.count(RETRIES) / tries, round(tries), "tries")


@signal(SHARE, filters=HOP, needs=("own mesh",), maximum=1)
def retry_success_rate(view: View) -> Reading:
    if not (made := view.count(RETRIES)):
        raise NoData("no retry was made, so there is no success rate. Check that `retryOn` covers the fault.")

    # Only a request's last retry can have succeeded.
    # URX and UO mark a response that the policy would have retried again.
    def succeeded(series: Series) -> bool:
        return (series.tries or 0) > 1 and not series.is_error and not {"URX", "UO"} & set(series.flags)

    # A retry made just before the window may be answered inside it.
    return Reading(min(1, view.count("responses", where=succeeded) / made), round(made), "retries")


@signal(filters=HOP)
def timeouts(view: View) -> Reading:
    view.require_traffic()
    return Reading(view.count(*TIMEOUTS), is_lower_bound=could_still_time_out(view))


@signal(filters=(*_EITHER_SIDE, "flag", "status"), needs=("own mesh",))
def responses(view: View) -> float:
    filters = view.filters

    def matches(series: Series) -> bool:
        statuses = (None, str(series.status), f"{(series.status or 0) // 100}xx")
        return filters.status in statuses and filters.flag in (None, *(series.flags or ["-"]))

    view.require_traffic()
    return view.count("responses", side=filters.side or "caller", where=matches)


@signal(SHARE, filters=(*HOP, "zone", "version"), needs=("service", "own mesh"), maximum=1)
def traffic_share(view: View) -> Reading:
    pods = {pod.name for pod in view.filters.pods(view.recording.manifest)}
    if not (tries := view.count(*POD_TRIES)):
        raise NoData(f"no try was sent to {view.filters.service} in the window. Send requests that reach it.")
    return Reading(
        view.count(*POD_TRIES, where=lambda series: series.pod in pods) / tries, round(tries), "tries"
    )


def is_hedged(series: Series) -> bool:
    return "hedge" in series.defences


def is_to_a_gutter(series: Series) -> bool:
    return GUTTER_MARK in (series.cluster or "")


def _defence_count(view: View, key: str, count: float) -> Reading:
    """A zero proves something only if a service with this defence was called in the window."""
    view.require_traffic()
    services, named = view.recording.manifest.target.services, view.filters.service
    defended = [name for name, each in services.items() if getattr(each, key) and named in (None, name)]
    if not defended:
        where = f" for {named}" if named else ""
        return Reading(count, why_untested=f"no `{key}` is switched on{where}. Add it to the target.")

    def is_defended(series: Series) -> bool:
        return series.service in defended and (key == "success_rate_ejection" or key in series.defences)

    if count or view.count("responses", where=is_defended):
        return Reading(count)
    return Reading(
        count, why_untested=f"`{key}` applied to no request in the window. Send requests that it covers."
    )


@signal(filters=HOP, needs=("own mesh",))
def hedges(view: View) -> Reading:
    return _defence_count(view, "hedge", view.count("slow_retries", where=is_hedged))


@signal(filters=HOP, needs=("own mesh",))
def success_rate_ejections(view: View) -> Reading:
    return _defence_count(view, "success_rate_ejection", view.count(SUCCESS_RATE_EJECTIONS))


@signal(filters=HOP, needs=("own mesh",))
def gutter_tries(view: View) -> Reading:
    return _defence_count(view, "gutter", view.count(*TRIES, where=is_to_a_gutter))


@signal(filters=HOP, needs=("own mesh",))
def gutter_returns(view: View) -> Reading:
    back = view.count(
        "responses", where=lambda series: "gutter" in series.defences and (series.tries or 0) > 2
    )
    return _defence_count(view, "gutter", back)
