"""Turns a check's `during` into periods of a recording, using the times at which faults really began and ended."""

import math
from dataclasses import dataclass
from itertools import accumulate
from typing import Annotated, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Discriminator, Field, Tag

from chaos.faults.catalogue import recorded_faults
from chaos.recording.counters import Floats
from chaos.recording.manifest import Manifest
from chaos.recording.recording import Recording
from chaos.recording.requests import Outcome
from chaos.spec.errors import Refused
from chaos.spec.model import Model
from chaos.spec.units import Duration


class Span(Model):
    start: Duration = Field(0.0, alias="from")
    to: Duration | None = None
    """Default: the end of the run, with its drain."""

    def check(self) -> None:
        if self.to is not None and self.to <= self.start:
            raise Refused("must be later than `from`.", "to")


Phase = Literal["run", "baseline", "fault", "recovery"]
During = Annotated[
    Annotated[Phase, Tag("<phase>")] | Annotated[Span, Tag("<span>")],
    Discriminator(lambda value: "<span>" if isinstance(value, dict | Span) else "<phase>"),
]


@dataclass(frozen=True)
class Boundary:
    t: float
    # The time of its counter sample: just before a fault begins or just after it ends, to include all that it did.
    sampled: float


@dataclass(frozen=True)
class Window:
    """A user request belongs to it if start <= due < end, unless it was due in one of the gaps."""

    start: Boundary
    end: Boundary
    # An earlier request belongs to it too, if it was still waiting this long after the start. A closed-loop
    # user who is stuck sends nothing, so the window's own requests would not show the problem.
    carried_after: float = math.inf
    # The healthy time between faults, in order.
    gaps: tuple[tuple[Boundary, Boundary], ...] = ()

    @property
    def periods(self) -> list[tuple[Boundary, Boundary]]:
        edges = [self.start, *(edge for gap in self.gaps for edge in gap), self.end]
        return list(zip(edges[::2], edges[1::2], strict=True))

    @property
    def is_whole_run(self) -> bool:
        return self.start.t == 0 and math.isinf(self.end.t) and not self.gaps

    def holds(self, times: Floats) -> NDArray[np.bool_]:
        inside = (times >= self.start.t) & (times < self.end.t)
        for start, end in self.gaps:
            inside &= (times < start.t) | (times >= end.t)
        return inside

    def includes(self, due: Floats, waited: Floats) -> NDArray[np.bool_]:
        """Which of these requests belong to it, given how long after its due time each was still waiting."""
        taken = self.holds(due)
        if math.isfinite(self.carried_after):
            for start, _ in self.periods:
                taken |= (due < start.t) & (due + waited > start.t + self.carried_after)
        return taken


_FIRST, _LAST = Boundary(0, 0), Boundary(math.inf, math.inf)


def has_a_lasting_fault(manifest: Manifest) -> bool:
    """Whether a fault lasts until the end of the run, which then has no recovery."""
    return any(math.isinf(fault.ends_at(manifest.duration)) for fault in recorded_faults(manifest))


def has_baseline(manifest: Manifest) -> bool:
    return min((fault.at for fault in recorded_faults(manifest)), default=0) > 0


def starts_after_healthy_time(manifest: Manifest) -> set[float]:
    """The planned starts of the faults that follow a pause. The moment it takes to switch faults is no pause."""
    faults = sorted(recorded_faults(manifest), key=lambda fault: fault.at)
    ends = accumulate((fault.ends_at(manifest.duration) for fault in faults), max)
    return {following.at for end, following in zip(ends, faults[1:], strict=False) if end < following.at}


def first_fault_start(recording: Recording) -> Boundary:
    starts = recording.happened("fault_started")
    return Boundary(starts[0].t, min(event.sampled or 0 for event in starts)) if starts else _LAST


def last_fault_end(recording: Recording) -> Boundary:
    manifest, ends = recording.manifest, recording.happened("fault_ended")
    if has_a_lasting_fault(manifest) or not ends or len(ends) < len(manifest.faults):
        return _LAST
    return Boundary(ends[-1].t, max(event.sampled or 0 for event in ends))


def _gaps_between_faults(recording: Recording) -> tuple[tuple[Boundary, Boundary], ...]:
    faults, planned = recorded_faults(recording.manifest), starts_after_healthy_time(recording.manifest)
    ends = {event.fault: Boundary(event.t, event.sampled or 0) for event in recording.happened("fault_ended")}
    gaps: list[tuple[Boundary, Boundary]] = []
    undone: Boundary | None = None
    for began in recording.happened("fault_started"):
        fault = faults[began.fault or 0]
        if undone and undone.t < began.t and fault.at in planned:
            gaps.append((undone, Boundary(began.t, max(undone.sampled, began.sampled or 0))))
        is_lasting = math.isinf(fault.ends_at(recording.manifest.duration))
        end = _LAST if is_lasting else ends.get(began.fault, _LAST)
        undone = undone if undone and undone.t > end.t else end
    return tuple(gaps)


def window(recording: Recording, during: During) -> Window:
    load = recording.manifest.load
    at_once, after_timeout = (0, load.timeout) if load.locustfile else (math.inf, math.inf)
    match during:
        case Span(start=start, to=to):
            return Window(Boundary(start, start), _LAST if to is None else Boundary(to, to), at_once)
        case "baseline":
            return Window(_FIRST, first_fault_start(recording))
        case "fault":
            gaps = _gaps_between_faults(recording)
            return Window(first_fault_start(recording), last_fault_end(recording), at_once, gaps)
        case "recovery":
            return Window(last_fault_end(recording), _LAST, after_timeout)
    return Window(_FIRST, _LAST)


def baseline_window(recording: Recording) -> Window:
    """The baseline without its last requests, which the first fault may have hit in flight.

    A request is left out only if it had waited no longer than healthy requests take. One that had waited
    longer was already stuck before the fault began, so it counts.
    """
    end, results = first_fault_start(recording), recording.results
    due, has_ended = results["due"], results["due"] + results["latency"] < end.t
    succeeded = has_ended & (results["outcome"] == Outcome.GOOD)
    usual = float(results["latency"][succeeded].max(initial=0))
    cut = float(np.min(due[(due >= end.t - 2 * usual - 0.02) & ~has_ended], initial=end.t))
    if succeeded.any():
        # The first request that succeeded is always judged, so that the window is not empty.
        cut = max(cut, math.nextafter(float(due[succeeded].min(initial=cut)), math.inf))
    return Window(_FIRST, Boundary(cut, end.sampled))
