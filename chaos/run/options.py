"""The options of `meshdrill run`, which are also those of the Python API."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from chaos.capabilities import DEFAULT_RUNTIME, RUNTIME_CHOICES
from chaos.load.workers.options import DEFAULT_WAIT, MOST_WORKERS, WorkerOptions, listening_address
from chaos.spec.errors import InputError, suggest

StrPath = str | os.PathLike[str]
# Either {PATH: VALUE} with values as they are written in a file, or "PATH=VALUE" strings as for --set.
Settings = Mapping[str, Any] | Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each field is the option of `meshdrill run` with the same name."""

    control: bool = False
    set: Settings = ()
    repeat: int = 1
    jobs: int = 1
    workers: int = 1
    expect_workers: int | None = None
    listen: str | None = None
    worker_wait: str | None = None
    runtime: str = DEFAULT_RUNTIME
    allow_hosts: Sequence[str] = ()
    require_coverage: bool = False
    baseline: StrPath | None = None
    tolerance: str = "10%"
    allow_no_baseline: bool = False
    out: StrPath = "reports"

    def __post_init__(self) -> None:
        expected = [] if self.expect_workers is None else ["expect_workers"]
        for name in ("repeat", "jobs", "workers", *expected):
            if type(count := getattr(self, name)) is not int or count < 1:
                raise InputError(f"{name}: {count!r} is not a whole number of 1 or more.")
        if self.runtime not in RUNTIME_CHOICES:
            raise InputError(
                f'runtime: no runtime "{self.runtime}". {suggest(str(self.runtime), RUNTIME_CHOICES)}'
            )
        for name in ("set", "allow_hosts"):
            if isinstance(text := getattr(self, name), str):
                raise InputError(f"{name}: give a list, such as [{text!r}].")
        if self.wanted_workers.count > MOST_WORKERS:
            raise InputError(f"A load has at most {MOST_WORKERS} workers.")

    @property
    def wanted_workers(self) -> WorkerOptions:
        if self.expect_workers is None:
            if self.listen or self.worker_wait:
                raise InputError("--listen and --worker-wait apply only with --expect-workers.")
            return WorkerOptions(self.workers)
        if self.workers > 1:
            raise InputError(
                "Give --workers or --expect-workers. An expected worker may run on this machine too."
            )
        if self.jobs > 1:
            raise InputError("--expect-workers takes one run at a time, so it does not go with --jobs.")
        from chaos.spec.units import DURATION

        return WorkerOptions(
            self.expect_workers,
            listening_address(self.listen or "127.0.0.1", "--listen"),
            DURATION.of_option(self.worker_wait or DEFAULT_WAIT, "--worker-wait"),
        )


@dataclass(frozen=True)
class Variant:
    """An experiment with its own settings, which are applied after those of the options."""

    experiment: StrPath
    set: Settings
