"""How far percentiles are from the arithmetic when the server stalls for a quarter of the run."""

import time

from benchmarks.bench import Bench, Goal, Readings, running, wait_until
from benchmarks.drills import attached, drill
from benchmarks.peers import PEERS
from benchmarks.stalling import StallingServer, stalling
from chaos.judge.signals.users import percentile

_RATE = 500
_PERCENTS = (90, 99)
GOALS = [
    *(Goal(f"meshdrill p{percent}, % off", at_most=2) for percent in _PERCENTS),
    Goal("meshdrill, requests not sent", at_most=0),
]


def measure(bench: Bench) -> Readings:
    seconds = bench.sized(8, 4)
    with (
        stalling() as server,
        drill(bench, attached(server.url), seconds, load={"rate": f"{_RATE}/s"}) as run,
    ):
        run.wait_for_load()
        stalled = _stall(server, seconds)
        latencies = run.finish().results["latency"]
        found = {percent: percentile(latencies, percent / 100) for percent in _PERCENTS}
        readings = _errors("meshdrill", found, server, stalled, seconds)
    for name, peer in PEERS.items():
        folder = bench.new_folder()
        with (
            stalling() as server,
            running(peer.command(folder, server.url, _RATE, seconds), folder) as process,
        ):
            wait_until(lambda: server.requests, process, folder)
            stalled = _stall(server, seconds)
            process.wait()
            found = {percent: peer.percentile(folder, percent) for percent in _PERCENTS}
            readings |= _errors(name, found, server, stalled, seconds)
    return readings


def _stall(server: StallingServer, seconds: int) -> float:
    time.sleep(seconds / 4)
    return server.stall(seconds / 4)


def _errors(
    who: str, found: dict[int, float], server: StallingServer, stalled: float, seconds: int
) -> Readings:
    readings = {f"{who}, requests not sent": float(_RATE * seconds - server.requests)}
    for percent, latency in found.items():
        # The slowest 10% of requests are those due in the stall's first tenth of the run, and each waits it out.
        true = stalled - seconds * (100 - percent) / 100
        readings[f"{who} p{percent}, % off"] = 100 * abs(latency - true) / true
    return readings
