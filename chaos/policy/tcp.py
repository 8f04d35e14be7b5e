"""The TCP and TLS routes that would govern a TCP service of the target."""

from collections.abc import Iterator

from chaos.policy.hosts import qualify
from chaos.policy.istio.virtual_service import MESH, VirtualService
from chaos.policy.manifests import Policies
from chaos.policy.selection import gateways_of
from chaos.policy.services import Services
from chaos.policy.unmodelled import Unmodelled


def tcp_routes(policies: Policies, services: Services) -> Iterator[Unmodelled]:
    for resource in policies.of(VirtualService):
        for key in resource.spec.given("tcp", "tls") if MESH in gateways_of(resource) else ():
            hosts = (qualify(host, resource.namespace) for host in resource.spec.hosts)
            if named := [name for host in hosts for name in services.matching(host) if services.is_tcp(name)]:
                why = f"its `{key}` routes are not modelled, so connections go to any pod of {named[0]}"
                yield Unmodelled(resource.kind, resource.name, resource.spec.where(key), why, applies=True)
