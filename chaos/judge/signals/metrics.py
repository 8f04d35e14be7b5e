"""Signals that read any metric by name: `envoy_stat` from Envoy, and `promql` from Prometheus."""

import math
import re
from collections.abc import Iterable

from chaos.judge.attribution import counted_by_clock
from chaos.judge.signals.signal import HOP, signal
from chaos.judge.view import Filters, NoData, View
from chaos.judge.window import Window
from chaos.recording.series import CONNECTED_TRIES, Series
from chaos.spec.errors import Refused, suggest

# Envoy creates these counters when it first needs them, so a missing one does mean zero.
_MADE_ON_FIRST_USE = re.compile(
    r"((retry|internal|external|canary)\.)?upstream_rq_([1-5](\d\d|xx)|completed)"
)


def query_key(query: str, window: Window) -> str:
    return f"{query} @ {window.start.t:.3f}..{window.end.t:.3f}"


def _measured(view: View) -> dict[str, float]:
    """The judge never asks Prometheus. The runner does, and records the answer."""
    if view.window.gaps:
        raise NoData("a query covers one continuous period, but there is healthy time between the faults.")
    key = query_key(view.filters.query or "", view.window)
    for event in view.recording.happened("queried"):
        if event.source == key:
            if math.isfinite(event.measured.get("value", math.nan)):
                return event.measured
            raise NoData(event.detail)
    raise NoData("Prometheus was not asked this query for this window when the run was recorded.")


@signal(filters=("query",), needs=("query",))
def promql(view: View) -> float:
    return _measured(view)["value"]


def possible_values(view: View) -> tuple[float, float]:
    """The lowest and highest values that fit Prometheus' scrapes. Older runs recorded only the value."""
    measured = _measured(view)
    return measured.get("least", measured["value"]), measured.get("most", measured["value"])


def _is_selected(series: Series, filters: Filters) -> bool:
    if (
        series.stat is None
        or filters.service not in (None, series.service)
        or filters.caller not in (None, series.caller)
    ):
        return False
    return series.stat == filters.stat or series.side in (None, filters.side or "caller")


def _is_named(series: Series, filters: Filters) -> bool:
    return filters.stat in (series.stat, series.name) and series.pod is None and _is_selected(series, filters)


def require_known_stat(filters: Filters, known: Iterable[Series]) -> None:
    candidates = [series for series in known if series.pod is None and _is_selected(series, filters)]
    stat = filters.stat or ""
    if any(_is_named(series, filters) for series in candidates):
        return
    names = dict.fromkeys(series.name for series in candidates)
    for prefix in ("", *{f"cluster.{series.cluster}." for series in candidates}):
        if stat.startswith(prefix) and _MADE_ON_FIRST_USE.fullmatch(stat.removeprefix(prefix)):
            return
    # Istio creates a cluster's traffic stats when the cluster is first used.
    used = {(series.source, series.cluster) for series in candidates if series.name == CONNECTED_TRIES}
    for series in candidates:
        is_unused = series.cluster and (series.source, series.cluster) not in used
        if is_unused and stat.removeprefix(f"cluster.{series.cluster}.").startswith("upstream_"):
            return
    where = f" for {filters.service}" if filters.service else ""
    raise Refused(f'no Envoy counter or gauge "{stat}"{where}. {suggest(stat, names)}', "stat")


@signal(filters=(*HOP, "side", "stat"), needs=("stat",))
def envoy_stat(view: View) -> float:
    counters = view.recording.counters
    view.require_traffic()
    require_known_stat(view.filters, counters.series)
    found = counters.find(where=lambda series: _is_named(series, view.filters))
    if not found and not view.recording.manifest.capabilities.has_all_counters:
        raise NoData(
            f"no Envoy under `envoy_admin` shows {view.filters.stat}. It may be 0, or hidden by proxyStatsMatcher."
        )
    if found and counters.series[found[0]].is_gauge:
        return float(view.levels(found).max(initial=0))
    return counted_by_clock(view.recording, found, view.counted_in or view.window)
