"""Everything that the HTML and Markdown reports say about one run. Each part is computed when it is first needed."""

import shlex
from functools import cached_property
from pathlib import Path
from typing import Self

from chaos.judge.check import Check
from chaos.judge.rejudge import rejudge
from chaos.recording.recording import Recording
from chaos.recording.result import CheckResult, Result
from chaos.recording.saved_run import SavedRun
from chaos.report.charts import Chart, run_charts
from chaos.report.curves import Curves, step_for
from chaos.report.factors import Factor, factors
from chaos.report.impact import Impact
from chaos.report.metrics import Metrics, roughly
from chaos.report.summary import what_the_mesh_did, what_users_saw, what_was_broken
from chaos.report.text import utc
from chaos.report.timeline import Moment, timeline
from chaos.report.topology import Diagram, HopTraffic, diagram, traffic
from chaos.spec.document import shown_path
from chaos.spec.units import SHARE, counted

# A check that passes with at most this share of its bound to spare is a near miss.
_NEAR = 0.1


class CheckRow:
    """A check's outcome as the cells of a table."""

    def __init__(self, outcome: CheckResult, *, is_judged: bool) -> None:
        check = Check.model_validate(outcome.check)
        self.name, self.expected = outcome.name, check.expectation
        # The signal and its filters, for a check that has a name of its own.
        self.subject = "" if outcome.name == check.subject else check.subject
        self.status: str = outcome.status if is_judged else "unjudged"
        # Taken from the sentence that the terminal and JUnit show, so that all of them have the same digits.
        found = outcome.found.removeprefix(f"{check.subject} ")
        self.observed = found.removeprefix("is ").removeprefix("has ")
        self.interval = " to ".join(map(SHARE.show, outcome.interval or ()))
        self.is_near_miss = is_judged and _is_near_miss(outcome, check)
        self.cause = outcome.cause if is_judged else ""


def check_rows(result: Result) -> list[CheckRow]:
    return [CheckRow(each, is_judged=result.is_judged) for each in result.checks]


def _is_near_miss(outcome: CheckResult, check: Check) -> bool:
    least, most, value = outcome.at_least, outcome.at_most, outcome.value
    if outcome.status != "pass" or value is None or least == most:
        return False

    def is_near(bound: float) -> bool:
        # For 99% availability, the room that matters is the 1% that may fail.
        room = min(bound, 1 - bound) if check.definition.unit is SHARE and bound <= 1 else abs(bound)
        return room > 0 and round(abs(value - bound) / room, 9) <= _NEAR

    return any(is_near(bound) for bound in (least, most) if bound is not None)


class RunReport:
    def __init__(
        self, saved: SavedRun, recording: Recording, result: Result, judged_by: Path | None = None
    ) -> None:
        """`judged_by` is the file of checks that replaced the run's own checks."""
        self.judged_by, self.location = judged_by, shown_path(saved.folder)
        self.saved, self.manifest, self.result = saved, recording.manifest, result
        self.metrics = Metrics(recording)
        self.impact = Impact(self.metrics)
        self.checks = check_rows(result)
        self.step = step_for(self.metrics)
        self._curves: dict[float, Curves] = {}

    @classmethod
    def open(cls, folder: Path) -> Self:
        """Judges the saved run again, by its own checks."""
        saved = SavedRun(folder)
        return cls(saved, *rejudge(saved))

    def curves(self, step: float) -> Curves:
        return self._curves.setdefault(step, Curves(self.metrics, step))

    @cached_property
    def summary(self) -> dict[str, str]:
        return {
            "What was broken": what_was_broken(self.metrics),
            "What users saw": what_users_saw(self.metrics, self.impact),
            "What the mesh did": what_the_mesh_did(self.metrics),
        }

    @property
    def warnings(self) -> dict[str, str]:
        """What a reader has to know before looking at the numbers."""
        covered = f"{roughly(self.metrics.manifest.duration)} of {roughly(self.manifest.duration)}"
        why = self.result.aborted or (
            "The run was interrupted." if self.result.interrupted else "The run did not finish."
        )
        texts = {
            "Partial recording": self.metrics.is_partial and f"{why} The numbers cover {covered}.",
            "Judged again": self.judged_by
            and f"The checks are those of {self.judged_by.name}, not the run's own.",
            "The system stayed down": self.impact.stayed_down,
            "Closed-loop load": self.result.closed_loop
            and "A locustfile's users wait for each response, so they sent fewer requests when the system was slow. "
            "So this report understates failures and latency.",
        }
        return {title: text for title, text in texts.items() if text}

    @property
    def headline(self) -> str:
        if not self.result.valid:
            return "The run was not valid, so it neither proves nor disproves the hypothesis."
        if self.result.aborted:
            return "The run was aborted, and its faults were undone."
        if self.result.failed_by_locustfile:
            return f"{self.result.checks_passed} checks passed, but the locustfile failed the run."
        return f"{self.result.checks_passed} checks passed."

    @property
    def reasons(self) -> list[str]:
        """The reasons for the verdict, without the causes of failed checks. Those come later in the report."""
        failed = [check.summary for check in self.result.checks if check.status == "fail"]
        return [
            next((f"{each}." for each in failed if reason.startswith(f"{each}.")), reason)
            for reason in self.result.reasons
        ]

    @property
    def facts(self) -> dict[str, str]:
        target, result = self.manifest.target, self.result
        size = self.manifest.capabilities.name
        if self.manifest.capabilities.owns_mesh:
            size = f"{counted(len(target.pods), 'pod')} in {', '.join(target.zones)}"
        requests = counted(self.metrics.count("requests"), "request")
        return {
            "Target": f"{target.name}: {size}",
            "Load": f"{requests} in {roughly(self.metrics.manifest.duration)}",
            "Started": utc(result.started_at),
            "Runtime": result.runtime,
            "Seed": str(result.seed),
            "Versions": ", ".join(f"{name} {version}" for name, version in result.versions.items()),
        }

    @cached_property
    def hops(self) -> list[HopTraffic]:
        return traffic(self.metrics)

    @cached_property
    def diagram(self) -> Diagram | None:
        return diagram(self.metrics, self.hops)

    @cached_property
    def charts(self) -> list[Chart]:
        return run_charts(self.metrics, self.curves(self.step))

    @cached_property
    def timeline(self) -> list[Moment]:
        return timeline(self.metrics, self.impact)

    @cached_property
    def factors(self) -> list[Factor]:
        return factors(self.metrics, self.result, self.hops)

    @property
    def command(self) -> str:
        """The command that runs the same drill again."""
        words = ["meshdrill", "run", shown_path(self.saved.experiment_file)]
        words += ["--control"] if self.result.control else []
        words += self.manifest.capabilities.option
        words += ["--require-coverage"] if self.manifest.require_coverage else []
        return shlex.join(words)
