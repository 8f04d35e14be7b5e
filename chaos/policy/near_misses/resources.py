"""Finds whole resources that miss their service, or all of the service's callers."""

from collections.abc import Iterator
from typing import Any

from chaos.policy.defaults import ROOT_NAMESPACE
from chaos.policy.effective.selection import mesh_hosts
from chaos.policy.gateway_api.kinds import SERVICE, TranslatedHttpRoute
from chaos.policy.hosts import CLUSTER_DOMAIN, has_labels, patterns_for
from chaos.policy.istio.destination_rule import DestinationRule, Policy
from chaos.policy.istio.virtual_service import VirtualService
from chaos.policy.near_misses.search import (
    MeshIndex,
    NearMiss,
    ServiceHop,
    nearly_has,
    wrong_labels,
    wrong_port,
)
from chaos.policy.resource import Resource
from chaos.spec.errors import Location
from chaos.spec.spelling import is_alike


def has_effect(policy: Policy) -> bool:
    return bool(set(policy.blocks) - Policy.NOT_APPLIED.keys())


def hops_for(resource: Resource[Any], mesh: MeshIndex, *services: str) -> list[ServiceHop]:
    """A gateway gets DestinationRules, but not the routes that are written for sidecars."""
    is_route = isinstance(resource.spec, VirtualService)
    return [hop for hop in mesh.hops_to(*services) if not (is_route and hop.caller.is_gateway)]


def _changes_something(resource: Resource[Any]) -> bool:
    spec = resource.spec
    if isinstance(spec, DestinationRule):
        return any(has_effect(policy) for policy, _ in spec.policies())
    names = {host.partition(".")[0] for host in mesh_hosts(resource)}
    return isinstance(spec, VirtualService) and any(
        set(rule.given(*rule.model_fields_set)) - {"name", "route", "corsPolicy"}
        or any(
            each.headers or each.destination.subset or each.destination.host.partition(".")[0] not in names
            for each in rule.route
        )
        for rule in spec.http
    )


def _are_one_kind(one: Resource[Any], other: Resource[Any]) -> bool:
    return isinstance(one.spec, DestinationRule) == isinstance(other.spec, DestinationRule)


class ResourceSearch:
    def __init__(self, mesh: MeshIndex) -> None:
        self._mesh = mesh
        self._hosts = {each: mesh_hosts(each) for each in mesh.resources}
        self._by_host: dict[str, list[Resource[Any]]] = {}
        for resource, hosts in self._hosts.items():
            for host in hosts:
                self._by_host.setdefault(host, []).append(resource)
        entries = (gap for gap, _ in mesh.declared.policies.gaps if gap.kind == "ServiceEntry")
        self._declared = mesh.declared.left_out.hosts | {host for gap in entries for host in gap.hosts}

    def __iter__(self) -> Iterator[NearMiss]:
        for resource in filter(_changes_something, self._mesh.resources):
            hosts = self._hosts[resource]
            named = set(self._mesh.services.matching(*hosts))
            for host, where in hosts.items():
                if self._declared.isdisjoint(patterns_for(host)):
                    yield from self._wrong_host(resource, host, where(), named)
            hops = hops_for(resource, self._mesh, *sorted(named))
            if hops and not any(hop.gets(resource) for hop in hops):
                yield from self._no_caller(resource, hops)

    def _in_force(self, service: str, like: Resource[Any]) -> bool:
        """Whether callers get a resource of this kind that is written for the service by name."""
        own = self._by_host.get(self._mesh.target.fqdn(service), [])
        hops = self._mesh.hops_to(service)
        return any(
            # A DestinationRule that has only subsets gives no hop a rule.
            _are_one_kind(each, like)
            and (any(hop.gets(each) for hop in hops) or not _changes_something(each))
            for each in own
        )

    def _wrong_host(
        self, resource: Resource[Any], host: str, where: Location, named: set[str]
    ) -> Iterator[NearMiss]:
        mesh, is_wildcard = self._mesh, host.startswith("*")
        meant = []
        for service, may_exist in mesh.near_services(host):
            # If the service has its own policy too, this one is for another environment or another service.
            has_own = any(self._in_force(service, each) for each in self._by_host[host])
            has_own |= is_wildcard and any(hop.rules for hop in mesh.hops)
            if service not in named and not (may_exist and has_own):
                meant.append(service)
        if not (hops := hops_for(resource, mesh, *meant)):
            return
        service = hops[0].service
        own = mesh.target.fqdn(service)
        text = f"is for {host}, which is not a service of the target, so it does not apply to {own}."
        is_elsewhere = host.partition(".")[0] in (own.partition(".")[0], "*") and host.count(".") == 4
        if is_elsewhere and host.endswith(CLUSTER_DOMAIN) and own.endswith(CLUSTER_DOMAIN):
            fix = f"Write `namespace: {host.split('.')[1]}` in the target, or correct the namespace here."
        elif resource.kind in ("VirtualService", "DestinationRule"):
            fix = f"Write the host as {'*.' + own.partition('.')[2] if is_wildcard else own}."
        else:
            fix = f"Write `name: {own.partition('.')[0]}`."
        yield NearMiss(resource, where, f"{text} {fix}", hops)

    def _no_caller(self, resource: Resource[Any], hops: list[ServiceHop]) -> Iterator[NearMiss]:
        """If another resource applies, one for other callers is a near miss only if it nearly fits."""
        spec, target = resource.spec, self._mesh.target
        alone = [hop for hop in hops if not self._in_force(hop.service, resource)]
        if isinstance(spec, TranslatedHttpRoute):
            yield from self._no_parent(resource, alone)
        elif not any(resource.is_visible_in(hop.caller.namespace) for hop in hops):
            near = [h for h in hops if any(is_alike(h.caller.namespace, e) for e in resource.exported_to)]
            if missed := alone or near:
                key = "exportTo" if spec.exportTo else "workloadSelector"
                text = (
                    f"is visible only in {', '.join(sorted(resource.exported_to))}, and {_calling(missed[0])}. "
                    f"Correct its `{key}` or its namespace."
                )
                yield NearMiss(resource, spec.where(key), text, missed)
        elif isinstance(spec, DestinationRule):
            if spec.selector and not any(has_labels(h.caller.labels, spec.selector) for h in hops):
                if missed := alone or [h for h in hops if nearly_has(h.caller.labels, spec.selector)]:
                    text = wrong_labels(spec.selector, missed[0])
                    yield NearMiss(resource, spec.where("workloadSelector"), text, missed)
            elif alone and not any(
                resource.namespace in (hop.caller.namespace, target.namespace_of(hop.service), ROOT_NAMESPACE)
                for hop in hops
            ):
                text = (
                    f"is in a namespace in which no caller looks for it: {_calling(alone[0])}. "
                    f"Move it to {target.namespace_of(alone[0].service)}."
                )
                yield NearMiss(resource, resource.document.where("metadata", "namespace"), text, alone)

    def _no_parent(self, route: Resource[TranslatedHttpRoute], hops: list[ServiceHop]) -> Iterator[NearMiss]:
        target = self._mesh.target
        for parent in route.spec.written.parents(SERVICE):
            if not (missed := [h for h in hops if target.fqdn(h.service) == parent.host(route.namespace)]):
                continue
            service = missed[0].service
            if parent.port and parent.port not in target.services[service].protocols:
                yield NearMiss(
                    route, parent.where("port"), wrong_port(parent.port, service, self._mesh), missed
                )
            elif route.namespace not in (target.namespace_of(service), *(h.caller.namespace for h in missed)):
                text = (
                    f"routes only the callers in {route.namespace}, and {_calling(missed[0])}. "
                    f"Move it to {target.namespace_of(service)}."
                )
                yield NearMiss(route, parent.where(), text, missed)


def _calling(hop: ServiceHop) -> str:
    return f"{hop.source} calls {hop.service} from {hop.caller.namespace}"
