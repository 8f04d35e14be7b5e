"""Requests per CPU-second of the load's process, once it is under way, as the server counts them."""

import time
from collections.abc import Sequence

import psutil

from benchmarks.bench import Bench, Goal, Readings, cpu_seconds, running, wait_until
from benchmarks.drills import attached, drill
from benchmarks.envoys import Envoy, server
from benchmarks.peers import PEERS

_RATE = 2000
_PACED, _MOST = f"at {_RATE:,}/s", "at its most"
_WARM_UP = 1
# From one trial of what our load can hold to the next.
_STEP = 1.5


def _label(who: str, pace: str, unit: str = "requests per CPU-second") -> str:
    return f"{who} {pace}, {unit}"


GOALS = [
    Goal(_label("meshdrill", pace), _label(peer, pace), at_least=times)
    for pace in (_PACED, _MOST)
    for peer, times in (("k6", 2), ("Locust", 4), ("hey", None))
]


def measure(bench: Bench) -> Readings:
    seconds = bench.sized(10, 3)
    readings: Readings = {}
    for pace, rate in ((_PACED, _RATE), (_MOST, None)):
        found = {"meshdrill": _ours(bench, rate, seconds)[0] if rate else _our_most(bench, seconds)}
        found |= {name: _peer(bench, name, rate, seconds) for name in PEERS}
        for who, (sent, efficiency) in found.items():
            readings |= {_label(who, pace): efficiency, _label(who, pace, "requests a second"): sent}
    return readings


def _watch(envoy: Envoy, processes: Sequence[psutil.Process], seconds: int) -> tuple[float, float]:
    """Requests a second, and per CPU-second, with the start and the end left out."""

    def totals() -> tuple[float, float, float]:
        return envoy.answered(), cpu_seconds(processes), time.monotonic()

    time.sleep(_WARM_UP)
    before = totals()
    time.sleep(seconds - _WARM_UP - 1)
    requests, cpu, wall = (b - a for a, b in zip(before, totals(), strict=True))
    return requests / wall, requests / cpu


def _ours(bench: Bench, rate: int, seconds: int) -> tuple[tuple[float, float], list[str]]:
    with (
        server(bench) as envoy,
        drill(bench, attached(envoy.url), seconds, load={"rate": f"{rate}/s"}) as run,
    ):
        run.wait_for_load()
        try:
            found = _watch(envoy, run.load, seconds)
        except psutil.NoSuchProcess:
            # It fell too far behind, and gave up.
            found = (0, 0)
        problems = run.problems()
    if rate == _RATE:
        bench.doubts += problems
    return found, problems


def _our_most(bench: Bench, seconds: int) -> tuple[float, float]:
    """An open loop has no flat out. This is the last of rising rates at which the run was valid."""
    rate, held = _RATE, None
    while True:
        found, problems = _ours(bench, rate, seconds)
        if problems:
            return held or found
        rate, held = round(rate * bench.sized(_STEP, _STEP**3)), found


def _peer(bench: Bench, name: str, rate: int | None, seconds: int) -> tuple[float, float]:
    folder = bench.new_folder()
    with (
        server(bench) as envoy,
        running(PEERS[name].command(folder, envoy.url, rate, seconds), folder) as peer,
    ):
        wait_until(envoy.answered, peer, folder)
        return _watch(envoy, [peer], seconds)
