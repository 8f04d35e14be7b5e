"""Requests per CPU-second of the load's process at 2,000/s."""

from benchmarks import generators
from benchmarks.bench import Bench, Readings

_RATE = 2000
# The cost of waking a process on a virtual machine varies by a fifth from one round to the next.
ROUNDS = 9
GOALS = generators.GOALS


def measure(bench: Bench) -> Readings:
    own, problems = generators.ours(bench, _RATE)
    bench.problems += problems
    return generators.beside(bench, own, _RATE)
