"""The scratch folder, processes and result types that every benchmark uses."""

import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp
from typing import TypeVar

import click
import psutil

T = TypeVar("T")
# The key is a label that ends with the unit.
Readings = dict[str, float]


@dataclass(frozen=True)
class Goal:
    """A bound on one reading, or on its ratio to another of the same round."""

    reading: str
    over: str | None = None
    at_least: float | None = None
    at_most: float | None = None


@dataclass
class Bench:
    scratch: Path
    is_short: bool
    # Why runs did not pass. A reading of speed from such a run may be unfit to quote.
    problems: list[str] = field(default_factory=list)

    def sized(self, full: T, short: T) -> T:
        return short if self.is_short else full

    def new_folder(self) -> Path:
        return Path(mkdtemp(dir=self.scratch))


@contextmanager
def running(command: Sequence[str], folder: Path) -> Iterator[psutil.Popen]:
    """The command's output goes to the file `output` in the folder."""
    with (folder / "output").open("ab") as output:
        process = psutil.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    try:
        yield process
    finally:
        if is_running(process):
            process.kill()
        process.wait()


def timed(command: Sequence[str], folder: Path, *exits: int) -> float:
    """Returns the command's wall time. It has to exit with 0 or one of `exits`."""
    began = time.monotonic()
    with running(command, folder) as process:
        if process.wait() not in (0, *exits):
            raise failure(folder)
    return time.monotonic() - began


def is_running(process: psutil.Popen) -> bool:
    return process.poll() is None


def wait_until(condition: Callable[[], object], process: psutil.Popen, folder: Path) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        if not is_running(process) or time.monotonic() > deadline:
            raise failure(folder)
        time.sleep(0.01)


def failure(folder: Path) -> click.ClickException:
    return click.ClickException(f"A program failed:\n{(folder / 'output').read_text()[-2000:]}")


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)
