"""The clusters that an Istio sidecar's admin port names."""

import json
import re
from collections.abc import Collection, Mapping

# Istio makes a cluster's traffic stats when it is first used. The other two exist from the start.
CLUSTER_STATS = r"\.(?:upstream_rq_total|membership_total|outlier_detection\.ejections_active)"
_CLUSTER = re.compile(rf"^cluster\.(outbound\|\d+\|[^|]*\|.+?){CLUSTER_STATS}:", re.MULTILINE)


def service_of_cluster(name: str) -> str:
    host = name.rpartition("|")[2].removesuffix(";")
    return host.split(".")[0] if ".svc." in host else host


def outbound_clusters(stats: str) -> dict[str, str]:
    """The service of each cluster in an answer of Envoy's /stats."""
    return {name: service_of_cluster(name) for name in _CLUSTER.findall(stats)}


def clusters_through(proxies: Mapping[str, Collection[tuple[str, int]]], clusters: bytes) -> list[str]:
    """Of an answer of /clusters?format=json, those whose endpoints are all addresses of their service's proxy."""
    return [
        cluster["name"]
        for cluster in json.loads(clusters).get("cluster_statuses", ())
        if (
            endpoints := [
                each["address"].get("socket_address", {}) for each in cluster.get("host_statuses", ())
            ]
        )
        and all(
            (each.get("address"), each.get("port_value"))
            in proxies.get(service_of_cluster(cluster["name"]), ())
            for each in endpoints
        )
    ]
