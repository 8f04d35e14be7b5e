"""Shows an exploration: as `explore.json`, a page and a patch file, and on a terminal."""

from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from chaos.report.render import render
from chaos.report.terminal import line, print_closing_line, print_coverage
from chaos.report.text import printable
from chaos.spec.document import shown_path
from chaos.spec.units import counted
from chaos.study.explore.cells import SERVICE_FAULTS
from chaos.study.explore.folder import DATA, PAGE
from chaos.study.explore.results import CellResult, Exploration, Fix
from chaos.suite.summary import write_whole

_STYLES = {
    "pass": "green",
    "fail": "bold red",
    "inconclusive": "bold yellow",
    "untried": "yellow",
    "left_out": "dim",
}
_STAR = (
    "* The cell holds, but some requests were bad. They came before the pod was ejected, or in an error burst "
    "that no policy can hide, or they were few enough for the SLO."
)


def write_exploration(folder: Path, found: Exploration) -> None:
    if found.fix and found.fix.patch:
        write_whole(folder / found.fix.patch, found.fix.diff.encode())
    write_whole(folder / DATA, f"{found.model_dump_json(indent=2)}\n".encode())
    write_whole(folder / PAGE, render(PAGE, found=found, faults=SERVICE_FAULTS, star=_STAR).encode())


def print_exploration(console: Console, found: Exploration, folder: Path) -> None:
    console.print()
    _matrix(console, found, folder)
    for rank, weakness in enumerate(found.ranked, 1):
        console.print()
        _weakness(console, found, rank, weakness, folder)
    gaps = {"UNSURE": found.by_reason("inconclusive"), "untried": found.by_reason("untried", "left_out")}
    console.print()
    for label, groups in gaps.items():
        for why, outcomes in groups.items():
            line(console, label, f"{', '.join(each.name for each in outcomes)}: {why}", "yellow")
    for text in found.assumed:
        line(console, "note", text, "dim", "dim")
    print_coverage(console, found.coverage)
    if found.fix:
        _fix(console, found.fix, folder)
    elif found.ranked:
        advice = "Add --fix to look for policy changes that cure them."
        first = "Fix the target, or change its load or SLO. --fix needs a run with no fault that passes."
        line(console, "next", advice if found.is_healthy else first, "dim", "dim")
    console.print()
    print_closing_line(
        console, found.verdict, f"{found.target}: {found.tally} See {shown_path(folder / PAGE)}"
    )


def _matrix(console: Console, found: Exploration, folder: Path) -> None:
    def shown(outcome: CellResult) -> Text:
        link = f" link {(folder / outcome.report).as_uri()}" if outcome.report else ""
        return Text(found.label(outcome), _STYLES[outcome.status] + link)

    table = Table(box=None, pad_edge=False)
    table.add_column(overflow="fold")
    for fault in SERVICE_FAULTS:
        table.add_column(fault, no_wrap=True)
    for service, row in found.matrix.items():
        table.add_row(service, *map(shown, row))
    table.add_row()
    for outcome in found.others:
        table.add_row(Text(printable(outcome.name)), shown(outcome))
    console.print(table)
    if any(each.bad_requests for each in found.having("pass")):
        console.print(Text(_STAR, "dim"), soft_wrap=not console.is_terminal)


def _weakness(console: Console, found: Exploration, rank: int, weakness: CellResult, folder: Path) -> None:
    line(console, f"WEAK #{rank}", f"{weakness.name}: {weakness.cost}.", "bold red", "bold")
    for text in (f"This did not hold: {weakness.hypothesis}", *weakness.reasons):
        line(console, "", text)
    for callout in weakness.callouts:
        line(console, "", f"{callout.kind.capitalize()}: {callout.text}", style="bold")
    for each in weakness.lint:
        line(console, "", f"{each.where}: {each.rule}: {each.message} {each.fix}", style="dim")
    line(console, "", f"meshdrill run {shown_path(folder / str(weakness.experiment))}", style="cyan")
    if cure := found.cure(weakness):
        line(console, "  fix", "\n  ".join([cure.text, *cure.changes]), "green" if cure.changes else "yellow")


def _fix(console: Console, fix: Fix, folder: Path) -> None:
    if not fix.patch:
        line(console, "fix", "No patch is offered.", "yellow")
        return
    cured, held = sum(each.status == "cured" for each in fix.cures), counted(len(fix.rechecked), "cell")
    text = f"cures {cured} of {len(fix.cures)}. With it, the {held} that passed before passed again."
    line(console, "fix", f"{shown_path(folder / fix.patch)} {text} Read it, then run:\n{fix.apply}", "green")
