"""Prints a result on a terminal or in a CI log."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from chaos.recording.manifest import RecordedFinding, Remark
from chaos.recording.result import BaselineResult, Coverage, Result, Suite, Verdict
from chaos.report.text import printable
from chaos.spec.document import shown_path

_WIDTH = 9
_REMARKS_SHOWN = 8
_LABELS = {
    "pass": ("PASS", "bold green"),
    "fail": ("FAIL", "bold red"),
    "no_data": ("NO DATA", "bold yellow"),
    "inconclusive": ("INCONCLUSIVE", "bold yellow"),
    "valid": ("valid", "green"),
    "invalid": ("INVALID", "bold yellow"),
}

_CONTROL_ENDINGS = {
    "pass": ", and the control failed as expected",
    "fail": ", but the control did not fail",
    "inconclusive": ", and the control is inconclusive",
}
_BASELINE_ENDINGS = {
    "pass": "; no regression",
    "fail": "; worse than the baseline",
    "inconclusive": "; it could not be compared with a baseline",
    "skipped": "; there was no baseline to compare with",
}


def line(console: Console, label: str, text: str, label_style: str = "", style: str = "") -> None:
    """On a terminal, the text is wrapped next to its label. In a log it is not, so that it can be searched."""
    text = printable(text)
    if console.is_terminal:
        row = Table.grid()
        row.add_column(width=_WIDTH, no_wrap=True)
        row.add_column(overflow="fold")
        row.add_row(Text(label, label_style), Text(text, style))
        console.print(row)
    else:
        console.print(Text(label.ljust(_WIDTH) + text.replace("\n", "\n" + " " * _WIDTH)), soft_wrap=True)


def _labelled(console: Console, status: str, text: str) -> None:
    label, style = _LABELS[status]
    line(console, label, text, style)


def print_validity(console: Console, result: Result) -> None:
    console.print()
    for evidence in result.validity:
        _labelled(console, "valid" if evidence.holds else "invalid", evidence.text)


def print_findings(console: Console, result: Result, *, with_coverage: bool = True) -> None:
    print_validity(console, result)
    for failure in (result.aborted, result.failed_by_locustfile):
        if failure and result.valid:
            _labelled(console, "fail", failure)
    shown: list[RecordedFinding] = []
    for check in result.checks:
        text = check.summary if check.summary.startswith(check.name) else f"{check.name}: {check.summary}"
        if not result.is_judged:
            line(console, "unjudged", text, "dim", "dim")
            continue
        _labelled(console, check.status, f"{text} ({check.confidence})" if check.interval else text)
        if check.cause:
            line(console, "", check.cause)
        for finding in check.findings:
            if finding not in shown:
                shown.append(finding)
                text = f"{finding.where}: {finding.rule}: {finding.message} {finding.fix}"
                line(console, "", text, style="dim")
    if result.baseline:
        _baseline(console, result.baseline)
    if with_coverage:
        print_coverage(console, result.coverage)


def print_coverage(console: Console, coverage: Coverage) -> None:
    for heading, remarks in coverage.by_heading.items():
        prefix = "" if remarks is coverage.not_applied else "Not covered: "
        _remarks(console, (prefix + heading).capitalize(), remarks)


def _baseline(console: Console, baseline: BaselineResult) -> None:
    line(console, "baseline", baseline.summary, _LABELS.get(baseline.status, _LABELS["inconclusive"])[1])
    for change in baseline.changes:
        if change.status == "pass":
            line(console, "", change.summary, style="dim")
        else:
            _labelled(console, change.status, change.summary)


def _remarks(console: Console, heading: str, remarks: Sequence[Remark]) -> None:
    places: dict[str, list[str]] = {}
    for remark in remarks:
        places.setdefault(remark.text, []).append(remark.where)
    lines = [f"{heading}:"]
    for text, (first, *others) in list(places.items())[:_REMARKS_SHOWN]:
        lines.append(f"  {first}{f' and {len(others)} more' if others else ''}: {text}")
    if len(places) > _REMARKS_SHOWN:
        lines.append(f"  and {len(places) - _REMARKS_SHOWN} more, in result.json")
    line(console, "note", "\n".join(lines), "dim", "dim")


def print_closing_line(console: Console, verdict: Verdict, text: str) -> None:
    console.print(Text.assemble(_LABELS[verdict], "  ", printable(text)), soft_wrap=True)


def print_verdict(console: Console, result: Result, folder: str) -> None:
    console.print()
    if result.control:
        line(console, "control", result.control.summary, _LABELS[result.control.status][1])
    summary = f"{result.checks_passed} checks passed"
    if missing := sum(check.status == "no_data" for check in result.checks):
        summary += f", {missing} without data"
    if result.failed_by_locustfile:
        summary += ", but the locustfile failed the run"
    if result.control:
        summary += _CONTROL_ENDINGS[result.control.status]
    if result.baseline:
        summary += _BASELINE_ENDINGS[result.baseline.status]
    if result.aborted:
        summary = "the run was aborted, and its faults were undone"
    if not result.valid:
        summary = "the run was interrupted" if result.interrupted else "the run was not valid"
    print_closing_line(console, result.verdict, f"{result.name}: {summary}. Saved in {folder}")


def print_unrecorded(console: Console, result: Result) -> None:
    console.print()
    print_closing_line(console, result.verdict, f"{result.name}: {' '.join(result.reasons)}")


def print_summary(console: Console, suite: Suite) -> None:
    """Prints the verdict of each run, and then that of the suite."""
    console.print()
    for run in suite.runs:
        print_closing_line(console, run.verdict, run.result.name + ("" if run.folder else " (no report)"))
        # A CI system may show only the end of the log.
        if run.verdict != "pass" and run.result.reasons:
            line(console, "", run.result.reasons[0].partition("\n")[0], style="dim")
    console.print()
    print_closing_line(
        console, suite.verdict, suite.tally + (f" See {shown_path(suite.index)}" if suite.index else "")
    )
