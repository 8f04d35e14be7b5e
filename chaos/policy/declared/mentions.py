"""What the resources reveal about the mesh that they were written for. `init` builds a target from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from chaos.policy.defaults import EJECTION_CAP
from chaos.policy.gateway_api.kinds import GROUP
from chaos.policy.hosts import qualify
from chaos.policy.istio.destination_rule import DestinationRule
from chaos.policy.istio.virtual_service import MESH, VirtualService
from chaos.policy.read.fields import items, port, text, value
from chaos.policy.read.kinds import group_of
from chaos.policy.read.manifests import Policies
from chaos.policy.resource import Resource
from chaos.spec.document import Document


@dataclass
class Mention:
    ports: list[int] = field(default_factory=list)
    # The ports to which an HTTP rule sends requests.
    routed_ports: list[int] = field(default_factory=list)
    # The labels of each subset that a DestinationRule defines, by name.
    subsets: dict[str, dict[str, str]] = field(default_factory=dict)
    routed_subsets: list[str] = field(default_factory=list)
    # The hosts whose rules send requests here on the same port on which they arrived.
    same_port_as: list[str] = field(default_factory=list)
    routes_to: list[str] = field(default_factory=list)
    # The labels and namespace of each kind of caller that a rule singles out.
    callers: list[tuple[dict[str, str], str]] = field(default_factory=list)
    ejection_cap: int | None = None
    has_locality: bool = False
    over_http: bool = False
    over_tcp: bool = False
    behind_gateway: bool = False


class Mentions:
    def __init__(self, policies: Policies, documents: Sequence[Document], namespace: str) -> None:
        self.by_host: dict[str, Mention] = {}
        self.localities: list[str] = []
        # These are as written, so they may have wildcards.
        self.gateway_hosts: list[str] = []
        for service in policies.of(VirtualService):
            # HTTPRoutes are read as written, since one that is not modelled still names services.
            if service.kind == "VirtualService":
                self._read_virtual_service(service)
        for document in documents:
            if document.data.get("kind") == "HTTPRoute" and group_of(document) == GROUP:
                self._read_route(document.data, text(document.data, "metadata", "namespace") or namespace)
        for rule in policies.of(DestinationRule):
            self._read_destination_rule(rule)

    def _of(self, host: str, namespace: str) -> Mention:
        if host.startswith("*"):
            return Mention()
        return self.by_host.setdefault(qualify(host.lower(), namespace).rstrip("."), Mention())

    def _read_virtual_service(self, resource: Resource[VirtualService]) -> None:
        spec, namespace = resource.spec, resource.namespace
        at_gateway = any(each != MESH for each in spec.gateways)
        if at_gateway and spec.http:
            self.gateway_hosts += [qualify(host, namespace) for host in spec.hosts]
        # In a rule for a gateway, a host that does not name a Service is the name that users type.
        hosts = [
            qualify(host, namespace)
            for host in spec.hosts
            if not at_gateway or (MESH in spec.gateways and ".svc." in qualify(host, namespace))
        ]
        called = [self._of(host, namespace) for host in hosts]
        rules = [(rule, each.namespace) for each in resource.with_delegates for rule in each.spec.http]
        for mention in called:
            mention.over_http |= bool(spec.http)
            mention.over_tcp |= not spec.http
            for match in (match for rule, _ in rules for match in rule.match):
                mention.ports += [match.port] if match.port and not at_gateway else []
                if match.sourceLabels or match.sourceNamespace:
                    mention.callers.append((match.sourceLabels, match.sourceNamespace))
        for rule, home in rules:
            served = [each.destination for each in rule.destinations]
            others = [each.destination for each in rule.route if not each.weight]
            mirrors = [each for each, _ in rule.mirrored]
            for mention in called:
                mention.routes_to += [qualify(each.host, home) for each in (*served, *mirrors)]
            for destination in (*served, *others, *mirrors):
                mention = self._of(destination.host, home)
                mention.over_http = True
                mention.behind_gateway |= at_gateway and any(destination is each for each in served)
                mention.routed_subsets += [destination.subset] if destination.subset else []
                if destination.port:
                    mention.ports.append(destination.port.number)
                    mention.routed_ports.append(destination.port.number)
                else:
                    mention.same_port_as += hosts[:1]
        for route in (route for rule in (*spec.tcp, *spec.tls) for route in items(rule, "route")):
            self._of(text(route, "destination", "host") or "*", namespace).over_tcp = True

    def _read_route(self, data: Any, namespace: str) -> None:
        def services(references: list[Any], default_kind: str = "Service") -> Iterator[tuple[str, Mention]]:
            for each in references:
                if (text(each, "kind") or default_kind) in ("Service", "Hostname") and text(each, "name"):
                    host = qualify(text(each, "name"), text(each, "namespace") or namespace)
                    mention = self._of(host, namespace)
                    mention.over_http = True
                    numbers = list(filter(None, [port(each, "port")]))
                    mention.ports += numbers
                    mention.routed_ports += numbers
                    yield host, mention

        parents = items(data, "spec", "parentRefs")
        at_gateway = any(text(parent, "kind") in ("", "Gateway") for parent in parents)
        if at_gateway:
            self.gateway_hosts += map(text, items(data, "spec", "hostnames") or ["*"])
        called = [mention for _, mention in services(parents, "Gateway")]
        for rule in items(data, "spec", "rules"):
            mirrors = [value(each, "requestMirror", "backendRef") for each in items(rule, "filters")]
            for reference in (*items(rule, "backendRefs"), *mirrors):
                for host, mention in services([reference]):
                    if text(reference, "weight") != "0":
                        mention.behind_gateway |= at_gateway and reference not in mirrors
                        for parent in called:
                            parent.routes_to.append(host)

    def _read_destination_rule(self, resource: Resource[DestinationRule]) -> None:
        spec = resource.spec
        # Only an XBackendTrafficPolicy has several hosts, and it says nothing else about them.
        mention, *_ = [self._of(host, resource.namespace) for host in spec.hosts]
        for subset in spec.subsets:
            mention.subsets.setdefault(subset.name, subset.labels)
        if spec.selector:
            mention.callers.append((spec.selector, resource.namespace))
        for policy in filter(None, (spec.trafficPolicy, *(each.trafficPolicy for each in spec.subsets))):
            mention.ports += [entry.port.number for entry in policy.portLevelSettings]
        for each, _ in spec.policies():
            if each.outlierDetection:
                mention.ejection_cap = each.outlierDetection.maxEjectionPercent or EJECTION_CAP
            if each.locality:
                mention.has_locality = True
                self.localities += [name for _, names in each.locality.entries for name in names]
