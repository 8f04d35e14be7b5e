"""Tells of experiments as they are run, and of their verdicts."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import Progress, TextColumn

from chaos.cli.output import lasting_console
from chaos.cli.progress.parts import live_bar, print_title
from chaos.faults.catalogue import recorded_faults
from chaos.recording.events import Event
from chaos.recording.manifest import Manifest
from chaos.recording.result import Result, Run, Suite
from chaos.report.terminal import (
    line,
    print_findings,
    print_summary,
    print_unrecorded,
    print_validity,
    print_verdict,
)
from chaos.run.timeline import Status
from chaos.spec.document import shown_path
from chaos.spec.units import DURATION, counted


class _Watcher:
    def __init__(self, console: Console, manifest: Manifest, bar: Progress) -> None:
        self._console, self._manifest, self._bar = console, manifest, bar
        self._faults = recorded_faults(manifest)
        self._task = bar.add_task("starting the mesh", total=manifest.duration)
        self._every = max(2.0, manifest.duration / 20)
        self._next_line = self._every

    def status(self, status: Status) -> None:
        text = f"{status.requests:,} requests, {status.failures:,} failed"
        if status.ejections:
            text += f", {counted(status.ejections, 'ejection')}"
        if status.t > self._manifest.duration + 0.5:
            text += ", draining"
        self._bar.update(self._task, completed=status.t, description=text)
        if self._bar.disable and self._next_line <= status.t:
            self._next_line += self._every
            line(self._console, f"{status.t:6.1f}s", text)

    def say(self, text: str) -> None:
        line(self._console, "", text, style="dim")

    def event(self, event: Event) -> None:
        if event.fault is not None and event.kind in ("fault_started", "fault_ended"):
            what = self._faults[event.fault].describe(self._manifest.faults[event.fault].pods)
            text = f"starts: {what}" if event.kind == "fault_started" else "is undone"
            line(self._console, f"{event.t:6.1f}s", f"fault {event.fault} {text}", "dim")


class Narrator:
    def __init__(self) -> None:
        self._console = lasting_console()
        self._has_spoken = False
        # The last line said that a run was starting.
        self._is_listing = False

    @contextmanager
    def watching(self, manifest: Manifest) -> Iterator[_Watcher]:
        console, target = self._console, manifest.target
        if self._has_spoken:
            console.print()
        self._has_spoken, self._is_listing = True, False
        about = manifest.hypothesis
        if manifest.is_without_faults:
            about = "the control again with no fault, to show that it is healthy without one"
        elif manifest.is_control:
            about = "the control: the same drill without its defence"
        print_title(console, manifest.name, about)
        pods = counted(len(target.pods), "pod")
        zones = f" in {', '.join(target.zones)}" if len(target.zones) > 1 else ""
        size = f"{manifest.scheduled:,} requests in" if manifest.scheduled else "a locustfile for"
        where = f"attached at {target.attach.url}" if target.attach else f"{pods}{zones}"
        where += ", on Docker" if manifest.runtime == "docker" else ""
        line(
            console,
            "target",
            f"{target.name}: {where}; {size} {DURATION.spell(manifest.duration)}",
            "dim",
            "dim",
        )
        with live_bar(console, TextColumn("{task.completed:6.1f}s "), refreshes_a_second=5) as bar:
            yield _Watcher(console, manifest, bar)

    def judged(self, manifest: Manifest, result: Result) -> None:
        if manifest.is_without_faults:
            # Its health is judged as part of the control.
            print_validity(self._console, result)
        else:
            print_findings(self._console, result, with_coverage=not manifest.is_control)

    def concluded(self, result: Result, folder: Path) -> None:
        print_verdict(self._console, result, shown_path(folder))

    def started(self, name: str, number: int, total: int) -> None:
        if self._has_spoken and not self._is_listing:
            self._console.print()
        self._has_spoken = self._is_listing = True
        line(self._console, "starting", f"{name} ({number} of {total})", "dim", "dim")

    def ended(self, run: Run) -> None:
        if run.folder is None:
            self._has_spoken, self._is_listing = True, False
            print_unrecorded(self._console, run.result)

    def summary(self, suite: Suite, at_once: int) -> None:
        if at_once > 1 and any(run.result.was_short_of_resources for run in suite.runs):
            self._console.print()
            advice = f"With up to {at_once} at a time, runs may have starved each other. Lower --jobs."
            line(self._console, "note", advice, "yellow")
        print_summary(self._console, suite)
