"""Which window a counter's rise belongs to: that of the user request which caused it, whenever it came."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from chaos.judge.window import Boundary, Window, window
from chaos.recording.counters import Floats
from chaos.recording.recording import Recording
from chaos.recording.requests import Outcome

# A killed process may take its last increments with it. If more than this share is missing, then something
# else raises the counter too, such as mirrored requests or TCP connections.
_MOST_MISSING = 0.05
# A request that ends this soon after a window's boundary is as exact as the counters' samples are.
_PROMPT = 0.05
# How far the moment at which a counter was read may be from its sample's time.
_SAMPLING_SECONDS = 0.5


def total(recording: Recording, series: Sequence[int]) -> float:
    """In the whole run. A counter loses what it had counted since its last sample when its pod or host goes."""
    counters = recording.counters
    reset = [index for index in series if (np.diff(counters.history(index)[1]) < 0).any()]
    lost = sum(max(0, _logged(recording, [index]) - counters.increase([index])) for index in reset)
    return counters.increase(series) + lost


def increments_of(recording: Recording, series: Sequence[int], span: Window) -> tuple[Floats, Floats] | None:
    """For each increment: when its user request was due, and how much later it came. None if that is not known."""
    logged, counted = _logged(recording, series), recording.counters.increase(series)
    if not logged or logged < (1 - _MOST_MISSING) * counted:
        return None
    assert recording.increments is not None
    due, after = map(np.concatenate, zip(*map(recording.increments.history, series), strict=True))
    # The few that are missing may be all that this window has.
    if logged < counted and _has_unlogged(recording, series, span, due + after):
        return None
    return due, after


def _has_unlogged(recording: Recording, series: Sequence[int], span: Window, logged_at: Floats) -> bool:
    """Whether the counters rose more than the logs can explain, in the window or in all but its ends."""
    for (start, end), inset in product(span.periods, (0, _SAMPLING_SECONDS)):
        since, until = start.sampled + inset, end.sampled - inset
        is_near = (logged_at > since - _SAMPLING_SECONDS) & (logged_at <= until + _SAMPLING_SECONDS)
        if recording.counters.increase(series, since, until) > np.count_nonzero(is_near):
            return True
    return False


def most_unlogged(recording: Recording, index: int, span: Window) -> float:
    """The most increments of a counter that no log has and that the window's requests may have caused."""
    assert recording.increments is not None
    if (missing := recording.counters.increase([index]) - _logged(recording, [index])) <= 0:
        return 0
    # Some may have been missing before the window began.
    times, rises = recording.counters.rises(index)
    is_earlier = (times > 0) & (times <= span.start.sampled)
    logged_at = np.sort(np.add(*recording.increments.history(index)))
    logged = np.searchsorted(logged_at, times[is_earlier] + _SAMPLING_SECONDS)
    missing -= float((np.cumsum(rises[is_earlier]) - logged).max(initial=0))
    spans = (span, *uncertain_spans(recording, span))
    return min(missing, max(counted_by_clock(recording, [index], each) for each in spans))


def _logged(recording: Recording, series: Sequence[int]) -> int:
    return sum(map(recording.increments.size, series)) if recording.increments else 0


def moved_into_faults(recording: Recording, due: Floats, after: Floats) -> Floats:
    """The due times, but the fault's start for what happened to a request after a fault caught it in flight."""
    faults, moved = window(recording, "fault"), due.copy()
    is_from_healthy_time = ~faults.holds(due)
    for start, _ in reversed(faults.periods):
        moved[is_from_healthy_time & (due < start.t) & (due + after >= start.t)] = start.t
    return moved


def counted_by_clock(recording: Recording, series: Sequence[int], span: Window) -> float:
    return sum(recording.counters.increase(series, start.sampled, end.sampled) for start, end in span.periods)


def uncertain_spans(recording: Recording, span: Window) -> list[Window]:
    """For counters that are known only by their samples: other stretches that could be this window's.

    The first goes on until the window's own requests had ended, and the second begins only once earlier
    requests had. What the window's requests caused lies between the two.
    """
    results = recording.results
    due = moved_into_faults(recording, results["due"], results["latency"])
    # The mesh may work on for any time after its user has given up.
    ended = np.where(results["outcome"] == Outcome.TIMEOUT, math.inf, results["due"] + results["latency"])

    def after_requests(edge: Boundary, since: float, latest: Boundary) -> Boundary:
        last = float(ended[(due >= since) & (due < edge.t)].max(initial=0))
        # The steady state leaves out the baseline's last requests, but ends with the baseline's last sample.
        if last <= max(edge.t, edge.sampled) + _PROMPT:
            return edge
        sweeps = recording.counters.sweeps
        return Boundary(edge.t, float(sweeps[sweeps >= last].min(initial=latest.sampled)))

    def with_edges(edges: list[Boundary]) -> Window:
        gaps = tuple(zip(edges[1:-1:2], edges[2:-1:2], strict=True))
        return replace(span, start=edges[0], end=edges[-1], gaps=gaps)

    longer, shorter, since = [], [], 0.0
    following = [*(start for start, _ in span.periods[1:]), Boundary(math.inf, math.inf)]
    for (start, end), next_start in zip(span.periods, following, strict=True):
        longer += [start, after_requests(end, start.t, next_start)]
        shorter += [after_requests(start, since, end), end]
        since = end.t
    return [each for each in map(with_edges, (longer, shorter)) if each != span]
