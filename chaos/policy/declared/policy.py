"""The rules, hosts and subsets that the resources declare, in the same terms for Istio and the Gateway API."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from chaos.policy.effective.cluster import Cluster, traffic_for
from chaos.policy.effective.matching import RouteMatch, route_match
from chaos.policy.effective.outbound import OutboundBuilder
from chaos.policy.effective.route import Route
from chaos.policy.effective.selection import Caller, Choice, LeftOut, Selection, gateways_of, mesh_hosts
from chaos.policy.hosts import Services
from chaos.policy.istio.delegation import delegated
from chaos.policy.istio.destination_rule import DestinationRule
from chaos.policy.istio.virtual_service import MESH, HttpRule, VirtualService
from chaos.policy.read.manifests import Policies
from chaos.policy.resource import Resource
from chaos.spec.errors import KeyPath, Location
from chaos.spec.target import Target


class DeclaredRule:
    """One rule of a VirtualService or an HTTPRoute."""

    def __init__(
        self, resource: Resource[Any], rule: HttpRule, builder: OutboundBuilder, is_left_out: bool
    ) -> None:
        self.resource, self._rule, self._builder = resource, rule, builder
        # Whether it is only for services that the target lists under `ignore`.
        self.is_left_out = is_left_out

    @property
    def key_path(self) -> KeyPath:
        """The keys that lead from the resource's `spec` to the rule."""
        return self._rule.key_path

    @property
    def matches(self) -> list[RouteMatch]:
        """It is empty if the rule takes every request."""
        return [route_match(each) for each in self._rule.match]

    @property
    def other_matches(self) -> list[RouteMatch]:
        """The matches of the other rules in the same resource."""
        others = (rule for rule in self.resource.spec.http if rule is not self._rule)
        return [route_match(each) for rule in others for each in rule.match]

    @cached_property
    def route(self) -> Route:
        """The rule as a route that takes every request, for a caller that gets no DestinationRule."""
        return self._builder.route("", Choice(self.resource, self._rule, None), None, 80)


class DeclaredSubset(NamedTuple):
    labels: Mapping[str, str]
    # Gives the line of the subset, or of a key below it such as "labels".
    where: Callable[..., Location]


class TrafficRule(NamedTuple):
    """A DestinationRule or an XBackendTrafficPolicy, for one of its hosts."""

    is_wildcard: bool
    subsets: dict[str, DeclaredSubset]
    # Gives the line of the spec, or of a key below it such as "subsets".
    where: Callable[..., Location]


class DeclaredPolicy:
    def __init__(self, target: Target, policies: Policies) -> None:
        self.target, self.policies = target, policies
        self.services, self.selection, self.left_out = Services(target), Selection(policies), LeftOut(target)

    @cached_property
    def rules(self) -> dict[str, DeclaredRule]:
        """Every routing rule, by id. A delegate's rules include what they inherit."""
        resources = self.policies.of(VirtualService)
        written = [(resource, rule) for resource in resources for rule in resource.spec.http]
        for root in resources:
            for index, delegate in root.delegates.items():
                written += [(delegate, rule) for rule in delegated(root, index)]
        nothing = Selection(replace(self.policies, resources=[]))
        builder = OutboundBuilder(self.services, nothing, Caller(""), self.target.istio_release)
        return {
            resource.rule_id(rule): DeclaredRule(
                resource, rule, builder, self.left_out.covers(resource, rule)
            )
            for resource, rule in written
        }

    def host_lists(self) -> Iterator[tuple[Resource[Any], dict[str, Callable[[], Location]]]]:
        """Each traffic rule, and each VirtualService that is only for sidecars, with its hosts and their lines."""
        yield from ((each, mesh_hosts(each)) for each in self.policies.of(DestinationRule))
        for each in self.policies.of(VirtualService):
            if each.kind == "VirtualService" and each.spec.http and gateways_of(each) == [MESH]:
                yield each, mesh_hosts(each)

    @cached_property
    def has_traffic_rules(self) -> bool:
        return bool(self.policies.of(DestinationRule))

    def traffic_rules_for(self, host: str) -> list[TrafficRule]:
        """The traffic rules of any namespace that cover the host. The most specific comes first."""
        return [
            TrafficRule(
                is_wildcard="*" in rule.spec.host,
                subsets={each.name: DeclaredSubset(each.labels, each.where) for each in rule.spec.subsets},
                where=rule.spec.where,
            )
            for rule in self.selection.rules_covering(host)
        ]

    def place_of(self, cluster: Cluster, block: str) -> tuple[Resource[Any], KeyPath] | None:
        """The DestinationRule and the keys of the policy in which to write a block, such as "retryBudget".

        If the cluster has that block, this is where it is: a second one would replace it whole. The result is
        None if no DestinationRule applies to the cluster.
        """
        host, home = self.target.fqdn(cluster.service), self.target.namespace_of(cluster.service)
        found = self.selection.destination_rules(cluster.caller, host, home)
        rules: list[Resource[DestinationRule]] = [each for each in found if each.kind == "DestinationRule"]
        # A port's entry cannot hold a budget.
        traffic = traffic_for(rules, 0 if block == "retryBudget" else cluster.port, cluster.subset or "")
        owner = traffic.owners[block][0] if block in traffic.owners else traffic.innermost
        for rule in rules:
            if owner and any(owner is part for part in rule.spec.walk()):
                return rule, owner.key_path or ("trafficPolicy",)
        return None
