"""Services that exist and that the target leaves out on purpose, so that their rules are no mistake."""

from collections.abc import Iterable
from typing import Any

from chaos.policy.effective.selection import gateways_of, mesh_hosts
from chaos.policy.hosts import CLUSTER_DOMAIN, qualify
from chaos.policy.istio.destination_rule import DestinationRule
from chaos.policy.istio.virtual_service import MESH, HttpRule
from chaos.policy.resource import Resource
from chaos.spec.target import Target

_PREFIX = "Service/"


def entry_for(host: str, namespace: str) -> str:
    """What a target in this namespace lists under `ignore`."""
    return _PREFIX + host.removesuffix(f".{namespace}{CLUSTER_DOMAIN}")


class LeftOut:
    def __init__(self, target: Target) -> None:
        names = (each.removeprefix(_PREFIX) for each in target.ignore if each.startswith(_PREFIX))
        self.hosts = {qualify(name, target.namespace) for name in names} - {
            *map(target.fqdn, target.services)
        }

    def covers(self, resource: Resource[Any], rule: HttpRule | None = None) -> bool:
        """Whether a DestinationRule, or one rule of a VirtualService, is only for those services."""
        if not self.hosts:
            return False
        if rule is None:
            return isinstance(resource.spec, DestinationRule) and self._has(resource.spec.hosts, resource)
        if self._has(mesh_hosts(resource), resource) and gateways_of(resource) == [MESH]:
            return True
        # Calls to a service of the target take its rules, wherever those lead.
        is_for_others = all(
            host in self.hosts or not host.endswith(CLUSTER_DOMAIN) for host in mesh_hosts(resource)
        )
        return is_for_others and self._has((each.destination.host for each in rule.destinations), resource)

    def _has(self, written: Iterable[str], resource: Resource[Any]) -> bool:
        hosts = {qualify(host, resource.namespace) for host in written}
        return bool(hosts) and hosts <= self.hosts
