"""Resources that are read as policy, but of which a part is not modelled for this target."""

from collections.abc import Iterator

from chaos.policy.effective.selection import mesh_hosts
from chaos.policy.gateway_api.budget import BackendRule
from chaos.policy.hosts import qualify
from chaos.policy.istio.destination_rule import DestinationRule
from chaos.policy.istio.virtual_service import VirtualService
from chaos.policy.read.manifests import Policies
from chaos.policy.read.unmodelled import Unmodelled
from chaos.policy.services import Services


def tcp_routes(policies: Policies, services: Services) -> Iterator[Unmodelled]:
    for resource in policies.of(VirtualService):
        for key in resource.spec.given("tcp", "tls"):
            hosts = mesh_hosts(resource)
            if named := [name for host in hosts for name in services.matching(host) if services.is_tcp(name)]:
                why = f"its `{key}` routes are not modelled, so connections go to any pod of {named[0]}"
                yield Unmodelled(resource.kind, resource.name, resource.spec.where(key), why, applies=True)


def contested_budgets(policies: Policies, services: Services) -> Iterator[Unmodelled]:
    rivals = {
        (rule.namespace, qualify(rule.spec.host, rule.namespace)): rule
        for rule in policies.of(DestinationRule)
        if rule.spec.trafficPolicy and not isinstance(rule.spec, BackendRule)
    }
    for policy in policies.of(BackendRule):
        for host in policy.spec.hosts:
            if rival := rivals.get((policy.namespace, host)):
                why = (
                    f"{rival} has a traffic policy for the same host. How Istio combines the two is not "
                    "modelled, and only the older is used. Put a `retryBudget` in the DestinationRule instead"
                )
                yield Unmodelled(policy.kind, policy.name, policy.where, why, host in services.by_host)
