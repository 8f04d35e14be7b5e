"""The values that reports show. Signals come from the judge by name, so that no report computes one a second way."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from chaos.faults.catalogue import fault_from
from chaos.judge.check import Criteria
from chaos.judge.signals import SIGNALS
from chaos.judge.signals.registry import shortest_lists
from chaos.judge.signals.users import DEFAULT_SLO
from chaos.judge.view import Filters, View
from chaos.judge.window import Phase, first_fault_start, window
from chaos.recording.counters import Floats
from chaos.recording.recording import Recording, Results
from chaos.recording.series import LISTED_PODS, Series
from chaos.spec.units import DURATION, NUMBER

NO_DATA = "no data"
_CALL_DEFENCES = ("circuit_breaker", "throttle", "bulkhead", "fallback", "cache", "retries")


class Metrics:
    def __init__(self, recording: Recording) -> None:
        is_stopped = bool(recording.happened("aborted", "interrupted"))
        self.is_partial = is_stopped or not recording.happened("finished")
        if self.is_partial:
            # Rates and budgets are over the time that the run really lasted.
            lasted = max(recording.end, float(recording.results["due"].max(initial=0.001)))
            recording = recording.with_manifest(duration=min(recording.manifest.duration, lasted))
        self.recording, self.manifest = recording, recording.manifest
        self.stated_slo = Criteria.model_validate(self.manifest.criteria).slo
        self.slo = self.stated_slo or DEFAULT_SLO
        self.faults = list(started_faults(recording))
        self.faulted_pods = {pod for fault in self.faults for pod in fault.pods}
        self.faulted_services = self.manifest.services_of(self.faulted_pods)
        self.ejected_pods = {event.pod or "a pod" for event in recording.happened("ejected")}
        # The window that the report is about.
        self.main_phase: Phase = "fault" if self.faults else "run"
        self._views: dict[Phase, View] = {}
        self._values: dict[tuple[object, ...], float | None] = {}

    def view(self, during: Phase = "run", **filters: Any) -> View:
        if during not in self._views:
            self._views[during] = View(self.recording, window(self.recording, during), Filters(), self.slo)
        return self._views[during].filtered(Filters(**filters)) if filters else self._views[during]

    @property
    def results(self) -> Results:
        """The user requests that the signals count."""
        return self.view().results if self.count("requests") else self.recording.results[:0]

    def value(self, signal: str, during: Phase = "run", **filters: Any) -> float | None:
        """None means no data, and infinity means a time of "never"."""
        key = signal, during, *filters.items()
        if key not in self._values:
            self._values[key] = SIGNALS[signal].value(self.view(during, **filters))
        return self._values[key]

    def count(self, signal: str, during: Phase = "run", **filters: Any) -> int:
        return round(self.value(signal, during, **filters) or 0)

    def shown(self, signal: str, during: Phase = "run", **filters: Any) -> str:
        value = self.value(signal, during, **filters)
        return NO_DATA if value is None else SIGNALS[signal].unit.show(value)


@dataclass(frozen=True)
class StartedFault:
    index: int
    kind: str
    text: str
    pods: list[str]
    start: float
    # If its undo was not confirmed, this is the end of the recording.
    end: float
    was_undone: bool


def started_faults(recording: Recording) -> Iterator[StartedFault]:
    for index, (start, end) in recording.fault_periods.items():
        planned = recording.manifest.faults[index]
        fault = fault_from(planned.settings)
        text, was_undone = fault.describe(planned.pods), math.isfinite(end)
        yield StartedFault(index, fault.type, text, planned.pods, start, min(end, recording.end), was_undone)


def team_marks(recording: Recording) -> dict[str, float]:
    """When the incident was first marked as detected and as resolved. A mark before any fault is a false alarm."""
    began, marks = first_fault_start(recording).t, recording.happened("detected", "resolved")
    return {event.kind: event.t for event in reversed(marks) if event.t >= began}


def changing_pod_lists(recording: Recording) -> Iterator[tuple[str, Floats, Floats]]:
    """For each service whose shortest list of pods changed: the times of the samples, and its length at each."""
    counters = recording.counters
    for service in recording.manifest.target.services:
        if any(counters.size(each) > 1 for each in counters.find(LISTED_PODS, service=service)):
            sizes = shortest_lists(counters, -math.inf, math.inf, service=service)
            if len(set(sizes[known := np.isfinite(sizes)])) > 1:
                yield service, counters.sweeps[known], sizes[known]


def describe_defence(series: Series) -> str:
    """Such as `bulkhead, web to api` or `leaky_bucket, api`."""
    where = f"{series.caller} to {series.service}" if series.defence in _CALL_DEFENCES else series.service
    return f"{series.defence}, {where}" if series.defence else f"{where}"


def roughly(seconds: float) -> str:
    """Shows a long time in minutes, hours or days."""
    for size, unit in ((86400, "days"), (3600, "hours"), (60, "minutes")):
        if 2 * size <= seconds < math.inf:
            return f"{NUMBER.show(seconds / size, 2)} {unit}"
    return DURATION.show(seconds)
