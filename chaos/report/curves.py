"""Turns a recording into values over time for the charts. A longer recording gets longer steps, not more of them."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from chaos.judge.signals.users import PERCENTILES, percentile
from chaos.recording.counters import Floats
from chaos.recording.requests import Outcome
from chaos.recording.series import EJECTED_PODS, Series
from chaos.report.metrics import Metrics

_STEPS = (0.25, 0.5, 1, 2, 5, 10, 15, 30, 60)
_POINTS_MAX = 400
# With fewer requests in a step, a chart shows mostly noise.
_REQUESTS_WANTED = 25


def step_for(*runs: Metrics) -> float:
    longest = max(run.manifest.duration for run in runs)
    slowest = min(max(1, run.count("requests")) / run.manifest.duration for run in runs)
    least = max(longest / _POINTS_MAX, min(1, _REQUESTS_WANTED / slowest))
    return next((step for step in _STEPS if step >= least), 60 * math.ceil(least / 60))


class Curves:
    def __init__(self, metrics: Metrics, step: float) -> None:
        self._counters, duration = metrics.recording.counters, metrics.manifest.duration
        self._results = metrics.results
        # An incomplete last step is added to the one before.
        self._edges = np.append(np.arange(max(1, math.floor(round(duration / step, 6)))) * step, duration)
        self._step, self._widths = step, np.diff(self._edges)
        self.times: Floats = self._edges[:-1] + self._widths / 2

    @cached_property
    def _steps_of_requests(self) -> NDArray[np.uint16]:
        """The step in which each request was due."""
        places = self._results["due"] / self._step
        clipped: NDArray[np.uint16] = np.clip(places, 0, len(self.times) - 1, out=places).astype(np.uint16)
        return clipped

    def _per_second(self, places: NDArray[np.uint16]) -> Floats:
        return np.bincount(places, minlength=len(self.times)) / self._widths

    @cached_property
    def offered(self) -> Floats:
        return self._per_second(self._steps_of_requests)

    @cached_property
    def good(self) -> Floats:
        return self._per_second(self._steps_of_requests[self._results["outcome"] == Outcome.GOOD])

    @cached_property
    def latencies(self) -> dict[str, Floats]:
        """In milliseconds, and NaN for a step with no request."""
        ordered = self._results["latency"][np.argsort(self._steps_of_requests, kind="stable")]
        steps = np.split(
            ordered, np.cumsum(np.bincount(self._steps_of_requests, minlength=len(self.times)))[:-1]
        )
        return {
            name: np.array(
                [1000 * percentile(each, PERCENTILES[name]) if len(each) else np.nan for each in steps]
            )
            for name in ("p50", "p95", "p99")
        }

    def rate(self, indexes: Sequence[int]) -> Floats:
        """How much the sum of the counters rose per second."""
        sweeps = self._counters.sweeps
        if not len(sweeps):
            return np.zeros(len(self.times))
        risen = np.zeros(len(sweeps) + 1)
        for index in indexes:
            times, steps = self._counters.rises(index)
            risen += np.bincount(np.searchsorted(sweeps, times), steps * (times > 0), len(risen))
        # Samples do not fall on the steps' edges, so each one's rise is spread over the time since the last.
        in_step: Floats = np.diff(np.interp(self._edges, sweeps, np.cumsum(risen[:-1])))
        return in_step / self._widths

    def _grouped(self, indexes: Sequence[int], by: Callable[[Series], str | None]) -> dict[str, list[int]]:
        groups: dict[str, list[int]] = {}
        for index in indexes:
            if name := by(self._counters.series[index]):
                groups.setdefault(name, []).append(index)
        return dict(sorted(groups.items()))

    def rates(self, indexes: Sequence[int], by: Callable[[Series], str | None]) -> dict[str, Floats]:
        """One rate for each group of counters. Groups that never rose are left out."""
        return {
            name: rate
            for name, group in self._grouped(indexes, by).items()
            if (rate := self.rate(group)).any()
        }

    def _peak(self, indexes: Sequence[int]) -> Floats:
        """The highest sum of the gauges in each step."""
        places = np.searchsorted(self._edges, self._counters.sweeps, side="right") - 1
        inside, curve = (places >= 0) & (places < len(self.times)), np.zeros(len(self.times))
        np.maximum.at(curve, places[inside], self._counters.levels(indexes, -math.inf, math.inf)[inside])
        return curve

    def peaks(self, indexes: Sequence[int], by: Callable[[Series], str | None]) -> dict[str, Floats]:
        return {name: self._peak(group) for name, group in self._grouped(indexes, by).items()}

    @cached_property
    def ejected(self) -> dict[str, Floats]:
        """By service: the most pods that one caller had ejected in each step."""
        counters = self._counters
        found = counters.find(EJECTED_PODS, side="caller")
        groups = self._grouped(
            [each for each in found if counters.history(each)[1].any()], lambda each: each.service
        )
        return {
            name: np.max([self._peak([each]) for each in group], axis=0) for name, group in groups.items()
        }
