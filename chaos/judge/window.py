"""`during` as a stretch of a recording, by the times at which faults really began and ended."""

import math
from dataclasses import dataclass

from chaos.faults.catalogue import recorded_faults
from chaos.judge.scope import During, Span
from chaos.recording.reader import Recording


@dataclass(frozen=True)
class Edge:
    t: float
    # Counters are read just before a fault begins and just after it ends, so that all it did falls inside.
    sampled: float


@dataclass(frozen=True)
class Window:
    """A user request belongs to it if start <= due < end."""

    start: Edge
    end: Edge


_FIRST, _LAST = Edge(0, 0), Edge(math.inf, math.inf)


def first_fault_start(recording: Recording) -> Edge:
    starts = recording.happened("fault_started")
    return Edge(starts[0].t, min(event.sampled or 0 for event in starts)) if starts else _LAST


def last_fault_end(recording: Recording) -> Edge:
    manifest, ends = recording.manifest, recording.happened("fault_ended")
    lasts = any(math.isinf(fault.ends_at(manifest.duration)) for fault in recorded_faults(manifest))
    if lasts or not ends or len(ends) < len(manifest.faults):
        return _LAST
    return Edge(ends[-1].t, max(event.sampled or 0 for event in ends))


def window(recording: Recording, during: During) -> Window:
    match during:
        case Span(start=start, to=to):
            end = recording.manifest.duration if to is None else to
            return Window(Edge(start, start), Edge(end, end))
        case "baseline":
            return Window(_FIRST, first_fault_start(recording))
        case "fault":
            return Window(first_fault_start(recording), last_fault_end(recording))
        case "recovery":
            return Window(last_fault_end(recording), _LAST)
    return Window(_FIRST, _LAST)
