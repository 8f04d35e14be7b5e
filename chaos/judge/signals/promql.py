"""Anything that a Prometheus knows. The runner asks, and the recording holds the answer."""

import math

from chaos.judge.signals.signal import NoData, View, signal
from chaos.judge.window import Window


def query_key(query: str, window: Window) -> str:
    return f"{query} @ {window.start.t:.3f}..{window.end.t:.3f}"


@signal(narrows=("query",), needs=("query",))
def promql(view: View) -> float:
    key = query_key(view.scope.query or "", view.window)
    for event in view.recording.happened("queried"):
        if event.source == key:
            if math.isfinite(value := event.measured.get("value", math.nan)):
                return value
            raise NoData(event.detail)
    raise NoData("Prometheus was not asked this, for this window, when the run was recorded.")
