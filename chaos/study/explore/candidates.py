"""Chooses which remedies to try for a weakness, and on which routes and clusters.

The remedies themselves are in `chaos.analysis.remedies`. Only a rerun shows whether a candidate cures the weakness.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from chaos.analysis import remedies
from chaos.analysis.call_graph import Link
from chaos.analysis.ejection import Failure, ejection_cap, most_ejected
from chaos.analysis.hop import Hop
from chaos.analysis.remedies import Remedy
from chaos.analysis.timeouts import HTTP_ROUTE
from chaos.spec.headers import SAFE_METHODS
from chaos.spec.target import EDGE
from chaos.study.explore.cells import SPIKE, ZONE_OUTAGE, failure_of
from chaos.study.explore.experiments import MOST_AMPLIFICATION
from chaos.study.explore.patch import PolicyPatch
from chaos.study.explore.results import CellResult
from chaos.study.explore.traffic import HealthyRun, MeasuredTraffic

# Each remedy, with the route or the cluster that it is for.
Placed = Iterator[tuple[Hop | Link, Remedy]]


@dataclass(frozen=True)
class PatchStep:
    """One kind of remedy for one service. It reads the policy as patched so far, so that steps can be combined."""

    find: Callable[[MeasuredTraffic, "PatchStep"], Placed]
    service: str
    # The zone that is lost. If it is None, one pod is lost.
    zone: str | None = None
    failure: Failure = "503"


Candidate = tuple[PatchStep, ...]


def candidates(weakness: CellResult, traffic: MeasuredTraffic) -> list[Candidate]:
    """The smallest change comes first."""
    service, kinds = weakness.on, {each.kind for each in weakness.callouts}
    wider_pools = tuple(PatchStep(_widen_pools, each) for each in weakness.overflowed)
    if weakness.fault == SPIKE:
        return [wider_pools]
    if weakness.fault == "error-burst":
        slow_to_recover = traffic.above(service) if "outlasts its cause" in kinds else []
        lower_caps = tuple(PatchStep(_keep_some_pods, each) for each in slow_to_recover)
        if "retry amplifier" not in kinds:
            return [lower_caps]
        ways = (_retry_at_one_layer, _retry_only_503_above, _budget_retries)
        return [(PatchStep(each, service), *lower_caps) for each in ways]
    zone = weakness.on if weakness.fault == ZONE_OUTAGE else None
    services = [*traffic.explored.target.services] if zone else [service]
    first = (_time_out, _eject) if weakness.fault in ("hang", "slow-pod") else (_eject,)
    found: list[Candidate] = [
        tuple(
            PatchStep(find, each, zone, failure_of(weakness.fault))
            for each in services
            for find in (*first, *more)
        )
        for more in ((), (_retry,), (_retry, _eject_for_longer))
    ]
    return [*found, found[-1] + wider_pools]


def applied(patch: PolicyPatch, healthy_run: HealthyRun, candidate: Candidate) -> PolicyPatch:
    """Writes one remedy at a time, and reads the policy again after each. Raises Unpatchable."""
    for step in candidate:
        # A new resource that has no effect would be added again in every round.
        added: set[str] = set()
        while True:
            traffic = MeasuredTraffic(patch.explored, healthy_run, patch.policies)
            tried = (
                patch.with_remedy(place, remedy)
                for place, remedy in step.find(traffic, step)
                if remedy.values
            )
            fresh = (each for each in tried if each.files != patch.files and each.changes[-1] not in added)
            if not (changed := next(fresh, None)):
                break
            patch = changed
            if patch.changes[-1].startswith("A new"):
                added.add(patch.changes[-1])
    return patch


def _one_hop_per_rule(traffic: MeasuredTraffic, service: str) -> list[Hop]:
    first: dict[str | None, Hop] = {}
    for hop in traffic.hops_to(service):
        first.setdefault(hop.route.rule, hop)
    return list(first.values())


def _is_safe_to_retry(traffic: MeasuredTraffic, hop: Hop) -> bool:
    """Whether retries are on, and every call that takes the hop's rule is known to be a read."""
    load, services, rule = traffic.explored.load, traffic.explored.target.services, hop.route.rule

    def is_read(each: Hop) -> bool:
        is_unknown = load.locustfile if each.caller == EDGE else services[each.caller or ""].is_own
        return not is_unknown and each.call is not None and each.call.method in SAFE_METHODS

    same_rule = (each for each in traffic.graph.hops if each.route.clusters and each.route.rule == rule)
    return hop.tries > 1 and all(is_read(each) for each in same_rule if rule or each.callee == hop.callee)


def _time_out(traffic: MeasuredTraffic, step: PatchStep) -> Placed:
    for hop in _one_hop_per_rule(traffic, step.service):
        limit = traffic.fitting_timeout(step.service)
        has_another_pod = all(len(each.pods) > 1 for each in hop.clusters)
        if hop.syntax is not HTTP_ROUTE and has_another_pod and _is_safe_to_retry(traffic, hop):
            yield hop, remedies.time_out_and_retry(hop, limit, traffic.try_limit_above(step.service))
        else:
            yield hop, remedies.shorten_timeout(hop, limit)


def _retry(traffic: MeasuredTraffic, step: PatchStep) -> Placed:
    for hop in _one_hop_per_rule(traffic, step.service):
        if _is_safe_to_retry(traffic, hop) and any(len(each.pods) > 1 for each in hop.clusters):
            yield hop, remedies.retry_503(hop)


def _eject(traffic: MeasuredTraffic, step: PatchStep) -> Placed:
    for link in traffic.links_to(step.service):
        settings, pods = link.cluster.settings, link.cluster.pods
        lost = sum(pod.is_in(step.zone) for pod in pods) if step.zone else 1
        if 0 < lost < len(pods):
            values = remedies.count_failures(settings, step.failure).values
            if most_ejected(ejection_cap(settings), len(pods)) < lost:
                values |= remedies.raise_ejection_cap(lost, len(pods)).values
            yield link, Remedy(values)


def _eject_for_longer(traffic: MeasuredTraffic, step: PatchStep) -> Placed:
    for link in traffic.links_to(step.service):
        yield link, remedies.eject_sooner_and_for_longer(link.cluster.settings, step.failure)


def _keep_some_pods(traffic: MeasuredTraffic, step: PatchStep) -> Placed:
    for link in traffic.links_to(step.service):
        if ejection_cap(link.cluster.settings) == 100:
            yield link, remedies.lower_ejection_cap()


def _widen_pools(traffic: MeasuredTraffic, step: PatchStep) -> Placed:
    """It starts from the limits in the user's own files, so that two weaknesses do not raise them twice."""
    own = MeasuredTraffic(traffic.explored, traffic.healthy_run, traffic.explored.policies)
    for link, original in zip(traffic.links_to(step.service), own.links_to(step.service), strict=True):
        yield link, remedies.raise_pool_limits(remedies.pool_limits(original.cluster.settings))


def _retrying_layers(traffic: MeasuredTraffic, service: str) -> list[list[Hop]]:
    """The rules that retry an error of the service, grouped by callee. The layer nearest to it comes first."""
    layers = (
        [hop for hop in _one_hop_per_rule(traffic, each) if hop.retried_errors]
        for each in traffic.above(service)
    )
    return list(filter(None, layers))


def _retry_at_one_layer(
    traffic: MeasuredTraffic, step: PatchStep, kept_above: tuple[str, ...] = ()
) -> Placed:
    """The layer nearest to the failure still retries errors. The others retry only the statuses in `kept_above`."""
    nearest, *upper = _retrying_layers(traffic, step.service) or [[]]
    for hop in nearest:
        if hop.tries > MOST_AMPLIFICATION:
            yield hop, remedies.limit_retries(hop.syntax)
    for layer in upper:
        yield from ((hop, remedies.stop_retrying_errors(hop, list(kept_above))) for hop in layer)


def _retry_only_503_above(traffic: MeasuredTraffic, step: PatchStep) -> Placed:
    """A service answers 500 when a call of its own fails. Its sidecar answers 503 when the service itself fails."""
    return _retry_at_one_layer(traffic, step, ("503",))


def _budget_retries(traffic: MeasuredTraffic, step: PatchStep) -> Placed:
    for hop, *_ in _retrying_layers(traffic, step.service):
        for link in traffic.links_to(hop.callee):
            yield link, remedies.add_retry_budget(link.cluster.settings)
