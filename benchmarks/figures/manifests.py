"""Wall time of the commands that read a team's files, on 10 services and 1,000, beside only parsing them."""

import random
import sys
from collections.abc import Iterator
from typing import Any

from benchmarks.bench import Bench, Goal, Readings, timed
from chaos.runtime.process.processes import python_module
from chaos.spec import yaml12

_SERVICES = {"small": 10, "large": 1000}
_PARSE = "import yaml; list(yaml.load_all(open('k8s.yaml'), yaml.CSafeLoader))"
_COMMANDS = {
    "lint": python_module("chaos", "lint", "k8s.yaml"),
    # Only a part of the mesh, because init refuses one that the machine cannot hold.
    "init": python_module("chaos", "init", "k8s.yaml", "--out", "drills", "--service", "app-0"),
    "explain": python_module("chaos", "explain", "drills/target.yaml"),
}
GOALS = [Goal(f"{size}: {name}, s", f"{size}: libyaml, s") for size in _SERVICES for name in _COMMANDS]


def measure(bench: Bench) -> Readings:
    readings = {}
    for size, services in _SERVICES.items():
        folder = bench.new_folder()
        (folder / "k8s.yaml").write_text("---\n".join(map(yaml12.dump, _mesh(bench.sized(services, 10)))))
        readings[f"{size}: libyaml, s"] = timed([sys.executable, "-c", _PARSE], folder)
        for name, command in _COMMANDS.items():
            # lint exits 1 for its findings.
            readings[f"{size}: {name}, s"] = timed(command, folder, *([1] if name == "lint" else []))
    return readings


def _mesh(services: int) -> Iterator[dict[str, Any]]:
    """Each service is called by one or two that come before it."""
    chance, callees = random.Random(1), [set[int]() for _ in range(services)]
    for callee in range(1, services):
        for caller in chance.choices(range(callee), k=chance.choice((1, 1, 1, 2))):
            callees[caller].add(callee)
    for number, called in enumerate(callees):
        name = f"app-{number}"
        labels, istio = {"app": name}, "networking.istio.io/v1"
        env = [{"name": f"APP_{each}_URL", "value": f"http://app-{each}:8080"} for each in sorted(called)]
        pod = {"metadata": {"labels": labels}, "spec": {"containers": [{"name": name, "env": env}]}}
        route = {"route": [{"destination": {"host": name}}], "timeout": "2s", "retries": {"attempts": 1}}
        ejection = {"outlierDetection": {"consecutive5xxErrors": 5, "maxEjectionPercent": 50}}
        for version, kind, spec in (
            ("v1", "Service", {"selector": labels, "ports": [{"name": "http", "port": 8080}]}),
            ("apps/v1", "Deployment", {"replicas": 2, "selector": {"matchLabels": labels}, "template": pod}),
            (istio, "VirtualService", {"hosts": [name], "http": [route]}),
            (istio, "DestinationRule", {"host": name, "trafficPolicy": ejection}),
        ):
            yield {"apiVersion": version, "kind": kind, "metadata": {"name": name}, "spec": spec}
