"""The names of Envoy's stats: which are sampled, and what each name says. Also reads the admin port's answers."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from chaos.policy.effective.route import Route
from chaos.spec.sidecar import COMPOSITE_MARK

# These filter /stats. The first selects the requests that a sidecar is serving now.
ACTIVE_REQUESTS = "inbound_.*downstream_rq_active"
MEMBERSHIP_CHANGES = r"membership_change$|^cluster_manager\.cluster_removed$"
# One of these names each cluster. Istio makes the first when the cluster is first used, and the others at the start.
CLUSTER_STATS = r"\.(?:upstream_rq_total|membership_total|outlier_detection\.ejections_active)"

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
# These measure the dose of a fault on connections.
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
_OUTBOUND = re.compile(rf"^cluster\.(outbound\|\d+\|[^|]*\|.+?){CLUSTER_STATS}:", re.MULTILINE)


@dataclass(frozen=True, kw_only=True)
class StatNames:
    """What the names inside one sidecar's stats refer to."""

    # The sidecar's own service.
    service: str
    # The service of each cluster, the pod at each address, and each route by its name.
    clusters: Mapping[str, str] = field(default_factory=dict)
    pods: Mapping[str, str] = field(default_factory=dict)
    routes: Mapping[str, Route] = field(default_factory=dict)


def stats_filter(also: Iterable[str], *, connections: bool) -> str:
    """Only the stats that match this are read, to keep sampling cheap and recordings small."""
    named = [rf"(^|\.){re.escape(name)}$" for name in also]
    return "|".join([*_SAMPLED, *(_OF_CONNECTIONS if connections else []), *named])


def stats_path(matching: str) -> str:
    return f"/stats?{urlencode({'filter': matching})}"


def read_stats(answer: str) -> dict[str, float]:
    """Leaves out histograms, which have no single value."""
    lines = (line.rpartition(": ") for line in answer.splitlines())
    return {name: float(value) for name, _, value in lines if value.isdigit()}


def goes_with_its_endpoints(stat: bytes) -> bool:
    """Whether Envoy drops this counter when its host or its cluster is removed."""
    return b".endpoint." in stat or stat.endswith(b".update_success")


def labels_of(names: StatNames, stat: str, *, is_gauge: bool) -> dict[str, Any]:
    """The fields of the `Series` for one of a sidecar's stats."""
    labels: dict[str, Any] = (
        fault_labels(stat)
        or _logger_labels(names, stat)
        or {"stat": stat, "is_gauge": is_gauge} | _builtin_labels(names, stat)
    )
    # A composite cluster has no pods of its own. What it counts, such as retries, belongs to its main pool.
    if cluster := labels.get("cluster"):
        labels["cluster"] = cluster.replace(COMPOSITE_MARK, "")
    return labels


def fault_labels(stat: str) -> dict[str, Any] | None:
    """For a counter of a single fault. Stand-ins and the registry name theirs in the same way."""
    found = _FAULT.fullmatch(stat)
    return {"name": found[2], "fault": int(found[1])} if found else None


def _logger_labels(names: StatNames, stat: str) -> dict[str, Any] | None:
    """For the counters that the stats access logger makes."""
    if found := _LINK.fullmatch(stat):
        return {"name": found[1], "caller": names.service, "pod": names.pods.get(found[2])}
    if found := _SLOW_RETRIES.fullmatch(stat):
        return {"name": "slow_retries", "side": "caller"} | _route_labels(names, found[1], found[2])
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
        return labels | {"caller": by, "service": names.service}
    return labels | _route_labels(names, by, cluster)


def _route_labels(names: StatNames, name: str, cluster: str) -> dict[str, Any]:
    route = names.routes.get(name)
    service = names.clusters.get(cluster, route and route.service)
    defences = {"hedge": route.hedge, "gutter": route.uses_gutter} if route else {}
    return {
        "route": name,
        "defences": tuple(key for key, is_on in defences.items() if is_on),
        "caller": names.service,
        "service": service,
        "cluster": cluster,
        "rule": route and route.rule,
    }


def _builtin_labels(names: StatNames, stat: str) -> dict[str, Any]:
    if stat in _TOKEN_BUCKET:
        return {"name": _TOKEN_BUCKET[stat], "service": names.service, "defence": "token_bucket"}
    if found := _INJECTED.fullmatch(stat):
        return {"name": found[1], "service": names.service}
    if found := _INBOUND.fullmatch(stat):
        return {"name": found[2], "side": "server", "service": names.service, "cluster": found[1]}
    # Take the longest cluster name that matches, because one host's name may begin with another's.
    cluster = stat.removeprefix("cluster.").rpartition(".")[0]
    while cluster and cluster not in names.clusters:
        cluster = cluster.rpartition(".")[0]
    if not cluster or not stat.startswith("cluster."):
        return {"name": stat, "caller": names.service}
    name = stat.removeprefix(f"cluster.{cluster}.")
    labels = {
        "name": name,
        "side": "caller",
        "caller": names.service,
        "service": names.clusters[cluster],
        "cluster": cluster,
    }
    if found := _ENDPOINT.fullmatch(name):
        address = f"{found[1]}:{found[2]}"
        labels |= {"name": found[3], "pod": names.pods.get(address, address)}
    return labels


def service_of_cluster(name: str) -> str:
    host = name.rpartition("|")[2].removesuffix(";")
    return host.split(".")[0] if ".svc." in host else host


def outbound_clusters(stats: str) -> dict[str, str]:
    """The service of each cluster that has an Istio-style name, from an answer of /stats."""
    return {name: service_of_cluster(name) for name in _OUTBOUND.findall(stats)}


def has_istio_clusters(stats: str) -> bool:
    return bool(_OUTBOUND.search(stats)) or "cluster.inbound|" in stats


def membership_versions(stats: str) -> dict[str, tuple[float, int]]:
    """For each cluster, a value that changes when its hosts may have changed, from an answer of /stats.

    A cluster that is removed and added again counts its changes from zero. Envoy says how many clusters it has
    removed, but not which, so a removal changes the value of all. If that count is hidden, no cluster has a value.
    """
    removals = read_stats(stats).get("cluster_manager.cluster_removed")
    changes = re.findall(r"(?m)^cluster\.(.*?);?\.membership_change: (\d+)$", stats)
    return {} if removals is None else {name: (removals, int(count)) for name, count in changes}


def read_server_info(answer: str) -> tuple[int, float]:
    """Returns Envoy's minor version, or 0 if it is unknown, and its uptime in whole seconds. Raises ValueError."""
    release = re.search(r'"version": *"[^"/]*/1\.(\d+)\.', answer)
    try:
        uptime = float(json.loads(answer)["uptime_current_epoch"].removesuffix("s"))
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(error) from None
    return int(release[1]) if release else 0, uptime


def clusters_through(proxies: Mapping[str, Collection[tuple[str, int]]], clusters: bytes) -> list[str]:
    """The clusters whose endpoints are all addresses of their service's proxy, from /clusters?format=json."""
    found = []
    for cluster in json.loads(clusters).get("cluster_statuses", ()):
        sockets = [each["address"].get("socket_address", {}) for each in cluster.get("host_statuses", ())]
        of_proxy = proxies.get(service_of_cluster(cluster["name"]), ())
        if sockets and all((each.get("address"), each.get("port_value")) in of_proxy for each in sockets):
            found.append(cluster["name"])
    return found
