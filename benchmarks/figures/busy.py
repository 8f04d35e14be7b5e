"""The verdicts of each Core drill and its control, run 5 times beside two busy loops."""

import os
import sys

from benchmarks.bench import Bench, Goal, Readings, running
from benchmarks.verdicts import WRONG, count_verdicts

ROUNDS = 1
GOALS = [Goal(WRONG, at_most=0)]
# It ends with the benchmark, however that ends.
_LOOP = """
import os, sys
while os.getppid() == int(sys.argv[1]):
    sum(range(100_000))
"""


def measure(bench: Bench) -> Readings:
    loop, folder = [sys.executable, "-c", _LOOP, str(os.getpid())], bench.new_folder()
    with running(loop, folder), running(loop, folder):
        return count_verdicts(bench, 5)
