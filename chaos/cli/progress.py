"""Prints progress events: a live bar on a terminal, and plain lines in a log."""

import math
from contextlib import ExitStack

import rich.progress
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, ProgressColumn, TextColumn, TimeElapsedColumn
from rich.text import Text

from chaos.faults.catalogue import recorded_faults
from chaos.recording.events import Event
from chaos.recording.manifest import Manifest
from chaos.recording.result import Suite
from chaos.report.metrics import roughly
from chaos.report.terminal import (
    line,
    print_findings,
    print_summary,
    print_unrecorded,
    print_validity,
    print_verdict,
)
from chaos.report.text import printable
from chaos.run.progress import (
    BatchStarted,
    Judged,
    Message,
    Progress,
    RecordingEnded,
    RecordingStarted,
    RunEnded,
    RunStarted,
    Status,
    Waiting,
)
from chaos.spec.document import shown_path
from chaos.spec.units import DURATION, counted

_COLOURS = {"pass": "green", "fail": "red", "inconclusive": "yellow"}


def print_title(console: Console, name: str, about: str) -> None:
    title = Text.assemble((printable(name), "bold"), "  ", printable(about))
    console.print(title, soft_wrap=not console.is_terminal)


class _Bar(rich.progress.Progress):
    """A live bar, which is shown only on a terminal."""

    def __init__(self, console: Console, first_column: ProgressColumn, refreshes_a_second: int = 2) -> None:
        super().__init__(
            first_column,
            BarColumn(24),
            TextColumn("{task.description}", markup=False),
            console=console,
            transient=True,
            refresh_per_second=refreshes_a_second,
            disable=not (console.is_interactive and console.file.isatty()),
        )
        self._task = self.add_task("", total=None)


class _RecordingPrinter(_Bar):
    def __init__(self, console: Console, manifest: Manifest) -> None:
        super().__init__(console, TextColumn("{task.completed:6.1f}s "), refreshes_a_second=5)
        self.update(self._task, description="starting the mesh", total=manifest.duration)
        self._manifest, self._faults = manifest, recorded_faults(manifest)
        self._next_line = self._every = max(2.0, manifest.duration / 20)

    def __call__(self, event: Status | Event) -> None:
        if isinstance(event, Status):
            self._show(event)
        elif event.fault is not None and event.kind in ("fault_started", "fault_ended"):
            what = self._faults[event.fault].describe(self._manifest.faults[event.fault].pods)
            text = f"starts: {what}" if event.kind == "fault_started" else "is undone"
            line(self.console, f"{event.t:6.1f}s", f"fault {event.fault} {text}", "dim")

    def _show(self, status: Status) -> None:
        text = f"{status.requests:,} requests, {status.failures:,} failed"
        if status.ejections:
            text += f", {counted(status.ejections, 'ejection')}"
        if status.t > self._manifest.duration + 0.5:
            text += ", draining"
        self.update(self._task, completed=status.t, description=text)
        if self.disable and self._next_line <= status.t:
            self._next_line += self._every
            line(self.console, f"{status.t:6.1f}s", text)


class RunPrinter:
    """For `run` and `drill`: prints each recording, its findings, and the verdict."""

    _recording: _RecordingPrinter

    def __init__(self, console: Console) -> None:
        self.console, self._live_bar = console, ExitStack()
        self._has_printed = self._last_line_was_a_start = False

    def __call__(self, event: Progress) -> None:
        console = self.console
        match event:
            case Message(text, label):
                line(console, label, text, style="dim")
            case RunStarted(index, name, total):
                self._begin_paragraph(is_a_start=True)
                line(console, "starting", f"{name} ({index + 1} of {total})", "dim", "dim")
            case RecordingStarted(manifest):
                self._begin_paragraph(is_a_start=False)
                self._print_heading(manifest)
                self._recording = self._live_bar.enter_context(_RecordingPrinter(console, manifest))
            case Status() | Event():
                self._recording(event)
            case RecordingEnded():
                self._live_bar.close()
            case Judged(manifest, result) if manifest.is_without_faults:
                # Its health is judged as part of the control.
                print_validity(console, result)
            case Judged(manifest, result):
                print_findings(console, result, with_coverage=not manifest.is_control)
            case RunEnded(run=run) if run.folder:
                print_verdict(console, run.result, shown_path(run.folder))
            case RunEnded(run=run):
                self._has_printed, self._last_line_was_a_start = True, False
                print_unrecorded(console, run.result)

    def _begin_paragraph(self, *, is_a_start: bool) -> None:
        if self._has_printed and not (is_a_start and self._last_line_was_a_start):
            self.console.print()
        self._has_printed, self._last_line_was_a_start = True, is_a_start

    def _print_heading(self, manifest: Manifest) -> None:
        target, about = manifest.target, manifest.hypothesis
        if manifest.is_without_faults:
            about = "the control again with no fault, to show that it is healthy without one"
        elif manifest.is_control:
            about = "the control: the same drill without its defence"
        print_title(self.console, manifest.name, about)
        zones = f" in {', '.join(target.zones)}" if len(target.zones) > 1 else ""
        size = f"{manifest.scheduled:,} requests in" if manifest.scheduled else "a locustfile for"
        where = (
            f"attached at {url}"
            if (url := manifest.capabilities.url)
            else counted(len(target.pods), "pod") + zones
        )
        where += ", on Docker" if manifest.capabilities.starts_containers else ""
        text = f"{target.name}: {where}; {size} {DURATION.spell(manifest.duration)}"
        line(self.console, "target", text, "dim", "dim")

    def print_summary(self, suite: Suite, at_once: int) -> None:
        if at_once > 1 and any(run.result.was_short_of_resources for run in suite.runs):
            self.console.print()
            advice = f"With up to {at_once} at a time, runs may have starved each other of CPU. Lower --jobs."
            line(self.console, "note", advice, "yellow")
        print_summary(self.console, suite)


def _time_left(seconds: float) -> str:
    return f"about {roughly(math.ceil(seconds))} left"


class ExplorePrinter(_Bar):
    """Prints one line for each run of an exploration."""

    def __init__(self, console: Console) -> None:
        super().__init__(console, MofNCompleteColumn())
        self._done = self._runs = 0

    def __call__(self, event: Progress) -> None:
        match event:
            case Message(text, label):
                line(self.console, label, text, "yellow")
            case BatchStarted(title, runs):
                self._done, self._runs = 0, runs
                self.reset(self._task, total=runs)
                if runs:
                    line(self.console, "running", f"{title}: {counted(runs, 'run')}", "bold")
            case Waiting(names, seconds_left):
                self.update(self._task, description=f"{_time_left(seconds_left)}: {', '.join(names)}")
            case RunEnded(name=name, run=run):
                self._done += 1
                self.update(self._task, completed=self._done)
                count = f"{self._done} of {self._runs}"
                if event.is_reused:
                    count += ", from an earlier run"
                elif self._done < self._runs and event.seconds_left is not None:
                    count += f", {_time_left(event.seconds_left)}"
                label = {"pass": "holds", "fail": "weak", "inconclusive": "unsure"}[run.verdict]
                line(self.console, f"  {label}", f"{name} ({count})", _COLOURS[run.verdict])


class SweepPrinter(_Bar):
    """Prints one line for each run of a sweep. The name of a run is the value that it tries."""

    def __init__(self, console: Console, *, is_total_an_estimate: bool) -> None:
        super().__init__(console, TimeElapsedColumn())
        self._about = "about " if is_total_an_estimate else ""
        self._started = 0
        self._running: list[str] = []
        self._done: set[str] = set()
        self._messages: set[Message] = set()

    def _shown(self, name: str) -> str:
        return f"{name} again" if name in self._done else name

    def __call__(self, event: Progress) -> None:
        match event:
            # Each round is planned again, and may repeat the messages of the one before.
            case Message(text, label) if event not in self._messages:
                self._messages.add(event)
                line(self.console, label, text, "dim", "dim")
            case RunStarted(_, name, total):
                self._started += 1
                self._running.append(name)
                count, names = f"run {self._started} of {self._about}{total}", map(self._shown, self._running)
                self.update(self._task, total=total, description=f"{count}: {', '.join(names)}")
                if self.disable:
                    line(self.console, "starting", f"{self._shown(name)} ({count})", "dim", "dim")
            case RunEnded(name=name, run=run):
                summaries = [check.summary for check in run.result.checks if check.status == run.verdict]
                why = summaries[0] if summaries and run.result.valid else " ".join(run.result.reasons)
                label = "UNSURE" if run.verdict == "inconclusive" else run.verdict.upper()
                line(self.console, label, f"{self._shown(name)}: {why}", f"bold {_COLOURS[run.verdict]}")
                self._running.remove(name)
                self._done.add(name)
                self.advance(self._task)
