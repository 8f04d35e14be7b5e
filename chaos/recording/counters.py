"""Looks up the sampled counters of a recording, and works out how much they rose."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaos.recording.series import SWEEP, Series

Floats = NDArray[np.float64]

# Samples are indexed in blocks of this size, which limits the memory that sorting them takes.
_BLOCK = 2**20


class Samples:
    """Records of a time, a series and a value, looked up by series."""

    def __init__(self, series: Sequence[Series], samples: NDArray[Any]) -> None:
        self.series = series
        self._samples = samples

    @cached_property
    def _blocks(self) -> list[tuple[NDArray[Any], NDArray[np.uint32], list[int]]]:
        """For each block: its samples, their row numbers sorted by series, and where each series starts in those."""
        blocks = []
        for start in range(0, max(1, len(self._samples)), _BLOCK):
            samples = self._samples[start : start + _BLOCK]
            # numpy sorts integers of up to 16 bits in linear time. Samples of an unknown series go last.
            ids = np.minimum(samples["series"], len(self.series)).astype(np.min_scalar_type(len(self.series)))
            bounds = np.cumsum(np.bincount(ids, minlength=len(self.series))).tolist()
            blocks.append((samples, np.argsort(ids, kind="stable").astype(np.uint32), [0, *bounds]))
        return blocks

    def size(self, index: int) -> int:
        return sum(begins[index + 1] - begins[index] for _, _, begins in self._blocks)

    def history(self, index: int) -> tuple[Floats, Floats]:
        """The times and the values of one series, in the order in which they were recorded."""
        parts = [
            samples.take(rows[begins[index] : begins[index + 1]]) for samples, rows, begins in self._blocks
        ]
        times, values = (np.concatenate([part[field] for part in parts]) for field in ("t", "value"))
        return times, values


class Counters(Samples):
    """A series has a sample at each time at which it changed."""

    def __init__(self, series: Sequence[Series], samples: NDArray[Any]) -> None:
        super().__init__(series, samples)
        self._by_label: dict[str, dict[object, list[int]]] = {}

    def find(self, *names: str, where: Callable[[Series], bool] | None = None, **labels: object) -> list[int]:
        """The series with one of these names and all of these labels. A label of None matches any."""
        wanted = [(key, value) for key, value in labels.items() if value is not None]
        shortlists = [self._having(key, value) for key, value in wanted]
        if names:
            shortlists.append(sorted(index for name in set(names) for index in self._having("name", name)))
        return [
            index
            for index in min(shortlists, key=len, default=range(len(self.series)))
            if (not names or self.series[index].name in names)
            and all(getattr(self.series[index], key) == value for key, value in wanted)
            and (where is None or where(self.series[index]))
        ]

    def _having(self, label: str, value: object) -> list[int]:
        if label not in self._by_label:
            groups: dict[object, list[int]] = {}
            for index, series in enumerate(self.series):
                groups.setdefault(getattr(series, label), []).append(index)
            self._by_label[label] = groups
        return self._by_label[label].get(value, [])

    @cached_property
    def sweeps(self) -> Floats:
        """The times at which all counters were sampled."""
        return next((self.history(index)[0] for index in self.find(SWEEP)), np.zeros(0))

    def nearest_sweep(self, t: float) -> float:
        if math.isinf(t) or not len(self.sweeps):
            return t
        return float(self.sweeps[np.abs(self.sweeps - t).argmin()])

    def rises(self, index: int) -> tuple[Floats, Floats]:
        """When a counter rose, and by how much. A lower value means that it restarted from zero."""
        times, values = self.history(index)
        steps = np.diff(values, prepend=0.0)
        return times, np.where(steps < 0, values, steps)

    def _when_risen(self, index: int) -> Floats:
        times, steps = self.rises(index)
        return times[(steps > 0) & (times > 0)]

    def times_risen(self, indexes: Sequence[int]) -> list[tuple[float, Series]]:
        """The time and series of each sample after 0s in which one of the counters rose, in order."""
        found = [(float(t), self.series[index]) for index in indexes for t in self._when_risen(index)]
        return sorted(found, key=lambda each: each[0])

    def first_rise(self, indexes: Sequence[int]) -> tuple[float, Series] | None:
        """The first of `times_risen`, without the cost of the rest."""
        found = [(float(t), self.series[index]) for index in indexes for t in self._when_risen(index)[:1]]
        return min(found, key=lambda each: each[0], default=None)

    def increase(self, indexes: Sequence[int], since: float = 0, until: float = math.inf) -> float:
        """The sum of the counters' rises between the samples nearest to two times."""
        since, until = self.nearest_sweep(since), self.nearest_sweep(until)
        total = 0.0
        for index in indexes:
            times, steps = self.rises(index)
            total += float(steps[(times > since) & (times <= until)].sum())
        return total

    def intervals(self, indexes: Sequence[int]) -> tuple[Floats, Floats]:
        """For counters that were read at the same times: those times, and the total rise between each two."""
        histories = list(map(self.history, indexes))
        # A recording that was cut short can end in the middle of a reading.
        times = min((times for times, _ in histories), key=len)
        return times, np.diff(np.sum([values[: len(times)] for _, values in histories], axis=0))

    def levels(self, indexes: Sequence[int], since: float, until: float) -> Floats:
        """The sum of the gauges at each sample from the one nearest to `since` to that nearest to `until`."""
        at = self.sweeps[
            (self.sweeps >= self.nearest_sweep(since)) & (self.sweeps <= self.nearest_sweep(until))
        ]
        total = np.zeros(len(at))
        for index in indexes:
            times, values = self.history(index)
            total += np.concatenate([[0.0], values])[np.searchsorted(times, at, side="right")]
        return total
