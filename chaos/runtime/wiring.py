"""What a sidecar's counters refer to, as its policy and its endpoints change."""

import json
from collections import deque
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from chaos.policy.defaults import Config
from chaos.policy.effective.route import Route
from chaos.runtime.mesh.config import MeshConfig


@dataclass
class Wiring:
    """Its names only grow, since Envoy keeps the counters of what it no longer has."""

    owner: str
    clusters: dict[str, str] = field(default_factory=dict)
    pods: dict[str, str] = field(default_factory=dict)
    routes: dict[str, Route] = field(default_factory=dict)
    _forgotten: deque[bytes] = field(default_factory=deque)

    def learn(self, mesh_config: MeshConfig) -> None:
        outbound = mesh_config.policy.outbound(mesh_config.pods.get(self.owner))
        self.clusters.update({cluster.name: cluster.service for cluster in outbound.clusters})
        self.clusters.update(
            {each["name"]: self.clusters[main] for main, each in outbound.composites.items()}
        )
        self.pods.update({address: pod for (_, address), (pod, _) in self._hosts(mesh_config).items()})
        for name, route in outbound.routes.items():
            # A rule of a later policy may have the same id as an earlier one.
            rule = route.rule and route.rule + mesh_config.route_suffix
            self.routes[name + mesh_config.route_suffix] = replace(route, rule=rule)

    def _hosts(self, mesh_config: MeshConfig) -> dict[tuple[str, str], tuple[str, Config]]:
        """By cluster and address: the pod, and the cluster's settings."""
        caller = mesh_config.pods.get(self.owner)
        return {
            (cluster.name, "{}:{}".format(*mesh_config.layout.endpoint(pod.name, cluster.port, caller))): (
                pod.name,
                cluster.config,
            )
            for cluster in mesh_config.policy.outbound(caller).clusters
            for pod in cluster.pods
        }

    def moved(self, before: MeshConfig, after: MeshConfig) -> None:
        """Envoy forgets, and does not log, the ejection of a host that is unlisted or whose cluster changes."""
        now, kept = datetime.now(UTC).isoformat(), self._hosts(after)
        for (cluster, address), host in self._hosts(before).items():
            if kept.get((cluster, address)) != host or host[0] in after.unlisted - before.unlisted:
                entry = {"cluster_name": cluster, "upstream_url": address, "timestamp": now}
                self._forgotten.append(json.dumps(entry | {"action": "UNEJECT", "enforced": False}).encode())

    def forgotten(self) -> list[bytes]:
        """The lines that the ejection log lacks and that have not been asked for yet."""
        return [self._forgotten.popleft() for _ in range(len(self._forgotten))]
