"""What to run, and how."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from chaos.load.workers.options import DEFAULT_WAIT, MOST_WORKERS, WorkerOptions, listening_address
from chaos.spec.errors import InputError, suggest

StrPath = str | os.PathLike[str]
RuntimeName = Literal["local", "docker"]
# {PATH: VALUE} with values as a file has them, or "PATH=VALUE" as --set takes it.
Settings = Mapping[str, Any] | Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Options:
    """Those of `meshdrill run`."""

    control: bool = False
    set: Settings = ()
    repeat: int = 1
    jobs: int = 1
    workers: int = 1
    expect_workers: int | None = None
    listen: str | None = None
    worker_wait: str | None = None
    runtime: RuntimeName = "local"
    allow_hosts: Sequence[str] = ()
    require_coverage: bool = False
    baseline: StrPath | None = None
    tolerance: str = "10%"
    allow_no_baseline: bool = False
    out: StrPath = "reports"

    def __post_init__(self) -> None:
        for name in (
            "repeat",
            "jobs",
            "workers",
            *(["expect_workers"] if self.expect_workers is not None else []),
        ):
            if type(count := getattr(self, name)) is not int or count < 1:
                raise InputError(f"{name}: {count!r} is not a whole number of 1 or more.")
        if self.runtime not in (known := get_args(RuntimeName)):
            raise InputError(f'runtime: no runtime "{self.runtime}". {suggest(str(self.runtime), known)}')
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
    """An experiment with changes of its own, made after those of the options."""

    experiment: StrPath
    set: Settings
