"""What the mesh did on the hops between services."""

import math

from chaos.judge.signals.signal import HOP, NoData, Reading, View, signal
from chaos.judge.window import first_fault_start, has_a_lasting_fault
from chaos.recording.series import OVERFLOWS, TIMEOUTS, Series
from chaos.spec.units import SHARE

_EITHER_SIDE = (*HOP, "side")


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


def could_still_time_out(view: View) -> bool:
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
    return Reading(view.count("upstream_rq_retry"), cut_short=could_still_time_out(view))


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


@signal(narrows=HOP)
def timeouts(view: View) -> Reading:
    view.require_traffic()
    return Reading(view.count(*TIMEOUTS), cut_short=could_still_time_out(view))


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
