"""Where in a team's resources a setting of a route or of a cluster is written, or would have to be."""

from collections.abc import Iterator
from typing import Any

from chaos.lint.hop import Hop
from chaos.policy.effective.selection import Caller
from chaos.policy.effective.traffic import traffic_for
from chaos.policy.istio.block import Block
from chaos.policy.istio.destination_rule import DestinationRule
from chaos.spec.errors import KeyPath
from chaos.study.explore.draft import Draft
from chaos.study.explore.survey import Link, Traffic

Values = dict[KeyPath, Any]


def _nested(values: Values) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for (*parents, key), value in values.items():
        inner = data
        for parent in parents:
            inner = inner.setdefault(str(parent), {})
        inner[str(key)] = value
    return data


def _host(traffic: Traffic, service: str) -> str:
    return traffic.subject.target.services[service].host or service


def _said(values: Values) -> str:
    return ", ".join(f"{'.'.join(map(str, path))}: {value}" for path, value in values.items())


def on_route(draft: Draft, traffic: Traffic, hop: Hop, values: Values) -> Draft:
    """The keys are those of the rule's own kind. A hop with no rule gets a VirtualService."""
    if hop.route.rule is None:
        host = _host(traffic, hop.callee)
        rule = {"route": [{"destination": {"host": host}}], **_nested(values)}
        draft = draft.with_resource("VirtualService", hop.callee, {"hosts": [host], "http": [rule]})
        return draft.noted(f"A new VirtualService for {hop.callee}, with {_said(values)}")
    resource, written = traffic.view.written[hop.route.rule]
    draft = draft.with_values(resource, {written.key_path + path: each for path, each in values.items()})
    return draft.noted(f"In {resource.kind} {resource.name}, {_said(values)}")


def _blocks(rule: DestinationRule) -> Iterator[Block]:
    yield rule
    for policy in filter(None, (rule.trafficPolicy, *(each.trafficPolicy for each in rule.subsets))):
        yield from (policy, *policy.portLevelSettings)


def on_cluster(draft: Draft, traffic: Traffic, link: Link, block: str, values: Values) -> Draft:
    """In the block that is in force: Istio replaces one whole, so a second would drop the first's settings."""
    target, cluster, values = (
        traffic.subject.target,
        link.cluster,
        {(block, *k): v for k, v in values.items()},
    )
    home, pod = target.namespace_of(cluster.service), link.pod
    caller = Caller(pod.namespace, pod.labels) if pod else Caller(target.namespace_of(target.entry_service))
    found = traffic.view.selection.destination_rules(caller, target.fqdn(cluster.service), home)
    if not (rules := [each for each in found if each.kind == "DestinationRule"]):
        spec = {"host": _host(traffic, cluster.service), "trafficPolicy": _nested(values)}
        draft = draft.with_resource("DestinationRule", cluster.service, spec)
        return draft.noted(f"A new DestinationRule for {cluster.service}, with {_said(values)}")
    # A port's entry cannot hold a budget.
    in_force = traffic_for(rules, 0 if block == "retryBudget" else cluster.port, cluster.subset or "")
    owner = in_force.owners[block][0] if block in in_force.owners else in_force.innermost
    assert owner is not None
    resource = next(each for each in rules if any(owner is part for part in _blocks(each.spec)))
    path = owner.key_path or ("trafficPolicy",)
    draft = draft.with_values(resource, {path + keys: each for keys, each in values.items()})
    return draft.noted(f"In DestinationRule {resource.name}, {_said(values)}")
