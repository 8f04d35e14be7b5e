"""Targets to explore, and stand-ins for what only a mesh could show."""

from collections import Counter

from chaos.policy.effective.mesh import MeshPolicy
from chaos.spec import yaml12
from chaos.spec.target import EDGE
from chaos.study.explore.cells import Cell
from chaos.study.explore.derive import Deriver
from chaos.study.explore.findings import Callout, Outcome
from chaos.study.explore.subject import read_subject
from chaos.study.explore.survey import Survey, Traffic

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


def expected_survey(subject):
    """What the run with no fault would show, if every service did just as the target says."""
    target, load = subject.target, subject.load
    policy, rate = MeshPolicy(target, subject.policies, load.host), load.rate or 100
    to_service, weights = Counter(), sum(each.weight for each in load.requests)
    for request in load.requests:
        for hop, tries in policy.healthy_tries(request).items():
            to_service[hop] += tries * rate * request.weight / weights
    return Survey(
        rate,
        {
            (caller, cluster.name): rate if cluster.tcp_proxy else to_service[caller, cluster.service]
            for pod in (None, *target.pods)
            for caller in [pod.service if pod else EDGE]
            for cluster in policy.outbound(pod).clusters
        },
    )


def traffic_of(target, *settings):
    subject = read_subject(target, settings)
    return Traffic(subject, expected_survey(subject), subject.policies)


def derived(target, fault, on=""):
    return Deriver(traffic_of(target)).derive(Cell(fault, on))


def outcome(fault, on="", status="fail", *kinds, **figures):
    callouts = [Callout(kind=kind, text="") for kind in kinds]
    return Outcome(name=Cell(fault, on).name, fault=fault, on=on, status=status, callouts=callouts, **figures)
