"""Runs an exploration's trials within its time budget, and reuses earlier runs that had the same inputs."""

import hashlib
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import chaos
from chaos.plan.plan import Plan, needs_values
from chaos.recording.result import Run
from chaos.recording.saved_run import SavedRun
from chaos.run.folder import inputs_of, versions
from chaos.run.options import Options
from chaos.run.progress import BatchStarted, Listener, Message, Progress, RunEnded, RunStarted, Waiting
from chaos.spec.errors import InputError
from chaos.spec.originals import slow_digest
from chaos.study.explore.cells import HEALTHY, Cell
from chaos.suite.plan import RunRequest
from chaos.suite.pool import Pool

_FINGERPRINT_FILE = "inputs.sha256"
# The seconds that it takes to start a mesh and write a report. It is used until a run has measured them.
_USUAL_OVERHEAD = 4.0


@cache
def _tool_versions(runtime: str) -> str:
    """It includes a digest of meshdrill's own code, because a checkout changes without a new version."""
    package, digest = Path(chaos.__file__).parent, hashlib.sha256()
    for path in sorted(each for each in package.rglob("*") if each.suffix in (".py", ".lua")):
        digest.update(path.read_bytes())
    return f"{versions(runtime)} {digest.hexdigest()}"


def _fingerprint(plan: Plan) -> str:
    """Covers all that a plan knows of a run's inputs, and the line numbers that its report quotes."""
    manifest = plan.redaction.of(plan.manifest.model_dump(mode="json"))
    parts = (inputs_of(plan), manifest, plan.code.digests, _tool_versions(plan.manifest.runtime))
    public = hashlib.sha256(repr(parts).encode()).hexdigest()
    if not needs_values(plan):
        return public
    return f"{public} {slow_digest([each.text for each in plan.redaction.hidden.values()], public[:32])}"


class RunCache:
    """Finds an earlier run that had the same inputs as a plan.

    Only running a locustfile shows which files it reads. So with a locustfile, the first run is always made, and
    an earlier run is reused only if it read the same files as that one.
    """

    def __init__(self, runs: Path, *, resume: bool) -> None:
        files = sorted(runs.glob(f"*/{_FINGERPRINT_FILE}")) if resume else []
        self._folders = {file.read_text(errors="replace"): file.parent for file in files}
        self._files_read_now: list[str] | None = None

    def keep(self, plan: Plan, run: Run) -> None:
        if not run.folder or run.verdict == "inconclusive":
            return
        self._folders[key := _fingerprint(plan)] = run.folder
        (run.folder / _FINGERPRINT_FILE).write_text(key)
        if plan.manifest.load.locustfile and self._files_read_now is None:
            self._files_read_now = SavedRun(run.folder).recording().files_read

    def find(self, plan: Plan) -> Run | None:
        folder = self._folders.get(_fingerprint(plan))
        if not (folder and SavedRun(folder).page.exists() and (result := SavedRun(folder).result())):
            return None
        if plan.manifest.load.locustfile and SavedRun(folder).recording().files_read != self._files_read_now:
            return None
        return Run(result, folder)


@dataclass(frozen=True, eq=False)
class Trial:
    """A cell's planned experiment, with the user's policy or a patched one."""

    cell: Cell
    request: RunRequest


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
        # How many trials run at a time, and when that number was last lowered.
        self._jobs, self._lowered_at = options.jobs, -math.inf
        self._waiting: list[Trial] = []
        # The time at which each running trial began.
        self._running: dict[Trial, float] = {}

    @property
    def is_interrupted(self) -> bool:
        return bool(self._interrupted_by())

    @property
    def why_not_run(self) -> str:
        """The reason why a trial was not run."""
        if by := self._interrupted_by():
            return f"The exploration was interrupted by {by}."
        return "It did not fit in the --budget."

    def run(
        self, title: str, trials: Sequence[Trial], on_result: Callable[[Trial, Run], None] = lambda *_: None
    ) -> dict[Trial, Run]:
        """The result leaves out the trials that were stopped or never started."""
        runs: dict[Trial, Run] = {}

        def ended(trial: Trial, run: Run, is_reused: bool = False) -> None:
            runs[trial] = run
            on_result(trial, run)
            index, left = trials.index(trial), self._seconds_left()
            self._listener(RunEnded(index, trial.cell.name, run, is_reused=is_reused, seconds_left=left))

        earlier = {trial: self._cache.find(trial.request.drill.plan) for trial in trials}
        self._waiting = [trial for trial in trials if earlier[trial] is None]
        self._listener(BatchStarted(title, len(trials)))
        for trial, run in earlier.items():
            if run is not None:
                ended(trial, run, True)
        self._run_waiting(ended)
        # Only an invalid run is repeated. Repeating a failed run could turn it into a pass by luck.
        self._waiting = [trial for trial, run in runs.items() if _is_worth_repeating(run)]
        if self._waiting and not self._interrupted_by():
            self._listener(BatchStarted("repeating the invalid runs, one at a time", len(self._waiting)))
            usual, self._jobs = self._jobs, 1
            self._run_waiting(ended)
            self._jobs = usual
        return runs

    def _run_waiting(self, ended: Callable[[Trial, Run], None]) -> None:
        trials = list(self._waiting)

        def is_wanted(number: int) -> bool:
            if not (fits := time.monotonic() + self._expected_seconds(trials[number]) <= self._deadline):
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
            began, plan = self._running.pop(trial), trial.request.drill.plan
            if run.result.interrupted:
                return
            if event.was_refused and trial.cell == HEALTHY:
                raise InputError(run.result.reasons[0])
            self._overheads.append(max(0, time.monotonic() - began - trial.request.manifest.duration))
            # A run that began before the number was last lowered says nothing about the new number.
            can_lower = self._jobs > 1 and began > self._lowered_at
            if run.result.was_short_of_resources and self._waiting and can_lower:
                pool.jobs = self._jobs = self._jobs - 1
                self._lowered_at = time.monotonic()
                self._listener(
                    Message(f"A run was short of CPU. Going on with {self._jobs} at a time.", "note")
                )
            self._cache.keep(plan, run)
            ended(trial, run)

        def stopped_by() -> str | None:
            self._listener(Waiting([trial.cell.name for trial in self._running], self._seconds_left()))
            return self._interrupted_by() or ("--budget" if time.monotonic() > self._deadline else None)

        requests = [trial.request for trial in trials]
        pool = Pool(requests, replace(self._options, jobs=self._jobs), receive, is_wanted)
        pool.run(stopped_by)

    def _expected_seconds(self, trial: Trial) -> float:
        overheads = self._overheads or [_USUAL_OVERHEAD]
        return trial.request.manifest.duration + sum(overheads) / len(overheads)

    def _seconds_left(self) -> float:
        now = time.monotonic()
        busy_for = [
            max(0, began + self._expected_seconds(trial) - now) for trial, began in self._running.items()
        ]
        busy_for += [0] * (min(self._jobs, len(busy_for) + len(self._waiting)) - len(busy_for))
        for trial in self._waiting:
            busy_for[busy_for.index(min(busy_for))] += self._expected_seconds(trial)
        return max(0, min(max(busy_for, default=0), self._deadline - now))


def _is_worth_repeating(run: Run) -> bool:
    """A resource that is not modelled would also make the second run invalid, so that is not repeated."""
    gaps = {each.about for each in run.result.validity if not each.holds}
    return bool(gaps) and "coverage" not in gaps
