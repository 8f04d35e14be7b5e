"""The verdicts of each Core drill and its control, run 10 times with nothing else going on."""

from benchmarks.bench import Bench, Goal, Readings
from benchmarks.verdicts import INCONCLUSIVE, WRONG, count_verdicts

ROUNDS = 1
GOALS = [Goal(WRONG, at_most=0), Goal(INCONCLUSIVE, at_most=0)]


def measure(bench: Bench) -> Readings:
    return count_verdicts(bench, 10)
