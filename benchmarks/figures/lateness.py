"""How late requests leave at 2,000/s and faults start, beside how late this machine wakes a bare sleep."""

import time

import numpy as np

from benchmarks.bench import Bench, Goal, Readings
from benchmarks.drills import attached, drill, one_service
from benchmarks.envoys import server
from chaos.judge.signals.users import percentile

_SENDS, _FAULTS, _SLEEPS = "p99 of sends, ms", "latest fault start, ms", "p99 of bare sleeps, ms"
GOALS = [Goal(_SENDS, at_most=2), Goal(_FAULTS, at_most=20), Goal(_SENDS, _SLEEPS)]


def measure(bench: Bench) -> Readings:
    seconds = bench.sized(10, 2)
    with server(bench) as envoy, drill(bench, attached(envoy.url), seconds, load={"rate": "2000/s"}) as run:
        sends = run.finish().results["lateness"]
    starts = [n + 0.5 for n in range(seconds)]
    faults = [
        {"type": "latency", "at": f"{at}s", "duration": "400ms", "service": "api", "delay": "10ms"}
        for at in starts
    ]
    with drill(bench, one_service(2), seconds, load={"rate": "100/s"}, faults=faults) as run:
        started = run.finish().happened("fault_started")
    return {
        _SENDS: 1000 * percentile(sends, 0.99),
        _FAULTS: 1000 * max(event.t - at for event, at in zip(started, starts, strict=True)),
        _SLEEPS: 1000 * percentile(np.array(_sleep_on_schedule(seconds)), 0.99),
    }


def _sleep_on_schedule(seconds: int) -> list[float]:
    late = []
    for due in time.monotonic() + np.arange(0, seconds, 1 / 2000):
        time.sleep(max(due - time.monotonic(), 0))
        late.append(time.monotonic() - due)
    return late
