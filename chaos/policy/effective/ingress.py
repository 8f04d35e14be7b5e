"""Finds the Gateway through which the load enters, if there is one, and its routes."""

from collections.abc import Iterator
from typing import Any, NamedTuple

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
from chaos.policy.read.manifests import Policies
from chaos.policy.read.unmodelled import Unmodelled
from chaos.policy.resource import Resource
from chaos.spec.target import Target


class Binding(NamedTuple):
    """One host of a route on one port of a Gateway."""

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


class Gateways:
    """Binds each route to the Gateways that it names."""

    def __init__(self, target: Target, policies: Policies) -> None:
        self._target, self._policies = target, policies
        self._istio = {f"{each.namespace}/{each.name}": each for each in policies.of(Gateway)}
        self._kubernetes = {f"{each.namespace}/{each.name}": each for each in policies.of(KubernetesGateway)}
        self._application_namespaces = {target.namespace_of(name) for name in target.services}
        self._grants = policies.of(ReferenceGrant)
        self._bindings: list[Binding] = []
        # Each route that is attached only if its namespace has labels which no manifest gives, with the
        # ports and domains that this is about.
        self._assumed: list[tuple[Resource[Any], set[tuple[int, str]], Unmodelled]] = []
        # What was assumed, and what a Gateway refuses.
        self.notes: list[Note] = []
        for resource in policies.of(VirtualService):
            if resource.kind == "VirtualService":
                self._bind(resource)
        for route in policies.of(TranslatedHttpRoute):
            self._attach(route)
        self._bound = {choice.resource.id for binding in self._bindings for choice in binding.choices}

    def is_given(self, key: str) -> bool:
        """Whether the Gateway with this namespace/name is among the resources."""
        return key in self._istio or key in self._kubernetes

    def is_bound(self, route: Resource[VirtualService]) -> bool:
        """Whether a Gateway accepts the route, whichever host the load is for."""
        return any(each.id in self._bound for each in route.with_delegates)

    def default_host(self) -> str | None:
        """A Host header with which a Gateway leads to the target's entry service."""
        entry = self._target.entry_service
        domains = [each.domain for each in self._bindings if each.reaches(self._target.fqdn(entry))]
        return min(domains, key=lambda each: each.startswith("*")).replace("*", entry) if domains else None

    def ingress(self, host: str) -> Binding | None:
        """The binding for a Host header, with the routes of all those that share its proxy, port and domain."""
        entry = self._target.fqdn(self._target.entry_service)
        name, _, port = host.lower().partition(":")
        covering = [each for each in self._bindings if covers(each.domain, name)]
        if not covering:
            return None
        lead = min(covering, key=lambda each: (str(each.port) != port, not each.reaches(entry)))
        shared = [each for each in covering if (each.proxy, each.port) == (lead.proxy, lead.port)]
        domain = max((each.domain for each in shared), key=lambda each: (not each.startswith("*"), len(each)))
        found = {
            (id(c.rule), id(c.match)): c for each in shared if each.domain == domain for c in each.choices
        }
        if lead.choices[0].is_http_route:
            return lead._replace(domain=domain, choices=by_precedence(found.values()))
        ordered = sorted(found.values(), key=lambda choice: choice.takes_every_request)
        return lead._replace(domain=domain, choices=up_to_catch_all(ordered))

    def unknown_namespaces(self, ingress: Binding | None) -> Iterator[Unmodelled]:
        in_use = {(c.resource.id, ingress.port, ingress.domain) for c in ingress.choices} if ingress else ()
        for route, addresses, namespace in self._assumed:
            yield namespace._replace(applies=any((route.id, *each) in in_use for each in addresses))

    def _bind(self, resource: Resource[VirtualService]) -> None:
        for index, key in enumerate(gateways_of(resource)):
            if key == MESH:
                continue
            gateway, home = self._istio.get(key), key.partition("/")[0]
            if gateway is None:
                why = f"the Gateway {key} was not given, so meshdrill assumes that it accepts any host on port 80."
                self.notes.append(resource.spec.note(why, "gateways", index))
            # No manifest says where the proxy runs. A Gateway in an application's namespace uses the shared
            # proxy.
            namespace = ROOT_NAMESPACE if home in self._application_namespaces else home
            caller = Caller(namespace, gateway.spec.selector if gateway else {}, gateways=frozenset([key]))
            for port, domain in _listeners(resource, gateway) if resource.is_visible_in(namespace) else ():
                if found := choices(resource, caller, port):
                    self._bindings.append(
                        Binding(domain, port, caller, caller.labels if gateway else key, found)
                    )

    def _attach(self, route: Resource[TranslatedHttpRoute]) -> None:
        parents, labels = route.spec.written.parents(GATEWAY), self._policies.namespaces.get(route.namespace)
        refused = ungranted(route, self._grants) if parents else []
        denied = frozenset(each.host(route.namespace) for each in refused)
        for parent in parents:
            # Istio deploys a proxy for each such Gateway, in the Gateway's namespace.
            key, home = parent.key(route.namespace), parent.namespace or route.namespace
            caller = Caller(home, {GATEWAY_LABEL: parent.name}, gateways=frozenset([key]))
            found = [each._replace(denied=denied) for each in choices(route, caller, 0)]
            gateway = self._kubernetes.get(key)
            accepted = list(listeners(route, parent, gateway, labels))
            self._bindings += [
                Binding(domain, port, caller, (GATEWAY, key), found) for port, domain in accepted
            ]
            if gateway is None:
                why = f"the Gateway {key} was not given, so meshdrill assumes that it accepts the route."
                self.notes.append(parent.note(why))
            elif not accepted:
                why = (
                    f"no listener of the Gateway {key} accepts the route. Check `sectionName`, `port` and "
                    "`hostnames` against the listeners and their `allowedRoutes`."
                )
                self.notes.append(parent.note(why))
            elif assumed := set(accepted) - set(listeners(route, parent, gateway, labels, if_unknown=False)):
                why = (
                    f"{gateway} admits its routes by their labels, which are not known, so meshdrill assumes "
                    f"that {route} is admitted. Add the Namespace to the policies"
                )
                namespace = Unmodelled("Namespace", route.namespace, parent.where(), why, applies=False)
                self._assumed.append((route, assumed, namespace))
        for backend in refused:
            why = f"no ReferenceGrant in {backend.namespace} lets a Gateway reach it, so its share gets 500."
            self.notes.append(backend.note(why))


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
