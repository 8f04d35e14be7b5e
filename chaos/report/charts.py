"""The charts of a page, and the lines of each. The page's script passes them to Plotly."""

import html
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Any

import numpy as np

from chaos.judge.causes import FLAG_MEANINGS
from chaos.judge.signals.hops import is_hedged, is_to_a_gutter
from chaos.recording.counters import Floats
from chaos.recording.series import OVERFLOWS, POD_TRIES, RETRIES, TIMEOUTS, TRIES, Series
from chaos.report.curves import Curves
from chaos.report.metrics import Metrics, changing_pod_lists, describe_defence
from chaos.report.text import printable

# Okabe and Ito's colours, which people with any common colour blindness can tell apart.
_BLUE, _RED, _GREEN, _ORANGE, _GREY = "#0072b2", "#d55e00", "#009e73", "#e69f00", "#7b8794"
_COLOURS = (_BLUE, _ORANGE, "#cc79a7", _GREEN, "#56b4e9", _RED, _GREY)

# The line that each of the stand-ins' counters gets, by chart.
_STAND_IN_CHARTS = {
    "What defences did": {
        "fell_back": "fallbacks",
        "cached": "cache hits",
        "joined": "joined calls",
        "retried": "own retries",
        "deduplicated": "deduplicated writes",
    },
    "Work lost or done twice": {
        "expired": "expired work",
        "wasted": "wasted work",
        "duplicated": "duplicate writes",
    },
}


@dataclass(frozen=True)
class Line:
    name: str
    colour: str
    times: Floats
    values: Floats
    dash: str = "solid"

    @property
    def trace(self) -> dict[str, Any]:
        return {
            # Plotly would interpret HTML tags in a name.
            "name": html.escape(printable(self.name), quote=False),
            "x": self.times.round(3).tolist(),
            "y": [None if math.isnan(value) else value for value in self.values.round(2).tolist()],
            "line": {"color": self.colour, "dash": self.dash, "width": 2},
        }


@dataclass(frozen=True)
class Chart:
    title: str
    unit: str
    lines: list[Line]
    # The start and end of each fault.
    shaded: list[tuple[float, float]]
    seconds: float

    @property
    def is_empty(self) -> bool:
        return not any(np.nan_to_num(line.values).any() for line in self.lines)

    @property
    def data(self) -> dict[str, Any]:
        traces = [line.trace for line in self.lines]
        return {"unit": self.unit, "traces": traces, "shaded": self.shaded, "seconds": self.seconds}


def _chart(runs: Sequence[Metrics], title: str, unit: str, lines: list[Line]) -> Chart:
    shaded = [(fault.start, fault.end) for fault in runs[0].faults]
    return Chart(title, unit, lines, shaded, max(run.manifest.duration for run in runs))


def _flag(series: Series) -> str | None:
    if series.flags:
        meanings = ", ".join(FLAG_MEANINGS[flag] for flag in series.flags if flag in FLAG_MEANINGS)
        return ",".join(series.flags) + (f" ({meanings})" if meanings else "")
    return "5xx with no flag" if (series.status or 0) >= 500 else None


def _service(series: Series) -> str:
    return f"to {series.service}"


def _label(labels: dict[str, str], series: Series) -> str:
    return f"{labels[series.name]}, {series.service}"


def _defence_charts(metrics: Metrics, curves: Curves) -> Iterator[tuple[str, str, dict[str, Floats]]]:
    """The title, the unit and the lines of each."""
    find, by_service = metrics.recording.counters.find, attrgetter("service")
    yield "Backup requests", "/s", curves.rates(find("slow_retries", where=is_hedged), by_service)
    yield "Tries to the gutter", "/s", curves.rates(find(*TRIES, where=is_to_a_gutter), by_service)
    listed = {
        service: sizes[np.maximum(np.searchsorted(times, curves.times, side="right") - 1, 0)]
        for service, times, sizes in changing_pod_lists(metrics.recording)
    }
    yield "Listed pods", "", listed
    yield "Rejections", "/s", curves.rates(find("rejected"), describe_defence)
    yield "Open circuit breakers", "", curves.peaks(find("open", defence="circuit_breaker"), _service)
    for title, labels in _STAND_IN_CHARTS.items():
        yield title, "/s", curves.rates(find(*labels), partial(_label, labels))
    for label in ("tenant", "criticality"):
        for service in metrics.manifest.target.services:
            arrived = curves.rates(find("arrived", service=service), attrgetter(label))
            served = curves.rates(find("served", service=service), attrgetter(label))
            # If nothing was refused or wasted, the chart would only repeat the load's own mix.
            losses = find("rejected", "wasted", service=service, where=lambda each: bool(each.tenant))
            if len(arrived) > 1 and losses:
                lines = {name: served.get(name, 0 * arrived[name]) for name in arrived}
                yield f"Served by {service} per {label}", "/s", lines
    busy, up = (curves.rates(find(name), by_service) for name in ("busy_seconds", "up_seconds"))
    yield "Utilisation", "%", {name: 100 * busy[name] / np.maximum(up[name], 1e-9) for name in busy}


def run_charts(metrics: Metrics, curves: Curves) -> list[Chart]:
    find, times, can = metrics.recording.counters.find, curves.times, metrics.manifest.capabilities

    def chart(title: str, unit: str, values: dict[str, Floats], *more: Line) -> Chart:
        names = sorted(values, key=lambda name: -np.nansum(values[name]))
        kept = {name: values[name] for name in values if name in names[: len(_COLOURS) - 1]}
        if rest := [values[name] for name in names if name not in kept]:
            kept[f"{len(rest)} more"] = np.sum(rest, axis=0)
        lines = [Line(name, colour, times, kept[name]) for name, colour in zip(kept, _COLOURS, strict=False)]
        return _chart([metrics], title, unit, [*lines, *more])

    offered = "sent (closed-loop)" if metrics.manifest.load.locustfile else "offered"
    load = Line("good", _GREEN, times, curves.good), Line(offered, _GREY, times, curves.offered, "dot")
    charts = [chart("Offered load and goodput", "/s", {}, *load), chart("Latency", "ms", curves.latencies)]
    if not can.owns_mesh and not find(side="caller"):
        return charts
    if can.has_all_counters:
        flagged = curves.rates(find("responses", side="caller"), _flag)
        charts.append(chart("Failed or flagged responses", "/s", flagged))
    charts += [
        chart("Retries", "/s", curves.rates(find(RETRIES, side="caller"), _service)),
        chart("Timeouts", "/s", curves.rates(find(*TIMEOUTS, side="caller"), _service)),
        chart("Overflows", "/s", curves.rates(find(*OVERFLOWS), _service)),
        chart("Ejected pods", "", curves.ejected),
    ]
    if not can.owns_mesh:
        return charts
    # The page lists the empty charts. It should not list those of defences that the target does not have.
    drawn = (chart(*each) for each in _defence_charts(metrics, curves))
    charts += [each for each in drawn if not each.is_empty]
    zones = {pod.name: pod.zone for pod in metrics.manifest.pods}
    faulted, services = metrics.faulted_pods, metrics.faulted_services
    # If only one service has a fault, show only its traffic. The traffic to the others would hide the change.
    service = services[0] if len(services) == 1 else None
    tries = find(*POD_TRIES, side="caller", service=service)
    by_zone = curves.rates(tries, lambda series: zones.get(series.pod or "", "zone unknown"))
    to_faulted = curves.rates(tries, lambda series: "faulted pods" if series.pod in faulted else None)
    if any(np.array_equal(to_faulted.get("faulted pods", []), curve) for curve in by_zone.values()):
        to_faulted = {}
    title = f"Traffic to {service} per zone" if service else "Traffic per zone"
    dotted = [Line(name, _RED, times, curve, "dot") for name, curve in to_faulted.items()]
    return [*charts, chart(title, "/s", by_zone, *dotted)]


def overlaid_charts(runs: Sequence[tuple[str, Metrics, Curves]]) -> list[Chart]:
    def values(metrics: Metrics, curves: Curves) -> dict[tuple[str, str], Floats]:
        find = metrics.recording.counters.find
        return {
            ("Goodput", "/s"): curves.good,
            ("Failed requests", "/s"): curves.offered - curves.good,
            ("Latency p99", "ms"): curves.latencies["p99"],
            ("Retries", "/s"): curves.rate(find(RETRIES, side="caller")),
            ("Overflows", "/s"): curves.rate(find(*OVERFLOWS)),
            ("Rejections", "/s"): curves.rate(find("rejected")),
            ("Wasted work", "/s"): curves.rate(find("wasted")),
            ("Ejected pods", ""): np.max([np.zeros(len(curves.times)), *curves.ejected.values()], axis=0),
        }

    lines: dict[tuple[str, str], list[Line]] = {}
    styles = (_RED, "dot"), (_BLUE, "solid")
    for (name, metrics, curves), (colour, dash) in zip(runs, styles, strict=True):
        for key, curve in values(metrics, curves).items():
            lines.setdefault(key, []).append(Line(name, colour, curves.times, curve, dash))
    return [_chart([metrics for _, metrics, _ in runs], *key, each) for key, each in lines.items()]
