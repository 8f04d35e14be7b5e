"""Runs the requests of a suite, in this process or in workers, and collects their results."""

import errno
import shutil
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from chaos.recording.result import Suite
from chaos.run.clock import Interruption
from chaos.run.drill import run_drill
from chaos.run.options import Options
from chaos.run.progress import Listener, Progress, RunEnded
from chaos.run.record import RunContext
from chaos.runtime.process.file_limit import file_limit_advice
from chaos.spec.errors import FaultError, InputError
from chaos.suite.plan import RunRequest, SuitePlan
from chaos.suite.summary import write_summary

# A write can fail with a little space left, if the rest of the file did not fit.
_FULL_DISK_BYTES = 2**20


def run_in_this_process(plan: SuitePlan, listener: Listener, interruption: Interruption) -> Suite:
    """Runs one request at a time and reports progress live. The process must have nothing else to do."""
    results = _Results(plan, listener)
    for index, request in enumerate(plan.requests):
        if not interruption.by:
            results.receive(run_request(index, request, RunContext(plan.options, listener, interruption)))
    return results.finish()


def run_in_workers(plan: SuitePlan, listener: Listener, interrupted_by: Callable[[], str | None]) -> Suite:
    from chaos.suite.pool import Pool

    results = _Results(plan, listener)
    Pool(plan.requests, plan.options, results.receive).run(interrupted_by)
    return results.finish()


class _Results:
    """A run counts as inconclusive until it ends. The summary files say so too, in case the suite is killed."""

    def __init__(self, plan: SuitePlan, listener: Listener) -> None:
        self._plan, self._listener = plan, listener
        why = "This run has no verdict: the suite was stopped before it ended, or is still running."
        self._runs = [request.not_run(why) for request in plan.requests]
        self._refused = 0
        self._save()

    def _save(self) -> None:
        out, runs = Path(self._plan.options.out), list(self._runs)
        self._suite = write_summary(out, runs) if self._plan.has_summary else Suite(runs)

    def receive(self, event: Progress) -> None:
        try:
            if isinstance(event, RunEnded):
                self._runs[event.index] = event.run
                self._refused += event.was_refused
                self._save()
        finally:
            # If every run was refused, `finish` reports that as bad input.
            if self._refused < len(self._runs):
                self._listener(event)

    def finish(self) -> Suite:
        if self._refused == len(self._runs):
            raise InputError("\n".join(dict.fromkeys(run.result.reasons[0] for run in self._runs)))
        return self._suite


def run_request(index: int, request: RunRequest, context: RunContext) -> RunEnded:
    """Turns any error into an inconclusive run, so that the other runs still get their verdicts."""
    name, compare = request.manifest.name, request.baseline.compare if request.baseline else None
    try:
        run = run_drill(request.drill, context, compare)
    except InputError as error:
        # An interruption during start-up also shows as an InputError.
        if not (by := context.interruption.by):
            return RunEnded(index, name, request.not_run(str(error)), was_refused=True)
        run = request.not_run(f"Interrupted by {by} as it started.", interrupted=True)
    except (OSError, FaultError) as error:
        run = request.not_run(f"meshdrill could not go on: {_explain(error, context.options)}")
    except Exception:
        run = request.not_run(f"This is a bug in meshdrill.\n{traceback.format_exc()}")
    return RunEnded(index, name, run)


def _explain(error: Exception, options: Options) -> str:
    """Adds advice if the machine ran out of open files or disk space."""
    number = error.errno if isinstance(error, OSError) else None
    if number == errno.EMFILE:
        return f"it ran out of open files. {file_limit_advice()}"
    full = []
    if number in (errno.ENOSPC, errno.EDQUOT):
        # A failed write does not say which file it was writing.
        for folder, setting in ((Path(options.out), "--out"), (tempfile.gettempdir(), "TMPDIR")):
            with suppress(OSError):
                if shutil.disk_usage(folder).free < _FULL_DISK_BYTES:
                    full.append(
                        f"{folder} is on a full disk. Make room, or name another folder with {setting}."
                    )
    return " ".join(full) or str(error)
