"""Defences in the target that the policy or the number of pods keeps from ever acting."""

import math
from collections.abc import Iterator

from chaos.analysis.ejection import CAP, describe_cap, describe_share, ejection_cap, most_ejected
from chaos.analysis.lint.rule import EJECTING, ERRORS, LATENCIES, LintContext, rule
from chaos.analysis.remedies import raise_ejection_cap
from chaos.analysis.timeouts import seconds
from chaos.policy.declared.mistakes import Mistake
from chaos.policy.defaults import UNLIMITED
from chaos.policy.effective.cluster import Cluster
from chaos.spec.sidecar import SuccessRateEjection
from chaos.spec.units import counted

_CALLERS_LIMITS = ("http1MaxPendingRequests", "http2MaxRequests")


@rule("warning", *ERRORS)
def idle_defence(context: LintContext) -> Iterator[Mistake]:
    def mistake(service: str, key: str, texts: tuple[str, str], signals: tuple[str, ...]) -> Mistake:
        loaded = (service,) if service in context.loaded else ()
        return Mistake(context.model.where(service, key), *texts, None, loaded, signals=signals)

    for hop in context.hops:
        if (hedge := hop.route.hedge) and hedge.after >= hop.timeout:
            texts = (
                f"No backup is ever sent to {hop.callee}: it is due after {seconds(hedge.after)}, and the "
                f"request times out after {seconds(hop.timeout)}.",
                f"Hedge sooner, or raise the timeout at {hop.route.timeout.where}.",
            )
            yield mistake(hop.callee, "hedge", texts, LATENCIES)
        for cluster in hop.clusters:
            wanted = context.target.services[cluster.service].success_rate_ejection
            if wanted and (why := _why_none_is_ejected(cluster, wanted)):
                yield mistake(cluster.service, "success_rate_ejection", why, (*EJECTING, *ERRORS))
            if cluster.gutter and (why := _why_the_gutter_is_missed(cluster, hop.route.uses_gutter)):
                yield mistake(cluster.service, "gutter", why, ERRORS)


def _why_none_is_ejected(cluster: Cluster, wanted: SuccessRateEjection) -> tuple[str, str] | None:
    pods, lead = len(cluster.pods), f"No pod of {cluster.service} is ever ejected for its success rate"
    cap = cluster.settings[CAP]
    if not pods:
        return None
    if pods < wanted.min_pods:
        return (
            f"{lead}: it has {counted(pods, 'pod')}, and min_pods is {wanted.min_pods}.",
            "Run more pods, or lower min_pods and deviations.",
        )
    # Samuelson's inequality: none of n values can lie further than this from their mean.
    if (furthest := math.sqrt(pods - 1)) <= wanted.deviations:
        return (
            f"{lead}: 1 of {pods} lies at most {furthest:.3g} standard deviations below the mean, and "
            f"{wanted.deviations:g} are asked for.",
            f"Run more pods, or lower deviations below {furthest:.3g}.",
        )
    if not most_ejected(ejection_cap(cluster.settings), pods):
        return (
            f"{lead}: {describe_cap(cap)}, and {describe_share(1, pods)}.",
            raise_ejection_cap(1, pods, cap.where).advice,
        )
    return None


def _why_the_gutter_is_missed(cluster: Cluster, is_used: bool) -> tuple[str, str] | None:
    if not is_used:
        return (
            f"The gutter of {cluster.service} gets nothing from a rule that also routes to another service.",
            "Route to subsets of one service instead.",
        )
    for key in _CALLERS_LIMITS:
        if (limit := cluster.settings[key]).value != UNLIMITED:
            return (
                f"A request that a caller refuses because of its own {key} of {limit.value} never reaches the "
                f"gutter of {cluster.service}: Envoy does not retry its own overflow.",
                f"Remove the limit at {limit.where}, and let the pods refuse, as with `queue` or `token_bucket`.",
            )
    return None
