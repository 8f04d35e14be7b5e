"""`meshdrill compare`: shows two saved runs side by side, on a terminal and as files."""

from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from chaos.report.comparison import Comparison
from chaos.report.files import writing_in
from chaos.report.render import render
from chaos.report.run_report import RunReport
from chaos.report.terminal import line
from chaos.report.text import printable
from chaos.spec.document import shown_path

PAGE = "compare.html"
_STYLES = {"better": "green", "worse": "red", "+": "green", "-": "red", "@": "dim"}


def compare(first: Path, second: Path) -> Comparison:
    return Comparison(RunReport.open(first), RunReport.open(second), ("A", "B"))


def show_comparison(console: Console, comparison: Comparison, out: Path) -> None:
    with writing_in(out):
        for name in ("compare.md", PAGE):
            (out / name).write_text(render(name, comparison=comparison), encoding="utf-8")
    for name, run in comparison.sides:
        line(console, name, f"{run.location}: {run.result.verdict}. {run.summary['What users saw']}", "bold")
        for title, text in run.warnings.items():
            line(console, "", f"{title}. {text}", style="yellow")
    table = Table("signal", box=None, pad_edge=False)
    for heading in (*comparison.names, "change"):
        table.add_column(heading, justify="right")
    table.add_column()
    for each in comparison.changes:
        table.add_row(
            each.signal, each.first, each.second, each.change, Text(each.tone, _STYLES.get(each.tone, ""))
        )
    console.print()
    console.print(table)
    for what, diff in (("policy", comparison.policy_diff), ("experiment", comparison.experiment_diff)):
        console.print(f"\nThe {what} {'differs:' if diff else 'is the same in both.'}")
        for text in diff:
            console.print(Text(printable(text), _STYLES.get(text[0], "")), soft_wrap=True)
    if comparison.has_hidden_values:
        console.print("Redacted values are not compared, and may differ.")
    console.print()
    line(console, "charts", shown_path(out / PAGE))
