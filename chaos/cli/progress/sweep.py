"""Tells of a sweep as it goes."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal

from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

from chaos.cli.progress.parts import live_bar, print_title
from chaos.report.terminal import line
from chaos.spec.units import DURATION
from chaos.study.sweep.experiment import SweptExperiment
from chaos.study.sweep.output import COLOURS
from chaos.study.sweep.results import SweepRun


class _Teller:
    def __init__(self, console: Console, swept: SweptExperiment, bar: Progress) -> None:
        self._console, self._axis, self._bar = console, swept.axis, bar
        self._task = bar.add_task("", total=None)
        self._count = 0
        self._under_way: list[Decimal] = []
        self._done: set[Decimal] = set()
        self._said: set[str] = set()

    def say(self, label: str, text: str) -> None:
        """Each round is prepared anew, and may have the same to say."""
        if text not in self._said:
            self._said.add(text)
            line(self._console, label, text, "dim", "dim")

    def _named(self, value: Decimal) -> str:
        return self._axis.shown(value) + " again" * (value in self._done)

    def started(self, value: Decimal, expected: int) -> None:
        self._count += 1
        self._under_way.append(value)
        count = f"run {self._count} of {'about ' * self._axis.is_range}{expected}"
        values = ", ".join(map(self._named, self._under_way))
        self._bar.update(self._task, total=expected, description=f"{count}: {values}")
        if self._bar.disable:
            self.say("starting", f"{self._named(value)} ({count})")

    def ended(self, trial: SweepRun) -> None:
        result, verdict = trial.run.result, trial.run.verdict
        summaries = [check.summary for check in result.checks if check.status == verdict]
        why = summaries[0] if summaries and result.valid else " ".join(result.reasons)
        label = "UNSURE" if verdict == "inconclusive" else verdict.upper()
        line(self._console, label, f"{self._named(trial.value)}: {why}", f"bold {COLOURS[verdict]}")
        self._under_way.remove(trial.value)
        self._done.add(trial.value)
        self._bar.advance(self._task)


@contextmanager
def telling(console: Console, swept: SweptExperiment) -> Iterator[_Teller]:
    manifest = swept.plan.manifest
    print_title(console, swept.name, manifest.hypothesis)
    each = "" if swept.axis.path == "duration" else f" for {DURATION.spell(manifest.duration)}"
    line(console, "sweep", f"{swept.axis.text}, each run{each} on a fresh mesh", "dim", "dim")
    with live_bar(console, TimeElapsedColumn()) as bar:
        yield _Teller(console, swept, bar)
