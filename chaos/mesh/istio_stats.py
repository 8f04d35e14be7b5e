"""The clusters that an Istio sidecar's admin port names."""

import json
import re
from collections.abc import Mapping
from typing import Any

# Istio makes a cluster's traffic stats when it is first used. The other two exist from the start.
CLUSTER_STATS = r"\.(?:upstream_rq_total|membership_total|outlier_detection\.ejections_active)"
_CLUSTER = re.compile(rf"^cluster\.(outbound\|\d+\|[^|]*\|.+?){CLUSTER_STATS}:", re.MULTILINE)


def service_of_cluster(name: str) -> str:
    host = name.rpartition("|")[2].removesuffix(";")
    return host.split(".")[0] if ".svc." in host else host


def outbound_clusters(stats: str) -> dict[str, str]:
    """The service of each cluster in an answer of Envoy's /stats."""
    return {name: service_of_cluster(name) for name in _CLUSTER.findall(stats)}


def clusters_through(proxies: Mapping[str, Mapping[str, Any]], clusters: bytes) -> list[str]:
    """Of an answer of /clusters?format=json, those whose endpoints can all be their service's Toxiproxy proxy."""

    def can_be(proxy: Mapping[str, Any], endpoint: Mapping[str, Any]) -> bool:
        socket = endpoint["address"].get("socket_address", {})
        host, _, port = proxy["upstream"].rpartition(":")
        # A proxy often listens on the same port as the server behind it.
        is_upstream = host.strip("[]") in (socket.get("address"), endpoint.get("hostname"))
        # The proxy's own host has another address on each network, so only its port is compared.
        listens_on = proxy["listen"].rpartition(":")[2]
        return str(socket.get("port_value")) == listens_on and not (is_upstream and port == listens_on)

    return [
        cluster["name"]
        for cluster in json.loads(clusters).get("cluster_statuses", ())
        if (proxy := proxies.get(service_of_cluster(cluster["name"])))
        and (endpoints := cluster.get("host_statuses"))
        and all(can_be(proxy, each) for each in endpoints)
    ]
