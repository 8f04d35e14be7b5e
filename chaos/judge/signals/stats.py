"""Any other figure that Envoy keeps."""

import re
from collections.abc import Iterable

from chaos.judge.attribution import counted_by_clock
from chaos.judge.scope import Narrowing
from chaos.judge.signals.signal import HOP, NoData, View, signal
from chaos.recording.series import Series
from chaos.spec.errors import Refused, suggest

# Envoy makes these counters when it first needs them, so that their absence does mean zero.
_MADE_ON_FIRST_USE = re.compile(
    r"((retry|internal|external|canary)\.)?upstream_rq_([1-5](\d\d|xx)|completed)"
)


def _is_in_scope(series: Series, scope: Narrowing) -> bool:
    if (
        series.stat is None
        or scope.service not in (None, series.service)
        or scope.caller not in (None, series.caller)
    ):
        return False
    return series.stat == scope.stat or series.side in (None, scope.side or "caller")


def _is_named(series: Series, scope: Narrowing) -> bool:
    return scope.stat in (series.stat, series.name) and series.pod is None and _is_in_scope(series, scope)


def require_known_stat(scope: Narrowing, known: Iterable[Series]) -> None:
    candidates = [series for series in known if series.pod is None and _is_in_scope(series, scope)]
    stat = scope.stat or ""
    if any(_is_named(series, scope) for series in candidates):
        return
    names = dict.fromkeys(series.name for series in candidates)
    for prefix in ("", *{f"cluster.{series.cluster}." for series in candidates}):
        if stat.startswith(prefix) and _MADE_ON_FIRST_USE.fullmatch(stat.removeprefix(prefix)):
            return
    # Istio makes a cluster's traffic stats when the cluster is first used.
    used = {(series.source, series.cluster) for series in candidates if series.name == "upstream_rq_total"}
    for series in candidates:
        is_unused = series.cluster and (series.source, series.cluster) not in used
        if is_unused and stat.removeprefix(f"cluster.{series.cluster}.").startswith("upstream_"):
            return
    where = f" for {scope.service}" if scope.service else ""
    raise Refused(f'no Envoy counter or gauge "{stat}"{where}. {suggest(stat, names)}', "stat")


@signal(narrows=(*HOP, "side", "stat"), needs=("stat",))
def envoy_stat(view: View) -> float:
    counters = view.recording.counters
    view.require_traffic()
    require_known_stat(view.scope, counters.series)
    found = counters.find(where=lambda series: _is_named(series, view.scope))
    if not found and view.recording.manifest.target.attach:
        raise NoData(
            f"no Envoy under `envoy_admin` shows {view.scope.stat}. It may be 0, or hidden by proxyStatsMatcher."
        )
    if found and counters.series[found[0]].is_gauge:
        return float(view.levels(found).max(initial=0))
    return counted_by_clock(view.recording, found, view.counted_in or view.window)
