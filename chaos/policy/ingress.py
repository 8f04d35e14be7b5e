"""Whether the load enters through a Gateway, and by which of its routes."""

from collections.abc import Iterator
from dataclasses import dataclass

from chaos.policy.defaults import ROOT_NAMESPACE
from chaos.policy.hosts import covers, qualify
from chaos.policy.istio.block import Note
from chaos.policy.istio.gateway import Gateway
from chaos.policy.istio.virtual_service import MESH, VirtualService
from chaos.policy.manifests import Policies
from chaos.policy.resource import Resource
from chaos.policy.selection import Caller, Choice, choices, gateways_of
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
    reaches_entry: bool


def find_ingress(target: Target, policies: Policies, host: str | None) -> Ingress | None:
    bindings = list(_bindings(target, policies))
    if host is None:
        domains = [each.domain for each in bindings if each.reaches_entry]
        if not domains:
            return None
        domain = min(domains, key=lambda each: each.startswith("*"))
        host = domain.replace("*", target.entry_service)
    name, _, port = host.lower().partition(":")
    covering = [each for each in bindings if covers(each.domain, name)]
    if not covering:
        return None
    lead = min(covering, key=lambda each: (str(each.port) != port, not each.reaches_entry))
    shared = [each for each in covering if (each.proxy, each.port) == (lead.proxy, lead.port)]
    domain = max((each.domain for each in shared), key=lambda each: (not each.startswith("*"), len(each)))
    found = {(id(c.rule), id(c.match)): c for each in shared if each.domain == domain for c in each.choices}
    ordered = sorted(found.values(), key=lambda choice: choice.takes_every_request)
    last = next((n for n, choice in enumerate(ordered) if choice.takes_every_request), len(ordered))
    return Ingress(host, domain, lead.port, lead.caller, ordered[: last + 1])


def _gateways(policies: Policies) -> dict[str, Resource[Gateway]]:
    return {f"{each.namespace}/{each.name}": each for each in policies.of(Gateway)}


def assumed_gateways(policies: Policies) -> Iterator[Note]:
    known = {MESH, *_gateways(policies)}
    for resource in policies.of(VirtualService):
        for index, key in enumerate(gateways_of(resource)):
            if key not in known:
                why = f"the Gateway {key} was not given, so it is taken to accept any host on port 80."
                yield resource.spec.note(why, "gateways", index)


def _bindings(target: Target, policies: Policies) -> Iterator[_Binding]:
    gateways, entry = _gateways(policies), target.fqdn(target.entry_service)
    application_namespaces = {target.namespace_of(name) for name in target.services}
    for resource in policies.of(VirtualService):
        for key in (key for key in gateways_of(resource) if key != MESH):
            gateway, home = gateways.get(key), key.partition("/")[0]
            # No manifest says where the proxy runs. A Gateway beside an application uses the shared one.
            namespace = ROOT_NAMESPACE if home in application_namespaces else home
            caller = Caller(namespace, gateway.spec.selector if gateway else {}, gateways=frozenset([key]))
            if not resource.is_visible_in(namespace):
                continue
            for port, domain in _listeners(resource, gateway):
                if found := choices(resource, caller, port):
                    hosts = (each.destination.host for choice in found for each in choice.rule.destinations)
                    reaches_entry = any(qualify(host, resource.namespace) == entry for host in hosts)
                    yield _Binding(
                        domain, port, caller, caller.labels if gateway else key, found, reaches_entry
                    )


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
                if covers(accepted, host) or covers(host, accepted):
                    yield server.port.number, host if covers(accepted, host) else accepted
