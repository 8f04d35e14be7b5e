"""Summarises the effective policy for the recording, so that a run can be judged without its policy files."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel

from chaos.actions.policy import Apply
from chaos.analysis.call_graph import CallGraph
from chaos.analysis.hop import last_timeout
from chaos.analysis.lint.linter import lint_mesh
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.near_misses.search import NearMiss
from chaos.policy.resource import is_replaced, owner_of
from chaos.recording.manifest import (
    AppliedRule,
    HealthyTries,
    RecordedFinding,
    RecordedHop,
    RecordedNearMiss,
    RecordedRule,
    RecordedSetting,
    RecordedUnmodelled,
    Remark,
)
from chaos.spec.load import Load
from chaos.spec.target import EDGE

R = TypeVar("R", bound=BaseModel)


def _recorded(record: type[R], source: Any, **changed: Any) -> R:
    """Makes a record from the fields of `source` that have the same names. Its location is kept as text."""
    fields = {name: getattr(source, name) for name in record.model_fields if name not in changed}
    return record(**fields | changed | {"where": str(source.where)})


def summarise(policy: MeshPolicy, load: Load) -> dict[str, Any]:
    """Returns fields of the manifest."""
    graph, target = CallGraph.of(policy, load), policy.target
    return {
        "hops": _hops(policy),
        "inbound_rules": policy.inbound_rules,
        "healthy_tries": [
            HealthyTries(request=index, caller=caller, service=service, tries=tries)
            for index, request in enumerate(load.requests)
            for (caller, service), tries in graph.healthy_tries(request).items()
        ],
        "rules": [_recorded(RecordedRule, each) for each in policy.rules],
        "unmodelled": [
            _recorded(
                RecordedUnmodelled, each, blocks=each.applies and not target.ignores(each.kind, each.name)
            )
            for each in policy.unmodelled
        ],
        "slips": [_near_miss(each) for each in policy.near_misses(load)],
        "findings": [_recorded(RecordedFinding, each) for each in lint_mesh(graph.model) if each.signals],
        "not_applied": [Remark(where=str(where), text=text) for where, text in policy.not_applied],
    }


def _near_miss(miss: NearMiss, *, is_timed: bool = False) -> RecordedNearMiss:
    resource = miss.resource
    advice = f'If this is meant, list "{resource.kind}/{resource.name}" under `ignore` in the target.'
    hops = list(dict.fromkeys((hop.source, hop.service) for hop in miss.hops))
    return _recorded(
        RecordedNearMiss, miss, text=f"{resource} {miss.text} {advice}", hops=hops, is_timed=is_timed
    )


def applied_near_misses(action: Apply, policy: MeshPolicy, load: Load) -> list[RecordedNearMiss]:
    """`policy` is the one in force after the action. Requests are not counted under the ids of its rules."""
    applied = {each.id for each in action.policies(policy.target.namespace).resources}
    return [
        _near_miss(each._replace(if_rule=None, unless_rule=None), is_timed=not action.when)
        for each in policy.near_misses(load, applied)
    ]


def applied_rules(policy: MeshPolicy, origins: Mapping[str, str], suffix: str) -> list[AppliedRule]:
    """`origins` maps the id of each applied resource to the route suffix of the action that applied it."""
    clusters, servers = defaultdict(list), defaultdict(list)
    for hop in _hops(policy):
        for each in hop.rules:
            clusters[each].append((hop.caller, hop.cluster))
    for service, rules in policy.inbound_rules.items():
        for each in rules:
            servers[each].append(service)
    return [
        AppliedRule(
            id=rule.id + origin, route=rule.id + suffix, clusters=clusters[rule.id], servers=servers[rule.id]
        )
        for rule in policy.rules
        if (origin := origins.get(owner_of(rule.id))) and not is_replaced(rule.id)
    ]


def _hops(policy: MeshPolicy) -> list[RecordedHop]:
    hops: dict[tuple[str, str, tuple[str, ...]], RecordedHop] = {}
    for pod in (None, *policy.target.pods):
        caller = pod.service if pod else EDGE
        timeouts = defaultdict[str, float](float)
        for route in policy.outbound(pod).routes.values():
            timeouts.update({name: max(timeouts[name], last_timeout(route)) for name in route.clusters})
        for cluster in policy.outbound(pod).clusters:
            hops[caller, cluster.name, tuple(cluster.rules)] = RecordedHop(
                caller=caller,
                service=cluster.service,
                cluster=cluster.name,
                pods=[each.name for each in cluster.pods],
                rules=list(cluster.rules),
                timeout=timeouts[cluster.name],
                settings={
                    name: RecordedSetting(
                        value=each.value, where=each.where and str(each.where), is_default=each.is_default
                    )
                    for name, each in cluster.settings.items()
                },
            )
    return list(hops.values())
