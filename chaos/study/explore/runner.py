"""Carries out trials within a budget, each on a mesh of its own, unless an earlier run can stand for one."""

import hashlib
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import chaos
from chaos.plan.plan import Drill, Plan, needs_values
from chaos.recording.result import Run
from chaos.recording.saved_run import SavedRun
from chaos.run.folder import inputs_of, versions
from chaos.run.options import Options
from chaos.run.progress import BatchStarted, Listener, Note, Progress, RunEnded, RunStarted, Waiting
from chaos.spec.errors import InputError
from chaos.spec.originals import slow_digest
from chaos.study.explore.cells import HEALTHY, Cell
from chaos.suite.plan import RunRequest
from chaos.suite.pool import Pool

_MARK = "inputs.sha256"


@cache
def _tools(runtime: str) -> str:
    """Its own code too: a checkout changes while its version does not."""
    package, digest = Path(chaos.__file__).parent, hashlib.sha256()
    for path in sorted(each for each in package.rglob("*") if each.suffix in (".py", ".lua")):
        digest.update(path.read_bytes())
    return f"{versions(runtime)} {digest.hexdigest()}"


def fingerprint(plan: Plan) -> str:
    """With the lines of its rules, which its report cites."""
    manifest = plan.manifest
    parts = (inputs_of(plan), plan.redaction.of(manifest.model_dump(mode="json")), _tools(manifest.runtime))
    public = hashlib.sha256(repr(parts).encode()).hexdigest()
    if not needs_values(plan):
        return public
    return f"{public} {slow_digest([each.text for each in plan.redaction.hidden.values()], public[:32])}"


class RunCache:
    def __init__(self, runs: Path, *, resume: bool) -> None:
        marks = sorted(runs.glob(f"*/{_MARK}")) if resume else []
        self._folders = {mark.read_text(errors="replace"): mark.parent for mark in marks}

    def keep(self, plan: Plan, run: Run) -> None:
        """Only a verdict is worth keeping."""
        if run.folder and run.verdict != "inconclusive":
            self._folders[key := fingerprint(plan)] = run.folder
            (run.folder / _MARK).write_text(key)

    def find(self, plan: Plan) -> Run | None:
        folder = self._folders.get(fingerprint(plan))
        if folder and SavedRun(folder).page.exists() and (result := SavedRun(folder).result()):
            return Run(result, folder)
        return None


# Until a run has shown it: what starting a mesh and writing its report add to a timeline.
_USUAL_OVERHEAD = 4.0
CHANGED = "The target or its policies changed while they were being explored. Explore again."


@dataclass(frozen=True, eq=False)
class Trial:
    """A cell's experiment, under the user's policy or a changed one."""

    cell: Cell
    drill: Drill

    @property
    def seconds(self) -> float:
        return self.drill.plan.manifest.duration


class TrialRunner:
    def __init__(
        self,
        options: Options,
        listener: Listener,
        interrupted_by: Callable[[], str | None],
        *,
        budget: float = math.inf,
        resume: bool = True,
    ) -> None:
        self._options, self._listener, self._interrupted_by = options, listener, interrupted_by
        self._cache = RunCache(Path(options.out), resume=resume)
        self._deadline = time.monotonic() + budget
        self._overheads: list[float] = []
        # How many go at a time, and since when.
        self._jobs, self._eased_at = options.jobs, -math.inf
        self._is_alone = False
        self._waiting: list[Trial] = []
        # When each began.
        self._running: dict[Trial, float] = {}

    @property
    def is_interrupted(self) -> bool:
        return bool(self._interrupted_by())

    @property
    def why_not(self) -> str:
        """Why a trial has no run."""
        if by := self._interrupted_by():
            return f"The exploration was interrupted by {by}."
        return "It did not fit in the --budget."

    def run(
        self, stage: str, trials: Sequence[Trial], tell: Callable[[Trial, Run], None] = lambda *_: None
    ) -> dict[Trial, Run]:
        """A trial that was stopped, or never started, is left out."""
        runs: dict[Trial, Run] = {}

        def ended(trial: Trial, run: Run, is_reused: bool = False) -> None:
            runs[trial] = run
            tell(trial, run)
            index, left = trials.index(trial), self._left()
            self._listener(RunEnded(index, trial.cell.name, run, is_reused=is_reused, seconds_left=left))

        earlier = {trial: self._cache.find(trial.drill.plan) for trial in trials}
        self._waiting = [trial for trial in trials if earlier[trial] is None]
        self._listener(BatchStarted(stage, len(trials)))
        for trial, run in earlier.items():
            if run is not None:
                ended(trial, run, True)
        self._play(ended, is_alone=False)
        # Only a run that was not valid is repeated: to repeat a failure would be to hope for a pass.
        self._waiting = [trial for trial, run in runs.items() if _was_disturbed(run)]
        if self._waiting and not self._interrupted_by():
            self._listener(
                BatchStarted("again, one at a time: those that were not valid", len(self._waiting))
            )
            self._play(ended, is_alone=True)
        return runs

    @property
    def _at_once(self) -> int:
        return 1 if self._is_alone else self._jobs

    def _ease_off(self, began: float) -> None:
        """After a starved run. One that began before the last easing says nothing new."""
        if self._at_once > 1 and began > self._eased_at:
            self._jobs, self._eased_at = self._jobs - 1, time.monotonic()
            self._listener(Note(f"A run was starved. Going on with {self._jobs} at a time.", "note"))

    def _play(self, ended: Callable[[Trial, Run], None], *, is_alone: bool) -> None:
        trials, self._is_alone = list(self._waiting), is_alone

        def is_wanted(number: int) -> bool:
            if not (fits := time.monotonic() + self._length(trials[number]) <= self._deadline):
                self._waiting.remove(trials[number])
            return fits

        def receive(event: Progress) -> None:
            if isinstance(event, RunStarted):
                self._waiting.remove(trials[event.index])
                self._running[trials[event.index]] = time.monotonic()
            elif isinstance(event, RunEnded):
                finished(event)

        def finished(event: RunEnded) -> None:
            trial, run = trials[event.index], event.run
            began, plan = self._running.pop(trial), trial.drill.plan
            if run.result.interrupted:
                return
            if event.was_refused and trial.cell == HEALTHY:
                raise InputError(run.result.reasons[0])
            self._overheads.append(max(0, time.monotonic() - began - trial.seconds))
            if run.result.was_short_of_resources and self._waiting:
                self._ease_off(began)
                pool.jobs = self._at_once
            self._cache.keep(plan, run)
            ended(trial, run)

        def stopped_by() -> str | None:
            self._listener(Waiting([trial.cell.name for trial in self._running], self._left()))
            return self._interrupted_by() or ("--budget" if time.monotonic() > self._deadline else None)

        requests = [RunRequest(trial.drill) for trial in trials]
        pool = Pool(requests, replace(self._options, jobs=self._at_once), receive, is_wanted)
        pool.run(stopped_by)

    def _length(self, trial: Trial) -> float:
        overheads = self._overheads or [_USUAL_OVERHEAD]
        return trial.seconds + sum(overheads) / len(overheads)

    def _left(self) -> float:
        now = time.monotonic()
        lanes = [max(0, began + self._length(trial) - now) for trial, began in self._running.items()]
        lanes += [0] * (min(self._at_once, len(lanes) + len(self._waiting)) - len(lanes))
        for trial in self._waiting:
            lanes[lanes.index(min(lanes))] += self._length(trial)
        return max(0, min(max(lanes, default=0), self._deadline - now))


def _was_disturbed(run: Run) -> bool:
    """A resource that is not modelled would be there the second time too."""
    gaps = {each.about for each in run.result.validity if not each.holds}
    return bool(gaps) and "coverage" not in gaps
