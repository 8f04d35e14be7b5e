"""Finds routes that miss the Gateway or the host of the load, or that name a Gateway by mistake."""

from collections.abc import Iterator
from typing import Any

from chaos.policy.effective.ingress import Gateways
from chaos.policy.effective.selection import gateways_of
from chaos.policy.gateway_api.kinds import GATEWAY, SERVICE, TranslatedHttpRoute
from chaos.policy.hosts import covers, qualify
from chaos.policy.istio.virtual_service import MESH, VirtualService
from chaos.policy.near_misses.search import MeshIndex, NearMiss, ServiceHop
from chaos.policy.resource import Resource
from chaos.spec.spelling import is_alike
from chaos.spec.target import EDGE


class GatewaySearch:
    def __init__(self, mesh: MeshIndex, gateways: Gateways, edge_host: str) -> None:
        self._mesh, self._gateways, self._host = mesh, gateways, edge_host.lower().partition(":")[0]
        # All hops of a gateway have the same requests to choose from.
        direct = [hop for hop in mesh.hops_to(mesh.target.entry_service) if hop.source == EDGE]
        self._edge = mesh.gateway_hops or direct

    def __iter__(self) -> Iterator[NearMiss]:
        for resource in self._mesh.resources:
            if isinstance(resource.spec, VirtualService) and resource.spec.http:
                if not (hops := self._mesh.hops_with(resource)):
                    yield from self._meant_for_sidecars(resource)
                if not any(hop.source == EDGE for hop in hops):
                    yield from self._meant_for_the_edge(resource)

    def _meant_for_sidecars(self, resource: Resource[Any]) -> Iterator[NearMiss]:
        spec, mesh = resource.spec, self._mesh
        if isinstance(spec, TranslatedHttpRoute):
            for parent in spec.written.parentRefs:
                is_gateway = parent.type == GATEWAY and self._gateways.is_given(
                    parent.key(resource.namespace)
                )
                if parent.type != SERVICE and not is_gateway:
                    host = qualify(parent.name, parent.namespace or resource.namespace)
                    if hops := mesh.hops_to(*mesh.services.matching(host)):
                        text = (
                            f"has a {parent.kind} named {parent.name} as its parent, and {parent.name} is a "
                            'service. Write `group: ""` and `kind: Service`.'
                        )
                        yield NearMiss(resource, parent.where(), text, hops)
        elif written := next((each for each in spec.gateways if each != MESH and is_alike(each, MESH)), None):
            named = (mesh.meant_by(qualify(host, resource.namespace)) for host in spec.hosts)
            if hops := mesh.hops_to(*(service for each in named for service in each)):
                yield NearMiss(
                    resource, spec.where("gateways"), f'is bound to "{written}". Write mesh.', hops
                )

    def _meant_for_the_edge(self, resource: Resource[Any]) -> Iterator[NearMiss]:
        mesh, spec, hops = self._mesh, resource.spec, self._edge
        if not (hops and spec.hosts and self._could_route(resource, hops[0])):
            return
        hosts = [host.lower() for host in spec.hosts]
        has_host = any(covers(host, self._host) for host in hosts)
        gateways = [each for each in gateways_of(resource) if each != MESH]
        is_route = isinstance(spec, TranslatedHttpRoute)
        where = spec.written.where("parentRefs") if is_route else spec.where("gateways")
        entered_by = min(hops[0].caller.gateways)
        entry = mesh.target.entry_service
        # A load with no `host` gets the service's own name if no Gateway leads to the service.
        is_direct = self._host in (entry, mesh.target.fqdn(entry))
        if not gateways:
            is_inside = mesh.meant_by(qualify(self._host, resource.namespace))
            if entered_by == MESH and self._host in hosts and not (is_route or is_inside):
                text = f"is for the load's host {self._host}, and names no Gateway. Add `gateways`."
                yield NearMiss(resource, spec.where("hosts"), text, hops)
        elif entered_by == MESH and is_direct and mesh.load.host:
            return
        elif not self._gateways.is_bound(resource):
            if entered_by == MESH or (has_host and self._is_near(gateways, entered_by)):
                keys = "`sectionName`, `port`, `hostnames`" if is_route else "`hosts`, `exportTo`, ports"
                text = (
                    f"is not accepted by the Gateway {gateways[0]}, so the load does not take it. Check its "
                    f"{keys} and namespace against that Gateway."
                )
                yield NearMiss(resource, where, text, hops)
        elif entered_by == MESH and is_direct:
            text = (
                f"leads to no service of the target, so the load goes around it to {mesh.target.fqdn(entry)}. "
                "Correct its destination or its namespace, or the target's `namespace`."
            )
            yield NearMiss(resource, resource.where, text, hops)
        elif not has_host:
            if entered_by == MESH or (
                entered_by in gateways and any(is_alike(host, self._host) for host in hosts)
            ):
                text = (
                    f"is for {hosts[0]}, but the load is for {self._host}. Correct this host or `load.host`."
                )
                yield NearMiss(resource, spec.where("hosts"), text, hops)
        elif entered_by not in gateways:
            missing = [each for each in gateways if not self._gateways.is_given(each)]
            if self._is_near(missing, entered_by):
                text = (
                    f"is bound to {missing[0]}, but the load enters through {entered_by}. "
                    f"Bind it to {entered_by}."
                )
                yield NearMiss(resource, where, text, hops)

    def _could_route(self, resource: Resource[VirtualService], hop: ServiceHop) -> bool:
        """Whether the resource has a rule that may take a request of the load to a service of the target."""
        mesh = self._mesh
        for owner in resource.with_delegates:
            for rule in owner.spec.http:
                hosts = [qualify(each.destination.host, owner.namespace) for each in rule.destinations]
                if hop.caller.is_gateway:
                    leads_there = bool(mesh.services.matching(*hosts))
                else:
                    leads_there = any(hop.service in mesh.meant_by(host) for host in hosts)
                if leads_there and mesh.hops_that_could_take(rule, [hop]):
                    return True
        return False

    @staticmethod
    def _is_near(gateways: list[str], entered_by: str) -> bool:
        return any(is_alike(each.partition("/")[2], entered_by.partition("/")[2]) for each in gateways)
