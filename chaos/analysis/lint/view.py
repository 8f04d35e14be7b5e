"""The effective policy of a model, arranged for the rules to search."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property

from chaos.analysis.call_graph import CallGraph, Handler
from chaos.analysis.hop import Hop
from chaos.analysis.lint.hosts import Hosts
from chaos.analysis.lint.upstreams import Upstream, find_upstreams
from chaos.analysis.model import MeshModel
from chaos.policy.effective.outbound import OutboundBuilder
from chaos.policy.effective.selection import Caller, Choice, LeftOut, Selection
from chaos.policy.hosts import Services, qualify
from chaos.policy.istio.delegation import delegated
from chaos.policy.istio.virtual_service import HttpRule, VirtualService
from chaos.policy.resource import Resource

Written = tuple[Resource[VirtualService], HttpRule]


class View:
    def __init__(self, model: MeshModel) -> None:
        self.model, self.target, self.policies = model, model.target, model.policies
        self.services, self.selection = Services(model.target), Selection(model.policies)
        self.left_out = LeftOut(model.target)
        self.hosts = Hosts(model, self.left_out.hosts)
        self.bottom_up: list[Handler] = CallGraph(model).bottom_up if model.policy else []
        self.written: dict[str, Written] = {
            resource.rule_id(rule): (resource, rule)
            for resource in self.policies.of(VirtualService)
            for rule in resource.spec.http
        }
        for root in self.policies.of(VirtualService):
            for index, delegate in root.delegates.items():
                self.written |= {delegate.rule_id(rule): (delegate, rule) for rule in delegated(root, index)}

    @cached_property
    def hops_by_rule(self) -> dict[str | None, list[Hop]]:
        """A rule that no known call takes has one hop with no caller."""
        found: dict[str | None, list[Hop]] = defaultdict(list)
        for hop in (hop for handler in self.bottom_up for hop, _ in handler.hops):
            found[hop.route.rule].append(hop)
        # Which DestinationRules such a rule's callers get is not known.
        none = Selection(replace(self.policies, resources=[]))
        for rule_id, (resource, rule) in self.written.items():
            if rule_id not in found and rule.destinations and not self.left_out.covers(resource, rule):
                caller = Caller(resource.namespace)
                builder = OutboundBuilder(self.services, none, caller, self.target.istio_release)
                builder.add_gateway("*", 80, [Choice(resource, rule, None)])
                [route] = builder.build().routes.values()
                found[rule_id].append(Hop(route, route.service or rule.destinations[0].destination.host))
        return dict(found)

    @cached_property
    def hops(self) -> list[Hop]:
        """Those that forward their requests."""
        return [hop for hops in self.hops_by_rule.values() for hop in hops if hop.route.clusters]

    @cached_property
    def upstreams(self) -> list[Upstream]:
        found = find_upstreams(self.model, self.services, self.selection, self.hops)
        return [each for each in found if not self.left_out.covers(each.rules[0])]

    def loaded_under(self, rule_id: str) -> tuple[str, ...]:
        """The services that the load calls by way of a rule."""
        return tuple({name: None for hop in self.hops_by_rule.get(rule_id, ()) for name in hop.services})

    def loaded_at(self, host: str, namespace: str) -> tuple[str, ...]:
        """The services with this host that the load calls."""
        return tuple(each for each in self.services.matching(qualify(host, namespace)) if each in self.loaded)

    @cached_property
    def loaded(self) -> set[str]:
        return {name for hop in self.hops for name in hop.services}
