"""The changes to a policy that may cure each kind of weakness. Only a rerun says whether one does."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from chaos.analysis.ejection import Failure, counted_by, error_codes_needed, streak
from chaos.analysis.hop import Hop
from chaos.analysis.timeouts import HTTP_ROUTE
from chaos.init.doses import number
from chaos.policy.defaults import ERROR_CODES
from chaos.policy.effective.selection import Caller
from chaos.policy.effective.traffic import traffic_for
from chaos.policy.istio.block import Block
from chaos.policy.istio.destination_rule import DestinationRule
from chaos.spec.errors import KeyPath
from chaos.spec.headers import SAFE_METHODS
from chaos.spec.target import EDGE
from chaos.study.explore.cells import SPIKE, ZONE_OUTAGE, failure_of
from chaos.study.explore.experiments import MOST_AMPLIFICATION, USUAL_STREAK
from chaos.study.explore.patch import PolicyPatch
from chaos.study.explore.results import CellResult
from chaos.study.explore.traffic import CalledCluster, HealthyRun, MeasuredTraffic

Values = dict[KeyPath, Any]


def _nested(values: Values) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for (*parents, key), value in values.items():
        inner = data
        for parent in parents:
            inner = inner.setdefault(str(parent), {})
        inner[str(key)] = value
    return data


def _host(traffic: MeasuredTraffic, service: str) -> str:
    return traffic.explored.target.services[service].host or service


def _said(values: Values) -> str:
    return ", ".join(f"{'.'.join(map(str, path))}: {value}" for path, value in values.items())


def on_route(patch: PolicyPatch, traffic: MeasuredTraffic, hop: Hop, values: Values) -> PolicyPatch:
    """The keys are those of the rule's own kind. A hop with no rule gets a VirtualService."""
    if hop.route.rule is None:
        host = _host(traffic, hop.callee)
        rule = {"route": [{"destination": {"host": host}}], **_nested(values)}
        patch = patch.with_resource("VirtualService", hop.callee, {"hosts": [host], "http": [rule]})
        return patch.noted(f"A new VirtualService for {hop.callee}, with {_said(values)}")
    resource, written = traffic.view.written[hop.route.rule]
    patch = patch.with_values(resource, {written.key_path + path: each for path, each in values.items()})
    return patch.noted(f"In {resource.kind} {resource.name}, {_said(values)}")


def _blocks(rule: DestinationRule) -> Iterator[Block]:
    yield rule
    for policy in filter(None, (rule.trafficPolicy, *(each.trafficPolicy for each in rule.subsets))):
        yield from (policy, *policy.portLevelSettings)


def on_cluster(
    patch: PolicyPatch, traffic: MeasuredTraffic, link: CalledCluster, block: str, values: Values
) -> PolicyPatch:
    """In the block that is in force: Istio replaces one whole, so a second would drop the first's settings."""
    target, cluster, values = (
        traffic.explored.target,
        link.cluster,
        {(block, *k): v for k, v in values.items()},
    )
    home, pod = target.namespace_of(cluster.service), link.pod
    caller = Caller(pod.namespace, pod.labels) if pod else Caller(target.namespace_of(target.entry_service))
    found = traffic.view.selection.destination_rules(caller, target.fqdn(cluster.service), home)
    if not (rules := [each for each in found if each.kind == "DestinationRule"]):
        spec = {"host": _host(traffic, cluster.service), "trafficPolicy": _nested(values)}
        patch = patch.with_resource("DestinationRule", cluster.service, spec)
        return patch.noted(f"A new DestinationRule for {cluster.service}, with {_said(values)}")
    # A port's entry cannot hold a budget.
    in_force = traffic_for(rules, 0 if block == "retryBudget" else cluster.port, cluster.subset or "")
    owner = in_force.owners[block][0] if block in in_force.owners else in_force.innermost
    assert owner is not None
    resource = next(each for each in rules if any(owner is part for part in _blocks(each.spec)))
    path = owner.key_path or ("trafficPolicy",)
    patch = patch.with_values(resource, {path + keys: each for keys, each in values.items()})
    return patch.noted(f"In DestinationRule {resource.name}, {_said(values)}")


Change = Callable[[PolicyPatch], PolicyPatch]

_NO_ANSWER = ["connect-failure", "refused-stream", "reset"]
_POOL_LIMITS = (("tcp", "maxConnections"), ("http", "http1MaxPendingRequests"), ("http", "http2MaxRequests"))
_USUAL_CAP, _USUAL_EJECTION, _USUAL_RETRIES = 50, 30, 2
# Envoy waits up to 25 ms before the first retry, and up to 75 ms before the second.
_FIRST_BACKOFF, _BACKOFF = 0.025, 0.1


@dataclass(frozen=True)
class Step:
    """It looks at the policy as it then is, so that steps for several weaknesses add up."""

    changes: Callable[[MeasuredTraffic, "Step"], Iterator[Change]]
    service: str
    # The zone that is lost. Without one, a single pod is.
    zone: str | None = None
    failure: Failure = "503"


Remedy = tuple[Step, ...]


def applied(patch: PolicyPatch, healthy_run: HealthyRun, remedy: Remedy) -> PolicyPatch:
    """Raises Unpatchable."""
    for step in remedy:
        done: set[str] = set()
        while True:
            changes = step.changes(MeasuredTraffic(patch.explored, healthy_run, patch.policies), step)
            # A change that is written where it has no effect would be asked for again and again.
            fresh = (each for each in (change(patch) for change in changes) if each.files != patch.files)
            if not (changed := next((each for each in fresh if each.changes[-1] not in done), None)):
                break
            patch = changed
            if patch.changes[-1].startswith("A new"):
                done.add(patch.changes[-1])
    return patch


def remedies(weakness: CellResult, traffic: MeasuredTraffic) -> list[Remedy]:
    """The least change first."""
    service, kinds = weakness.on, {each.kind for each in weakness.callouts}
    room = tuple(Step(_widen_pools, each) for each in weakness.overflowed)
    if weakness.fault == SPIKE:
        return [room]
    if weakness.fault == "error-burst":
        spare = tuple(
            Step(_spare_some, each) for each in traffic.above(service) if "outlasts its cause" in kinds
        )
        if "retry amplifier" not in kinds:
            return [spare]
        return [
            (Step(each, service), *spare) for each in (_retry_at_one_layer, _retry_no_500, _budget_retries)
        ]
    zone = weakness.on if weakness.fault == ZONE_OUTAGE else None
    services = [*traffic.explored.target.services] if zone else [service]
    first = (_time_out, _eject) if weakness.fault in ("hang", "slow-pod") else (_eject,)
    found: list[Remedy] = [
        tuple(
            Step(step, each, zone, failure_of(weakness.fault))
            for each in services
            for step in (*first, *more)
        )
        for more in ((), (_retry,), (_retry, _eject_for_longer))
    ]
    return [*found, found[-1] + room]


def _sharing_a_rule(traffic: MeasuredTraffic, service: str) -> Iterator[tuple[Hop, list[Hop]]]:
    """The first hop of each rule to a service, and all that the rule applies to."""
    groups: dict[object, list[Hop]] = {}
    for hop in traffic.hops_to(service):
        groups.setdefault(hop.route.rule, []).append(hop)
    for rule, (hop, *_) in groups.items():
        same = (each for each in traffic.view.hops if each.route.rule == rule)
        yield hop, [each for each in same if rule or each.callee == service]


def _may_repeat(traffic: MeasuredTraffic, hops: list[Hop]) -> bool:
    """Only where retries are not switched off, and every call is known to be a read."""
    explored = traffic.explored

    def is_read(hop: Hop) -> bool:
        is_unknown = (
            explored.load.locustfile
            if hop.caller == EDGE
            else explored.target.services[hop.caller or ""].is_own
        )
        return not is_unknown and hop.call is not None and hop.call.method in SAFE_METHODS

    return hops[0].tries > 1 and all(map(is_read, hops))


def _also_retrying(hop: Hop, conditions: list[str]) -> Values:
    # `retryOn` replaces Istio's list, and `retries` without `attempts` switches retries off.
    attempts: Values = {("retries", "attempts"): hop.tries - 1} if hop.route.retries.is_default else {}
    return attempts | {("retries", "retryOn"): ",".join(dict.fromkeys([*hop.conditions, *conditions]))}


def _time_out(traffic: MeasuredTraffic, step: Step) -> Iterator[Change]:
    for hop, sharing in _sharing_a_rule(traffic, step.service):
        limit, spell, values = traffic.fitting_timeout(step.service), hop.syntax.duration, Values()
        has_another = all(len(each.pods) > 1 for each in hop.clusters)
        if hop.syntax is not HTTP_ROUTE and has_another and _may_repeat(traffic, sharing):
            if not hop.retries_slow_tries:
                values |= _also_retrying(hop, ["reset"])
            per_try, above = min(hop.per_try, limit), traffic.patience_above(step.service)
            if hop.timeout == math.inf or hop.timeout < 2 * per_try:
                whole = hop.tries * per_try + _BACKOFF
                # Tries that come after the caller's caller has given up are wasted.
                if whole > above:
                    whole = 2 * per_try + _FIRST_BACKOFF
                    values["retries", "attempts"] = 1
                values["timeout",] = spell(round(whole, 3))
            if hop.per_try > limit:
                values["retries", "perTryTimeout"] = spell(limit)
        elif hop.patience > limit:
            values[("timeouts", "request") if hop.syntax is HTTP_ROUTE else ("timeout",)] = spell(limit)
            if hop.syntax is HTTP_ROUTE and min(hop.per_try, hop.timeout) < math.inf:
                values["timeouts", "backendRequest"] = spell(limit)
        if values:
            yield partial(on_route, traffic=traffic, hop=hop, values=values)


def _retry(traffic: MeasuredTraffic, step: Step) -> Iterator[Change]:
    """On 503 alone: a 500 from further down would be retried at two layers."""
    for hop, sharing in _sharing_a_rule(traffic, step.service):
        values = Values()
        is_covered = {"5xx", "gateway-error", "503"} & set(hop.conditions)
        if not is_covered and _may_repeat(traffic, sharing) and any(len(c.pods) > 1 for c in hop.clusters):
            codes = [*(int(each) for each in hop.conditions if each.isdecimal()), 503]
            values = {("retry", "codes"): codes} if hop.syntax is HTTP_ROUTE else _also_retrying(hop, ["503"])
        if values:
            yield partial(on_route, traffic=traffic, hop=hop, values=values)


def _eject(traffic: MeasuredTraffic, step: Step) -> Iterator[Change]:
    for link in traffic.links_to(step.service):
        cluster, values = link.cluster, Values()
        lost = sum(pod.is_in(step.zone) for pod in cluster.pods) if step.zone else 1
        if not 0 < lost < len(cluster.pods):
            continue
        counting = counted_by(cluster.settings, step.failure)
        if not any(number(cluster.settings.get(key)) for key in counting):
            values[counting[0],] = USUAL_STREAK
        if codes := error_codes_needed(cluster.settings, step.failure):
            values[ERROR_CODES,] = codes
        needed = math.ceil(100 * lost / len(cluster.pods))
        if number(cluster.settings.get("maxEjectionPercent")) < needed:
            values["maxEjectionPercent",] = max(needed, _USUAL_CAP)
        if values:
            yield partial(on_cluster, traffic=traffic, link=link, block="outlierDetection", values=values)


def _eject_for_longer(traffic: MeasuredTraffic, step: Step) -> Iterator[Change]:
    """Each time that a pod is let back in, users pay for a streak of errors."""
    for link in traffic.links_to(step.service):
        cluster, values = link.cluster, Values()
        if (errors := streak(cluster.settings, step.failure)) > USUAL_STREAK:
            values[counted_by(cluster.settings, step.failure)[0],] = USUAL_STREAK
        if errors and number(cluster.settings["baseEjectionTime"]) < _USUAL_EJECTION:
            values["baseEjectionTime",] = f"{_USUAL_EJECTION}s"
        if values:
            yield partial(on_cluster, traffic=traffic, link=link, block="outlierDetection", values=values)


def _spare_some(traffic: MeasuredTraffic, step: Step) -> Iterator[Change]:
    """With every pod ejected, a service stays away long after it is well."""
    for link in traffic.links_to(step.service):
        if number(link.cluster.settings.get("maxEjectionPercent")) == 100:
            values: Values = {("maxEjectionPercent",): _USUAL_CAP}
            yield partial(on_cluster, traffic=traffic, link=link, block="outlierDetection", values=values)


def _widen_pools(traffic: MeasuredTraffic, step: Step) -> Iterator[Change]:
    """To twice what the user's own files have, since the load is at most doubled."""
    own = MeasuredTraffic(traffic.explored, traffic.healthy_run, traffic.explored.policies).links_to(
        step.service
    )
    for link, was in zip(traffic.links_to(step.service), own, strict=True):
        limits = {keys: was.cluster.settings[keys[-1]] for keys in _POOL_LIMITS}
        values: Values = {keys: 2 * int(number(each)) for keys, each in limits.items() if not each.is_default}
        if values:
            yield partial(on_cluster, traffic=traffic, link=link, block="connectionPool", values=values)


def _layers(traffic: MeasuredTraffic, service: str) -> list[list[Hop]]:
    """The rules that retry an error of the service, by callee, the nearest to it first."""
    layers = (
        [hop for hop, _ in _sharing_a_rule(traffic, each) if hop.retried_errors]
        for each in traffic.above(service)
    )
    return list(filter(None, layers))


def _retry_above(traffic: MeasuredTraffic, step: Step, statuses: list[int]) -> Iterator[Change]:
    """The layer that is nearest to the failure goes on retrying errors, and the others only these."""
    nearest, *upper = _layers(traffic, step.service) or [[]]
    for hop in nearest:
        if hop.tries > MOST_AMPLIFICATION:
            values: Values = {
                ("retry" if hop.syntax is HTTP_ROUTE else "retries", "attempts"): _USUAL_RETRIES
            }
            yield partial(on_route, traffic=traffic, hop=hop, values=values)
    for hop in (hop for layer in upper for hop in layer if hop.retried_errors != [*map(str, statuses)]):
        kept = [each for each in hop.conditions if each not in hop.retried_errors]
        # Besides errors, these two cover every try that got no answer.
        implied = _NO_ANSWER if {"5xx", "gateway-error"} & set(hop.conditions) else []
        retry_on = ",".join(dict.fromkeys([*implied, *kept, *map(str, statuses)])) or _NO_ANSWER[0]
        values = _also_retrying(hop, []) | {("retries", "retryOn"): retry_on}
        if hop.syntax is HTTP_ROUTE:
            values = {("retry", "codes"): [*(int(each) for each in kept if each.isdecimal()), *statuses]}
        yield partial(on_route, traffic=traffic, hop=hop, values=values)


def _retry_at_one_layer(traffic: MeasuredTraffic, step: Step) -> Iterator[Change]:
    return _retry_above(traffic, step, [])


def _retry_no_500(traffic: MeasuredTraffic, step: Step) -> Iterator[Change]:
    """A service answers 500 for a failure below it, and its sidecar 503 for its own."""
    return _retry_above(traffic, step, [503])


def _budget_retries(traffic: MeasuredTraffic, step: Step) -> Iterator[Change]:
    for hop, *_ in _layers(traffic, step.service):
        for link in traffic.links_to(hop.callee):
            if "retryBudget" not in link.cluster.settings:
                values: Values = {("percent",): 20, ("minRetryConcurrency",): 3}
                yield partial(on_cluster, traffic=traffic, link=link, block="retryBudget", values=values)
