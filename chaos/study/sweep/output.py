"""Shows a sweep: as a page with a chart for each check, and as a table on a terminal."""

import html
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from chaos.judge.signals import SIGNALS
from chaos.report.render import render
from chaos.report.terminal import line
from chaos.report.text import printable
from chaos.spec.document import shown_path
from chaos.spec.units import DURATION, RATE, SHARE, Unit, counted
from chaos.study.sweep.results import Sweep, SweepRun

PAGE = "sweep.html"
# Each verdict also has a shape, for readers who cannot tell the colours apart.
_MARKS = {
    "pass": ("#009e73", "circle"),
    "fail": ("#d55e00", "x"),
    "inconclusive": ("#e69f00", "diamond-open"),
}
_LEVELS = {"fail": 0, "inconclusive": 1, "pass": 2}
_GREY = "#7b8794"
# The axis is logarithmic if the highest value is more than this many times the lowest.
_LOG_AXIS_RATIO = 8


@dataclass(frozen=True)
class LegendEntry:
    name: str
    colour: str = _GREY
    dash: str = "dot"


@dataclass(frozen=True)
class SweepChart:
    title: str
    lines: list[LegendEntry]
    data: dict[str, Any]
    is_empty: bool = False


def _axis(unit: Unit, values: Sequence[float]) -> tuple[float, dict[str, Any]]:
    """Returns the factor to multiply the values by, and Plotly's settings for the axis."""
    factor, suffix = {SHARE: (100, "%"), RATE: (1, "/s"), DURATION: (1, "s")}.get(unit, (1, ""))
    if unit is DURATION and min(values) < 1 and max(values) < 10:
        factor, suffix = 1000, "ms"
    is_log = 0 < _LOG_AXIS_RATIO * min(values) < max(values)
    is_few = not is_log and max(values) - min(values) < 6 and all(value == int(value) for value in values)
    dtick = "D2" if is_log and max(values) <= 30 * min(values) else 1 if is_log else None
    layout = {"type": "log" if is_log else "linear", "ticksuffix": suffix, "tickformat": ",~g"}
    if min(values) >= 0:
        layout["rangemode"] = "nonnegative"
    return factor, layout | {"dtick": 1 if is_few and not suffix else dtick}


class _SweepCharts:
    def __init__(self, sweep: Sweep) -> None:
        axis = sweep.swept.axis
        self._rows, self._ends = sweep.by_value, [float(axis.values[0]), float(axis.values[-1])]
        self._factor, self._xaxis = _axis(axis.unit, [float(value) for value in axis.values])
        if self._xaxis["type"] == "log" and self._ends[1] <= 1000 * self._ends[0]:
            # The horizontal axis has more room for ticks than the vertical one.
            self._xaxis["dtick"] = "D2"
        low, high = (self._factor * end for end in self._ends)
        if self._xaxis["type"] == "log":
            low, high = math.log10(low), math.log10(high)
        self._xaxis["range"] = [low - (high - low) / 25, high + (high - low) / 25]
        self._shaded = [
            [self._factor * float(end.value) for end in (each.low, each.high)]
            for each in sweep.conclusion.brackets
        ]

    def _points(self, marks: Sequence[tuple[SweepRun, float, str, str]], *, joined: bool) -> dict[str, Any]:
        return {
            "x": [self._factor * float(row.value) for row, *_ in marks],
            "y": [y for _, y, _, _ in marks],
            # Plotly would interpret HTML tags in a label.
            "hovertext": [html.escape(f"{row.shown}: {text}", quote=False) for row, _, _, text in marks],
            "hoverinfo": "text",
            "customdata": [row.link for row, *_ in marks],
            "mode": "lines+markers" if joined else "markers",
            "line": {"color": "#cbd2d9", "width": 1.5, "shape": "linear"},
            "marker": {
                "size": 10,
                "color": [_MARKS[verdict][0] for _, _, verdict, _ in marks],
                "symbol": [_MARKS[verdict][1] for _, _, verdict, _ in marks],
            },
        }

    def _bound(self, y: float) -> dict[str, Any]:
        line = {"color": _GREY, "dash": "dot", "width": 1.5, "shape": "linear"}
        return {"x": [self._factor * x for x in self._ends], "y": [y, y], "line": line, "hoverinfo": "skip"}

    def _data(self, traces: list[dict[str, Any]], yaxis: dict[str, Any]) -> dict[str, Any]:
        own = {"hovermode": "closest", "xaxis": self._xaxis, "yaxis": yaxis}
        return {"unit": "", "traces": traces, "shaded": self._shaded, "seconds": 0, "own": own}

    def verdicts(self) -> SweepChart:
        ended = [(row, row.run.verdict) for row in self._rows]
        marks = [(row, _LEVELS[verdict], verdict, verdict) for row, verdict in ended]
        yaxis = {"tickvals": [0, 1, 2], "ticktext": ["fail", "unsure", "pass"], "range": [-0.5, 2.5]}
        return SweepChart("Verdict", [], self._data([self._points(marks, joined=False)], yaxis))

    def check(self, index: int) -> SweepChart | None:
        judged = [(row, row.run.result.checks[index]) for row in self._rows if row.checks]
        measured = [(row, it.value, it.status) for row, it in judged if it.value is not None]
        if not measured:
            return None
        first, is_fixed = judged[0][1], len({(it.at_least, it.at_most) for _, it in judged}) == 1
        bounds = [bound for bound in (first.at_least, first.at_most) if bound is not None and is_fixed]
        factor, yaxis = _axis(SIGNALS[first.signal].unit, [*bounds, *(value for _, value, _ in measured)])
        marks = [
            (row, factor * value, status if status in _MARKS else "inconclusive", row.checks[index].observed)
            for row, value, status in measured
        ]
        traces = [self._bound(factor * bound) for bound in bounds]
        keys = [LegendEntry(judged[0][0].checks[index].expected)] if bounds else []
        return SweepChart(first.name, keys, self._data([*traces, self._points(marks, joined=True)], yaxis))


def sweep_page(sweep: Sweep) -> str:
    rows, names, charts = sweep.by_value, sweep.check_names, _SweepCharts(sweep)
    drawn = [charts.verdicts(), *filter(None, map(charts.check, range(len(names))))] if rows else []
    return render(PAGE, sweep=sweep, conclusion=sweep.conclusion, rows=rows, names=names, charts=drawn)


_COLOURS = {"pass": "green", "fail": "red", "inconclusive": "yellow", "no_data": "yellow"}
_REMARKS_SHOWN = 8


def _print_table(console: Console, sweep: Sweep) -> None:
    table = Table(box=None, pad_edge=False)
    table.add_column(Text(printable(sweep.swept.axis.path.rpartition(".")[2])), justify="right", no_wrap=True)
    table.add_column("verdict", no_wrap=True)
    for name in sweep.check_names:
        table.add_column(Text(printable(name)), justify="right", overflow="fold")
    for row in sweep.by_value:
        verdict = row.run.verdict
        cells = (
            Text(printable(each.observed), "" if each.status == "pass" else _COLOURS[each.status])
            for each in row.checks
        )
        table.add_row(row.shown, Text(verdict, _COLOURS[verdict]), *cells)
    console.print()
    console.print(table)


def print_sweep(console: Console, sweep: Sweep) -> None:
    conclusion, jobs = sweep.conclusion, sweep.swept.options.jobs
    if sweep.runs:
        _print_table(console, sweep)
    console.print()
    if gaps := sweep.not_covered:
        more = [f"and {len(gaps) - _REMARKS_SHOWN} more, in sweep.json"] * (len(gaps) > _REMARKS_SHOWN)
        text = "\n  ".join(["Not covered by any run:", *gaps[:_REMARKS_SHOWN], *more])
        line(console, "note", text, "dim", "dim")
    if jobs > 1 and any(each.run.result.was_short_of_resources for each in sweep.runs):
        line(console, "note", "The runs may have competed for CPU. Lower --jobs.", "yellow")
    label = conclusion.label.upper(), f"bold {_COLOURS[conclusion.verdict]}"
    found = printable("\n".join([conclusion.headline, *conclusion.remarks]))
    console.print(Text.assemble(label, "  ", found), soft_wrap=not console.is_terminal)
    where = f"{counted(len(sweep.runs), 'run')}. See {shown_path(sweep.folder / PAGE)}"
    console.print(Text(printable(where)), soft_wrap=True)
