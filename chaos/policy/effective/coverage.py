"""Lists every rule that was read, with the reason if it never applies or is not modelled."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from chaos.policy.declared.policy import DeclaredPolicy
from chaos.policy.defaults import status_without_backend
from chaos.policy.effective.cluster import Cluster
from chaos.policy.effective.locality import Placement, is_within, unknown_localities
from chaos.policy.effective.outbound import Outbound
from chaos.policy.effective.selection import gateways_of, mesh_hosts
from chaos.policy.gateway_api.kinds import TranslatedHttpRoute
from chaos.policy.hosts import CLUSTER_DOMAIN, MOST_TO_SUGGEST_FROM, Services, nearest_name, qualify
from chaos.policy.istio.base import Block
from chaos.policy.istio.destination_rule import (
    TOPOLOGY_LABELS,
    DestinationRule,
    LocalitySetting,
    Policy,
    PortPolicy,
    Subset,
)
from chaos.policy.istio.virtual_service import MESH, HttpRule, VirtualService
from chaos.policy.read.manifests import Policies
from chaos.policy.read.unmodelled import Unmodelled
from chaos.policy.resource import Resource
from chaos.spec.errors import Location, spell_path


@dataclass(frozen=True)
class ListedRule:
    id: str
    description: str
    where: Location
    # Why no request can use the rule, if that is known. The description includes it.
    never: str | None = None


class RuleReach:
    def __init__(
        self, declared: DeclaredPolicy, proxies: list[Outbound], inbound: dict[str, list[str]], host: str
    ) -> None:
        self._services, self._target, self._policies = declared.services, declared.target, declared.policies
        self._left_out, self._host = declared.left_out, host
        self._edge_is_gateway = any(each.is_gateway for each in proxies)
        routes = [route for proxy in proxies for route in proxy.routes.values()]
        clusters = [cluster for proxy in proxies for cluster in proxy.clusters]
        self._reached = {route.rule for route in routes} | {rule for each in clusters for rule in each.rules}
        self._reached |= {rule for rules in inbound.values() for rule in rules}
        self._label_keys = {*TOPOLOGY_LABELS, *(key for pod in self._target.pods for key in pod.labels)}
        # For each service that is called, the rules that it is called under.
        self._route_rules: dict[str | None, set[str | None]] = defaultdict(set)
        for route in routes:
            self._route_rules[route.service].add(route.rule)
        self._clusters: dict[str, list[Cluster]] = defaultdict(list)
        # For each locality setting, by its id(), the callers that it applies to.
        self._placements: dict[int, list[Placement]] = defaultdict(list)
        for cluster in clusters:
            self._clusters[cluster.service].append(cluster)
            self._placements[id(cluster.placement.written)].append(cluster.placement)
        self._empty_clusters: dict[str | None, set[str]] = defaultdict(set)
        for proxy in proxies:
            names = {cluster.name for cluster in proxy.clusters if cluster.pods}
            for route in proxy.routes.values():
                self._empty_clusters[route.rule].update(set(route.clusters) - names)

    def rules(self) -> list[ListedRule]:
        return [rule for resource in self._policies.resources for rule in self._rules_of(resource)]

    def _rules_of(self, resource: Resource[Any]) -> Iterator[ListedRule]:
        if isinstance(resource.spec, VirtualService):
            status = status_without_backend(resource.kind)
            for index, rule in enumerate(resource.spec.http):
                # A rule that delegates is not listed, because the rules of its delegate are.
                if index in resource.delegates or self._left_out.covers(resource, rule):
                    continue
                is_reached = resource.rule_id(rule) in self._reached
                remarks = [f'"{rule.name}"'] if rule.name else []
                if missing := sorted(self._empty_clusters[resource.rule_id(rule)]):
                    remarks.append(f"(no pod of the target is behind {', '.join(missing)}, so {status})")
                yield _rule(
                    resource, rule, None if is_reached else self._why_no_route(resource, rule), *remarks
                )
        elif isinstance(resource.spec, DestinationRule) and not self._left_out.covers(resource):
            for policy, subset in resource.spec.policies():
                is_reached = resource.rule_id(policy) in self._reached
                never = None if is_reached else self._why_no_cluster(resource, policy, subset)
                yield _rule(resource, policy, never, *([f'"{subset.name}"'] if subset else []))
                if is_reached and policy.locality and policy.locality.enabled:
                    yield from self._idle_locality(resource, policy.locality)

    def _why_no_route(self, resource: Resource[VirtualService], rule: HttpRule) -> str:
        if rule.delegate:
            return f'no VirtualService "{rule.delegate.name}" with no `hosts` is exported to it'
        is_route = isinstance(resource.spec, TranslatedHttpRoute)
        if is_route and not resource.spec.hosts:
            return "it has no parent that Istio reads"
        if not resource.spec.hosts:
            return (
                "with no `hosts` the VirtualService is a delegate, and no rule in force leads to this match"
            )
        for earlier in [] if is_route else resource.spec.http[: int(rule.key_path[-1])]:
            takes_all = any(match.takes_every_request for match in earlier.match) or not earlier.match
            is_for_some = any(
                match.port or match.gateways or match.sourceLabels or match.sourceNamespace
                for match in earlier.match
            )
            if takes_all and not is_for_some and not earlier.delegate:
                return f"hidden by the rule at {earlier.where()}, which takes every request"
        if any(resource.rule_id(other) in self._reached for other in resource.spec.http):
            if is_route:
                return "a match on the prefix / takes every request first; regular expressions come after it"
            return "it matches no caller or port, or comes after a rule that takes every request"
        if MESH not in gateways_of(resource):
            limits = "its hosts, exportTo and port" if resource.spec.exportTo else "its hosts and port"
            unused = (
                "takes other routes"
                if self._edge_is_gateway
                else f"is outside {limits}, or those of the Gateway"
            )
            return f'it is bound to a Gateway only, and the load for "{self._host}" {unused}'
        if not (named := self._services.matching(*mesh_hosts(resource))):
            return self._no_service(resource)
        if not any(service in self._route_rules for service in named):
            return f"nothing in the target calls {named[0]}"
        if self._edge_is_gateway and named == [self._target.entry_service]:
            return "it is for sidecars, and the load enters through a Gateway"
        others = {rule for service in named for rule in self._route_rules.get(service, ()) if rule}
        return _used_instead(others) or "its exportTo, sources or port match no caller"

    def _why_no_cluster(
        self, resource: Resource[DestinationRule], policy: Policy, subset: Subset | None
    ) -> str:
        if not (named := self._services.matching(*mesh_hosts(resource))):
            return self._no_service(resource)
        if not (called := [service for service in named if service in self._clusters]):
            return f"nothing in the target calls {named[0]}"
        ports = {port for service in called for port in self._target.services[service].protocols}
        if isinstance(policy, PortPolicy) and policy.port.number not in ports:
            return f"{called[0]} has no port {policy.port.number}"
        clusters = [cluster for service in called for cluster in self._clusters[service]]
        if subset and not any(each.subset == subset.name for each in clusters):
            return "no route leads to this subset"
        others = {rule for each in clusters for rule in each.rules}
        if any(rule.startswith(f"{resource.id}/") for rule in others):
            return "a port or subset policy takes its place on every route"
        return _used_instead(others) or "its namespace, exportTo, workloadSelector or port match no caller"

    def _no_service(self, resource: Resource[Any]) -> str:
        host, *_ = mesh_hosts(resource)
        name, why = host.partition(".")[0], f"the host {host} names no service of the target"
        if name in self._target.services:
            return f"{why}, whose {name} is {self._target.fqdn(name)}"
        is_worth_a_search = (
            host.endswith(CLUSTER_DOMAIN) and len(self._target.services) <= MOST_TO_SUGGEST_FROM
        )
        nearest = is_worth_a_search and nearest_name(name, self._target.services)
        return f'{why}. Did you mean "{nearest}"?' if nearest else why

    def _idle_locality(
        self, resource: Resource[DestinationRule], setting: LocalitySetting
    ) -> Iterator[ListedRule]:
        """The parts of a locality setting that have no effect. They are reported as not exercised."""
        zones, placements = self._target.zones, self._placements[id(setting)]
        if placements and not setting.distribute and not any(each.has_priorities for each in placements):
            yield _rule(resource, setting, "failover needs `outlierDetection` in the same policy")
            return
        for entry, patterns in setting.entries:
            if unknown := unknown_localities(patterns, zones):
                never = f'"{unknown[0]}", read as region/zone, is not one of the target\'s zones'
                yield _rule(resource, entry, f"{never} ({', '.join(zones)})")
            elif placements and not any(is_within(each.caller.zone, patterns[0]) for each in placements):
                yield _rule(resource, entry, f'no caller is in "{patterns[0]}" (the edge is in no zone)')
        labels = [entry.partition("=")[0] for entry in setting.failoverPriority]
        if labels and self._label_keys.isdisjoint(labels):
            yield _rule(resource, setting, "no pod of the target has a label of its failoverPriority")


def _rule(resource: Resource[Block], part: Block, never: str | None, *remarks: str) -> ListedRule:
    if resource.replaced_at:
        never = f"replaced by the {resource.kind} of the same name at {resource.replaced_at}"
    description = " ".join([str(resource), spell_path(part.key_path), *remarks])
    return ListedRule(
        resource.rule_id(part), f"{description}: {never}" if never else description, part.where(), never
    )


def _used_instead(rule_ids: set[str]) -> str | None:
    if not rule_ids:
        return None
    kind, namespace, name, *_ = min(rule_ids).split("/")
    return f"callers use {kind} {namespace}/{name} instead"


def tcp_routes(policies: Policies, services: Services) -> Iterator[Unmodelled]:
    for resource in policies.of(VirtualService):
        for key in resource.spec.given("tcp", "tls"):
            if named := [name for name in services.matching(*mesh_hosts(resource)) if services.is_tcp(name)]:
                why = f"its `{key}` routes are not modelled, so connections go to any pod of {named[0]}"
                yield Unmodelled(resource.kind, resource.name, resource.spec.where(key), why, applies=True)


def contested_budgets(policies: Policies, services: Services) -> Iterator[Unmodelled]:
    others = {
        (rule.namespace, qualify(rule.spec.host, rule.namespace)): rule
        for rule in policies.of(DestinationRule)
        if rule.spec.trafficPolicy and rule.kind == "DestinationRule"
    }
    for policy in (each for each in policies.of(DestinationRule) if each.kind == "XBackendTrafficPolicy"):
        for host in policy.spec.hosts:
            if other := others.get((policy.namespace, host)):
                why = (
                    f"{other} has a traffic policy for the same host. How Istio combines the two is not "
                    "modelled, and only the older is used. Put a `retryBudget` in the DestinationRule instead"
                )
                yield Unmodelled(policy.kind, policy.name, policy.where, why, host in services.by_host)
