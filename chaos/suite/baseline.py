"""Finds the earlier run that an experiment is to be compared with."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from chaos.judge.regression import compare, unlike, with_baseline
from chaos.judge.verdict import judge
from chaos.plan.plan import Drill
from chaos.recording.manifest import Manifest
from chaos.recording.recording import Recording
from chaos.recording.result import BaselineResult, Result
from chaos.recording.saved_run import RESULT_FILE, SavedRun
from chaos.run.options import Options
from chaos.spec.document import shown_path
from chaos.spec.errors import InputError
from chaos.spec.folders import MANIFEST
from chaos.spec.units import SHARE


@dataclass(frozen=True)
class Baseline:
    tolerance: float
    # The candidates, best first. One is chosen after the run, when it is known which files a locustfile read.
    runs: tuple[Path, ...]
    # The reason, if there is no candidate.
    why_missing: str = ""
    is_optional: bool = False
    advice: str = "If it is new or has changed, add --allow-no-baseline."

    def compare(self, recording: Recording, result: Result) -> Result:
        def without(why: str, *, is_allowed: bool = False) -> Result:
            outcome = BaselineResult(
                status="skipped" if is_allowed else "inconclusive",
                summary=f"Not compared with a baseline: {why}",
                tolerance=self.tolerance,
            )
            return with_baseline(result, outcome)

        if self.runs and not result.is_judged:
            return without("this run was aborted." if result.valid else "this run was not valid.")
        why_missing = self.why_missing
        for run in self.runs:
            try:
                earlier = _open(run, recording.manifest)
            except InputError as why:
                return without(str(why))
            if earlier.files_read == recording.files_read:
                return with_baseline(result, compare(earlier, recording, self.tolerance, shown_path(run)))
            why_missing = (
                why_missing
                or f"{shown_path(run)} differs from this run in the files that its locustfile read."
            )
        advice = "" if self.is_optional else f" {self.advice}"
        return without(why_missing + advice, is_allowed=self.is_optional)


def find_baselines(options: Options, drills: Sequence[Drill]) -> list[Baseline | None]:
    """Returns one for each drill. They are chosen first, so no run is compared with one of its own suite."""
    tolerance = SHARE.of_option(options.tolerance, "--tolerance")
    if options.baseline is None:
        if options.tolerance != Options.tolerance and not options.allow_no_baseline:
            raise InputError("--tolerance: without --baseline, nothing would be compared. Name a baseline.")
        return [None] * len(drills)
    given = Path(options.baseline)
    if SavedRun(given).exists:
        return [_named_run(given, drills, tolerance)] * len(drills)
    runs = _runs_by_name(given)
    if not runs:
        _refuse_runs_below(given, drills)
    if not runs and not (options.allow_no_baseline and given.is_dir()):
        raise InputError(
            f"--baseline {given}: {'holds no run' if given.is_dir() else 'no such folder'}. "
            f"Name a run's folder, which has a {MANIFEST}, or a folder of such folders."
        )
    _require_distinct_names(drills)
    return [
        _best_of(runs.get(drill.plan.manifest.name, []), drill.plan.manifest, options, tolerance)
        for drill in drills
    ]


def _named_run(folder: Path, drills: Sequence[Drill], tolerance: float) -> Baseline:
    if len({drill.path for drill in drills}) > 1:
        raise InputError(
            f"--baseline {folder}: this is one run, and there are several experiments. Name a folder of runs."
        )
    try:
        for drill in drills:
            _open(folder, drill.plan.manifest)
    except InputError as why:
        raise InputError(f"--baseline: {why} Name another run, or record a new one.") from None
    return Baseline(tolerance, (folder.absolute(),), advice="Name another run, or record a new one.")


def _refuse_runs_below(given: Path, drills: Sequence[Drill]) -> None:
    """CI often unpacks an artifact into a subfolder. That must not look like having no baseline yet."""
    names = {drill.plan.manifest.name for drill in drills}
    for folder in sorted(given.glob("*/")):
        if names & _runs_by_name(folder).keys():
            raise InputError(
                f"--baseline {given}: this folder holds no run itself. Its runs are in {folder}: name that."
            )


def _require_distinct_names(drills: Sequence[Drill]) -> None:
    first: dict[str, Path] = {}
    for drill in drills:
        name = drill.plan.manifest.name
        if (other := first.setdefault(name, drill.path)).resolve() != drill.path.resolve():
            raise drill.plan.document.error(
                f'{shown_path(other)} is called "{name}" too, and baselines are matched by name. Rename one.',
                "name",
            )


def _runs_by_name(folder: Path) -> dict[str, list[Path]]:
    """Runs that passed come first, and newer runs come before older ones."""

    def rank(run: SavedRun) -> tuple[bool, str, Path]:
        return (
            run.peek(RESULT_FILE, "verdict") == "pass",
            str(run.peek(MANIFEST, "started_at") or ""),
            run.folder,
        )

    runs: dict[str, list[Path]] = {}
    for run in sorted(SavedRun.all_in(folder), key=rank, reverse=True):
        if name := run.peek(MANIFEST, "name"):
            runs.setdefault(str(name), []).append(run.folder)
    return runs


def _best_of(runs: Sequence[Path], manifest: Manifest, options: Options, tolerance: float) -> Baseline:
    problems, usable = [], []
    for run in runs:
        try:
            # Otherwise a regression would pass the second time, when it is compared with itself.
            if SavedRun(run).peek(RESULT_FILE, "baseline", "status") == "fail":
                raise InputError(f"{shown_path(run)} was itself a regression. To accept it, name that run.")
            _open(run, manifest)
        except InputError as why:
            problems.append(str(why))
        else:
            usable.append(run.absolute())
            if not manifest.load.locustfile:
                break
    why_missing = problems[0] if problems else f'{options.baseline} holds no run of "{manifest.name}".'
    return Baseline(tolerance, tuple(usable), "" if usable else why_missing, options.allow_no_baseline)


def _open(folder: Path, later: Manifest) -> Recording:
    """Raises an InputError that says why, if the run cannot serve as a baseline."""
    run = shown_path(folder)
    try:
        recording = SavedRun(folder).recording()
        if recording.manifest.is_control:
            raise InputError(f"{run} is a control, which is meant to do badly.")
        if different := unlike(recording.manifest, later):
            raise InputError(f"{run} differs from this run in its {' and '.join(different)}.")
        result = judge(recording)
    except (OSError, ValueError, IndexError) as error:
        raise InputError(f"the recording in {run} cannot be read: {str(error).splitlines()[0]}.") from None
    if not result.is_judged:
        raise InputError(f"{run} is not a complete and valid run. {result.reasons[0]}")
    return recording
