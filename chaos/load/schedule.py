"""When each request is due, and which one it is: a pure function of the load, the duration and the seed.

Requests are laid out as marks on a line at one per unit, evenly or at random. A request is due when the
integral of the rate passes its mark. The line is cut into blocks that are drawn independently, so
memory is constant and requests can be counted without drawing them.
"""

import math
from collections.abc import Iterable, Iterator
from typing import cast

import numpy as np
from numpy.random import PCG64, Generator, default_rng
from numpy.typing import NDArray

from chaos.spec.load import Load, Stage

_Floats = NDArray[np.float64]
# A request's time, and its index in `load.requests`.
Arrival = tuple[float, int]

# This is small enough that drawing a block between two sends does not make the second late.
_BLOCK = 512
_SIZES, _MARKS, _CHOICES = range(3)
# The last stage's rate holds for ever, however short the stage is.
_SHORT_STAGE = 0.001


def count(load: Load, duration: float, seed: int) -> int:
    """How many requests are due in [0, duration)."""
    total = _Rate(load, duration).total
    if load.arrivals == "even":
        return math.ceil(total - 0.5)
    sizes = _sizes(load, seed)
    whole = int(total // _BLOCK)
    return sum(next(sizes) for _ in range(whole)) + len(_marks(load, seed, whole, next(sizes), total))


def arrivals(
    load: Load, duration: float, seed: int, worker: int = 0, workers: int = 1, *, skip: int = 0
) -> Iterator[Arrival]:
    """Yields each request in order. If there are several workers, they take the requests in turn.

    The first `skip` requests are left out, which is much faster than drawing them.
    """
    rate = _Rate(load, duration)
    weights = np.array([request.weight for request in load.requests])
    bounds = np.cumsum(weights / weights.max())
    choices = _random(seed, _CHOICES)
    dealt = 0
    for block, size in zip(range(math.ceil(rate.total / _BLOCK)), _sizes(load, seed), strict=False):
        if dealt + size < skip:
            # Choosing a request uses one random number.
            cast(PCG64, choices.bit_generator).advance(size)
            dealt += size
            continue
        times = rate.times(_marks(load, seed, block, size, rate.total))
        chosen = np.searchsorted(bounds, choices.random(len(times)) * bounds[-1])
        first = max(dealt, skip)
        share = slice(first - dealt + (worker - first) % workers, None, workers)
        yield from zip(times[share].tolist(), chosen[share].tolist(), strict=True)
        dealt += len(times)


def batches(arrivals: Iterable[Arrival], within: float, most: int) -> Iterator[list[Arrival]]:
    """Each batch has at most `most` requests, and all are due at most `within` seconds after its first."""
    batch: list[Arrival] = []
    for arrival in arrivals:
        if batch and (arrival[0] - batch[0][0] > within or len(batch) == most):
            yield batch
            batch = []
        batch.append(arrival)
    if batch:
        yield batch


def final_rate(load: Load) -> float:
    """The rate that holds after the last stage."""
    *_, (_, rate, _) = _stages(load)
    return rate


def cut_at(load: Load, t: float) -> Load:
    """The load that sends the same requests up to `t`, with stages that add up to exactly `t`."""
    stages, start, rate = [], 0.0, load.rate or 0.0
    for stage in load.stages or ():
        if (length := min(stage.duration, round(t - start, 9))) <= 0:
            break
        first = rate if stage.rate is None else stage.rate
        rate = first if stage.to is None else round(first + (stage.to - first) * length / stage.duration, 9)
        stages.append(Stage.model_construct(duration=length, rate=first, to=None if rate == first else rate))
        start += length
    if stages and stages[-1].to is None:
        start -= stages.pop().duration
    if (rest := round(t - start, 9)) > 0:
        stages.append(Stage.model_construct(duration=rest, rate=rate))
    return load.model_copy(update={"rate": None, "stages": stages})


def with_rate_from(load: Load, t: float, rate: float) -> Load:
    """The load that sends the same requests up to `t`, and then sends at a steady `rate`."""
    stages = [*(cut_at(load, t).stages or ()), Stage.model_construct(duration=_SHORT_STAGE, rate=rate)]
    return load.model_copy(update={"rate": None, "stages": stages})


def _random(seed: int, *stream: int) -> Generator:
    return default_rng([*stream, seed % 2**64])


def _sizes(load: Load, seed: int) -> Iterator[int]:
    """How many marks each block has."""
    random = _random(seed, _SIZES)
    while True:
        yield _BLOCK if load.arrivals == "even" else random.poisson(_BLOCK)


def _marks(load: Load, seed: int, block: int, size: int, total: float) -> _Floats:
    if load.arrivals == "even":
        offsets = np.arange(size, dtype=np.float64) + 0.5
    else:
        # Given their number, the points of a Poisson process are uniform.
        offsets = np.sort(_random(seed, _MARKS, block).random(size)) * _BLOCK
    return block * _BLOCK + offsets[offsets < total - block * _BLOCK]


class _Rate:
    """The rate over [0, duration) as straight pieces, with its integral."""

    def __init__(self, load: Load, duration: float) -> None:
        pieces = []
        start = integral = 0.0
        for length, rate, slope in _stages(load):
            length = min(length, duration - start)
            if length <= 0:
                break
            end = start + length
            pieces.append((integral, start, min(end, math.nextafter(duration, 0)), rate, slope))
            integral += (rate + slope * length / 2) * length
            start = end
        self._pieces = np.array(pieces).T
        # 35/s for 0.1 s must be exactly 3.5. A rounding error upwards would add a fourth request.
        self.total = min(integral, round(integral, 9))

    def times(self, marks: _Floats) -> _Floats:
        """When the integral passes each mark."""
        piece = np.searchsorted(self._pieces[0], marks, side="right") - 1
        integral, start, end, rate, slope = self._pieces[:, piece]
        rest = marks - integral
        rate_at_mark = np.sqrt(np.maximum(rate**2 + 2 * slope * rest, 0))
        mean_rate = (rate + rate_at_mark) / 2
        elapsed = np.divide(rest, mean_rate, out=np.zeros_like(rest), where=mean_rate > 0)
        times: _Floats = np.minimum(start + elapsed, end)
        return times


def _stages(load: Load) -> Iterator[tuple[float, float, float]]:
    """Each stage's length, first rate and slope, then the rate that holds for ever."""
    rate = load.rate or 0.0
    for stage in load.stages or ():
        first = rate if stage.rate is None else stage.rate
        rate = first if stage.to is None else stage.to
        yield stage.duration, first, (rate - first) / stage.duration
    yield math.inf, rate, 0.0
