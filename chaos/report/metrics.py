"""The judge's signals, asked for by name, so that no report works a figure out a second way."""

import math
from dataclasses import dataclass, replace
from typing import Any

from chaos.faults.catalogue import recorded_faults
from chaos.judge.check import Criteria
from chaos.judge.signals import SIGNALS
from chaos.judge.signals.slo import DEFAULT_SLO
from chaos.judge.view import Filters, NoData, View
from chaos.judge.window import Phase, window
from chaos.recording.recording import Recording, Results
from chaos.spec.units import DURATION, NUMBER


@dataclass(frozen=True)
class PlayedFault:
    kind: str
    text: str
    pods: list[str]
    start: float
    # The end of the recording, for one that was not seen to be undone.
    end: float
    was_undone: bool


def played_faults(recording: Recording) -> list[PlayedFault]:
    planned = dict(
        enumerate(zip(recorded_faults(recording.manifest), recording.manifest.faults, strict=True))
    )
    played = []
    for event in recording.happened("fault_started"):
        ends = [each.t for each in recording.happened("fault_ended", fault=event.fault) if each.t >= event.t]
        kind, text, pods = "fault", event.detail or "a fault", list[str]()
        if event.fault in planned:
            fault, plan = planned[event.fault]
            kind, text, pods = fault.type, fault.describe(plan.pods), plan.pods
        played.append(PlayedFault(kind, text, pods, event.t, min(ends, default=recording.end), bool(ends)))
    return played


def faulted_pods(recording: Recording) -> set[str]:
    return {pod for fault in played_faults(recording) for pod in fault.pods}


def faulted_services(recording: Recording) -> list[str]:
    pods, manifest = faulted_pods(recording), recording.manifest
    return [
        name for name in manifest.target.services if any(pod.name in pods for pod in manifest.pods_of(name))
    ]


NO_DATA = "no data"


class Metrics:
    def __init__(self, recording: Recording) -> None:
        manifest = recording.manifest
        self.is_partial = bool(recording.happened("aborted", "interrupted")) or not recording.happened(
            "finished"
        )
        if self.is_partial:
            # Rates and budgets are over the time that was played.
            played = min(
                manifest.duration, max(recording.end, float(recording.results["due"].max(initial=0.001)))
            )
            manifest = manifest.model_copy(update={"duration": played})
        self.recording, self.manifest = replace(recording, manifest=manifest), manifest
        self.stated_slo = Criteria.model_validate(manifest.criteria).slo
        self.slo = self.stated_slo or DEFAULT_SLO
        # The window that the report is about.
        self.main_phase: Phase = "fault" if recording.happened("fault_started") else "run"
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
        """None for no data, and infinite for never."""
        key = signal, during, *filters.items()
        if key not in self._values:
            self._values[key] = self._measured(signal, self.view(during, **filters))
        return self._values[key]

    def _measured(self, signal: str, view: View) -> float | None:
        definition = SIGNALS[signal]
        if self.manifest.target.attach and "own mesh" in definition.needs:
            return None
        try:
            return definition.read(view).value
        except NoData:
            return None

    def count(self, signal: str, during: Phase = "run", **filters: Any) -> int:
        return round(self.value(signal, during, **filters) or 0)

    def shown(self, signal: str, during: Phase = "run", **filters: Any) -> str:
        value = self.value(signal, during, **filters)
        return NO_DATA if value is None else SIGNALS[signal].unit.show(value)


def roughly(seconds: float) -> str:
    """For stretches that may be too long to picture in seconds."""
    for size, unit in ((86400, "days"), (3600, "hours"), (60, "minutes")):
        if 2 * size <= seconds < math.inf:
            return f"{NUMBER.show(seconds / size, 2)} {unit}"
    return DURATION.show(seconds)
