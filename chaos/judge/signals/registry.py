"""What callers were told by the registry, and what that made of pods' heartbeats."""

import numpy as np

from chaos.judge.signals.hops import is_to_a_gutter
from chaos.judge.signals.signal import HOP, Reading, signal
from chaos.judge.view import NoData, View
from chaos.recording.counters import Counters, Floats


def shortest_lists(counters: Counters, since: float, until: float, **hop: str | None) -> Floats:
    """At each sample: the fewest pods on a list of these callers. Infinite while none has a list."""
    fewest = np.full(len(counters.levels([], since, until)), np.inf)
    for index in counters.find("membership_total", where=None, side="caller", **hop):
        series = counters.series[index]
        if not is_to_a_gutter(series) and (
            updates := counters.find("update_success", source=series.source, cluster=series.cluster)
        ):
            # A caller that is dead, or has not had its first list, has no list that could be short.
            has_list = counters.levels(updates, since, until) > 0
            np.minimum(fewest, counters.levels([index], since, until), out=fewest, where=has_list)
    return fewest


@signal(filters=HOP, needs=("service", "own mesh"))
def listed(view: View) -> float:
    view.require_traffic()
    counters, hop = view.recording.counters, {"service": view.filters.service, "caller": view.filters.caller}
    sizes = np.concatenate(
        [shortest_lists(counters, start.sampled, end.sampled, **hop) for start, end in view.window.periods]
    )
    if np.isinf(sizes).all():
        raise NoData(f"no caller of {view.filters.service} was running in the window. Widen it.")
    return float(sizes.min())


@signal(filters=HOP, needs=("own mesh",))
def registry_updates(view: View) -> Reading:
    view.require_traffic()
    manifest, count = view.recording.manifest, view.rise(view.find("update_success"))
    can_change = count or manifest.target.registry.heartbeat or view.recording.happened("action")
    idle = "no list could change: the registry has no `heartbeat`, and no action was taken."
    return Reading(count, vacuous="" if can_change else idle)


@signal(filters=("service",), needs=("own mesh",))
def expirations(view: View) -> Reading:
    view.require_traffic()
    if not view.recording.manifest.target.registry.heartbeat:
        return Reading(0, vacuous="the registry has no `heartbeat`. Add it to the target.")
    idle = (
        ""
        if view.rise(view.find("heartbeats", side=None))
        else "the registry took no heartbeat in the window."
    )
    return Reading(view.rise(view.find("expirations", side=None)), vacuous=idle)


@signal(filters=("caller",), needs=("own mesh",))
def snapshot_loads(view: View) -> Reading:
    if not view.recording.manifest.target.registry.snapshot:
        return Reading(0, vacuous="the registry has no `snapshot`. Add it to the target.")
    idle = (
        "no caller started while the registry was down. Add a `registry_outage`, and a `restart` inside it."
    )
    return Reading(
        view.rise(view.find("snapshot_loads", side=None)),
        vacuous="" if view.rise(view.find("blind_starts", side=None)) else idle,
    )
