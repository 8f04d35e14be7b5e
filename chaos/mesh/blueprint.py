"""Everything that the parts of a mesh are told, whatever runs them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from chaos.faults.controls import Injection, Slowdown
from chaos.mesh.bootstrap import Json, bootstrap, inbound_name, inbound_routes
from chaos.mesh.layout import EDGE_PART, REGISTRY_PART, Layout, Part
from chaos.mesh.standin import standin_config
from chaos.pod.config import SLOWDOWNS
from chaos.policy.envoy.proto import typed
from chaos.policy.mesh import MeshPolicy
from chaos.spec.target import Pod, Target


@dataclass(frozen=True)
class Blueprint:
    target: Target
    policy: MeshPolicy
    layout: Layout
    seed: int

    @cached_property
    def pods(self) -> dict[str, Pod]:
        return {pod.name: pod for pod in self.target.pods}

    @property
    def parts(self) -> list[Part]:
        return [
            REGISTRY_PART,
            EDGE_PART,
            *(Part(pod, role) for role in ("sidecar", "application") for pod in self.pods),
        ]

    def config(self, part: Part, folder: str) -> Mapping[str, Any]:
        """`folder` is where the part finds its files."""
        if part == REGISTRY_PART:
            resources: dict[str, Json] = {}
            for each in self.parts:
                resources.setdefault(each.owner, {}).update(self.resources(each))
            return {"address": self.layout.registry, "resources": resources}
        if part.role == "application":
            return standin_config(self.target, self.layout, self.pods[part.owner], self.seed)
        return bootstrap(
            self.policy, self.layout, self.pods.get(part.owner), self.seed, f"{folder}/{ejection_log(part)}"
        )

    def resources(self, part: Part) -> Json:
        """What the part subscribes to in the registry, by name, while no fault holds."""
        if part == REGISTRY_PART:
            return {}
        return self.under(part, []) | (self._endpoints(part) if part.role == "sidecar" else {})

    def subscriptions(self, part: Part) -> list[str]:
        return self._subscriptions[part]

    @cached_property
    def _subscriptions(self) -> dict[Part, list[str]]:
        return {part: list(self.resources(part)) for part in self.parts}

    def under(self, part: Part, faults: Sequence[Injection | Slowdown]) -> Json:
        """The resources that faults change."""
        if part.role == "application":
            return {SLOWDOWNS: {SLOWDOWNS: [asdict(each) for each in faults]}}
        injections = [each for each in faults if isinstance(each, Injection)]
        return {
            inbound_name(port): inbound_routes(self.policy, self.pods[part.owner], port, injections)
            for port in self.layout.ports[part.owner].inbound
        }

    def _endpoints(self, part: Part) -> Json:
        return {
            cluster.name: typed(
                "config.endpoint.v3.ClusterLoadAssignment",
                **cluster.load_assignment(
                    {pod.name: self.layout.endpoint(pod.name, cluster.port) for pod in cluster.pods}
                ),
            )
            for cluster in self.policy.outbound(self.pods.get(part.owner)).clusters
        }


def ejection_log(part: Part) -> str:
    return f"{part.owner}.ejections.jsonl"
