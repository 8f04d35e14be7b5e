"""Signals about the service registry: the lists of pods that callers got, heartbeats and snapshots."""

import numpy as np

from chaos.judge.signals.hops import is_to_a_gutter
from chaos.judge.signals.signal import HOP, Reading, signal
from chaos.judge.view import NoData, View
from chaos.recording.counters import Counters, Floats
from chaos.recording.series import LIST_UPDATES, LISTED_PODS


def shortest_lists(counters: Counters, since: float, until: float, **hop: str | None) -> Floats:
    """At each sample, the length of the shortest list of pods among these callers. Infinite while none has one."""
    fewest = np.full(len(counters.levels([], since, until)), np.inf)
    for index in counters.find(LISTED_PODS, where=None, side="caller", **hop):
        series = counters.series[index]
        if not is_to_a_gutter(series) and (
            updates := counters.find(LIST_UPDATES, source=series.source, cluster=series.cluster)
        ):
            # A caller that is dead, or is still waiting for its first list, must not count as having an empty one.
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
        raise NoData(f"no caller of {view.filters.service} was running in the window. Widen the window.")
    return float(sizes.min())


@signal(filters=HOP, needs=("own mesh",))
def registry_updates(view: View) -> Reading:
    view.require_traffic()
    manifest, count = view.recording.manifest, view.increase_by_clock(view.find(LIST_UPDATES))
    can_change = count or manifest.target.registry.heartbeat or view.recording.happened("action")
    idle = "no list of pods could change: the registry has no `heartbeat`, and no action was taken."
    return Reading(count, why_untested="" if can_change else idle)


@signal(filters=("service",), needs=("own mesh",))
def expirations(view: View) -> Reading:
    view.require_traffic()
    if not view.recording.manifest.target.registry.heartbeat:
        return Reading(0, why_untested="the registry has no `heartbeat`. Add it to the target.")
    heartbeats = view.increase_by_clock(view.find("heartbeats", side=None))
    idle = "" if heartbeats else "the registry received no heartbeat in the window."
    return Reading(view.increase_by_clock(view.find("expirations", side=None)), why_untested=idle)


@signal(filters=("caller",), needs=("own mesh",))
def snapshot_loads(view: View) -> Reading:
    if not view.recording.manifest.target.registry.snapshot:
        return Reading(0, why_untested="the registry has no `snapshot`. Add it to the target.")
    idle = (
        "no caller started while the registry was down. Add a `registry_outage`, and a `restart` inside it."
    )
    return Reading(
        view.increase_by_clock(view.find("snapshot_loads", side=None)),
        why_untested="" if view.increase_by_clock(view.find("blind_starts", side=None)) else idle,
    )
