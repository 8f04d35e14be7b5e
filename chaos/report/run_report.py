"""All that reports say of one judged recording, each part worked out when it is first asked for."""

import shlex
from functools import cached_property
from pathlib import Path
from typing import Self

from chaos.judge.rejudge import rejudge
from chaos.recording.manifest import Remark
from chaos.recording.recording import Recording
from chaos.recording.result import Result
from chaos.recording.saved_run import SavedRun
from chaos.report import story
from chaos.report.charts import Chart, run_charts
from chaos.report.checks import check_rows
from chaos.report.curves import Curves, step_for
from chaos.report.factors import Factor, factors
from chaos.report.figures import Figures, roughly
from chaos.report.impact import Impact
from chaos.report.text import utc
from chaos.report.timeline import Moment, timeline
from chaos.report.topology import Picture, picture
from chaos.report.traffic import HopTraffic, traffic
from chaos.spec.document import shown_path
from chaos.spec.units import counted


class RunReport:
    def __init__(
        self, saved: SavedRun, recording: Recording, result: Result, judged_by: Path | None = None
    ) -> None:
        """`judged_by` is the file of checks that took the place of the run's own."""
        self.judged_by, self.place = judged_by, shown_path(saved.folder)
        self.saved, self.manifest, self.result = saved, recording.manifest, result
        self.figures = Figures(recording)
        self.impact = Impact(self.figures)
        self.checks = check_rows(result)
        self.step = step_for(self.figures)
        self._curves: dict[float, Curves] = {}

    @classmethod
    def open(cls, folder: Path) -> Self:
        """Judges the saved run again, by its own checks."""
        saved = SavedRun(folder)
        return cls(saved, *rejudge(saved))

    def curves(self, step: float) -> Curves:
        return self._curves.setdefault(step, Curves(self.figures, step))

    @cached_property
    def story(self) -> dict[str, str]:
        return {
            "What was broken": story.what_was_broken(self.figures),
            "What users saw": story.what_users_saw(self.figures, self.impact),
            "What the mesh did": story.what_the_mesh_did(self.figures),
        }

    @property
    def warnings(self) -> dict[str, str]:
        """What a reader has to know before any figure."""
        played = f"{roughly(self.figures.manifest.duration)} of {roughly(self.manifest.duration)}"
        why = self.result.aborted or (
            "The run was interrupted." if self.result.interrupted else "The run did not finish."
        )
        texts = {
            "Partial recording": self.figures.is_partial and f"{why} The figures cover {played}.",
            "Judged again": self.judged_by
            and f"By the checks of {self.judged_by.name}, not by the run's own.",
            "The system stayed down": self.impact.stayed_down,
            "Closed-loop load": self.result.closed_loop
            and "A locustfile's users wait for each answer, so they sent less whenever the system was slow. "
            "Failures and latency are understated.",
        }
        return {title: text for title, text in texts.items() if text}

    @property
    def tally(self) -> str:
        if not self.result.valid:
            return "The run was not valid, so it shows nothing either way."
        if self.result.aborted:
            return "The run was aborted, and its faults undone."
        if self.result.failed_by_locustfile:
            return f"{self.result.held} checks hold, but the locustfile failed the run."
        return f"{self.result.held} checks hold."

    @property
    def reasons(self) -> list[str]:
        """Less the causes of failed checks, which are for whoever reads on."""
        failed = [check.summary for check in self.result.checks if check.status == "fail"]
        return [
            next((f"{each}." for each in failed if reason.startswith(f"{each}.")), reason)
            for reason in self.result.reasons
        ]

    @property
    def uncovered(self) -> dict[str, list[Remark]]:
        return self.result.coverage.by_heading

    @property
    def setting(self) -> dict[str, str]:
        target, result = self.manifest.target, self.result
        size = (
            "attached"
            if target.attach
            else f"{counted(len(target.pods), 'pod')} in {', '.join(target.zones)}"
        )
        requests = counted(self.figures.count("requests"), "request")
        return {
            "Target": f"{target.name}: {size}",
            "Load": f"{requests} in {roughly(self.figures.manifest.duration)}",
            "Started": utc(result.started_at),
            "Runtime": result.runtime,
            "Seed": str(result.seed),
            "Versions": ", ".join(f"{name} {version}" for name, version in result.versions.items()),
        }

    @cached_property
    def hops(self) -> list[HopTraffic]:
        return traffic(self.figures)

    @cached_property
    def picture(self) -> Picture | None:
        return picture(self.figures, self.hops)

    @cached_property
    def charts(self) -> list[Chart]:
        return run_charts(self.figures, self.curves(self.step))

    @cached_property
    def timeline(self) -> list[Moment]:
        return timeline(self.figures, self.impact)

    @cached_property
    def factors(self) -> list[Factor]:
        return factors(self.figures, self.result, self.hops)

    @property
    def command(self) -> str:
        """That runs the same drill again."""
        words = ["meshdrill", "run", shown_path(self.saved.experiment_file)]
        words += ["--control"] if self.result.control else []
        words += ["--runtime", "docker"] if self.result.runtime == "docker" else []
        words += ["--require-coverage"] if self.manifest.require_coverage else []
        return shlex.join(words)
