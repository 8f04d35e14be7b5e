"""The impact of a run on users and on their SLO: the tiles and the burn-rate alerts of a report."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from chaos.judge.signals.users import PAGING_BURN, PAGING_SECONDS, is_bad, time_to_alert
from chaos.judge.window import first_fault_start, last_fault_end
from chaos.recording.counters import Floats
from chaos.recording.recording import Results
from chaos.report.metrics import NO_DATA, Metrics, roughly, team_marks
from chaos.spec.units import DURATION, NUMBER, SHARE

# The burn-rate alerts of Google's SRE Workbook: the name, burn rate and window of each.
_ALERTS = (("Fast page", PAGING_BURN, PAGING_SECONDS), ("Slow page", 6, 6 * 3600), ("Ticket", 1, 3 * 86400))
_MARKS = {"detected": "Time to detect", "resolved": "Time to mitigate"}


@dataclass(frozen=True)
class Tile:
    label: str
    value: str
    note: str
    is_bad: bool = False


@dataclass(frozen=True)
class Alert:
    name: str
    rule: str
    outcome: str


class Impact:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics, self._recording = metrics, metrics.recording
        self._burn = metrics.value("burn_rate", metrics.main_phase)
        self._lasted = metrics.view(metrics.main_phase).seconds
        self.fault_end = last_fault_end(self._recording).t
        has_recovery = metrics.main_phase == "fault" and math.isfinite(self.fault_end)
        self.time_to_recover = metrics.value("time_to_recover") if has_recovery else None

    @cached_property
    def bad(self) -> Results:
        """The requests that failed, or were slower than the SLO."""
        bad: Results = self._metrics.results[is_bad(self._metrics.results, self._metrics.slo)]
        return bad

    @cached_property
    def _burnt(self) -> Floats:
        """The running total of each second's burn rate, from the first fault or else from the start."""
        results, slo = self._metrics.results, self._metrics.slo
        began = first_fault_start(self._recording).t if self._metrics.main_phase == "fault" else 0
        sent, bad = (each["due"][each["due"] >= began] - began for each in (results, self.bad))
        seconds = np.bincount(sent.astype(int))
        burn = np.bincount(bad.astype(int), minlength=len(seconds)) / np.maximum(seconds, 1) / slo.budget
        return np.concatenate(([0], np.cumsum(burn)))

    def _fired_after(self, threshold: float, over: int) -> float | None:
        """When the alert would have fired, if there were no errors before the run.

        It goes second by second, because a mean over the fault would hide an outage that was mitigated.
        """
        in_window = self._burnt.copy()
        in_window[over:] -= self._burnt[:-over]
        if not len(reached := np.flatnonzero(np.round(in_window, 6) >= threshold * over)):
            return None
        last = int(reached[0]) - 1
        return last + float(np.interp(threshold * over, in_window[last : last + 2], (0, 1)))

    @property
    def objective(self) -> str:
        slo = self._metrics.slo
        within = f" within {DURATION.spell(slo.latency)}" if slo.latency else ""
        start = "The SLO:" if self._metrics.stated_slo else "No SLO is set, so this report assumes one:"
        good = f"{SHARE.spell(slo.availability)} of requests succeed{within}"
        return f"{start} {good}, measured over {DURATION.spell(slo.window)}."

    @property
    def stayed_down(self) -> str:
        if self.time_to_recover != math.inf:
            return ""
        left = roughly(self._metrics.manifest.duration - self.fault_end)
        return (
            f"{left} after the fault ended, when the load stopped, the SLO was still not met. "
            f"Availability over that time was {self._metrics.shown('availability', 'recovery')} "
            f"and p99 latency {self._metrics.shown('latency_p99', 'recovery')}."
        )

    @property
    def tiles(self) -> list[Tile]:
        metrics, during = self._metrics, self._metrics.main_phase
        when = "during the fault" if during == "fault" else "over the run"
        availability, page = metrics.value("availability", during), metrics.value("time_to_page", during)
        paged = self._fired_after(PAGING_BURN, PAGING_SECONDS)
        page = page if paged is None else paged
        return [
            Tile(
                "Availability",
                metrics.shown("availability", during),
                f"{when}; p99 latency {metrics.shown('latency_p99', during)}",
                availability is not None and availability < metrics.slo.availability,
            ),
            Tile(
                "Error budget spent",
                metrics.shown("error_budget_spent"),
                f"of {DURATION.spell(metrics.slo.window)} at this traffic",
            ),
            Tile(
                "Burn rate",
                NO_DATA if self._burn is None else f"{NUMBER.show(self._burn)}\N{MULTIPLICATION SIGN}",
                f"{when}; 1 is sustainable",
                (self._burn or 0) > 1,
            ),
            Tile(
                "Time to page",
                NO_DATA if page is None else roughly(page),
                "with the fast alert, if this burn rate continued"
                if paged is None
                else "with the fast alert",
                page not in (None, math.inf),
            ),
            *self._recovery(),
            *self._team(),
        ]

    def _recovery(self) -> list[Tile]:
        if self._metrics.main_phase == "run":
            return []
        if self.time_to_recover is None:
            is_undone = math.isfinite(self.fault_end)
            why = (
                "the run ended too soon to tell" if is_undone else "the fault lasted until the end of the run"
            )
            return [Tile("Time to recover", NO_DATA, why)]
        note = (
            "after the fault ended"
            if self.time_to_recover
            else "the SLO was already met when the fault ended"
        )
        if self.stayed_down:
            note = "still down when the run ended"
        return [Tile("Time to recover", self._metrics.shown("time_to_recover"), note, bool(self.stayed_down))]

    def _team(self) -> list[Tile]:
        began, marks = first_fault_start(self._recording).t, team_marks(self._recording)
        return [
            Tile(label, roughly(marks[kind] - began), f"until the team marked it {kind}")
            for kind, label in _MARKS.items()
            if kind in marks
        ]

    @property
    def alerts(self) -> list[Alert]:
        if self._burn is None:
            return []
        alerts = []
        for name, threshold, over in _ALERTS:
            after = time_to_alert(self._burn, threshold, over)
            if (fired := self._fired_after(threshold, over)) is not None:
                outcome = f"It would have fired after {roughly(fired)}."
            elif math.isinf(after):
                outcome = "It would never fire at this burn rate."
            else:
                lasted = roughly(round(self._lasted, 1))
                outcome = f"It would fire after {roughly(after)}, but the {self._metrics.main_phase} lasted {lasted}."
            alerts.append(Alert(name, f"burn rate of {threshold} over {DURATION.spell(over)}", outcome))
        return alerts
