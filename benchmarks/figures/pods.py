"""Time to the first request, and memory of all processes, for 10 pods and for 100."""

import time

from benchmarks.bench import Bench, Goal, Readings
from benchmarks.drills import drill, one_service

_START, _MEMORY = "start for each pod, ms", "memory for each pod, MiB"
GOALS = [Goal(f"many pods: {what}", f"few pods: {what}", at_most=1) for what in (_START, _MEMORY)]


def measure(bench: Bench) -> Readings:
    readings = {}
    for name, pods in zip(("few", "many"), bench.sized((10, 100), (2, 20)), strict=True):
        began = time.monotonic()
        with drill(bench, one_service(pods), 5, load={"rate": "50/s"}) as run:
            run.wait_for_load()
            readings[f"{name} pods: {_START}"] = 1000 * (time.monotonic() - began) / pods
            # Pages that processes share count once. macOS has no such measure, and leaves them out.
            held = [each.memory_full_info() for each in run.processes]
            readings[f"{name} pods: {_MEMORY}"] = (
                sum(getattr(each, "pss", each.uss) for each in held) / 2**20 / pods
            )
            run.finish()
    return readings
