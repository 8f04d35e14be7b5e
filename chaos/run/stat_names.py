"""Which stats are sampled, and what the name of each says."""

import re
from collections.abc import Iterable
from typing import Any

from chaos.recording.series import Series
from chaos.runtime.interface import StatsSource
from chaos.runtime.layout import REGISTRY_PART
from chaos.spec.defence_names import COUNTER_LABELS, COUNTER_MARK, GAUGES
from chaos.spec.sidecar import COMPOSITE_MARK

_SAMPLED = [
    r"^cluster\.(out|in)bound\|.*\.upstream_rq_(total|retry|retry_overflow|timeout|per_try_timeout)$",
    r"^cluster\.(out|in)bound\|.*\.upstream_rq_(pending_overflow|active_overflow|pending_failure_eject)$",
    r"\.outlier_detection\.ejections_(enforced_total|enforced_success_rate|active|overflow|detected_consecutive_5xx)$",
    r"\.endpoint\.[^|]*\.(rq_total|rq_success|rq_active|cx_connect_fail)$",
    r"^cluster\.outbound\|.*\.(membership_total|update_success|update_failure)$",
    r"^meshdrill\.",
    r"^http\.inbound_.*\.(fault_\d+\.\w+|fault\.\w+_injected)$",
    r"^token_bucket\.http_local_rate_limit\.(enabled|rate_limited)$",
]
# For the dose of a fault on connections.
_OF_CONNECTIONS = [
    r"\.endpoint\.[^|]*\.(rq_error|cx_total|cx_active)$",
    r"^cluster\.outbound\|.*\.upstream_cx_tx_bytes_total$",
]

_RESPONSES = re.compile(r"meshdrill\.responses\.by\.(caller|server);(.*);(.*);(\d+|-);(.*);(\d+|-)")
_SLOW_RETRIES = re.compile(r"meshdrill\.slow_retries\.by\.(.*);(.*)")
_LINK = re.compile(r"meshdrill\.(link_\w+)\.by\.(.*)")
_FAULT = re.compile(r"(?:http\..*\.)?fault_(\d+)\.(\w+)")
_INJECTED = re.compile(r"http\.inbound_\d+\.fault\.(\w+_injected)")
_TOKEN_BUCKET = {
    "token_bucket.http_local_rate_limit.enabled": "offered",
    "token_bucket.http_local_rate_limit.rate_limited": "rejected",
}
_INBOUND = re.compile(r"cluster\.(inbound\|\d+\|\|;?)\.(.*)")
_ENDPOINT = re.compile(r"endpoint\.(.*)_(\d+)\.(\w+)")


def stats_filter(also: Iterable[str], *, connections: bool) -> str:
    """For Envoy's /stats. Only these are read, to keep sampling cheap and recordings small."""
    named = [rf"(^|\.){re.escape(name)}$" for name in also]
    return "|".join([*_SAMPLED, *(_OF_CONNECTIONS if connections else []), *named])


def series_of(source: StatsSource, stat: str, *, is_gauge: bool = False) -> Series:
    labels: dict[str, Any] = _ours(source, stat) or (
        {"stat": stat, "is_gauge": is_gauge} | _envoys(source, stat)
    )
    # A composite has no pods of its own. What it counts, such as retries, is its main pool's.
    if cluster := labels.get("cluster"):
        labels["cluster"] = cluster.replace(COMPOSITE_MARK, "")
    return Series(source=source.part.owner, **labels)


def _ours(source: StatsSource, stat: str) -> dict[str, Any] | None:
    if found := _FAULT.fullmatch(stat):
        return {"name": found[2], "fault": int(found[1])}
    if stat.startswith(f"{COUNTER_MARK};"):
        _, name, *values = stat.split(";")
        given = {label: value for label, value in zip(COUNTER_LABELS, values, strict=True) if value}
        return {"name": name, "service": source.service, "is_gauge": name in GAUGES} | given
    if source.part == REGISTRY_PART:
        name, service, caller = stat.split(";")
        return {"name": name, "service": service or None, "caller": caller or None}
    if source.part.role == "application":
        return {"name": stat, "service": source.service}
    if found := _LINK.fullmatch(stat):
        return {"name": found[1], "caller": source.service, "pod": source.pods.get(found[2])}
    if found := _SLOW_RETRIES.fullmatch(stat):
        return {"name": "slow_retries", "side": "caller"} | _of_a_route(source, found[1], found[2])
    if not (found := _RESPONSES.fullmatch(stat)):
        return None
    side, by, cluster, status, flags, tries = found.groups()
    labels = {
        "name": "responses",
        "side": side,
        "status": int(status.replace("-", "0")),
        "flags": () if flags == "-" else tuple(flags.split(",")),
        "tries": int(tries.replace("-", "0")),
    }
    if side == "server":
        return labels | {"caller": by, "service": source.service}
    return labels | _of_a_route(source, by, cluster)


def _of_a_route(source: StatsSource, name: str, cluster: str) -> dict[str, Any]:
    route = source.routes.get(name)
    service = source.clusters.get(cluster, route and route.service)
    defences = {"hedge": route.hedge, "gutter": route.uses_gutter} if route else {}
    return {
        "route": name,
        "defences": tuple(key for key, is_on in defences.items() if is_on),
        "caller": source.service,
        "service": service,
        "cluster": cluster,
        "rule": route and route.rule,
    }


def _envoys(source: StatsSource, stat: str) -> dict[str, Any]:
    if stat in _TOKEN_BUCKET:
        return {"name": _TOKEN_BUCKET[stat], "service": source.service, "defence": "token_bucket"}
    if found := _INJECTED.fullmatch(stat):
        return {"name": found[1], "service": source.service}
    if found := _INBOUND.fullmatch(stat):
        return {"name": found[2], "side": "server", "service": source.service, "cluster": found[1]}
    # The longest, since one host's name may begin with another's.
    cluster = stat.removeprefix("cluster.").rpartition(".")[0]
    while cluster and cluster not in source.clusters:
        cluster = cluster.rpartition(".")[0]
    if not cluster or not stat.startswith("cluster."):
        return {"name": stat, "caller": source.service}
    name = stat.removeprefix(f"cluster.{cluster}.")
    labels = {
        "name": name,
        "side": "caller",
        "caller": source.service,
        "service": source.clusters[cluster],
        "cluster": cluster,
    }
    if found := _ENDPOINT.fullmatch(name):
        address = f"{found[1]}:{found[2]}"
        labels |= {"name": found[3], "pod": source.pods.get(address, address)}
    return labels
