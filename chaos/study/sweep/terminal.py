"""What a sweep found, on a terminal or in a CI log."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from chaos.report.terminal import line
from chaos.report.text import printable
from chaos.spec.document import shown_path
from chaos.spec.units import counted
from chaos.study.sweep.page import PAGE
from chaos.study.sweep.state import Sweep
from chaos.study.sweep.table import check_names, rows_of

COLOURS = {"pass": "green", "fail": "red", "inconclusive": "yellow", "no_data": "yellow"}
_REMARKS_SHOWN = 8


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
            Text(printable(each.observed), "" if each.status == "pass" else COLOURS[each.status])
            for each in row.checks
        )
        table.add_row(row.value, Text(verdict, COLOURS[verdict]), *cells)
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
    label = finding.label.upper(), f"bold {COLOURS[finding.verdict]}"
    found = printable("\n".join([finding.headline, *finding.remarks]))
    console.print(Text.assemble(label, "  ", found), soft_wrap=not console.is_terminal)
    where = f"{counted(len(sweep.trials), 'run')}. See {shown_path(sweep.folder / PAGE)}"
    console.print(Text(printable(where)), soft_wrap=True)
