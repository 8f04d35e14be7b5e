"""A figure's rounds as medians with their spread."""

from collections.abc import Sequence
from statistics import median

from rich.table import Table

from benchmarks.bench import Goal, Readings


def table(rounds: Sequence[Readings], goals: Sequence[Goal]) -> Table:
    shown = Table("", "median", "least", "most", "goal", box=None)
    for column in shown.columns[1:4]:
        column.justify = "right"
    plain = {goal.reading: goal for goal in goals if not goal.over}
    for label in rounds[0]:
        shown.add_row(label, *_cells([each[label] for each in rounds], plain.get(label)))
    for goal in goals:
        if goal.over:
            ratios = [each[goal.reading] / each[goal.over] for each in rounds]
            label = " / ".join(each.rpartition(", ")[0] for each in (goal.reading, goal.over))
            shown.add_row(label, *_cells(ratios, goal), style="bold")
    return shown


def _cells(values: list[float], goal: Goal | None) -> list[str]:
    middle, verdict = median(values), ""
    if goal and goal.at_least is not None:
        verdict = f"at least {goal.at_least}: {'met' if middle >= goal.at_least else 'MISSED'}"
    if goal and goal.at_most is not None:
        verdict = f"at most {goal.at_most}: {'met' if middle <= goal.at_most else 'MISSED'}"
    return [
        *(
            f"{each:,.0f}" if abs(each) >= 100 else f"{each:.3g}"
            for each in (middle, min(values), max(values))
        ),
        verdict,
    ]
