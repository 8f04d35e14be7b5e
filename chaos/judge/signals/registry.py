"""What callers were told by the registry, and what that made of pods' heartbeats."""

import numpy as np

from chaos.judge.signals.signal import HOP, NoData, Reading, View, signal
from chaos.spec.sidecar import GUTTER_MARK


@signal(narrows=HOP, needs=("service", "own mesh"))
def listed(view: View) -> float:
    view.require_traffic()
    counters, (start, end) = view.recording.counters, (view.window.start.sampled, view.window.end.sampled)
    sizes = []
    for index in view.find("membership_total", where=lambda each: GUTTER_MARK not in (each.cluster or "")):
        series = counters.series[index]
        # A caller that is dead, or has not had its first list, has no list that could be short.
        updates = counters.find("update_success", source=series.source, cluster=series.cluster)
        sizes.append(counters.levels([index], start, end)[counters.levels(updates, start, end) > 0])
    if not any(map(len, sizes)):
        raise NoData(f"no caller of {view.scope.service} was running in the window. Widen it.")
    return float(np.concatenate(sizes).min())


@signal(narrows=HOP, needs=("own mesh",))
def registry_updates(view: View) -> Reading:
    view.require_traffic()
    manifest, count = view.recording.manifest, view.count("update_success")
    can_change = count or manifest.target.registry.heartbeat or view.recording.happened("action")
    idle = "no list could change: the registry has no `heartbeat`, and no action was taken."
    return Reading(count, vacuous="" if can_change else idle)


@signal(narrows=("service",), needs=("own mesh",))
def expirations(view: View) -> Reading:
    view.require_traffic()
    if not view.recording.manifest.target.registry.heartbeat:
        return Reading(0, vacuous="the registry has no `heartbeat`. Add it to the target.")
    idle = "" if view.count("heartbeats", side=None) else "the registry took no heartbeat in the window."
    return Reading(view.count("expirations", side=None), vacuous=idle)


@signal(narrows=("caller",), needs=("own mesh",))
def snapshot_loads(view: View) -> Reading:
    if not view.recording.manifest.target.registry.snapshot:
        return Reading(0, vacuous="the registry has no `snapshot`. Add it to the target.")
    idle = (
        "no caller started while the registry was down. Add a `registry_outage`, and a `restart` inside it."
    )
    return Reading(
        view.count("snapshot_loads", side=None), vacuous="" if view.count("blind_starts", side=None) else idle
    )
