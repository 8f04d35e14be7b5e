"""The policy of a whole mesh: what the edge and each sidecar get, and what in the resources reaches none."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from chaos.policy.declared.policy import DeclaredPolicy
from chaos.policy.defaults import IstioVersion, inbound_retries
from chaos.policy.effective.cluster import Cluster, Inbound, find_subset, traffic_for
from chaos.policy.effective.coverage import ListedRule, RuleReach, contested_budgets, tcp_routes
from chaos.policy.effective.defences import with_defences
from chaos.policy.effective.ingress import Gateways
from chaos.policy.effective.outbound import Outbound, OutboundBuilder
from chaos.policy.effective.selection import Caller
from chaos.policy.istio.virtual_service import VirtualService
from chaos.policy.near_misses.gateways import GatewaySearch
from chaos.policy.near_misses.resources import ResourceSearch
from chaos.policy.near_misses.rules import search_rules, search_source_hashes, uris_of
from chaos.policy.near_misses.search import MeshIndex, NearMiss
from chaos.policy.read.manifests import Policies
from chaos.policy.read.unmodelled import Unmodelled
from chaos.policy.resource import owner_of
from chaos.spec.errors import Location
from chaos.spec.load import Load
from chaos.spec.target import EDGE, Pod, Target


class MeshPolicy:
    """Pods that are alike share one Outbound."""

    def __init__(
        self,
        target: Target,
        policies: Policies,
        host: str | None,
        istio_version: IstioVersion = None,
        *,
        earlier: "MeshPolicy | None" = None,
        check_route_count: Callable[[Pod | None, int], None] | None = None,
    ) -> None:
        """`host` is the load's Host header, if it gives one. Raises InputError."""
        self.target, self.policies, self._version = target, policies, istio_version
        self._host, self._check_route_count = host, check_route_count
        # The clusters of each kind of pod before its defences change them. The key None is the edge.
        self._clusters: dict[object, list[Cluster]] = dict(earlier._clusters) if earlier else {}
        self.declared = DeclaredPolicy(target, policies)
        self._services, self._selection = self.declared.services, self.declared.selection
        self._gateways = Gateways(target, policies)
        asked = host or self._gateways.default_host()
        self._ingress = self._gateways.ingress(asked) if asked else None
        self.edge_is_gateway = self._ingress is not None
        own_host = target.services[target.entry_service].host or target.entry_service
        self.edge_host = (asked if self._ingress else host) or own_host
        self.not_applied = [*policies.not_applied, *self._gateways.notes]
        if left_out := self.declared.left_out.hosts:
            text = f"the rules for each service that is left out under `ignore` ({len(left_out):,} in all)."
            self.not_applied.append((Location(f'target "{target.name}"'), text))
        self._edge = self._build_edge()
        self._sidecars: dict[object, Outbound] = {}
        # These are built now, so that a policy which cannot be drilled is refused before anything starts.
        for pod in target.pods:
            self.outbound(pod)

    def outbound(self, pod: Pod | None) -> Outbound:
        """The routes and clusters of a pod's sidecar, or of the edge if `pod` is None."""
        if pod is None:
            return self._edge
        key = pod.likeness
        if key not in self._sidecars:
            builder = self._builder(pod)
            for service in self.target.callees(pod.service):
                for port in self.target.services[service].protocols:
                    builder.add_service(service, port, self._services.domains(service, port, pod.namespace))
            self._sidecars[key] = self._finish(builder, pod)
        return self._sidecars[key]

    def after(self, earlier: "MeshPolicy") -> "MeshPolicy":
        """This policy as it is when it replaces another in a running mesh.

        As in Istio, a cluster that no route uses any more stays for as long as its subset is defined. A
        request that is in progress may still be retried on it.
        """
        return MeshPolicy(self.target, self.policies, self._host, self._version, earlier=earlier)

    def inbound(self, pod: Pod, port: int) -> Inbound:
        host, protocol = self.target.fqdn(pod.service), self.target.services[pod.service].protocols[port]
        if self._services.is_external(pod.service):
            # The real server has no sidecar. The drill gives it one only to inject faults.
            return Inbound(port, protocol, 0, traffic_for([], port))
        rules = self._selection.destination_rules(Caller(pod.namespace), host, pod.namespace)
        traffic = traffic_for([rule for rule in rules if not rule.spec.workloadSelector], port)
        return Inbound(port, protocol, inbound_retries(self._version, protocol), traffic)

    @cached_property
    def inbound_rules(self) -> dict[str, list[str]]:
        """For each service, the ids of the rules that its own sidecars apply to the requests that arrive."""
        servers = {pod.service: pod for pod in self.target.pods}
        return {
            name: [
                rule
                for port in self.target.services[name].protocols
                for rule in self.inbound(pod, port).rules
            ]
            for name, pod in servers.items()
        }

    @cached_property
    def rules(self) -> list[ListedRule]:
        """Every rule that was read, whether or not it reaches a caller."""
        proxies = [self._edge, *self._sidecars.values()]
        return RuleReach(self.declared, proxies, self.inbound_rules, self.edge_host).rules()

    def uris_to(self, service: str) -> list[str]:
        """The paths that rules match for requests to a service, from callers whose paths are not known."""
        return sorted(self._uris.get(service, ()))

    @cached_property
    def _uris(self) -> dict[str | None, set[str]]:
        by_rule = {
            each.rule_id(rule): uris_of(rule)
            for each in self.policies.of(VirtualService)
            for rule in each.spec.http
        }
        found = defaultdict[str | None, set[str]](set)
        for pod in (
            None,
            *(each for each in self.target.pods if self.target.services[each.service].is_own),
        ):
            routes = self.outbound(pod).routes.values()
            # At a gateway, a request that misses a rule may go to another service.
            anywhere = {each.service for each in routes} if pod is None else None
            for route in routes:
                if uris := by_rule.get(route.rule or ""):
                    for service in anywhere or [route.service]:
                        found[service].update(uris)
        return found

    def near_misses(self, load: Load, only: Collection[str] | None = None) -> list[NearMiss]:
        """Finds the near misses that the target does not `ignore`. `only` has the ids of the resources to search."""
        callers = {pod.likeness: pod for pod in self.target.pods}.values()
        proxies = [
            (pod.service if pod else EDGE, self._caller(pod), self.outbound(pod)) for pod in (None, *callers)
        ]
        mesh = MeshIndex(self.declared, proxies, load, only)
        found = (
            *ResourceSearch(mesh),
            *GatewaySearch(mesh, self._gateways, self.edge_host),
            *search_rules(mesh),
            *search_source_hashes(mesh),
        )
        return [each for each in found if not self.target.ignores(each.resource.kind, each.resource.name)]

    @cached_property
    def unmodelled(self) -> list[Unmodelled]:
        found = [
            Unmodelled(gap.kind, gap.name, where, gap.why, gap.applies_to(self._services))
            for gap, where in self.policies.gaps
        ]
        found += tcp_routes(self.policies, self._services)
        found += self._gateways.unknown_namespaces(self._ingress)
        found += contested_budgets(self.policies, self._services)
        where = Location(f'target "{self.target.name}"')
        return found + [
            Unmodelled("Service", name, where, "gRPC is drilled as HTTP", applies=False)
            for name, service in self.target.services.items()
            if "grpc" in service.protocols.values()
        ]

    @cached_property
    def matched_headers(self) -> set[str]:
        """The lower-case names of the headers that some rule matches on."""
        rules = [rule for each in self.policies.of(VirtualService) for rule in each.spec.http]
        matches = [match for rule in rules for match in rule.match]
        return {name.lower() for match in matches for name in (*match.headers, *match.withoutHeaders)}

    def _finish(self, builder: OutboundBuilder, pod: Pod | None) -> Outbound:
        key, outbound = pod and pod.likeness, builder.build()
        names = {cluster.name for cluster in outbound.clusters}
        kept = [
            each for each in self._clusters.get(key, ()) if each.name not in names and self._is_defined(each)
        ]
        self._clusters[key] = outbound.clusters + kept
        return with_defences(replace(outbound, clusters=self._clusters[key]), self.target)

    def _is_defined(self, cluster: Cluster) -> bool:
        host, home = self.target.fqdn(cluster.service), self.target.namespace_of(cluster.service)
        rules = self._selection.destination_rules(cluster.caller, host, home)
        return not cluster.subset or find_subset(rules, cluster.subset) is not None

    def _caller(self, pod: Pod | None) -> Caller:
        if pod:
            return Caller(pod.namespace, pod.labels, pod.zone)
        if self._ingress:
            return self._ingress.caller
        return Caller(self.target.namespace_of(self.target.entry_service))

    def _builder(self, pod: Pod | None) -> OutboundBuilder:
        check = partial(self._check_route_count, pod) if self._check_route_count else None
        return OutboundBuilder(self._services, self._selection, self._caller(pod), self._version, check)

    def _build_edge(self) -> Outbound:
        entry, builder = self.target.entry_service, self._builder(None)
        if ingress := self._ingress:
            builder.add_gateway(ingress.domain, ingress.port, ingress.choices)
        else:
            service = self.target.services[entry]
            asked = self.edge_host.partition(":")[2]
            port = next((each for each in service.protocols if str(each) == asked), service.first_port)
            builder.add_service(entry, port, ["*"])
        return self._finish(builder, None)


def manifests_by_use(
    policies: Policies, compiled: MeshPolicy | None = None
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Returns the manifests that a request may use, and then the others, each by name.

    Without `compiled`, every manifest counts as used.
    """
    idle = set()
    if compiled:
        reached = {owner_of(rule.id) for rule in compiled.rules if not rule.never}
        roots = (each for each in policies.of(VirtualService) if each.spec.hosts and not each.delegates)
        idle = {each for each in roots if each.id not in reached}
    used: dict[str, Any] = {}
    unused: dict[str, Any] = {}
    for resource in policies.resources:
        manifests = unused if resource in idle else used
        name = f"{resource.name} {len(manifests)}" if resource.name in manifests else resource.name
        manifests[name] = resource.manifest
    return used, unused
