"""Locality settings that do not survive the loss of a zone."""

from collections.abc import Iterator

from chaos.analysis.lint.rule import ERRORS, LintContext, rule
from chaos.policy.declared.mistakes import Mistake
from chaos.policy.declared.upstreams import Distribution, Upstream
from chaos.policy.effective.locality import is_within
from chaos.spec.units import counted


@rule("warning", "traffic_share", *ERRORS)
def failover_without_ejection(context: LintContext) -> Iterator[Mistake]:
    for upstream in context.upstreams:
        if (locality := upstream.locality) and not locality.distribute and not upstream.detects_outliers:
            yield Mistake(
                locality.where,
                f"{locality.key} does nothing for {upstream.named()}, which has no outlierDetection: "
                "callers spread requests over all zones, and 0% of them move away from one that fails.",
                "Add outlierDetection to the same policy, with a cap that lets a whole zone be ejected.",
                upstream.rule_of("loadBalancer"),
                upstream.services,
            )


@rule("warning", "traffic_share", *ERRORS)
def distribute_without_failover(context: LintContext) -> Iterator[Mistake]:
    for upstream in context.upstreams:
        knows_zones = context.model.is_complete and upstream.pods is not None
        for entry in upstream.locality.distribute if upstream.locality else ():
            has_callers = knows_zones and any(is_within(zone, entry.origin) for zone in context.target.zones)
            if loss := (_loss_by_pods if has_callers else _loss_by_policy)(upstream, entry):
                yield Mistake(
                    entry.where,
                    f"Callers in {entry.origin} {loss}: localities that `to` leaves out are never used.",
                    "List a second locality in `to`, even with a weight of 1, or use outlierDetection with "
                    "no `distribute`, which keeps traffic local until that fails.",
                    upstream.rule_of("loadBalancer"),
                    upstream.services if has_callers else (),
                )


def _loss_by_pods(upstream: Upstream, entry: Distribution) -> str | None:
    pods, name = upstream.pods or [], upstream.named(upstream.service)
    zones = {pod.zone for pod in pods if any(is_within(pod.zone, pattern) for pattern in entry.to)}
    spare = sum(pod.zone not in zones for pod in pods)
    if len(zones) > 1 or not spare:
        return None
    if not zones:
        return f"get 503 for 100% of their requests to {name}, which has no pod in {' or '.join(entry.to)}"
    return (
        f"lose 100% of their requests to {name} if {min(zones)} goes down, with {counted(spare, 'pod')} "
        "still up elsewhere"
    )


def _loss_by_policy(upstream: Upstream, entry: Distribution) -> str | None:
    only, *others = entry.to
    # Only a pattern for every locality also covers a pod that has no zone.
    if others or is_within(None, only):
        return None
    return f"lose 100% of their requests to {upstream.named()} if {only} goes down"
