"""Shows that the load met a fault, where no sidecar of ours could count its tries.

There are two kinds of evidence. Users' requests may have failed or slowed down during the fault. Or the traffic to the
service, which other clients may use too, may be steadily higher while the load runs than before and after it.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from chaos.faults.dose import Dose
from chaos.recording.recording import Recording
from chaos.recording.requests import Outcome
from chaos.spec.units import DURATION

# The names of the series: what each container received, and what each sidecar sent to each service.
PACKETS_RECEIVED, TRIES_SENT, BYTES_SENT = "packets_received", "tries_sent", "bytes_sent"
# In a mesh with own services: the tries that all sidecars together sent to a service.
TRIES_TO_SERVICE = "tries_to_service"
# For an attached sidecar, also the calls that it refused to send, and those that it got from any caller.
CALLS_REFUSED, TRIES_RECEIVED = "overflows", "tries_received"

_DEVIATIONS = 5
# A background job's burst raises a few counts. The load raises nearly all.
_STEADY_SHARE = 2 / 3
# An interval in which the load ran for less than this says too little about it.
_LEAST_OVERLAP = 0.25
# A short stall of the machine can make a few requests a little slower, so that much is not evidence.
_FEWEST, _LEAST_SHARE, _LEAST_SLOWDOWN = 5, 0.02, 0.05


@dataclass(frozen=True)
class TrafficUnit:
    name: str
    # The least that the load has to add, in total and for each of its requests.
    fewest: int
    per_request: float
    # How many units one call of another client may make. Calls arrive at random, so this scales the noise.
    per_call: int


PACKET = TrafficUnit("packets", fewest=20, per_request=0.1, per_call=10)
TRY = TrafficUnit("tries", fewest=5, per_request=0, per_call=1)
BYTE = TrafficUnit("bytes", fewest=100, per_request=0, per_call=500)


@dataclass(frozen=True)
class TrafficComparison:
    unit: TrafficUnit
    # Both are rates per second.
    without_load: float
    # None if the load ran for too short a time with no fault.
    with_load: float | None
    follows_load: bool

    def __str__(self) -> str:
        if self.with_load is None:
            return (
                f"up to {self.without_load:,.0f} {self.unit.name} a second without it, "
                "and too little time with no fault to compare"
            )
        return (
            f"{self.with_load:,.0f} {self.unit.name} a second under the load, "
            f"and up to {self.without_load:,.0f} without it"
        )


def rate_before_load(recording: Recording, series: Sequence[int]) -> float:
    rate = 0.0
    for times, values in map(recording.counters.history, series):
        if (last := np.count_nonzero(times <= 0) - 1) > 0:
            rate += float((values[last] - values[0]) / (times[last] - times[0]))
    return rate


def compare_traffic(
    recording: Recording, fault: int | None, series: Sequence[int], unit: TrafficUnit
) -> TrafficComparison | None:
    """Returns None if nothing was counted before the load. All of `series` must have been read at the same times."""
    results = recording.results
    if not series or not len(results):
        return None
    times, counts = recording.counters.intervals(series)
    starts, ends = times[:-1], times[1:]
    lengths, due = ends - starts, np.sort(results["due"])
    before, after = ends <= 0, starts >= (results["due"] + results["latency"]).max()
    if not before.any():
        return None
    # Closing connections and restarts add to the time after the load, so only its lowest rate counts.
    rates = counts / lengths
    background = float(max(rates[before].max(), rates[after].min() if after.any() else 0))

    requests = np.diff(np.searchsorted(due, times))
    overlap = np.minimum(ends, due[-1]) - np.maximum(starts, 0)
    is_loaded = (requests > 0) & (overlap >= _LEAST_OVERLAP)
    # Under a fault, other clients' retries raise the count too.
    is_calm = is_loaded.copy()
    for start, end in recording.fault_periods.values():
        is_calm &= (ends <= start) | (starts >= end)
    # After the fault, an open circuit breaker may keep the load away from the service.
    started = recording.happened("fault_started", fault=fault)
    judged = is_calm & (ends <= (started[0].t if started else math.inf))
    if judged.sum() < 3:
        judged = is_calm
    if judged.sum() < 2 and not background:
        judged = is_loaded
    if judged.sum() < 2:
        return TrafficComparison(unit, background, None, follows_load=False)

    expected = background * lengths[judged]
    added = counts[judged] - expected
    is_steady = (added > unit.per_request * requests[judged]).mean() > _STEADY_SHARE
    noise = _DEVIATIONS * math.sqrt(unit.per_call * expected.sum())
    return TrafficComparison(
        unit,
        background,
        background + float(added.sum() / overlap[judged].sum()),
        follows_load=bool(is_steady and added.sum() >= max(unit.fewest, noise)),
    )


def felt_by_users(recording: Recording, fault: int, delay: float) -> Dose | None:
    """Compares the requests that only this fault could have touched with those that no fault overlapped.

    `delay` is the least that the fault should add to a request that meets it, if that is known.
    """
    results = recording.results
    due, done = results["due"], results["due"] + results["latency"]
    is_calm, is_inside = np.ones(len(results), bool), np.ones(len(results), bool)
    for index, (start, end) in recording.fault_periods.items():
        is_clear = (done < start) | (due >= end)
        is_calm &= is_clear
        is_inside &= (due >= start) & (due < end) if index == fault else is_clear
    if not is_calm.any() or not is_inside.any():
        return None
    usual = float(np.median(results["latency"][is_calm]))
    has_failed = (results["outcome"] != Outcome.GOOD) | results["degraded"]
    is_slow = results["latency"] > usual + (0.8 * delay or max(usual, _LEAST_SLOWDOWN))
    is_felt = has_failed | is_slow
    felt, inside = int(np.count_nonzero(is_felt & is_inside)), int(np.count_nonzero(is_inside))
    by_chance = float(is_felt[is_calm].mean()) * inside
    if felt < max(_FEWEST, _LEAST_SHARE * inside, by_chance + 5 * by_chance**0.5):
        return None
    details = []
    if (slowed := results["latency"][is_inside & is_slow & ~has_failed]).size:
        details.append(f"adding {DURATION.show(float(np.median(slowed)) - usual)} as measured at the user")
    if failed := np.count_nonzero(is_inside & has_failed):
        details.append(f"{failed:,} failed or degraded")
    return Dose(felt, felt, counted="user requests", detail=", ".join([f"of {inside:,} sent", *details]))
