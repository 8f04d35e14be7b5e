"""Runs what the search asks for, each value in a process and on a mesh of its own, and saves as it goes."""

import json
import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from chaos.run.folder import new_folder
from chaos.run.progress import Listener, Progress, RunEnded, RunStarted
from chaos.spec.errors import InputError
from chaos.spec.units import counted
from chaos.study.sweep.experiment import SweptExperiment
from chaos.study.sweep.output import PAGE, sweep_page
from chaos.study.sweep.results import Sweep, SweepRun
from chaos.study.sweep.search import Search, ValueList, runs_left
from chaos.suite.plan import RunRequest, plan_suite, plan_variant
from chaos.suite.pool import Pool
from chaos.suite.summary import write_whole

RESULT = "sweep.json"


class _SweepRunner:
    def __init__(
        self, sweep: Sweep, max_runs: int, listener: Listener, interrupted_by: Callable[[], str | None]
    ) -> None:
        self.sweep, self._listener, self._interrupted_by = sweep, listener, interrupted_by
        self._options = replace(sweep.swept.options, out=sweep.folder)
        self._max_runs = len(sweep.search.values) if isinstance(sweep.search, ValueList) else max_runs
        self._refusal: str | None = None
        self._changed = f"{sweep.swept.file}, or a file that it names, changed during the sweep."

    def _stopped_by(self) -> str | None:
        return self._interrupted_by() or (self._refusal and "the end of the sweep")

    def run(self) -> str:
        """Returns why it stopped short, if it did."""
        while values := self.sweep.search.next(self.sweep.tried, self._options.jobs):
            room = self._max_runs - len(self.sweep.runs)
            if by := self._interrupted_by():
                return f"Interrupted by {by} after {counted(len(self.sweep.runs), 'run')}."
            if self._refusal:
                raise InputError(self._refusal)
            if not room:
                return (
                    f"Stopped at the limit of {self._max_runs} runs. Raise --max-runs, or narrow the range."
                )
            self._round(values[:room])
        return ""

    def _round(self, values: Sequence[Decimal]) -> None:
        swept, tried = self.sweep.swept, self.sweep.tried
        expected = len(tried) + runs_left(self.sweep.search, tried, self._options.jobs, self._max_runs)
        requests = plan_suite(
            [swept.variant(value) for value in values], self._options, self._listener
        ).requests
        if not all(map(self._is_from_the_first_files, values, requests)) or swept.has_changed:
            raise InputError(self._changed)
        save(self.sweep)

        def receive(event: Progress) -> None:
            if isinstance(event, RunStarted):
                self._listener(replace(event, name=swept.axis.shown(values[event.index]), total=expected))
            elif isinstance(event, RunEnded):
                self._enter(values[event.index], event)

        Pool(requests, self._options, receive).run(self._stopped_by)

    def _is_from_the_first_files(self, value: Decimal, request: RunRequest) -> bool:
        """Each value is planned from disk, and an edit may have been undone since then."""
        swept = self.sweep.swept
        (again,) = plan_variant(swept.variant(value), self._options)
        is_same_load = request.manifest.locustfile_digest == swept.plan.manifest.locustfile_digest
        return is_same_load and again.plan.is_same_drill(request.drill.plan)

    def _enter(self, value: Decimal, ended: RunEnded) -> None:
        run = ended.run
        if self._stopped_by() and (run.result.interrupted or not run.folder):
            return
        if self.sweep.swept.has_changed:
            self._refusal = self._changed
        elif ended.was_refused:
            self._refusal = run.result.reasons[0]
        else:
            self.sweep = replace(self.sweep, runs=[*self.sweep.runs, SweepRun(value, run)])
            save(self.sweep)
            self._listener(replace(ended, name=self.sweep.swept.axis.shown(value)))


def run_sweep(
    swept: SweptExperiment,
    search: Search,
    max_runs: int,
    listener: Listener,
    interrupted_by: Callable[[], str | None],
) -> Sweep:
    """Raises InputError if nothing could be run."""
    folder = new_folder(Path(swept.options.out), f"sweep-{swept.name}")
    runner = _SweepRunner(Sweep(swept, search, folder), max_runs, listener, interrupted_by)
    try:
        unfinished = runner.run()
    except InputError as error:
        if not runner.sweep.runs:
            shutil.rmtree(folder)
            raise
        unfinished = f"It could not go on: {error}"
    sweep = replace(runner.sweep, unfinished=unfinished)
    save(sweep)
    return sweep


def save(sweep: Sweep) -> None:
    write_whole(sweep.folder / RESULT, (json.dumps(sweep.as_json(), indent=2) + "\n").encode())
    write_whole(sweep.folder / PAGE, sweep_page(sweep).encode())
