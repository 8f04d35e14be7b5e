"""A sweep on a terminal or in a CI log: its progress, and what it found."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from chaos.report.figures import counted
from chaos.report.terminal import line
from chaos.report.text import printable
from chaos.spec.document import shown_path
from chaos.spec.units import DURATION
from chaos.study.sweep.page import PAGE
from chaos.study.sweep.state import Sweep, Trial
from chaos.study.sweep.subject import Subject
from chaos.study.sweep.table import check_names, rows_of

_COLOURS = {"pass": "green", "fail": "red", "inconclusive": "yellow", "no_data": "yellow"}
_REMARKS_SHOWN = 8


class _Teller:
    def __init__(self, console: Console, subject: Subject, bar: Progress) -> None:
        self._console, self._axis, self._bar = console, subject.axis, bar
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

    def ended(self, trial: Trial) -> None:
        result, verdict = trial.run.result, trial.run.verdict
        summaries = [check.summary for check in result.checks if check.status == verdict]
        why = summaries[0] if summaries and result.valid else " ".join(result.reasons)
        label = "UNSURE" if verdict == "inconclusive" else verdict.upper()
        line(self._console, label, f"{self._named(trial.value)}: {why}", f"bold {_COLOURS[verdict]}")
        self._under_way.remove(trial.value)
        self._done.add(trial.value)
        self._bar.advance(self._task)


@contextmanager
def telling(console: Console, subject: Subject) -> Iterator[_Teller]:
    manifest = subject.plan.manifest
    title = Text.assemble((printable(subject.name), "bold"), "  ", printable(manifest.hypothesis))
    console.print(title, soft_wrap=not console.is_terminal)
    each = "" if subject.axis.path == "duration" else f" for {DURATION.spell(manifest.duration)}"
    line(console, "sweep", f"{subject.axis.text}, each run{each} on a fresh mesh", "dim", "dim")
    columns = TimeElapsedColumn(), BarColumn(24), TextColumn("{task.description}")
    is_live = console.is_interactive and console.file.isatty()
    with Progress(
        *columns, console=console, transient=True, refresh_per_second=2, disable=not is_live
    ) as bar:
        yield _Teller(console, subject, bar)


def _print_table(console: Console, sweep: Sweep) -> None:
    rows = rows_of(sweep)
    table = Table(box=None, pad_edge=False)
    table.add_column(
        Text(printable(sweep.subject.axis.path.rpartition(".")[2])), justify="right", no_wrap=True
    )
    table.add_column("verdict", no_wrap=True)
    for name in check_names(rows):
        table.add_column(Text(printable(name)), justify="right", overflow="fold")
    for row in rows:
        verdict = row.trial.run.verdict
        cells = (
            Text(printable(each.observed), "" if each.status == "pass" else _COLOURS[each.status])
            for each in row.checks
        )
        table.add_row(row.value, Text(verdict, _COLOURS[verdict]), *cells)
    console.print()
    console.print(table)


def print_sweep(console: Console, sweep: Sweep) -> None:
    finding, jobs = sweep.finding, sweep.subject.options.jobs
    if sweep.trials:
        _print_table(console, sweep)
    console.print()
    if gaps := sweep.not_covered:
        more = [f"and {len(gaps) - _REMARKS_SHOWN} more, in sweep.json"] * (len(gaps) > _REMARKS_SHOWN)
        text = "\n  ".join(["Not covered by any run:", *gaps[:_REMARKS_SHOWN], *more])
        line(console, "note", text, "dim", "dim")
    if jobs > 1 and any(each.run.result.was_starved for each in sweep.trials):
        line(console, "note", "Runs may have starved each other. Lower --jobs.", "yellow")
    label = finding.label.upper(), f"bold {_COLOURS[finding.verdict]}"
    found = printable("\n".join([finding.headline, *finding.remarks]))
    console.print(Text.assemble(label, "  ", found), soft_wrap=not console.is_terminal)
    where = f"{counted(len(sweep.trials), 'run')}. See {shown_path(sweep.folder / PAGE)}"
    console.print(Text(printable(where)), soft_wrap=True)
