"""`during` as a stretch of a recording, by the times at which faults really began and ended."""

import math
from dataclasses import dataclass

from chaos.faults.catalogue import recorded_faults
from chaos.judge.scope import During, Span
from chaos.recording.manifest import Manifest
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
    # So does an earlier one that was still waiting this long after the start. A closed-loop user who is
    # stuck sends nothing, so the window's own requests would not show it.
    carried_after: float = math.inf


_FIRST, _LAST = Edge(0, 0), Edge(math.inf, math.inf)


def has_a_lasting_fault(manifest: Manifest) -> bool:
    """One that holds to the end of the run, and so leaves no recovery."""
    return any(math.isinf(fault.ends_at(manifest.duration)) for fault in recorded_faults(manifest))


def first_fault_start(recording: Recording) -> Edge:
    starts = recording.happened("fault_started")
    return Edge(starts[0].t, min(event.sampled or 0 for event in starts)) if starts else _LAST


def last_fault_end(recording: Recording) -> Edge:
    manifest, ends = recording.manifest, recording.happened("fault_ended")
    if has_a_lasting_fault(manifest) or not ends or len(ends) < len(manifest.faults):
        return _LAST
    return Edge(ends[-1].t, max(event.sampled or 0 for event in ends))


def window(recording: Recording, during: During) -> Window:
    load = recording.manifest.load
    at_once, after_timeout = (0, load.timeout) if load.locustfile else (math.inf, math.inf)
    match during:
        case Span(start=start, to=to):
            return Window(Edge(start, start), _LAST if to is None else Edge(to, to), at_once)
        case "baseline":
            return Window(_FIRST, first_fault_start(recording))
        case "fault":
            return Window(first_fault_start(recording), last_fault_end(recording), at_once)
        case "recovery":
            return Window(last_fault_end(recording), _LAST, after_timeout)
    return Window(_FIRST, _LAST)
