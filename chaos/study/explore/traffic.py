"""Measures where the load goes in the run with no fault. The faults and the fixes are sized from that."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from chaos.analysis.call_graph import CallGraph, MeasuredGraph
from chaos.analysis.remedies import shortest_safe_timeout
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.read.manifests import Policies
from chaos.recording.recording import Recording
from chaos.recording.series import CONNECTION_BYTES, TRIES
from chaos.report.metrics import Metrics
from chaos.spec.target import EDGE
from chaos.study.explore.target import ExploredTarget

# One try gets this share of a request's time, so that a try which times out leaves room for a second.
_SHARE_OF_ONE_TRY = 0.45


@dataclass(frozen=True)
class HealthyRun:
    """What the run with no fault showed. It is measured because a target cannot describe the user's own code."""

    # User requests a second.
    rate: float
    # Tries a second, by calling service and cluster.
    tries: Mapping[tuple[str, str], float]
    idle_rules: frozenset[str] = frozenset()
    shortest_safe_timeout: float = 0.01
    # For each service, the tries that it got divided by the tries that the target declares.
    amplification: Mapping[str, float] = field(default_factory=dict)


def measure_healthy_run(recording: Recording) -> HealthyRun:
    manifest, counters, metrics = recording.manifest, recording.counters, Metrics(recording)
    rate = manifest.load.rate or len(recording.results) / manifest.duration
    tries: dict[tuple[str, str], float] = {}
    for index in counters.find(*TRIES, CONNECTION_BYTES, side="caller"):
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
        shortest_safe_timeout(metrics.value("latency_p95") or 0, metrics.value("latency_p999") or 0),
        {name: metrics.value("amplification", service=name) or 1 for name in manifest.target.services},
    )


class MeasuredTraffic(MeasuredGraph):
    """The calls that the healthy run made, under the user's own policies or patched ones."""

    def __init__(self, explored: ExploredTarget, healthy_run: HealthyRun, policies: Policies) -> None:
        self.explored, self.healthy_run, target = explored, healthy_run, explored.target
        policy = MeshPolicy(target, policies, explored.load.host, target.istio_release)
        super().__init__(
            CallGraph.of(policy, explored.load),
            healthy_run.rate,
            healthy_run.tries,
            healthy_run.idle_rules,
            has_unknown_calls=bool(explored.unseen_input),
        )

    def fitting_timeout(self, service: str) -> float:
        """A timeout for one try. It leaves time for a second try within the SLO and the callers' timeouts."""
        whole = min(self.explored.slo.latency or math.inf, self.explored.load.timeout)
        limit = _SHARE_OF_ONE_TRY * whole * self.heights[service] / max(self.heights.values())
        limit = min(limit, _SHARE_OF_ONE_TRY * self.try_limit_above(service))
        return max(math.floor(round(limit * 100, 6)) / 100, self.healthy_run.shortest_safe_timeout)
