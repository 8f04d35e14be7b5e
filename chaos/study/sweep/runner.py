"""Runs the values that the search asks for, each on a fresh mesh, and saves the sweep after every run."""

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
from chaos.suite.plan import plan_suite
from chaos.suite.pool import Pool
from chaos.suite.summary import write_whole

RESULT = "sweep.json"


class _SweepRunner:
    def __init__(
        self, sweep: Sweep, max_runs: int, listener: Listener, interrupted_by: Callable[[], str | None]
    ) -> None:
        self._sweep, self._listener, self._interrupted_by = sweep, listener, interrupted_by
        self._options = replace(sweep.swept.options, out=sweep.folder)
        self._max_runs = len(sweep.search.values) if isinstance(sweep.search, ValueList) else max_runs
        self._refusal: str | None = None

    def _stopped_by(self) -> str | None:
        return self._interrupted_by() or (self._refusal and "the end of the sweep")

    def run(self) -> str:
        """Returns the reason if it stopped early, and otherwise an empty string."""
        while values := self._sweep.search.next(self._sweep.tried, self._options.jobs):
            room = self._max_runs - len(self._sweep.runs)
            if by := self._interrupted_by():
                return f"Interrupted by {by} after {counted(len(self._sweep.runs), 'run')}."
            if self._refusal:
                raise InputError(self._refusal)
            if not room:
                return (
                    f"Stopped at the limit of {self._max_runs} runs. Raise --max-runs, or narrow the range."
                )
            self._run_round(values[:room])
        return ""

    def _run_round(self, values: Sequence[Decimal]) -> None:
        swept, tried = self._sweep.swept, self._sweep.tried
        expected = len(tried) + runs_left(self._sweep.search, tried, self._options.jobs, self._max_runs)
        requests = plan_suite(
            [swept.variant(value) for value in values], self._options, self._listener
        ).requests
        swept.require_unchanged(values, [each.drill.plan for each in requests])
        save(self._sweep)

        def receive(event: Progress) -> None:
            if isinstance(event, RunStarted):
                self._listener(replace(event, name=swept.axis.shown(values[event.index]), total=expected))
            elif isinstance(event, RunEnded):
                self._add_run(values[event.index], event)

        Pool([each.watching(swept.code) for each in requests], self._options, receive).run(self._stopped_by)

    def _add_run(self, value: Decimal, ended: RunEnded) -> None:
        run = ended.run
        if self._stopped_by() and (run.result.interrupted or not run.folder):
            return
        if ended.was_refused:
            self._refusal = run.result.reasons[0]
        else:
            shown = self._sweep.swept.axis.shown(value)
            self._sweep.runs.append(SweepRun(value, shown, run))
            save(self._sweep)
            self._listener(replace(ended, name=shown))


def run_sweep(
    swept: SweptExperiment,
    search: Search,
    max_runs: int,
    listener: Listener,
    interrupted_by: Callable[[], str | None],
) -> Sweep:
    """Raises InputError if nothing could be run."""
    folder = new_folder(Path(swept.options.out), f"sweep-{swept.name}")
    sweep = Sweep(swept, search, folder)
    try:
        sweep.unfinished = _SweepRunner(sweep, max_runs, listener, interrupted_by).run()
    except InputError as error:
        if not sweep.runs:
            shutil.rmtree(folder)
            raise
        sweep.unfinished = f"The sweep could not go on: {error}"
    save(sweep)
    return sweep


def save(sweep: Sweep) -> None:
    write_whole(sweep.folder / RESULT, (json.dumps(sweep.as_json(), indent=2) + "\n").encode())
    write_whole(sweep.folder / PAGE, sweep_page(sweep).encode())
