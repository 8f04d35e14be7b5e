"""Where the load goes when nothing is broken, and the policy that it meets on the way."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from chaos.analysis.hop import Hop
from chaos.analysis.lint.view import View
from chaos.analysis.model import MeshModel
from chaos.policy.effective.cluster import Cluster
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.read.manifests import Policies
from chaos.recording.recording import Recording
from chaos.recording.series import TRIES
from chaos.report.factors import tightest_timeout
from chaos.report.metrics import Metrics
from chaos.spec.target import EDGE, Pod
from chaos.study.explore.target import ExploredTarget

# Of the time that a request has, so that a try which times out leaves room for a second.
_ONE_TRY = 0.45


@dataclass(frozen=True)
class HealthyRun:
    """What the run with no fault showed. A target cannot say it of a locustfile, or of code of your own."""

    # User requests a second.
    rate: float
    # Tries a second, by calling service and cluster.
    tries: Mapping[tuple[str, str], float]
    idle_rules: frozenset[str] = frozenset()
    tightest_timeout: float = 0.01
    # By service: the tries that it got for each that the target declares.
    excess: Mapping[str, float] = field(default_factory=dict)


def measure_healthy_run(recording: Recording) -> HealthyRun:
    manifest, counters, figures = recording.manifest, recording.counters, Metrics(recording)
    rate = manifest.load.rate or len(recording.results) / manifest.duration
    tries: dict[tuple[str, str], float] = {}
    for index in counters.find(*TRIES, "upstream_cx_tx_bytes_total", side="caller"):
        series = counters.series[index]
        if increase := counters.increase([index]):
            key = series.caller or EDGE, series.cluster or ""
            tries[key] = tries.get(key, 0) + (increase / manifest.duration if series.name in TRIES else 0)
    taken = {
        counters.series[index].rule for index in counters.find("responses") if counters.increase([index])
    }
    return HealthyRun(
        rate,
        # A connection that was opened before the load began shows only in its bytes.
        {key: each or rate for key, each in tries.items()},
        frozenset(rule.id for rule in manifest.rules) - taken,
        tightest_timeout(figures.value("latency_p95") or 0, figures.value("latency_p999") or 0),
        {name: figures.value("amplification", service=name) or 1 for name in manifest.target.services},
    )


@dataclass(frozen=True)
class CalledCluster:
    """A cluster that a service sends traffic to."""

    caller: str
    # One of the caller's pods, or None for the edge, and how many there are.
    pod: Pod | None
    callers: int
    cluster: Cluster
    tries: float


class MeasuredTraffic:
    """The part of a policy that the load meets."""

    def __init__(self, explored: ExploredTarget, healthy_run: HealthyRun, policies: Policies) -> None:
        self.explored, self.healthy_run, target = explored, healthy_run, explored.target
        policy = MeshPolicy(target, policies, explored.load.host, target.istio_release)
        self.view = View(MeshModel(target, policies, policy, explored.load))
        pods, links = Counter(pod.service for pod in target.pods), {}
        for pod in (None, *target.pods):
            caller = pod.service if pod else EDGE
            for cluster in policy.outbound(pod).clusters:
                if cluster.pods and (tries := healthy_run.tries.get((caller, cluster.name))):
                    # Of plain TCP, Envoy counts only connections, and one may carry every request.
                    if target.services[cluster.service].protocols[cluster.port] == "tcp":
                        tries = healthy_run.rate
                    links[caller, cluster.name] = CalledCluster(
                        caller, pod, pods[caller] or 1, cluster, tries
                    )
        self.links = list(links.values())
        hops = [
            hop
            for hop in self.view.hops
            if hop.route.rule not in healthy_run.idle_rules
            and any((hop.caller, each.name) in links for each in hop.clusters)
        ]
        # The target's calls say which hops the load takes, unless users' own code decides that.
        self.hops = hops if explored.unseen_input else [hop for hop in hops if hop.is_loaded]

    def links_to(self, service: str) -> list[CalledCluster]:
        """The one with the fewest pods first."""
        found = (link for link in self.links if link.cluster.service == service)
        return sorted(found, key=lambda link: len(link.cluster.pods))

    def hops_to(self, service: str) -> list[Hop]:
        return [hop for hop in self.hops if any(each.service == service for each in hop.clusters)]

    def above(self, service: str) -> list[str]:
        """The service, and those that call it directly or not. The nearest first."""
        return _reached(service, lambda name: (link.caller for link in self.links_to(name)))

    @cached_property
    def required(self) -> set[str]:
        """The services without which some request fails. Code of your own may do without more."""

        def needs(name: str) -> Iterable[str]:
            for link in self.links:
                calls = [hop.call for hop in self.hops_to(link.cluster.service) if hop.caller == name]
                is_mirror = not calls and name != EDGE and not self._declares(name, link.cluster.service)
                is_optional = calls and all(call and call.hides_failure for call in calls)
                if link.caller == name and not is_mirror and not is_optional:
                    yield link.cluster.service

        return set(_reached(EDGE, needs))

    def _declares(self, caller: str, service: str) -> bool:
        calls = self.explored.target.services[caller].every_call()
        return any(call.service == service and not call.hides_failure for call, _ in calls)

    @cached_property
    def _heights(self) -> dict[str, int]:
        """How many layers each service has, with those below it."""
        heights = {link.cluster.service: 1 for link in self.links}
        # A cycle would grow for ever.
        for _ in range(len(heights) - 1):
            for link in self.links:
                if link.caller not in (EDGE, link.cluster.service):
                    below = min(heights[link.cluster.service] + 1, len(heights))
                    heights[link.caller] = max(heights.get(link.caller, 1), below)
        return heights

    def patience_above(self, service: str) -> float:
        """The least time after which a call to one of its callers is given up."""
        hops = (hop for caller in self.above(service)[1:] for hop in self.hops_to(caller))
        return min((hop.patience for hop in hops), default=math.inf)

    def fitting_timeout(self, service: str) -> float:
        """For one try: short enough for a second within the SLO, and shorter than those of its callers."""
        explored = self.explored
        whole = min(explored.slo.latency or math.inf, explored.load.timeout)
        limit = _ONE_TRY * whole * self._heights[service] / max(self._heights.values())
        limit = min(limit, _ONE_TRY * self.patience_above(service))
        return max(math.floor(round(limit * 100, 6)) / 100, self.healthy_run.tightest_timeout)


def _reached(start: str, neighbours: Callable[[str], Iterable[str]]) -> list[str]:
    found = [start]
    for name in found:
        found += [each for each in dict.fromkeys(neighbours(name)) if each not in found]
    return found
