"""Finds the Gateway through which the load enters, if there is one, and its routes."""

from collections.abc import Iterator
from dataclasses import dataclass

from chaos.policy.defaults import GATEWAY_LABEL, ROOT_NAMESPACE
from chaos.policy.effective.selection import (
    Caller,
    Choice,
    by_precedence,
    choices,
    gateways_of,
    up_to_catch_all,
)
from chaos.policy.gateway_api.gateway import KubernetesGateway, ReferenceGrant, listeners, ungranted
from chaos.policy.gateway_api.kinds import GATEWAY, TranslatedHttpRoute
from chaos.policy.hosts import covers, overlap, qualify
from chaos.policy.istio.base import Note
from chaos.policy.istio.gateway import Gateway
from chaos.policy.istio.virtual_service import MESH, VirtualService
from chaos.policy.read.manifests import B, Policies
from chaos.policy.read.unmodelled import Unmodelled
from chaos.policy.resource import Resource
from chaos.spec.target import Target


@dataclass(frozen=True)
class Ingress:
    host: str
    domain: str
    port: int
    caller: Caller
    choices: list[Choice]


@dataclass(frozen=True)
class _Binding:
    """One host of a VirtualService on one port of a Gateway."""

    domain: str
    port: int
    caller: Caller
    # Gateways that select the same proxy share its routes.
    proxy: object
    choices: list[Choice]

    def reaches(self, host: str) -> bool:
        return any(
            qualify(each.destination.host, choice.resource.namespace) == host
            for choice in self.choices
            for each in choice.rule.destinations
        )


def find_ingress(target: Target, policies: Policies, host: str | None) -> Ingress | None:
    bindings = [*_bindings(target, policies), *_attachments(policies)]
    entry = target.fqdn(target.entry_service)
    if host is None:
        domains = [each.domain for each in bindings if each.reaches(entry)]
        if not domains:
            return None
        domain = min(domains, key=lambda each: each.startswith("*"))
        host = domain.replace("*", target.entry_service)
    name, _, port = host.lower().partition(":")
    covering = [each for each in bindings if covers(each.domain, name)]
    if not covering:
        return None
    lead = min(covering, key=lambda each: (str(each.port) != port, not each.reaches(entry)))
    shared = [each for each in covering if (each.proxy, each.port) == (lead.proxy, lead.port)]
    domain = max((each.domain for each in shared), key=lambda each: (not each.startswith("*"), len(each)))
    found = {(id(c.rule), id(c.match)): c for each in shared if each.domain == domain for c in each.choices}
    if lead.choices[0].is_http_route:
        return Ingress(host, domain, lead.port, lead.caller, by_precedence(found.values()))
    ordered = sorted(found.values(), key=lambda choice: choice.takes_every_request)
    return Ingress(host, domain, lead.port, lead.caller, up_to_catch_all(ordered))


def _by_key(policies: Policies, spec: type[B]) -> dict[str, Resource[B]]:
    return {f"{each.namespace}/{each.name}": each for each in policies.of(spec)}


def given_gateways(policies: Policies) -> set[str]:
    """The namespace/name of each Gateway among the resources, of Istio or of the Gateway API."""
    return {*_by_key(policies, Gateway), *_by_key(policies, KubernetesGateway)}


def bound_routes(target: Target, policies: Policies) -> set[Resource[VirtualService]]:
    """The routes that a Gateway accepts, whichever host the load is for."""
    bindings = (*_bindings(target, policies), *_attachments(policies))
    owners = {choice.resource.id for binding in bindings for choice in binding.choices}
    return {
        route
        for route in policies.of(VirtualService)
        if not owners.isdisjoint(each.id for each in route.with_delegates)
    }


def assumed_gateways(policies: Policies) -> Iterator[Note]:
    known = {MESH, *_by_key(policies, Gateway)}
    for resource in _virtual_services(policies):
        for index, key in enumerate(gateways_of(resource)):
            if key not in known:
                why = f"the Gateway {key} was not given, so meshdrill assumes that it accepts any host on port 80."
                yield resource.spec.note(why, "gateways", index)
    gateways, grants = _by_key(policies, KubernetesGateway), policies.of(ReferenceGrant)
    for route in policies.of(TranslatedHttpRoute):
        parents = route.spec.written.parents(GATEWAY)
        for parent in parents:
            if (key := parent.key(route.namespace)) not in gateways:
                yield parent.note(
                    f"the Gateway {key} was not given, so meshdrill assumes that it accepts the route."
                )
            elif not any(listeners(route, parent, gateways[key], policies.namespaces.get(route.namespace))):
                yield parent.note(
                    f"no listener of the Gateway {key} accepts the route. Check `sectionName`, `port` and "
                    "`hostnames` against the listeners and their `allowedRoutes`."
                )
        for backend in ungranted(route, grants) if parents else ():
            why = f"no ReferenceGrant in {backend.namespace} lets a Gateway reach it, so its share gets 500."
            yield backend.note(why)


def unknown_namespaces(policies: Policies, ingress: Ingress | None) -> Iterator[Unmodelled]:
    """Finds each route that is attached only if its namespace has labels which no manifest gives."""
    gateways = _by_key(policies, KubernetesGateway)
    in_use = {choice.resource.id for choice in ingress.choices} if ingress else set()
    for route in policies.of(TranslatedHttpRoute):
        labels = policies.namespaces.get(route.namespace)
        for parent in route.spec.written.parents(GATEWAY):
            gateway = gateways.get(parent.key(route.namespace))
            certain = set(listeners(route, parent, gateway, labels, if_unknown=False))
            if gateway and (assumed := set(listeners(route, parent, gateway, labels)) - certain):
                why = (
                    f"{gateway} admits its routes by their labels, which are not known, so meshdrill assumes "
                    f"that {route} is admitted. Add the Namespace to the policies"
                )
                applies = (
                    ingress is not None and route.id in in_use and (ingress.port, ingress.domain) in assumed
                )
                yield Unmodelled("Namespace", route.namespace, parent.where(), why, applies)


def _virtual_services(policies: Policies) -> list[Resource[VirtualService]]:
    return [each for each in policies.of(VirtualService) if not isinstance(each.spec, TranslatedHttpRoute)]


def _attachments(policies: Policies) -> Iterator[_Binding]:
    gateways, grants = _by_key(policies, KubernetesGateway), policies.of(ReferenceGrant)
    for route in policies.of(TranslatedHttpRoute):
        for parent in route.spec.written.parents(GATEWAY):
            # Istio deploys a proxy for each such Gateway, in the Gateway's namespace.
            key, home = parent.key(route.namespace), parent.namespace or route.namespace
            caller = Caller(home, {GATEWAY_LABEL: parent.name}, gateways=frozenset([key]))
            denied = frozenset(each.host(route.namespace) for each in ungranted(route, grants))
            found = [each._replace(denied=denied) for each in choices(route, caller, 0)]
            for port, domain in listeners(
                route, parent, gateways.get(key), policies.namespaces.get(route.namespace)
            ):
                yield _Binding(domain, port, caller, (GATEWAY, key), found)


def _bindings(target: Target, policies: Policies) -> Iterator[_Binding]:
    gateways = _by_key(policies, Gateway)
    application_namespaces = {target.namespace_of(name) for name in target.services}
    for resource in _virtual_services(policies):
        for key in (key for key in gateways_of(resource) if key != MESH):
            gateway, home = gateways.get(key), key.partition("/")[0]
            # No manifest says where the proxy runs. A Gateway in an application's namespace uses the shared
            # proxy.
            namespace = ROOT_NAMESPACE if home in application_namespaces else home
            caller = Caller(namespace, gateway.spec.selector if gateway else {}, gateways=frozenset([key]))
            if not resource.is_visible_in(namespace):
                continue
            for port, domain in _listeners(resource, gateway):
                if found := choices(resource, caller, port):
                    yield _Binding(domain, port, caller, caller.labels if gateway else key, found)


def _listeners(
    resource: Resource[VirtualService], gateway: Resource[Gateway] | None
) -> Iterator[tuple[int, str]]:
    """The ports and domains that both a VirtualService and its Gateway cover."""
    hosts = [qualify(host, resource.namespace).lower() for host in resource.spec.hosts]
    if gateway is None:
        yield from ((80, host) for host in hosts)
        return
    servers = [server for server in gateway.spec.servers if server.routes_http]
    for server in sorted(servers, key=lambda server: server.only_redirects):
        for written in server.hosts:
            scope, _, accepted = written.lower().rpartition("/")
            if (gateway.namespace if scope == "." else scope) not in ("", "*", resource.namespace):
                continue
            for host in hosts:
                if domain := overlap(accepted, host):
                    yield server.port.number, domain
