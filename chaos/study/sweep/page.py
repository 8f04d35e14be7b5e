"""A sweep's page: the verdict and each check against the value, with every point a way to its run."""

import html
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from chaos.judge.signals import SIGNALS
from chaos.report.render import render
from chaos.spec.units import DURATION, RATE, SHARE, Unit
from chaos.study.sweep.state import Sweep
from chaos.study.sweep.table import Row, check_names, rows_of

PAGE = "sweep.html"
# Shapes too, for those who cannot tell the colours apart.
_MARKS = {
    "pass": ("#009e73", "circle"),
    "fail": ("#d55e00", "x"),
    "inconclusive": ("#e69f00", "diamond-open"),
}
_LEVELS = {"fail": 0, "inconclusive": 1, "pass": 2}
_GREY = "#7b8794"
# Values that lie further apart than this get a logarithmic axis.
_WIDE = 8


@dataclass(frozen=True)
class Key:
    name: str
    colour: str = _GREY
    dash: str = "dot"


@dataclass(frozen=True)
class Chart:
    title: str
    lines: list[Key]
    data: dict[str, Any]
    is_empty: bool = False


def _axis(unit: Unit, values: Sequence[float]) -> tuple[float, dict[str, Any]]:
    """What to multiply by, and the axis in Plotly's terms."""
    factor, suffix = {SHARE: (100, "%"), RATE: (1, "/s"), DURATION: (1, "s")}.get(unit, (1, ""))
    if unit is DURATION and min(values) < 1 and max(values) < 10:
        factor, suffix = 1000, "ms"
    is_log = 0 < _WIDE * min(values) < max(values)
    is_few = not is_log and max(values) - min(values) < 6 and all(value == int(value) for value in values)
    dtick = "D2" if is_log and max(values) <= 30 * min(values) else 1 if is_log else None
    layout = {"type": "log" if is_log else "linear", "ticksuffix": suffix, "tickformat": ",~g"}
    if min(values) >= 0:
        layout["rangemode"] = "nonnegative"
    return factor, layout | {"dtick": 1 if is_few and not suffix else dtick}


class _Charts:
    def __init__(self, sweep: Sweep, rows: list[Row]) -> None:
        axis = sweep.subject.axis
        self._rows, self._ends = rows, [float(axis.values[0]), float(axis.values[-1])]
        self._factor, self._xaxis = _axis(axis.unit, [float(value) for value in axis.values])
        if self._xaxis["type"] == "log" and self._ends[1] <= 1000 * self._ends[0]:
            # There is more room for ticks across than up.
            self._xaxis["dtick"] = "D2"
        low, high = (self._factor * end for end in self._ends)
        if self._xaxis["type"] == "log":
            low, high = math.log10(low), math.log10(high)
        self._xaxis["range"] = [low - (high - low) / 25, high + (high - low) / 25]
        self._shaded = [
            [self._factor * float(end.value) for end in (each.low, each.high)]
            for each in sweep.finding.brackets
        ]

    def _points(self, marks: Sequence[tuple[Row, float, str, str]], *, joined: bool) -> dict[str, Any]:
        return {
            "x": [self._factor * float(row.trial.value) for row, *_ in marks],
            "y": [y for _, y, _, _ in marks],
            # Plotly reads tags in a label.
            "hovertext": [html.escape(f"{row.value}: {text}", quote=False) for row, _, _, text in marks],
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

    def verdicts(self) -> Chart:
        ended = [(row, row.trial.run.verdict) for row in self._rows]
        marks = [(row, _LEVELS[verdict], verdict, verdict) for row, verdict in ended]
        yaxis = {"tickvals": [0, 1, 2], "ticktext": ["fail", "unsure", "pass"], "range": [-0.5, 2.5]}
        return Chart("Verdict", [], self._data([self._points(marks, joined=False)], yaxis))

    def check(self, index: int) -> Chart | None:
        judged = [(row, row.trial.run.result.checks[index]) for row in self._rows if row.checks]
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
        keys = [Key(judged[0][0].checks[index].expected)] if bounds else []
        return Chart(first.name, keys, self._data([*traces, self._points(marks, joined=True)], yaxis))


def sweep_page(sweep: Sweep) -> str:
    rows = rows_of(sweep)
    names, charts = check_names(rows), _Charts(sweep, rows)
    drawn = [charts.verdicts(), *filter(None, map(charts.check, range(len(names))))] if rows else []
    return render(PAGE, sweep=sweep, finding=sweep.finding, rows=rows, names=names, charts=drawn)
