"""Tells the policies whose values a mesh needs from those for hosts that it does not have."""

from typing import Any

from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.istio.virtual_service import VirtualService
from chaos.policy.read.manifests import Policies
from chaos.policy.resource import owner_of


def manifests_by_use(
    policies: Policies, compiled: MeshPolicy | None = None
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Those that a request may meet, and the others, each by its name. With nothing compiled, all may be met."""
    idle = set()
    if compiled:
        reached = {owner_of(rule.id) for rule in compiled.rules if not rule.never}
        roots = (each for each in policies.of(VirtualService) if each.spec.hosts and not each.delegates)
        idle = {each for each in roots if each.id not in reached}
    used: dict[str, Any] = {}
    unused: dict[str, Any] = {}
    for resource in policies.resources:
        manifests = unused if resource in idle else used
        name = f"{resource.name} {len(manifests)}" if resource.name in manifests else resource.name
        manifests[name] = resource.manifest
    return used, unused
