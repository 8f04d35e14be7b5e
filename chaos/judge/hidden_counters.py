"""Counters that an attached sidecar keeps but does not show. A hidden one must not read as 0."""

from collections import defaultdict
from collections.abc import Sequence

from chaos.recording.counters import Counters
from chaos.recording.series import ENVOY_RELEASE, Series

# By counter: the minor version of Envoy that added it.
_ADDED_IN = {"upstream_rq_active_overflow": 38}
_OF_TRAFFIC, _OF_EJECTION = "upstream_", "outlier_detection."


def first_hidden(
    counters: Counters, in_scope: Sequence[Series], names: Sequence[str]
) -> tuple[str, str] | None:
    """A sidecar, and one of these counters that it hides on a hop whose other counters it shows."""
    shown: dict[tuple[str, str | None], set[str]] = defaultdict(set)
    for series in in_scope:
        shown[series.source, series.cluster].add(series.name)
    for name in names:
        family = _OF_EJECTION if name.startswith(_OF_EJECTION) else _OF_TRAFFIC
        clusters_with_it = {cluster for (_, cluster), each in shown.items() if name in each}
        for (source, cluster), each in shown.items():
            # Istio makes a cluster's traffic counters at its first use. Ejection's need `outlierDetection`.
            should_have_it = any(other.startswith(family) for other in each) or (
                cluster in clusters_with_it
                and (family == _OF_EJECTION or not _shows_any_traffic(counters, source))
            )
            if name not in each and should_have_it and not _is_older_than(counters, source, name):
                return source, name
    return None


def _shows_any_traffic(counters: Counters, source: str) -> bool:
    return bool(counters.find(source=source, where=lambda series: series.name.startswith(_OF_TRAFFIC)))


def _is_older_than(counters: Counters, source: str, name: str) -> bool:
    releases = counters.find(ENVOY_RELEASE, source=source)
    return any(counters.history(index)[1].max() < _ADDED_IN.get(name, 0) for index in releases)
