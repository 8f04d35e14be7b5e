"""Targets to explore, and stand-ins for what only a mesh could show."""

from collections import Counter

from chaos.analysis.call_graph import CallGraph
from chaos.policy.effective.mesh import MeshPolicy
from chaos.spec import yaml12
from chaos.spec.target import EDGE
from chaos.study.explore.cells import Cell
from chaos.study.explore.experiments import ExperimentBuilder
from chaos.study.explore.results import Callout, CellResult
from chaos.study.explore.target import read_explored_target
from chaos.study.explore.traffic import HealthyRun, MeasuredTraffic

CHAIN = {
    "web": {"replicas": 2, "calls": ["api"]},
    "api": {"replicas": 2, "calls": ["db"]},
    "db": {"replicas": 4},
}


def write_target(folder, *policies, services=CHAIN, **keys):
    """A policy is a resource or the text of one. A key of None is left out."""
    target = {
        "name": "test",
        "entry": next(iter(services)),
        "services": services,
        "load": {"rate": "100/s"},
        "slo": {"availability": "99%", "latency": "1s"},
        **({"policies": ["istio.yaml"]} if policies else {}),
        **keys,
    }
    if policies:
        texts = (each if isinstance(each, str) else yaml12.dump(each) for each in policies)
        (folder / "istio.yaml").write_bytes("---\n".join(texts).encode())
    path = folder / "target.yaml"
    path.write_text(yaml12.dump({key: value for key, value in target.items() if value is not None}))
    return str(path)


def expected_healthy_run(explored):
    """What the run with no fault would show, if every service did just as the target says."""
    target, load = explored.target, explored.load
    policy, rate = MeshPolicy(target, explored.policies, load.host), load.rate or 100
    to_service, weights = Counter(), sum(each.weight for each in load.requests)
    for request in load.requests:
        for hop, tries in CallGraph.of(policy).healthy_tries(request).items():
            to_service[hop] += tries * rate * request.weight / weights
    return HealthyRun(
        rate,
        {
            (caller, cluster.name): rate if cluster.tcp_options else to_service[caller, cluster.service]
            for pod in (None, *target.pods)
            for caller in [pod.service if pod else EDGE]
            for cluster in policy.outbound(pod).clusters
        },
    )


def traffic_of(target, *settings):
    explored = read_explored_target(target, settings)
    return MeasuredTraffic(explored, expected_healthy_run(explored), explored.policies)


def derived(target, fault, on=""):
    return ExperimentBuilder(traffic_of(target)).build(Cell(fault, on))


def outcome(fault, on="", status="fail", *kinds, **metrics):
    callouts = [Callout(kind=kind, text="") for kind in kinds]
    return CellResult(
        name=Cell(fault, on).name, fault=fault, on=on, status=status, callouts=callouts, **metrics
    )
