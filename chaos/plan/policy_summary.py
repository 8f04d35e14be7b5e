"""Summarises the effective policy for the recording, so that a run can be judged without its policy files."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from chaos.actions.policy import Apply
from chaos.analysis.call_graph import CallGraph
from chaos.analysis.hop import last_timeout
from chaos.analysis.lint.linter import lint_mesh
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.read.manifests import Policies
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
from chaos.spec.target import EDGE, Target


def summarise(policies: Policies, policy: MeshPolicy, target: Target, load: Load) -> dict[str, Any]:
    """Returns fields of the manifest."""
    graph = CallGraph.of(policy)
    return {
        "hops": _hops(policy, target),
        "inbound_rules": _inbound_rules(policy, target),
        "healthy_tries": [
            HealthyTries(request=index, caller=caller, service=service, tries=tries)
            for index, request in enumerate(load.requests)
            for (caller, service), tries in graph.healthy_tries(request).items()
        ],
        "rules": [
            RecordedRule(id=rule.id, description=rule.description, where=str(rule.where))
            for rule in policy.rules
        ],
        "unmodelled": [
            RecordedUnmodelled(
                kind=each.kind,
                name=each.name,
                where=str(each.where),
                why=each.why,
                blocks=each.applies and not target.ignores(each.kind, each.name),
            )
            for each in policy.unmodelled
        ],
        "slips": _near_misses(policy, load),
        "findings": [
            RecordedFinding(
                rule=each.rule,
                where=str(each.where),
                message=each.message,
                fix=each.fix,
                services=list(each.services),
                signals=list(each.signals),
            )
            for each in lint_mesh(target, policies, policy, load)
            if each.signals
        ],
        "not_applied": [Remark(where=str(where), text=text) for where, text in policy.not_applied],
    }


def _near_misses(
    policy: MeshPolicy, load: Load, only: Collection[str] | None = None
) -> list[RecordedNearMiss]:
    return [
        RecordedNearMiss(
            where=str(each.where),
            text=f"{each.resource} {each.text} If this is meant, list "
            f'"{each.resource.kind}/{each.resource.name}" under `ignore` in the target.',
            hops=list(dict.fromkeys((hop.source, hop.service) for hop in each.hops)),
            if_rule=each.if_rule,
            unless_rule=each.unless_rule,
            is_dead_end=each.is_dead_end,
            uri=each.uri,
        )
        for each in policy.near_misses(load, only)
    ]


def applied_near_misses(
    action: Apply, policy: MeshPolicy, target: Target, load: Load
) -> list[RecordedNearMiss]:
    """`policy` is the one in force after the action. Requests are not counted under the ids of its rules."""
    applied = {each.id for each in action.policies(target.namespace).resources}
    return [
        each.model_copy(update={"if_rule": None, "unless_rule": None, "is_timed": not action.when})
        for each in _near_misses(policy, load, applied)
    ]


def applied_rules(
    policy: MeshPolicy, target: Target, origins: Mapping[str, str], suffix: str
) -> list[AppliedRule]:
    """`origins` maps the id of each applied resource to the route suffix of the action that applied it."""
    clusters, servers = defaultdict(list), defaultdict(list)
    for hop in _hops(policy, target):
        for each in hop.rules:
            clusters[each].append((hop.caller, hop.cluster))
    for service, rules in _inbound_rules(policy, target).items():
        for each in rules:
            servers[each].append(service)
    return [
        AppliedRule(
            id=rule.id + origin, route=rule.id + suffix, clusters=clusters[rule.id], servers=servers[rule.id]
        )
        for rule in policy.rules
        if (origin := origins.get(owner_of(rule.id))) and not is_replaced(rule.id)
    ]


def _inbound_rules(policy: MeshPolicy, target: Target) -> dict[str, list[str]]:
    return {
        pod.service: [
            rule
            for port in target.services[pod.service].protocols
            for rule in policy.inbound(pod, port).rules
        ]
        for pod in target.pods
    }


def _hops(policy: MeshPolicy, target: Target) -> list[RecordedHop]:
    hops: dict[tuple[str, str, tuple[str, ...]], RecordedHop] = {}
    for pod in (None, *target.pods):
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
