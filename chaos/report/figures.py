"""The judge's signals, asked for by name, so that no report works a figure out a second way."""

import math
from dataclasses import replace
from typing import Any

from chaos.judge.check import Criteria
from chaos.judge.scope import Narrowing, Phase
from chaos.judge.signals import SIGNALS
from chaos.judge.signals.signal import NoData, View
from chaos.judge.signals.slo import DEFAULT_SLO
from chaos.judge.window import window
from chaos.recording.recording import Recording, Results
from chaos.spec.units import DURATION, NUMBER

NO_DATA = "no data"


class Figures:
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
        self.trouble: Phase = "fault" if recording.happened("fault_started") else "run"
        self._views: dict[Phase, View] = {}
        self._values: dict[tuple[object, ...], float | None] = {}

    def view(self, during: Phase = "run", **narrowing: Any) -> View:
        if during not in self._views:
            self._views[during] = View(self.recording, window(self.recording, during), Narrowing(), self.slo)
        return self._views[during].narrowed(Narrowing(**narrowing)) if narrowing else self._views[during]

    @property
    def results(self) -> Results:
        """The user requests that the signals count."""
        return self.view().results if self.count("requests") else self.recording.results[:0]

    def value(self, signal: str, during: Phase = "run", **narrowing: Any) -> float | None:
        """None for no data, and infinite for never."""
        key = signal, during, *narrowing.items()
        if key not in self._values:
            self._values[key] = self._measured(signal, self.view(during, **narrowing))
        return self._values[key]

    def _measured(self, signal: str, view: View) -> float | None:
        definition = SIGNALS[signal]
        if self.manifest.target.attach and "own mesh" in definition.needs:
            return None
        try:
            return definition.read(view).value
        except NoData:
            return None

    def count(self, signal: str, during: Phase = "run", **narrowing: Any) -> int:
        return round(self.value(signal, during, **narrowing) or 0)

    def shown(self, signal: str, during: Phase = "run", **narrowing: Any) -> str:
        value = self.value(signal, during, **narrowing)
        return NO_DATA if value is None else SIGNALS[signal].unit.show(value)


def roughly(seconds: float) -> str:
    """For stretches that may be too long to picture in seconds."""
    for size, unit in ((86400, "days"), (3600, "hours"), (60, "minutes")):
        if 2 * size <= seconds < math.inf:
            return f"{NUMBER.show(seconds / size, 2)} {unit}"
    return DURATION.show(seconds)
