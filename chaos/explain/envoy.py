"""The Envoy configuration that a run would use."""

from itertools import count
from typing import Any

from chaos.mesh.blueprint import Blueprint
from chaos.mesh.layout import Layout
from chaos.policy.mesh import MeshPolicy
from chaos.spec.target import Target

# A run takes free ports. These only stand in for them.
_FIRST_PORT = 20000


def envoy_config(target: Target, policy: MeshPolicy, seed: int) -> dict[str, dict[str, Any]]:
    """For the edge and each pod: what its Envoy starts with, and what the registry then sends it."""
    blueprint = Blueprint(target, policy, Layout.on_loopback(target, count(_FIRST_PORT).__next__), seed)
    return {
        part.owner: {"bootstrap": blueprint.config(part, "."), "resources": blueprint.resources(part)}
        for part in blueprint.parts
        if part.role == "sidecar"
    }
