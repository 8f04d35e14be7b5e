"""Runs the real command."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from benchmarks.bench import Bench, failure, running, wait_until
from chaos.recording.recording import Recording
from chaos.recording.saved_run import RESULT_FILE, SavedRun
from chaos.recording.writer import RESULTS
from chaos.runtime.process.processes import python_module
from chaos.spec import yaml12


@dataclass(frozen=True)
class Drill:
    bench: Bench
    process: psutil.Popen
    folder: Path

    def wait_for_load(self) -> None:
        found = lambda: any(each.stat().st_size for each in self.folder.glob(f"reports/*/{RESULTS}"))  # noqa: E731
        wait_until(found, self.process, self.folder)

    @property
    def processes(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    @property
    def load(self) -> list[psutil.Process]:
        return [each for each in self.processes if "chaos.load" in each.cmdline()]

    def problems(self) -> list[str]:
        """Waits for the run to end, and returns the reasons why it did not pass."""
        self.process.wait()
        for path in self.folder.glob(f"reports/*/{RESULT_FILE}"):
            result = json.loads(path.read_text())
            return [] if result["verdict"] == "pass" else list(result["reasons"])
        raise failure(self.folder)

    def finish(self) -> Recording:
        self.bench.problems += self.problems()
        return SavedRun(next(self.folder.glob("reports/*"))).recording()


def write_experiment(bench: Bench, target: object, seconds: float, **keys: Any) -> Path:
    """A new folder with `bench.yaml`, which passes if it is valid and no request fails."""
    folder, expect = bench.new_folder(), [{"signal": "failures", "at_most": 0}]
    experiment = {"target": target, "duration": f"{seconds}s", "expect": expect, **keys}
    (folder / "bench.yaml").write_text(yaml12.dump(experiment))
    return folder


@contextmanager
def drill(bench: Bench, target: object, seconds: float, **keys: Any) -> Iterator[Drill]:
    folder = write_experiment(bench, target, seconds, **keys)
    with running(python_module("chaos", "run", "bench.yaml"), folder) as process:
        yield Drill(bench, process, folder)


def attached(url: str) -> dict[str, Any]:
    return {"attach": {"url": url}}


def one_service(replicas: int) -> dict[str, Any]:
    return {"name": "bench", "entry": "api", "services": {"api": {"replicas": replicas}}}
