"""The target's own defences on a hop, in words. Each comes with the key that turns it on."""

from collections.abc import Iterator

from chaos.analysis.timeouts import seconds
from chaos.policy.effective.cluster import Cluster
from chaos.policy.effective.route import Route
from chaos.spec.target import Target
from chaos.spec.units import RATE, SHARE, counted

# A label, a text and a key.
Told = tuple[str, str, str]


def of_a_route(route: Route) -> Iterator[Told]:
    if route.hedge:
        after = seconds(route.hedge.after)
        yield "hedge", f"a try that is unanswered after {after} goes on, and the next is sent", "hedge"
    if route.uses_gutter:
        yield "gutter", "gets the second try, and only that", "gutter"


def of_a_cluster(target: Target, cluster: Cluster) -> Iterator[Told]:
    service = target.services[cluster.service]
    if wanted := service.success_rate_ejection:
        key = "success_rate_ejection"
        yield "", f"also when its success rate is {wanted.deviations:g} deviations below the mean", key
        yield "", f"of {wanted.min_pods} or more pods with {wanted.min_requests} tries in that interval", key
    if cluster.gutter:
        pods = sum(pod.service == cluster.service and service.is_gutter(pod.variant) for pod in target.pods)
        yield "gutter", f"{counted(pods, 'more pod')}, under the same policy", "gutter"
        if "retryBudget" in cluster.settings:
            yield "", "of the retryBudget, only minRetryConcurrency counts", "gutter"
    if (bucket := service.token_bucket) and service.protocols[cluster.port] != "tcp":
        text = f"each pod lets in {RATE.spell(bucket.rate)}, and {bucket.size} at once; the rest gets 429"
        yield "limit", text, "token_bucket"


def of_the_registry(target: Target) -> Iterator[str]:
    registry = target.registry
    if registry.heartbeat:
        yield f"a pod goes once it misses {counted(registry.misses, 'heartbeat')} of {seconds(registry.heartbeat)}"
    if registry.floor:
        yield f"{SHARE.spell(registry.floor)} of them always stay"
    if registry.batch:
        yield f"changes are collected for {seconds(registry.batch)}"
    if registry.snapshot:
        yield "a caller that starts with no registry loads its snapshot"
