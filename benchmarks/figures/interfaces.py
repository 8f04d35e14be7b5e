"""Wall time of one run beyond its timeline, through the Python API and pytest beside the command."""

import sys

from benchmarks.bench import Bench, Goal, Readings, timed
from benchmarks.drills import one_service, write_experiment
from chaos.runtime.process.processes import python_module

_SECONDS = 1
_PODS = {"small": 2, "large": 40}
_WAYS = {
    "command": python_module("chaos", "run", "bench.yaml"),
    "API": [sys.executable, "-c", "import chaos; assert chaos.run_experiment('bench.yaml')"],
    "pytest": python_module("pytest", "--meshdrill", "bench.yaml"),
}
GOALS = [Goal(f"{size}: {way}, s", f"{size}: command, s") for size in _PODS for way in ("API", "pytest")]


def measure(bench: Bench) -> Readings:
    readings = {}
    for size, pods in _PODS.items():
        folder = write_experiment(bench, one_service(bench.sized(pods, 2)), _SECONDS, load={"rate": "50/s"})
        for way, command in _WAYS.items():
            readings[f"{size}: {way}, s"] = timed(command, folder) - _SECONDS
    return readings
