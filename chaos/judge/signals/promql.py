"""Anything that a Prometheus knows. The runner asks, and the recording holds the answer."""

import math

from chaos.judge.signals.signal import NoData, View, signal
from chaos.judge.window import Window


def query_key(query: str, window: Window) -> str:
    return f"{query} @ {window.start.t:.3f}..{window.end.t:.3f}"


def _measured(view: View) -> dict[str, float]:
    if view.window.gaps:
        raise NoData("a query covers one stretch of time, and the faults have healthy time between them.")
    key = query_key(view.scope.query or "", view.window)
    for event in view.recording.happened("queried"):
        if event.source == key:
            if math.isfinite(event.measured.get("value", math.nan)):
                return event.measured
            raise NoData(event.detail)
    raise NoData("Prometheus was not asked this, for this window, when the run was recorded.")


@signal(narrows=("query",), needs=("query",))
def promql(view: View) -> float:
    return _measured(view)["value"]


def possible_values(view: View) -> tuple[float, float]:
    """The least and the most that the scrapes allow. Older runs recorded only the value."""
    measured = _measured(view)
    return measured.get("least", measured["value"]), measured.get("most", measured["value"])
