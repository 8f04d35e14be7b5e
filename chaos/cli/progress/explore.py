"""Tells of an exploration as it goes: a line for each run, and on a terminal a bar."""

import math
from collections.abc import Sequence
from typing import Self

from rich.console import Console
from rich.progress import MofNCompleteColumn

from chaos.cli.progress.parts import live_bar
from chaos.recording.result import Run
from chaos.report.metrics import roughly
from chaos.report.terminal import line
from chaos.spec.units import counted
from chaos.study.explore.runner import Trial

_WORDS = {"pass": ("holds", "green"), "fail": ("weak", "red"), "inconclusive": ("unsure", "yellow")}


def _left(seconds: float) -> str:
    return f"about {roughly(math.ceil(seconds))} left"


class Commentary:
    def __init__(self, console: Console) -> None:
        self._bar = live_bar(console, MofNCompleteColumn())
        self._task = self._bar.add_task("", total=1)
        self._done = self._runs = 0

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.stop()

    def began(self, stage: str, runs: int) -> None:
        self._done, self._runs = 0, runs
        self._bar.reset(self._task, total=runs)
        if runs:
            line(self._bar.console, "running", f"{stage}: {counted(runs, 'run')}", "bold")

    def ended(self, trial: Trial, run: Run, *, is_reused: bool, seconds_left: float) -> None:
        self._done += 1
        self._bar.update(self._task, completed=self._done)
        notes = [f"{self._done} of {self._runs}"]
        if is_reused:
            notes.append("from an earlier run")
        elif self._done < self._runs:
            notes.append(_left(seconds_left))
        label, style = _WORDS[run.verdict]
        line(self._bar.console, f"  {label}", f"{trial.cell.name} ({', '.join(notes)})", style)

    def say(self, text: str) -> None:
        line(self._bar.console, "note", text, "yellow")

    def waiting(self, running: Sequence[Trial], seconds_left: float) -> None:
        names = ", ".join(trial.cell.name for trial in running)
        self._bar.update(self._task, description=f"{_left(seconds_left)}: {names}")
