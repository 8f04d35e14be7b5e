"""Assigns each increment of a counter to a window: the window of the user request that caused it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from chaos.judge.window import Boundary, Window, window
from chaos.recording.counters import Floats
from chaos.recording.recording import Recording
from chaos.recording.requests import Outcome

# The log of a killed process may lack its last increments. If more than this share is missing, then something
# else raises the counter too, such as mirrored requests or TCP connections.
_MOST_MISSING = 0.05
# A request that ends this soon after a window's boundary adds no more error than sampling the counters does.
_PROMPT = 0.05
# How far the moment at which a counter was read may be from its sample's time.
_SAMPLING_SECONDS = 0.5


def total(recording: Recording, series: Sequence[int]) -> float:
    """The increase over the whole run. When a counter is reset, the logs supply what it had not yet reported."""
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
    # Only a few increments are missing, but they may be the only ones in this window.
    if logged < counted and _has_unlogged(recording, series, span, due + after):
        return None
    return due, after


def _has_unlogged(recording: Recording, series: Sequence[int], span: Window, logged_at: Floats) -> bool:
    """Whether the counters rose more than the logs can explain, in the whole window or in its middle part."""
    for (start, end), inset in product(span.periods, (0, _SAMPLING_SECONDS)):
        since, until = start.sampled + inset, end.sampled - inset
        is_near = (logged_at > since - _SAMPLING_SECONDS) & (logged_at <= until + _SAMPLING_SECONDS)
        if recording.counters.increase(series, since, until) > np.count_nonzero(is_near):
            return True
    return False


def most_unlogged(recording: Recording, index: int, span: Window) -> float:
    """An upper limit for the increments that the window's requests caused and that are missing from the logs."""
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
    """The due times of requests, except that a request which a fault hit in flight gets the fault's start time."""
    faults, moved = window(recording, "fault"), due.copy()
    is_from_healthy_time = ~faults.holds(due)
    for start, _ in reversed(faults.periods):
        moved[is_from_healthy_time & (due < start.t) & (due + after >= start.t)] = start.t
    return moved


def counted_by_clock(recording: Recording, series: Sequence[int], span: Window) -> float:
    return sum(recording.counters.increase(series, start.sampled, end.sampled) for start, end in span.periods)


def uncertain_spans(recording: Recording, span: Window) -> list[Window]:
    """Two other windows in which to read the counters that have no request log.

    The first lasts until the window's own requests have ended. The second begins only when earlier
    requests have ended. The true count lies between the counts of the two.
    """
    results = recording.results
    due = moved_into_faults(recording, results["due"], results["latency"])
    # The mesh may keep working on a request for any length of time after the user has given up.
    ended = np.where(results["outcome"] == Outcome.TIMEOUT, math.inf, results["due"] + results["latency"])

    def after_requests(boundary: Boundary, since: float, latest: Boundary) -> Boundary:
        last = float(ended[(due >= since) & (due < boundary.t)].max(initial=0))
        # The steady state leaves out the baseline's last requests, but ends with the baseline's last sample.
        if last <= max(boundary.t, boundary.sampled) + _PROMPT:
            return boundary
        sweeps = recording.counters.sweeps
        return Boundary(boundary.t, float(sweeps[sweeps >= last].min(initial=latest.sampled)))

    def with_boundaries(boundaries: list[Boundary]) -> Window:
        gaps = tuple(zip(boundaries[1:-1:2], boundaries[2:-1:2], strict=True))
        return replace(span, start=boundaries[0], end=boundaries[-1], gaps=gaps)

    longer, shorter, since = [], [], 0.0
    following = [*(start for start, _ in span.periods[1:]), Boundary(math.inf, math.inf)]
    for (start, end), next_start in zip(span.periods, following, strict=True):
        longer += [start, after_requests(end, start.t, next_start)]
        shorter += [after_requests(start, since, end), end]
        since = end.t
    return [each for each in map(with_boundaries, (longer, shorter)) if each != span]
