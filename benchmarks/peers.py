"""Other load generators, each with a timeout of 5 s as ours has. With no rate, one sends all that it can."""

import csv
import json
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import click

from chaos.runtime.process.processes import python_module

_CONNECTIONS = 50


@dataclass(frozen=True)
class Peer:
    # Takes a scratch folder, the URL, the rate and the duration in seconds.
    command: Callable[[Path, str, int | None, int], list[str]]
    # Reads a latency percentile, in seconds, from the output in that folder.
    percentile: Callable[[Path, int], float]


def _program(name: str, install: str) -> str:
    if found := shutil.which(name):
        return found
    raise click.ClickException(f"{name} is not on PATH. Install it with: {install}")


def _k6(folder: Path, url: str, rate: int | None, seconds: int) -> list[str]:
    paced = {
        "executor": "constant-arrival-rate",
        "rate": rate,
        "preAllocatedVUs": _CONNECTIONS,
        "maxVUs": 2000,
    }
    scenario = paced if rate else {"executor": "constant-vus", "vus": _CONNECTIONS}
    options = {
        "discardResponseBodies": True,
        "summaryTrendStats": ["p(90)", "p(99)"],
        "scenarios": {"bench": {**scenario, "duration": f"{seconds}s"}},
    }
    (folder / "k6.js").write_text(
        f"import http from 'k6/http';\nexport const options = {json.dumps(options)};\n"
        f"export default function () {{ http.get({json.dumps(url)}, {{timeout: '5s'}}); }}\n"
    )
    k6 = _program("k6", "micromamba install --channel conda-forge k6")
    return [k6, "run", "--no-usage-report", "--quiet", "--address=", "--summary-export=k6.json", "k6.js"]


def _k6_percentile(folder: Path, percent: int) -> float:
    return (
        float(json.loads((folder / "k6.json").read_text())["metrics"]["http_req_duration"][f"p({percent})"])
        / 1000
    )


def _locust(folder: Path, url: str, rate: int | None, seconds: int) -> list[str]:
    (folder / "locustfile.py").write_text(
        "from locust import FastHttpUser, constant, constant_throughput, task\n"
        "class User(FastHttpUser):\n"
        "    network_timeout = connection_timeout = 5\n"
        f"    wait_time = {f'constant_throughput({rate / _CONNECTIONS})' if rate else 'constant(0)'}\n"
        "    @task\n"
        "    def get(self): self.client.get('/')\n"
    )
    users = [f"--users={_CONNECTIONS}", f"--spawn-rate={_CONNECTIONS}"]
    return python_module(
        "locust",
        "--headless",
        "--only-summary",
        "--csv=locust",
        f"--host={url}",
        f"--run-time={seconds}",
        *users,
    )


def _locust_percentile(folder: Path, percent: int) -> float:
    *_, total = csv.DictReader((folder / "locust_stats.csv").read_text().splitlines())
    return float(total[f"{percent}%"]) / 1000


def _hey(_: Path, url: str, rate: int | None, seconds: int) -> list[str]:
    pace = [f"-q={rate / _CONNECTIONS}"] if rate else []
    return [
        _program("hey", "apt-get install hey"),
        f"-z={seconds}s",
        f"-c={_CONNECTIONS}",
        "-t=5",
        *pace,
        url,
    ]


def _hey_percentile(folder: Path, percent: int) -> float:
    return float(re.findall(rf"\b{percent}% in ([\d.]+) secs", (folder / "output").read_text())[0])


PEERS = {
    "k6": Peer(_k6, _k6_percentile),
    "Locust": Peer(_locust, _locust_percentile),
    "hey": Peer(_hey, _hey_percentile),
}
