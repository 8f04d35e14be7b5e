"""How soon a game day's server answers a watching page and starts a fault, beside a static file of its own."""

import re
import time
from statistics import median
from typing import Any

import requests

from benchmarks.bench import Bench, Goal, Readings, running, wait_until
from benchmarks.drills import one_service, write_experiment
from chaos.runtime.process.processes import python_module

_PODS = {"small": 2, "large": 40}
_LINK = re.compile(r"(http://\S+/)#(\S+)")
_FAULT = "{type: latency, service: api, delay: 1ms}"
GOALS = [Goal(f"{size}: state, ms", f"{size}: static file, ms") for size in _PODS]


def measure(bench: Bench) -> Readings:
    return {
        f"{size}: {what}, ms": 1000 * seconds
        for size, pods in _PODS.items()
        for what, seconds in _run_game_day(bench, bench.sized(pods, 2)).items()
    }


def _run_game_day(bench: Bench, pods: int) -> Readings:
    folder = write_experiment(bench, one_service(pods), 10, load={"rate": "100/s"})
    command = python_module("chaos", "drill", "bench.yaml", "--longest", "2m")
    with running(command, folder) as game, requests.Session() as page:
        wait_until(lambda: _LINK.search((folder / "output").read_text()), game, folder)
        url, token = _LINK.findall((folder / "output").read_text())[0]
        page.trust_env, page.headers["Authorization"] = False, f"Bearer {token}"

        def ask(path: str, body: dict[str, Any] | None = None) -> float:
            time.sleep(0.03)
            began = time.monotonic()
            page.request("GET" if body is None else "POST", url + path, json=body).raise_for_status()
            return time.monotonic() - began

        states, files = zip(*[(ask("api/state"), ask("")) for _ in range(bench.sized(50, 5))], strict=True)
        readings = {"static file": median(files), "state": median(states), "slowest state": max(states)}
        readings["a fault on every pod"] = ask("api/start", {"written": _FAULT})
        time.sleep(1)
        began = time.monotonic()
        ask("api/end", {})
        if game.wait():
            bench.problems.append((folder / "output").read_text().strip().splitlines()[-1])
    return readings | {"from End to the report": time.monotonic() - began}
