"""The Python API. Users import these names from `chaos`."""

import os
import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from chaos.recording.result import CheckResult, Result, Run, Suite
from chaos.run.options import Options, StrPath, Variant
from chaos.run.progress import Progress, RunEnded, ignore
from chaos.spec.errors import InputError
from chaos.suite.plan import plan_suite
from chaos.suite.runner import run_in_workers

__all__ = [
    "CheckResult",
    "InputError",
    "Options",
    "Result",
    "Run",
    "Suite",
    "Variant",
    "run_experiment",
    "run_experiments",
]


def _with_absolute_out(options: Options | None) -> Options:
    """The paths in the results must stay valid if the caller changes its working folder."""
    options = options or Options()
    return replace(options, out=Path(options.out).absolute())


def _stopped_by(stop: threading.Event | None) -> Callable[[], str | None]:
    return lambda: "its caller" if stop and stop.is_set() else None


def run_experiments(
    experiments: StrPath | Variant | Iterable[StrPath | Variant],
    options: Options | None = None,
    *,
    on_run: Callable[[Run], None] | None = None,
    stop: threading.Event | None = None,
) -> Suite:
    """Runs bundled names, files, or folders of files, as `meshdrill run` does.

    Each run has a process of its own, so this may be called from any thread, and sets no signal handler.
    `on_run` is called when a run ends. Setting `stop` interrupts the runs in progress and starts no more.
    Raises InputError if the input is bad or nothing could be started.
    """

    def listener(event: Progress) -> None:
        if on_run and isinstance(event, RunEnded):
            on_run(event.run)

    listed = [experiments] if isinstance(experiments, str | os.PathLike | Variant) else list(experiments)
    return run_in_workers(plan_suite(listed, _with_absolute_out(options)), listener, _stopped_by(stop))


def run_experiment(
    experiment: StrPath, options: Options | None = None, *, stop: threading.Event | None = None
) -> Run:
    """Runs one experiment, once."""
    plan = plan_suite([experiment], _with_absolute_out(options))
    if len(plan.requests) > 1:
        raise InputError(f"{experiment}: that makes {len(plan.requests)} runs. Use run_experiments.")
    return run_in_workers(plan, ignore, _stopped_by(stop)).runs[0]
