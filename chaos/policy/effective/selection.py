"""Selects the VirtualService and the DestinationRules that apply to a caller's requests to a host."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from chaos.policy.defaults import ROOT_NAMESPACE
from chaos.policy.gateway_api.kinds import SERVICE, TranslatedHttpRoute
from chaos.policy.hosts import CLUSTER_DOMAIN, IGNORED_SERVICE, has_labels, patterns_for, qualify
from chaos.policy.istio.delegation import delegated
from chaos.policy.istio.destination_rule import DestinationRule
from chaos.policy.istio.match import Match, UriMatch
from chaos.policy.istio.virtual_service import MESH, HttpRule, VirtualService
from chaos.policy.read.manifests import Policies
from chaos.policy.resource import Resource
from chaos.spec.errors import Location
from chaos.spec.target import Target

_PATH_ORDER = ("exact", "prefix", "regex")


@dataclass(frozen=True)
class Caller:
    namespace: str
    labels: Mapping[str, str] = field(default_factory=dict)
    zone: str | None = None
    # Each is written as namespace/name. A sidecar has only "mesh".
    gateways: frozenset[str] = frozenset([MESH])

    @property
    def is_gateway(self) -> bool:
        return MESH not in self.gateways


class Choice(NamedTuple):
    """One match of one rule. Each becomes one route."""

    resource: Resource[VirtualService]
    rule: HttpRule
    match: Match | None
    # The hosts among its destinations that no ReferenceGrant lets this caller reach.
    denied: frozenset[str] = frozenset()

    @property
    def is_http_route(self) -> bool:
        return isinstance(self.resource.spec, TranslatedHttpRoute)

    @property
    def takes_every_request(self) -> bool:
        return self.match is None or self.match.takes_every_request


def caller_of(rule: Resource[DestinationRule]) -> Caller:
    """The caller that is most likely to get this rule."""
    return Caller(rule.nearest_namespace, rule.spec.selector or {})


def gateway_key(written: str, namespace: str) -> str:
    """Turns any spelling of a Gateway in a VirtualService into namespace/name."""
    if written == MESH:
        return MESH
    if "/" in written:
        return f"{namespace}{written[1:]}" if written.startswith("./") else written
    name, home, *_ = [*written.split("."), namespace]
    return f"{home}/{name}"


def gateways_of(resource: Resource[VirtualService]) -> list[str]:
    return [gateway_key(each, resource.namespace) for each in resource.spec.gateways or [MESH]]


def choices(resource: Resource[VirtualService], caller: Caller, port: int) -> list[Choice]:
    """The matches that apply to a caller on a port, up to the first one that takes every request."""
    if isinstance(resource.spec, TranslatedHttpRoute):
        return by_precedence(_each_match(resource))
    return up_to_catch_all(
        each
        for each in _each_match(resource)
        if each.match is None or _applies(each.match, each.resource.namespace, caller, port)
    )


def _each_match(resource: Resource[VirtualService]) -> Iterator[Choice]:
    for index, written in enumerate(resource.spec.http):
        owner, rules = resource, [] if written.delegate else [written]
        if delegate := resource.delegates.get(index):
            owner, rules = delegate, delegated(resource, index)
        for rule in rules:
            matches: list[Match | None] = [*rule.match] or [None]
            yield from (Choice(owner, rule, match) for match in matches)


def up_to_catch_all(ordered: Iterable[Choice]) -> list[Choice]:
    found = []
    for choice in ordered:
        found.append(choice)
        if choice.takes_every_request:
            break
    return found


def by_precedence(of_routes: Iterable[Choice]) -> list[Choice]:
    """Sorts the matches of HTTPRoutes. Istio puts a regular expression after any prefix, even /."""

    def rank(choice: Choice) -> tuple[object, ...]:
        match, route = choice.match or Match(uri=UriMatch(prefix="/")), choice.resource
        assert match.uri is not None
        kind, text = match.uri.test
        detail = (-len(text), match.method is None, -len(match.headers), -len(match.queryParams))
        return _PATH_ORDER.index(kind), *detail, *route.creation_order[:2], route.namespace, route.name

    return up_to_catch_all(sorted(of_routes, key=rank))


def _applies(match: Match, namespace: str, caller: Caller, port: int) -> bool:
    if match.port not in (0, port):
        return False
    if match.gateways:
        return any(gateway_key(each, namespace) in caller.gateways for each in match.gateways)
    return has_labels(caller.labels, match.sourceLabels) and match.sourceNamespace in ("", caller.namespace)


def mesh_hosts(resource: Resource[Any]) -> dict[str, Callable[[], Location]]:
    """The full hosts that a resource is written for. A route counts only for sidecars.

    Each comes with a function that finds its line, because that is slow in a large file.
    """
    spec, namespace = resource.spec, resource.namespace
    if isinstance(spec, DestinationRule):
        return {qualify(host, namespace): partial(spec.where_host, host) for host in spec.hosts}
    if isinstance(spec, TranslatedHttpRoute):
        return {each.host(namespace): partial(each.where, "name") for each in spec.written.parents(SERVICE)}
    if isinstance(spec, VirtualService) and MESH in gateways_of(resource):
        return {
            qualify(host, namespace): partial(spec.where, "hosts", n) for n, host in enumerate(spec.hosts)
        }
    return {}


def _serves(resource: Resource[VirtualService], caller: Caller, host: str, port: int) -> bool:
    if not isinstance(resource.spec, TranslatedHttpRoute):
        return resource.is_visible_in(caller.namespace)
    # A route that is not in its Service's namespace applies only to callers in its own namespace.
    return any(
        (each.host(resource.namespace), each.port or port) == (host, port)
        and resource.namespace in (each.namespace or resource.namespace, caller.namespace)
        for each in resource.spec.written.parents(SERVICE)
    )


class Selection:
    def __init__(self, policies: Policies) -> None:
        self._virtual_services: dict[str, list[Resource[VirtualService]]] = defaultdict(list)
        for service in policies.of(VirtualService):
            for host in mesh_hosts(service):
                self._virtual_services[host].append(service)
        self._destination_rules: dict[tuple[str, str], list[Resource[DestinationRule]]] = defaultdict(list)
        self._by_host: dict[str, list[Resource[DestinationRule]]] = defaultdict(list)
        for rule in policies.of(DestinationRule):
            for host in mesh_hosts(rule):
                self._destination_rules[rule.namespace, host].append(rule)
                self._by_host[host].append(rule)

    def rules_covering(self, host: str) -> list[Resource[DestinationRule]]:
        """The DestinationRules of any namespace that cover a host. The most specific comes first."""
        return [rule for pattern in patterns_for(host) for rule in self._by_host.get(pattern, ())]

    def sidecar_choices(self, caller: Caller, host: str, port: int) -> list[Choice]:
        """The matches of one VirtualService, or of the HTTPRoutes of one namespace. There may be none."""

        def distance(resource: Resource[VirtualService]) -> int:
            is_near = resource.namespace == caller.namespace
            if "*" not in resource.exported_to:
                return int(not is_near)
            return 2 if is_near and isinstance(resource.spec, TranslatedHttpRoute) else 3

        for pattern in patterns_for(host):
            named = self._virtual_services.get(pattern, ())
            if visible := [each for each in named if _serves(each, caller, host, port)]:
                routes = (choices(each, caller, port) for each in sorted(visible, key=distance))
                first = next(filter(None, routes), [])
                if not first or not first[0].is_http_route:
                    return first
                beside = (each for each in visible if each.namespace == first[0].resource.namespace)
                return by_precedence(c for each in beside for c in _each_match(each) if c.is_http_route)
        return []

    def destination_rules(self, caller: Caller, host: str, home: str) -> list[Resource[DestinationRule]]:
        """The rules that are merged into one, oldest first. `home` is the namespace of the host."""
        for step, namespace in enumerate((caller.namespace, home, ROOT_NAMESPACE)):
            # Mesh-wide rules come last even for a caller in the root namespace, such as the ingress gateway.
            private_only = step == 0 and namespace == ROOT_NAMESPACE
            for pattern in patterns_for(host):
                visible = [
                    each
                    for each in self._destination_rules.get((namespace, pattern), ())
                    if each.is_visible_in(caller.namespace) and not (private_only and "*" in each.exported_to)
                ]
                if visible:
                    return _merged(visible, caller)
        return []


def _merged(rules: list[Resource[DestinationRule]], caller: Caller) -> list[Resource[DestinationRule]]:
    fitting = [each for each in rules if has_labels(caller.labels, each.spec.selector or {})]
    first = min(fitting, key=lambda each: each.spec.selector is None, default=None)
    if first is None:
        return []
    return [
        each
        for each in fitting
        if each.spec.selector == first.spec.selector
        and ("*" in each.exported_to or each.exported_to >= first.exported_to)
    ]


class LeftOut:
    """The services that exist but that the target lists under `ignore`. Rules for them are not mistakes."""

    def __init__(self, target: Target) -> None:
        names = (
            each.removeprefix(IGNORED_SERVICE) for each in target.ignore if each.startswith(IGNORED_SERVICE)
        )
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
        # A call to a service of the target takes that service's rules, wherever they lead.
        is_for_others = all(
            host in self.hosts or not host.endswith(CLUSTER_DOMAIN) for host in mesh_hosts(resource)
        )
        return is_for_others and self._has((each.destination.host for each in rule.destinations), resource)

    def _has(self, written: Iterable[str], resource: Resource[Any]) -> bool:
        hosts = {qualify(host, resource.namespace) for host in written}
        return bool(hosts) and hosts <= self.hosts
