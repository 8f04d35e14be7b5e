"""Requests per CPU-second of the load's process at 2,000/s."""

import sys
from pathlib import Path

from benchmarks import bare_loop, generators
from benchmarks.bench import Bench, Readings
from benchmarks.peers import COMMANDS

_RATE = 2000
_BARE = "a bare loop"
# What a wake costs a virtual machine varies by a fifth from one round to the next.
ROUNDS = 9
GOALS = [*generators.GOALS, generators.ratio_to(_BARE)]


def measure(bench: Bench) -> Readings:
    own, problems = generators.ours(bench, _RATE)
    bench.doubts += problems
    return generators.beside(bench, own, COMMANDS | {_BARE: _bare_loop}, _RATE)


def _bare_loop(_: Path, url: str, rate: int | None, seconds: int) -> list[str]:
    return [sys.executable, "-P", bare_loop.__file__, url, str(rate), str(seconds)]
