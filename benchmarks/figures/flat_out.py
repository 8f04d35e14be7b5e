"""Requests per CPU-second of the load's process at the most that it can hold."""

from benchmarks import generators
from benchmarks.bench import Bench, Readings

_FIRST_RATE = 2000
# Each trial multiplies the rate by this.
_STEP = 1.5
GOALS = generators.GOALS


def measure(bench: Bench) -> Readings:
    return generators.beside(bench, _our_most(bench), None)


def _our_most(bench: Bench) -> generators.Found:
    """An open loop always has a set rate, so this raises the rate until a run is no longer valid."""
    rate, held = _FIRST_RATE, None
    while True:
        found, problems = generators.ours(bench, rate)
        if problems:
            if not held:
                bench.problems += problems
            return held or found
        rate, held = round(rate * bench.sized(_STEP, _STEP**3)), found
