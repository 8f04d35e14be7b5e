"""Requests per CPU-second of a load's process, once it is under way, as the server counts them."""

import time
from collections.abc import Sequence

import psutil

from benchmarks.bench import Bench, Goal, Readings, cpu_seconds, running, wait_until
from benchmarks.drills import attached, drill
from benchmarks.envoys import Envoy, server
from benchmarks.peers import PEERS, Peer

_WARM_UP = 1
_UNITS = ("requests per CPU-second", "requests a second")
# One value for each of the units.
Found = tuple[float, float]


GOALS = [
    Goal(f"meshdrill, {_UNITS[0]}", f"{peer}, {_UNITS[0]}", at_least=times)
    for peer, times in (("k6", 2), ("Locust", 4), ("hey", None))
]


def ours(bench: Bench, rate: int) -> tuple[Found, list[str]]:
    """Also returns the reasons why the run did not pass."""
    with (
        server(bench) as envoy,
        drill(bench, attached(envoy.url), _seconds(bench), load={"rate": f"{rate}/s"}) as run,
    ):
        run.wait_for_load()
        try:
            found = _watch(bench, envoy, run.load)
        except psutil.NoSuchProcess:
            # It fell too far behind, and gave up.
            found = (0, 0)
        return found, run.problems()


def beside(bench: Bench, own: Found, rate: int | None) -> Readings:
    found = {"meshdrill": own} | {name: _peer(bench, peer, rate) for name, peer in PEERS.items()}
    return {f"{who}, {unit}": each[n] for n, unit in enumerate(_UNITS) for who, each in found.items()}


def _seconds(bench: Bench) -> int:
    return bench.sized(10, 3)


def _peer(bench: Bench, peer: Peer, rate: int | None) -> Found:
    folder = bench.new_folder()
    with (
        server(bench) as envoy,
        running(peer.command(folder, envoy.url, rate, _seconds(bench)), folder) as process,
    ):
        wait_until(envoy.answered, process, folder)
        return _watch(bench, envoy, [process])


def _watch(bench: Bench, envoy: Envoy, processes: Sequence[psutil.Process]) -> Found:
    """The start and the end are left out."""

    def totals() -> tuple[float, ...]:
        return envoy.answered(), cpu_seconds(processes), time.monotonic()

    time.sleep(_WARM_UP)
    before = totals()
    time.sleep(_seconds(bench) - _WARM_UP - 1)
    requests, cpu, wall = (b - a for a, b in zip(before, totals(), strict=True))
    return requests / cpu, requests / wall
