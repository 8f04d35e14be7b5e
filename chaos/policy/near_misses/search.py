"""What the searches for near misses share: who calls whom under which rules, and which hosts are alike."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from chaos.policy.declared.policy import DeclaredPolicy
from chaos.policy.effective.matching import SentRequest, route_match
from chaos.policy.effective.outbound import Outbound
from chaos.policy.effective.selection import Caller
from chaos.policy.hosts import CLUSTER_DOMAIN, Services
from chaos.policy.istio.match import Match
from chaos.policy.istio.virtual_service import HttpRule, VirtualService
from chaos.policy.resource import Resource, owner_of
from chaos.spec.errors import Location
from chaos.spec.load import Load
from chaos.spec.spelling import is_alike
from chaos.spec.target import EDGE
from chaos.spec.url_paths import as_called, encoded

# A host of two labels with any other ending is read as NAME.NAMESPACE.
_PUBLIC_DOMAINS = ("com", "org", "net", "io")


class NearHost(NamedTuple):
    service: str
    # The host is well formed, so it may be a real service that the target leaves out.
    may_exist: bool


def near_services(host: str, services: Services) -> list[NearHost]:
    """The services that a host was probably meant for, if it names none."""
    if services.matching(host):
        return []
    name, *domain = host.lower().rstrip(".").split(".")
    is_full = host.islower() and len(domain) == 4 and host.endswith(CLUSTER_DOMAIN)
    is_in_cluster = (len(domain) == 1 and domain[0] not in _PUBLIC_DOMAINS) or any(
        is_alike(label, word) for label in domain for word in ("svc", "cluster")
    )
    found = []
    for own_host, service in services.by_host.items():
        is_external = services.is_external(service)
        names = {service} if is_external else {service, own_host.partition(".")[0]}
        namespace = services.target.namespace_of(service)
        is_beside = is_in_cluster and is_alike(domain[0], namespace)
        if is_external and is_alike(host, own_host):
            found.append(NearHost(service, may_exist=True))
        elif is_in_cluster and name in (*names, "*"):
            found.append(NearHost(service, may_exist=(is_full or name == "*") and not is_beside))
        elif is_beside and any(is_alike(_without_suffix(name), _without_suffix(each)) for each in names):
            found.append(NearHost(service, may_exist=is_full))
    return found


def _without_suffix(name: str) -> str:
    return name.removesuffix("-service").removesuffix("-svc")


@dataclass(frozen=True, eq=False)
class ServiceHop:
    """One kind of caller, a service that it calls, and the policy that it gets for those calls."""

    source: str
    caller: Caller
    service: str
    # The ids of the rules that apply.
    rules: frozenset[str]
    # The subsets that it is routed to. None is the whole service.
    subsets: frozenset[str | None]

    def gets(self, resource: Resource[Any]) -> bool:
        return resource.id in self.owners or any(map(self.gets, resource.delegates.values()))

    @cached_property
    def owners(self) -> set[str]:
        return set(map(owner_of, self.rules))


class NearMiss(NamedTuple):
    resource: Resource[Any]
    where: Location
    # What is wrong, and what to change.
    text: str
    # The near miss matters to a run that uses one of these hops.
    hops: list[ServiceHop]
    # It matters only if a request took the rule with this id, or only if none did.
    if_rule: str | None = None
    unless_rule: str | None = None
    # The rule does apply, but it sends its requests nowhere. A check that fails because of that is right.
    is_dead_end: bool = False
    # It matters only if a path that is really sent nearly matches this one, and matches no other better.
    uri: str | None = None


class MeshIndex:
    """The hops of a mesh, indexed for the searches."""

    def __init__(
        self,
        declared: DeclaredPolicy,
        proxies: Iterable[tuple[str, Caller, Outbound]],
        load: Load,
        only: Collection[str] | None,
    ) -> None:
        """`only` has the ids of the resources to search. Only those can show that another is for other callers."""
        self.declared, self.load = declared, load
        self.services, self.target = declared.services, declared.target
        in_force = (each for each in declared.policies.resources if not each.replaced_at)
        self.resources: list[Resource[Any]] = [each for each in in_force if only is None or each.id in only]
        # Each search compares a host with every service, and many rules name the same host.
        self.near_services = cache(partial(near_services, services=self.services))
        self.hops = [hop for proxy in proxies for hop in _hops(*proxy)]
        self._hops_to: dict[str, list[ServiceHop]] = defaultdict(list)
        self._hops_with: dict[str, list[ServiceHop]] = defaultdict(list)
        for hop in self.hops:
            self._hops_to[hop.service].append(hop)
            for owner in hop.owners:
                self._hops_with[owner].append(hop)
        self.gateway_hops = [hop for hop in self.hops if hop.caller.is_gateway]
        self._routes = {each.id: each for each in declared.policies.of(VirtualService)}

    def hops_with(self, resource: Resource[Any]) -> list[ServiceHop]:
        """The hops to which the resource, or one of its delegates, applies."""
        return list(
            dict.fromkeys(hop for each in resource.with_delegates for hop in self._hops_with[each.id])
        )

    def routes_on(self, hops: list[ServiceHop]) -> list[Resource[VirtualService]]:
        owners = {owner for hop in hops for owner in hop.owners}
        return [self._routes[each] for each in sorted(owners) if each in self._routes]

    def hops_to(self, *services: str) -> list[ServiceHop]:
        return [hop for service in services for hop in self._hops_to[service]]

    def meant_by(self, host: str) -> list[str]:
        return self.services.matching(host) or [each.service for each in self.near_services(host)]

    def requests(self, hop: ServiceHop) -> list[SentRequest] | None:
        """The paths and methods that are sent on a hop, or None if the user's own code chooses them."""
        if hop.source == EDGE:
            if self.load.locustfile:
                return None
            return [SentRequest.to("", each.method, encoded(each.path), {}) for each in self.load.requests]
        caller = self.target.services[hop.source]
        calls = (call for call, _ in caller.every_call() if call.service == hop.service)
        return None if caller.is_own else [SentRequest.to("", c.method, as_called(c.path), {}) for c in calls]

    def could_take(self, hop: ServiceHop, match: Match, *, by_segment: bool = False) -> bool:
        """Whether a request on this hop may have the match's path and method."""
        if (requests := self.requests(hop)) is None:
            return True
        path_and_method = Match(uri=match.uri, ignoreUriCase=match.ignoreUriCase, method=match.method)
        return any(map(route_match(path_and_method, by_segment=by_segment).accepts, requests))

    def hops_that_could_take(self, rule: HttpRule, hops: list[ServiceHop]) -> list[ServiceHop]:
        return [hop for hop in hops if not rule.match or any(self.could_take(hop, m) for m in rule.match)]


def _hops(source: str, caller: Caller, outbound: Outbound) -> Iterator[ServiceHop]:
    rules, subsets = defaultdict[str | None, set[str]](set), defaultdict[str, set[str | None]](set)
    for route in outbound.routes.values():
        rules[route.service].update(filter(None, [route.rule]))
    for cluster in outbound.clusters:
        rules[cluster.service].update(cluster.rules)
        subsets[cluster.service].add(cluster.subset)
    for service in filter(None, rules):
        yield ServiceHop(source, caller, service, frozenset(rules[service]), frozenset(subsets[service]))


def nearly_has(labels: Mapping[str, str], wanted: Mapping[str, str]) -> bool:
    """A target rarely lists all of a pod's labels, so a label that it lacks may still match."""
    return all(key not in labels or is_alike(labels[key], value) for key, value in wanted.items())


def describe_labels(labels: Mapping[str, str]) -> str:
    return ", ".join(f"{key}={value}" for key, value in labels.items()) or "no labels"


def wrong_labels(wanted: Mapping[str, str], hop: ServiceHop) -> str:
    return (
        f"asks for callers with {describe_labels(wanted)}, and {hop.source}, which calls {hop.service}, has "
        f"{describe_labels(hop.caller.labels)}. Correct the labels here or in the target."
    )


def wrong_port(port: int, service: str, mesh: MeshIndex) -> str:
    ports = " or ".join(map(str, mesh.target.services[service].protocols))
    return f"names port {port}, which {service} does not have. Write {ports}, or set `port` in the target."
