"""The runner's peak resident memory at 1,000/s, reports included, for a run ten times as long as another."""

import time
from contextlib import suppress

import psutil

from benchmarks.bench import Bench, Goal, Readings, is_running
from benchmarks.drills import drill, one_service

_SHORT, _LONG = "the short run, MiB", "the long run, MiB"
GOALS = [Goal(_LONG, _SHORT, at_most=1.2)]


def measure(bench: Bench) -> Readings:
    seconds = bench.sized(60, 2)
    return {_SHORT: _peak(bench, seconds), _LONG: _peak(bench, 10 * seconds)}


def _peak(bench: Bench, seconds: int) -> float:
    peak = 0
    with drill(bench, one_service(2), seconds, load={"rate": "1000/s"}) as run:
        while is_running(run.process):
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, run.process.memory_info().rss)
            time.sleep(0.01)
        run.finish()
    return peak / 2**20
