"""What a cluster's policy says of how a fault on it has to be aimed, and how long it has to last."""

import math
from typing import Any

from chaos.policy.effective.cluster import Cluster
from chaos.policy.effective.setting import Setting


def number(setting: Setting | None) -> float:
    return float(setting.value or 0) if setting else 0


def seconds_to_see(errors: int, cluster: Cluster, tries_a_second: float, callers: int) -> int:
    """Each caller counts a pod's errors by itself. It gets three times as long as that takes on average."""
    return math.ceil(3 * errors * max(1, callers) * len(cluster.pods) / tries_a_second)


def one_pod(cluster: Cluster) -> dict[str, Any]:
    """With `service`, a fault's selector for one pod of the cluster."""
    version = cluster.subset and cluster.pods[0].version
    return ({"version": version} if version else {}) | {"pods": 1}
