"""The clusters that an Istio sidecar's stats name."""

import re

# Istio makes a cluster's traffic stats when it is first used. The other two exist from the start.
CLUSTER_STATS = r"\.(?:upstream_rq_total|membership_total|outlier_detection\.ejections_active)"
_CLUSTER = re.compile(rf"^cluster\.(outbound\|\d+\|[^|]*\|(.+?);?){CLUSTER_STATS}:", re.MULTILINE)


def outbound_clusters(stats: str) -> dict[str, str]:
    """The service of each cluster in an answer of Envoy's /stats."""
    return {name: host.split(".")[0] if ".svc." in host else host for name, host in _CLUSTER.findall(stats)}
