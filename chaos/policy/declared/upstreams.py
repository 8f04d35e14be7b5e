"""The traffic policy that each DestinationRule gives to each port and subset that it covers."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, Self

from chaos.policy.declared.policy import DeclaredPolicy
from chaos.policy.effective.cluster import (
    Cluster,
    EffectiveTrafficPolicy,
    Rules,
    find_subset,
    outbound_settings,
    traffic_for,
)
from chaos.policy.effective.defences import main_pool
from chaos.policy.effective.outbound import DENIED_CLUSTER
from chaos.policy.effective.route import Route
from chaos.policy.effective.selection import caller_of
from chaos.policy.effective.setting import Setting
from chaos.policy.hosts import qualify
from chaos.policy.istio.destination_rule import PortPolicy
from chaos.spec.errors import Location
from chaos.spec.target import Pod


class Distribution(NamedTuple):
    """The weights with which the callers in one locality spread their requests over localities."""

    origin: str
    to: Mapping[str, int]
    where: Location


class LocalityRule(NamedTuple):
    # The key that asks for failover, and its line.
    key: str
    where: Location
    distribute: list[Distribution]


@dataclass(frozen=True)
class Upstream:
    # The host as the DestinationRule spells it. It may be a wildcard.
    host: str
    service: str | None
    # 0 stands for every port that has no entry of its own.
    port: int
    subset: str
    # It is None if the pods are not known.
    pods: list[Pod] | None
    is_loaded: bool
    _rules: Rules

    @cached_property
    def _traffic(self) -> EffectiveTrafficPolicy:
        return traffic_for(self._rules, self.port, self.subset)

    @property
    def where(self) -> Location | None:
        """The line of the most specific policy that applies."""
        return self._traffic.innermost.where() if self._traffic.innermost else None

    @property
    def is_port_entry(self) -> bool:
        return isinstance(self._traffic.innermost, PortPolicy)

    @property
    def rule(self) -> str | None:
        """The id of the most specific policy that applies."""
        owners = self._traffic.owners.values()
        return next((rule for policy, rule in owners if policy is self._traffic.innermost), None)

    @property
    def services(self) -> tuple[str, ...]:
        """Its service, if the load reaches it under this policy."""
        return (self.service,) if self.service and self.is_loaded else ()

    def named(self, host: str | None = None) -> str:
        return f"subset {self.subset} of {host or self.host}" if self.subset else host or self.host

    def rule_of(self, block: str) -> str:
        """The id of the rule that has a block, such as "outlierDetection"."""
        return self._traffic.owners[block][1]

    @cached_property
    def settings(self) -> dict[str, Setting]:
        return outbound_settings(self._traffic)

    @property
    def detects_outliers(self) -> bool:
        return self._traffic.outliers is not None

    @property
    def locality(self) -> LocalityRule | None:
        """It is None unless the policy has a locality setting that is switched on."""
        setting = self._traffic.balancer and self._traffic.balancer.localityLbSetting
        if not setting or not setting.enabled:
            return None
        keys = setting.given("failover", "failoverPriority")[:1]
        distribute = [Distribution(each.origin, each.to, each.where("to")) for each in setting.distribute]
        return LocalityRule(keys[0] if keys else "localityLbSetting", setting.where(*keys), distribute)

    def overrides(self) -> Iterator[tuple[Self, Self]]:
        """The upstream before and after the port's entry replaces blocks, and then the subset's policy."""
        for parent, child in pairwise([replace(self, port=0, subset=""), replace(self, subset=""), self]):
            if child._traffic.innermost is not parent._traffic.innermost:
                yield parent, child


def find_upstreams(
    declared: DeclaredPolicy,
    routes: Iterable[Route],
    loaded: Iterable[Cluster],
    knows_pods: Callable[[str], bool],
    knows_ports: bool,
) -> Iterator[Upstream]:
    """`routes` say which subsets are in use. `loaded` has the clusters that the load reaches."""
    target, services = declared.target, declared.services
    routed: dict[str, dict[str, None]] = defaultdict(dict)
    for backend in (each for route in routes for each in (*route.backends, *route.mirrors)):
        if backend.cluster != DENIED_CLUSTER:
            routed[backend.host][backend.subset] = None
    reached = {(each.service, each.port, each.subset or "", *each.rules) for each in loaded}
    for resource, written in declared.policies.destination_rules_by_host():
        pattern = qualify(written, resource.namespace)
        named: list[str | None] = [*services.matching(pattern)]
        for service in named or [None]:
            host = target.fqdn(service) if service else pattern
            home = target.namespace_of(service) if service else resource.namespace
            rules = declared.selection.destination_rules(caller_of(resource), host, home)
            if resource not in rules[:1] or declared.left_out.covers(resource):
                continue
            ports = list(target.services[service].protocols) if service and knows_ports else _ports(rules)
            # If no route is known, each subset that has a policy of its own is taken to be in use.
            with_policy = [each.name for rule in rules for each in rule.spec.subsets if each.trafficPolicy]
            for subset in routed.get(host) or ["", *with_policy]:
                found, pods = find_subset(rules, subset), None
                if subset and not found:
                    continue
                if service and knows_pods(service):
                    selected = services.pods_with(service, found.labels if found else {})
                    pods = main_pool(target.services[service], selected)
                for port in ports:
                    traffic = traffic_for(rules, port, subset)
                    is_loaded = (service, port, subset, *traffic.rule_ids()) in reached
                    yield Upstream(written, service, port, subset, pods, is_loaded, rules)


def _ports(rules: Rules) -> list[int]:
    policies = (policy for rule in rules for policy, _ in rule.spec.policies())
    return [0, *(policy.port.number for policy in policies if isinstance(policy, PortPolicy))]
