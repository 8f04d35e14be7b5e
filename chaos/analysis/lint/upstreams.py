"""The traffic policy in force for each port and subset that a DestinationRule covers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from chaos.analysis.hop import Hop
from chaos.analysis.model import MeshModel
from chaos.policy.effective.cluster import (
    EffectiveTrafficPolicy,
    Rules,
    find_subset,
    outbound_settings,
    traffic_for,
)
from chaos.policy.effective.defences import main_pool
from chaos.policy.effective.selection import Caller, Selection
from chaos.policy.effective.setting import Setting
from chaos.policy.hosts import Services, qualify
from chaos.policy.istio.destination_rule import DestinationRule, PortPolicy
from chaos.policy.resource import Resource
from chaos.spec.target import Pod


@dataclass(frozen=True)
class Upstream:
    # As the DestinationRule spells it, which may be a wildcard.
    host: str
    service: str | None
    # 0 stands for every port with no entry of its own.
    port: int
    subset: str
    rules: Rules
    traffic: EffectiveTrafficPolicy
    # None where they are not known.
    pods: list[Pod] | None
    is_loaded: bool

    @property
    def services(self) -> tuple[str, ...]:
        return (self.service,) if self.service and self.is_loaded else ()

    def named(self, host: str | None = None) -> str:
        return f"subset {self.subset} of {host or self.host}" if self.subset else host or self.host

    def rule_of(self, block: str) -> str:
        return self.traffic.owners[block][1]

    @cached_property
    def settings(self) -> dict[str, Setting]:
        return outbound_settings(self.traffic)


def caller_under(rule: Resource[DestinationRule]) -> Caller:
    """The caller that is likeliest to get this rule."""
    return Caller(rule.nearest_namespace, rule.spec.selector or {})


def find_upstreams(
    model: MeshModel, services: Services, selection: Selection, hops: list[Hop]
) -> Iterator[Upstream]:
    routed: dict[str, dict[str, None]] = defaultdict(dict)
    for name in (name for hop in hops for name in hop.route.clusters):
        # A backend that an HTTPRoute may not use has a name of one part.
        subset, host = f"|{name}".split("|")[-2:]
        routed[host][subset] = None
    loaded = {
        (each.service, each.port, each.subset or "", tuple(each.rules))
        for hop in hops
        for each in hop.clusters
        if hop.is_loaded
    }
    for resource, written in model.policies.destination_rules_by_host():
        pattern, caller = qualify(written, resource.namespace), caller_under(resource)
        named: list[str | None] = [*services.matching(pattern)]
        for service in named or [None]:
            host = model.target.fqdn(service) if service else pattern
            home = model.target.namespace_of(service) if service else resource.namespace
            rules = selection.destination_rules(caller, host, home)
            if resource not in rules[:1]:
                continue
            # Where no route is known, each subset with a policy of its own is taken to be in use.
            with_policy = [each.name for rule in rules for each in rule.spec.subsets if each.trafficPolicy]
            for subset in routed.get(host) or ["", *with_policy]:
                if subset and not find_subset(rules, subset):
                    continue
                pods = None
                if service and model.knows_pods(service):
                    behind = services.pods_behind(service, find_subset(rules, subset))
                    pods = main_pool(model.target.services[service], behind)
                for port in _ports(model, service, rules):
                    traffic = traffic_for(rules, port, subset)
                    is_loaded = (service, port, subset, tuple(traffic.rule_ids())) in loaded
                    yield Upstream(written, service, port, subset, rules, traffic, pods, is_loaded)


def _ports(model: MeshModel, service: str | None, rules: Rules) -> list[int]:
    if service and model.is_whole:
        return list(model.target.services[service].protocols)
    policies = (policy for rule in rules for policy, _ in rule.spec.policies())
    return [0, *(policy.port.number for policy in policies if isinstance(policy, PortPolicy))]
