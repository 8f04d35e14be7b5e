"""Runs what the search asks for, each value in a process and on a mesh of its own, and saves as it goes."""

import json
import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Protocol

from chaos.run.folder import new_folder
from chaos.spec.errors import InputError
from chaos.spec.units import counted
from chaos.study.sweep.experiment import SweptExperiment
from chaos.study.sweep.output import PAGE, sweep_page
from chaos.study.sweep.results import Sweep, SweepRun
from chaos.study.sweep.search import Search, ValueList, runs_left
from chaos.suite.digest import drill_digest
from chaos.suite.messages import Done
from chaos.suite.overview import write_whole
from chaos.suite.plan import prepare
from chaos.suite.pool import Pool
from chaos.suite.request import RunRequest, plan

RESULT = "sweep.json"


class Audience(Protocol):
    def say(self, label: str, text: str) -> None: ...

    def started(self, value: Decimal, expected: int) -> None:
        """`expected` is how many runs the whole sweep looks like taking."""

    def ended(self, trial: SweepRun) -> None: ...


class _SweepRunner:
    def __init__(
        self, sweep: Sweep, max_runs: int, audience: Audience, interrupted_by: Callable[[], str | None]
    ) -> None:
        self.sweep, self._audience, self._interrupted_by = sweep, audience, interrupted_by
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
        orders = prepare([swept.variant(value) for value in values], self._options, self._audience.say).orders
        # Each worker checks that it plans the same as its order.
        if not all(map(self._is_from_the_first_files, orders)) or swept.has_changed:
            raise InputError(self._changed)
        save(self.sweep)
        Pool(
            orders,
            self._options,
            lambda number: self._audience.started(values[number], expected),
            lambda number, done: self._enter(values[number], done),
        ).run(self._stopped_by)

    def _is_from_the_first_files(self, order: RunRequest) -> bool:
        """An edit may have been undone since the order was planned."""
        swept = self.sweep.swept
        (again,) = plan(str(swept.file), order.set, self._options, lambda *_: None)
        is_same_load = order.manifest.locustfile_digest == swept.plan.manifest.locustfile_digest
        return is_same_load and drill_digest(again) == drill_digest(order.drill)

    def _enter(self, value: Decimal, done: Done) -> None:
        run = done.ending.run
        if self._stopped_by() and (run.result.interrupted or not run.folder):
            return
        if self.sweep.swept.has_changed:
            self._refusal = self._changed
        elif done.ending.was_refused:
            self._refusal = run.result.reasons[0]
        else:
            self.sweep = replace(self.sweep, runs=[*self.sweep.runs, SweepRun(value, run)])
            save(self.sweep)
            self._audience.ended(self.sweep.runs[-1])


def run_sweep(
    swept: SweptExperiment,
    search: Search,
    max_runs: int,
    audience: Audience,
    interrupted_by: Callable[[], str | None],
) -> Sweep:
    """Raises InputError if nothing could be run."""
    folder = new_folder(Path(swept.options.out), f"sweep-{swept.name}")
    runner = _SweepRunner(Sweep(swept, search, folder), max_runs, audience, interrupted_by)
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
