"""The Envoy configuration that a run would use, as `meshdrill explain --envoy` prints it."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from chaos.envoy.proxy import OUTBOUND
from chaos.policy.effective.mesh import MeshPolicy
from chaos.runtime.http_client import CLUSTERS
from chaos.runtime.layout import Layout
from chaos.runtime.mesh.config import MeshConfig
from chaos.spec.target import Target

# A run takes free ports. These only stand in for them.
_FIRST_PORT = 20000


def envoy_config(target: Target, policy: MeshPolicy, seed: int) -> dict[str, dict[str, Any]]:
    """For the edge and each pod: its Envoy's config with the policy in it, and what else the registry sends."""
    mesh_config = MeshConfig(target, policy, Layout.on_loopback(target, count(_FIRST_PORT).__next__), seed)
    return {
        part.owner: _with_the_policy(mesh_config.part_config(part, "."), mesh_config.resources(part))
        for part in mesh_config.parts
        if part.role == "sidecar"
    }


def _with_the_policy(config: Mapping[str, Any], resources: dict[str, Any]) -> dict[str, Any]:
    """Inlines the clusters and routes that a run gets from the registry, so that Envoy can validate them."""

    def untyped(resource: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in resource.items() if key != "@type"}

    bootstrap = {key: value for key, value in config.items() if key != "dynamic_resources"}
    static = bootstrap["static_resources"]
    static["clusters"] += map(untyped, resources.pop(CLUSTERS)[CLUSTERS])
    listener = next(each for each in static["listeners"] if each["name"] == OUTBOUND)
    manager = listener["filter_chains"][0]["filters"][0]["typed_config"]
    manager["route_config"] = untyped(resources.pop(manager.pop("rds")["route_config_name"]))
    return {"bootstrap": bootstrap, "resources": resources}
