"""meshdrill from Python. `chaos` itself offers these names."""

import os
import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from chaos.recording.result import CheckResult, Result, Run, Suite
from chaos.spec.errors import InputError
from chaos.suite.options import Options, StrPath, Variant
from chaos.suite.plan import prepare
from chaos.suite.suite import run_in_workers
from chaos.suite.transcript import Transcript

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


class _Caller(Transcript):
    """An audience that prints nothing."""

    def __init__(self, on_run: Callable[[Run], None] | None) -> None:
        super().__init__()
        self._on_run = on_run

    def started(self, name: str, number: int, total: int) -> None:
        pass

    def ended(self, run: Run) -> None:
        if self._on_run:
            self._on_run(run)


def _anchored(options: Options | None) -> Options:
    """The caller may change its working folder, and the paths that it is given back have to hold."""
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
    `on_run` is called as each ends. Setting `stop` interrupts those under way and starts no more.
    Raises InputError if the input is bad or nothing could be started.
    """
    listed = [experiments] if isinstance(experiments, str | os.PathLike | Variant) else list(experiments)
    agenda = prepare(listed, _anchored(options), lambda *_: None)
    return run_in_workers(agenda, _Caller(on_run), _stopped_by(stop))


def run_experiment(
    experiment: StrPath, options: Options | None = None, *, stop: threading.Event | None = None
) -> Run:
    """Runs one experiment, once."""
    agenda = prepare([experiment], _anchored(options), lambda *_: None)
    if len(agenda.orders) > 1:
        raise InputError(f"{experiment}: that makes {len(agenda.orders)} runs. Use run_experiments.")
    return run_in_workers(agenda, _Caller(None), _stopped_by(stop)).runs[0]
