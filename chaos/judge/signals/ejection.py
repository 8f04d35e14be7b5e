"""Signals about outlier detection: how many pods were ejected, how soon and for how long."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from chaos.judge.signals.signal import HOP, Reading, signal
from chaos.judge.view import NoData, View
from chaos.recording.events import Event
from chaos.recording.series import EJECTED_PODS, EJECTIONS
from chaos.spec.units import DURATION

# Envoy rounds down the times in its ejection log to whole milliseconds.
_LOG_RESOLUTION = 0.001


@dataclass(frozen=True)
class _Ejection:
    """A period in which one proxy kept one pod out of its load balancing."""

    source: str | None
    pod: str | None
    start: float
    end: float


def _events(view: View) -> list[Event]:
    view.require_traffic()
    # This raises NoData if the sidecars hide the hop's ejections.
    view.count(EJECTED_PODS)
    filters = view.filters
    events = view.recording.happened("ejected", "returned")
    return [
        event
        for event in events
        if filters.service in (None, event.service) and filters.caller in (None, event.caller)
    ]


def _ejections(view: View) -> list[_Ejection]:
    """The parts of the ejections that lie inside the window, in order of their start."""

    def whole() -> Iterator[tuple[Event, float]]:
        out: dict[tuple[str | None, ...], Event] = {}
        for event in _events(view):
            key = event.source, event.cluster, event.pod
            if event.kind == "ejected":
                out.setdefault(key, event)
            elif key in out:
                yield out.pop(key), event.t
        yield from ((event, math.inf) for event in out.values())

    clipped = (
        _Ejection(event.source, event.pod, max(event.t, start.t), min(back, end.t))
        for event, back in whole()
        for start, end in view.window.periods
    )
    return sorted((each for each in clipped if each.start < each.end), key=lambda each: each.start)


@signal(filters=HOP)
def ejections(view: View) -> float:
    view.require_traffic()
    return view.count(EJECTIONS)


@signal(filters=HOP)
def ejected(view: View) -> float:
    out: dict[str | None, list[_Ejection]] = defaultdict(list)
    most = 0
    for ejection in _ejections(view):
        out[ejection.source] = [
            ejection,
            *(each for each in out[ejection.source] if each.end > ejection.start),
        ]
        most = max(most, len({each.pod for each in out[ejection.source]}))
    return most


@signal(DURATION, filters=HOP)
def ejected_for(view: View) -> Reading:
    longest, start, end = 0.0, 0.0, -math.inf
    for ejection in _ejections(view):
        if ejection.start > end:
            start = ejection.start
        end = max(end, ejection.end)
        longest = max(longest, min(end, view.recording.end) - start)
    return Reading(longest, is_lower_bound=end == math.inf)


@signal(DURATION, filters=HOP, needs=("fault",))
def time_to_eject(view: View) -> float:
    manifest, starts = view.recording.manifest, view.recording.happened("fault_started")
    if not starts:
        raise NoData("the run ended before any fault began.")
    pods = {pod.name for pod in manifest.pods_of(view.filters.service or "")}
    began = next(
        (event for event in starts if pods & set(manifest.faults[event.fault or 0].pods)), starts[0]
    ).t
    earliest = max(began, view.window.start.t) - _LOG_RESOLUTION
    times = [
        event.t
        for event in _events(view)
        if event.kind == "ejected"
        and earliest <= event.t < view.window.end.t
        and not any(start.t <= event.t < end.t - _LOG_RESOLUTION for start, end in view.window.gaps)
    ]
    return max(0, times[0] - began) if times else math.inf
