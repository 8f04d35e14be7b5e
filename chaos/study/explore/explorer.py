"""Runs one exploration: first the run with no fault, then every cell, and then the search for a fix."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from chaos.judge.coverage import unmodelled_gaps
from chaos.plan.user_code import UserCode
from chaos.policy.read.manifests import Policies
from chaos.recording.result import Coverage, Run
from chaos.recording.saved_run import SavedRun
from chaos.run.options import Options, Variant
from chaos.spec.errors import InputError
from chaos.spec.target import Target
from chaos.spec.units import DURATION, RATE, SHARE
from chaos.study.explore.cells import HEALTHY, ZONE_OUTAGE, Cell, every_cell
from chaos.study.explore.diagnosis import diagnose, without_run
from chaos.study.explore.experiments import (
    CellExperiment,
    ExperimentBuilder,
    healthy_experiment,
    judged_seconds,
)
from chaos.study.explore.fix import FixSearch
from chaos.study.explore.folder import CELLS, WEAKNESSES, ExplorationFolder
from chaos.study.explore.output import write_exploration
from chaos.study.explore.patch import PolicyPatch
from chaos.study.explore.results import CellResult, Exploration, Fix
from chaos.study.explore.runner import Trial, TrialRunner
from chaos.study.explore.traffic import MeasuredTraffic, measure_healthy_run
from chaos.suite.plan import RunRequest, plan_variant, require_prerequisites

# How many seconds a locustfile is run for to measure its rate.
_RATE_PROBE_SECONDS = 5
_NOT_YET = "The exploration is still running, or it was stopped before this cell."
_LOCUSTFILE_CAVEAT = "With a locustfile, retries are counted for each hop, so stacked retries are not seen."
_CHANGED = "The target, its policies or its code changed while they were being explored. Explore again."


def _before_any_run(target: Target, chosen: Sequence[Cell]) -> dict[Cell, CellResult]:
    """Every cell is either still to be run, or left out with a reason."""
    results = {cell: without_run(cell, "untried", _NOT_YET) for cell in (HEALTHY, *every_cell(target))}
    for cell in every_cell(target):
        if cell not in chosen:
            why = "You did not select this with --service and --fault."
            results[cell] = without_run(cell, "left_out", why)
        elif cell.fault in ("bad-pod", "error-burst") and target.services[cell.on].speaks_only_tcp:
            results[cell] = without_run(cell, "left_out", f"{cell.on} uses TCP, which has no error status.")
    if not any(cell.fault == ZONE_OUTAGE for cell in results):
        why = "Every pod is in one zone, and would be lost with it. If you have more, list them as `zones`."
        results[Cell(ZONE_OUTAGE)] = without_run(Cell(ZONE_OUTAGE), "left_out", why)
    return results


class Explorer:
    def __init__(
        self, folder: ExplorationFolder, cells: Sequence[Cell], options: Options, runner: TrialRunner
    ) -> None:
        self._folder, self._explored, self._options, self._runner = folder, folder.explored, options, runner
        self._started_at = datetime.now(UTC).isoformat(timespec="seconds")
        self._experiments: dict[Cell, CellExperiment] = {}
        self._coverage = Coverage()
        self._fix: Fix | None = None
        self._results = _before_any_run(self._explored.target, cells)
        self._code: UserCode | None = None

    def explore(self, *, fix: bool) -> Exploration:
        traffic = self._measure_traffic()
        if traffic:
            self._try_cells(traffic)
        self._mark_pending_as_untried(self._runner.why_not_run)
        if fix and traffic and (found := self._found()).ranked:
            patch = PolicyPatch.of(self._explored)
            if patch.policies.as_yaml() != self._explored.policies.as_yaml():
                raise InputError(_CHANGED)
            passed = [each.cell for each in found.having("pass")]
            self._fix = FixSearch(traffic, patch, self._rerun).fix(found.ranked, passed, self._folder.path)
        return self._save()

    def _measure_traffic(self) -> MeasuredTraffic | None:
        """Returns None if the SLO does not hold with no fault, because every fault would be wrongly blamed for it."""
        explored = self._explored
        seconds = judged_seconds(explored, explored.load.rate) if explored.load.rate else _RATE_PROBE_SECONDS
        run = self._run_healthy(seconds)
        if run is not None and run.folder and run.result.valid and run.verdict == "inconclusive":
            needed = judged_seconds(explored, measure_healthy_run(SavedRun(run.folder).recording()).rate)
            run = self._run_healthy(needed) if needed > seconds else run
        if run is not None and run.folder and run.verdict == "pass":
            self._coverage, recording = run.result.coverage, SavedRun(run.folder).recording()
            return MeasuredTraffic(explored, measure_healthy_run(recording), explored.policies)
        if run is not None:
            self._mark_pending_as_untried(
                f"The SLO has to hold with no fault first, and {HEALTHY.name} did not show that."
            )
        return None

    def _run_healthy(self, seconds: int) -> Run | None:
        trial = self._trial(HEALTHY, healthy_experiment(seconds))
        if gaps := unmodelled_gaps(trial.request.manifest):
            raise InputError("\n".join(gaps))
        self._save()
        runs = self._runner.run("with no fault, to see where the load goes", [trial], self._add_result)
        return runs.get(trial)

    def _try_cells(self, traffic: MeasuredTraffic) -> None:
        builder, trials = ExperimentBuilder(traffic), []
        for cell in self._pending:
            try:
                trials.append(self._trial(cell, builder.build(cell)))
            except InputError as error:
                self._results[cell] = without_run(cell, "untried", str(error))
        self._runner.run("one fault at a time", trials, self._add_result)

    def _trial(self, cell: Cell, built: CellExperiment) -> Trial:
        self._experiments[cell] = built
        path = self._folder.write_experiment(CELLS, cell, built.experiment)
        return self._planned(cell, path, self._explored.policies)

    def _planned(self, cell: Cell, path: Path, policies: Policies) -> Trial:
        """Cells are planned from disk at different times, so each plan is compared with what was first read."""
        (drill,) = plan_variant(Variant(path, ()), self._options)
        plan, own_keys = drill.plan, {"load", "slo"}
        code = self._code = self._code or plan.code.with_directories(plan.manifest)
        first = self._explored.target.model_dump(exclude=own_keys), policies.as_yaml()
        now = plan.manifest.target.model_dump(exclude=own_keys), plan.policies.as_yaml()
        if now != first or plan.code.digests.items() - code.digests.items():
            raise InputError(_CHANGED)
        require_prerequisites(plan)
        return Trial(cell, RunRequest(drill).watching(code))

    def _rerun(self, title: str, asked: Sequence[tuple[Cell, PolicyPatch]]) -> list[Run]:
        paths = [
            self._folder.write_trial(cell, self._experiments[cell].experiment, patch.policies)
            for cell, patch in asked
        ]
        trials = {
            path: self._planned(cell, path, patch.policies)
            for path, (cell, patch) in zip(paths, asked, strict=True)
        }
        runs, why = self._runner.run(title, list(trials.values())), self._runner.why_not_run
        return [runs.get(trials[path], trials[path].request.not_run(why)) for path in paths]

    def _add_result(self, trial: Trial, run: Run) -> None:
        cell, folder = trial.cell, self._folder
        path = trial.request.drill.path
        if run.verdict == "fail":
            path = folder.write_experiment(WEAKNESSES, cell, self._experiments[cell].experiment)
        outcome = diagnose(cell, self._experiments[cell], run, folder.path)
        self._results[cell] = outcome.model_copy(update={"experiment": str(path.relative_to(folder.path))})
        self._save()

    @property
    def _pending(self) -> list[Cell]:
        return [cell for cell, each in self._results.items() if each.reasons == [_NOT_YET]]

    def _mark_pending_as_untried(self, why: str) -> None:
        self._results |= {cell: without_run(cell, "untried", why) for cell in self._pending}

    def _found(self) -> Exploration:
        load, slo = self._explored.load, self._explored.slo
        within = f" within {DURATION.spell(slo.latency)}" if slo.latency else ""
        under = RATE.spell(load.rate) if load.rate else f"{load.users} users of a locustfile"
        return Exploration(
            target=self._explored.target.name,
            started_at=self._started_at,
            objective=f"{SHARE.spell(slo.availability)} of requests good{within}, under {under}",
            assumed=self._explored.assumed + ([_LOCUSTFILE_CAVEAT] if load.locustfile else []),
            interrupted=self._runner.is_interrupted,
            cells=list(self._results.values()),
            coverage=self._coverage,
            fix=self._fix,
        )

    def _save(self) -> Exploration:
        """Called after every cell, so the page is correct even if the exploration is killed."""
        write_exploration(self._folder.path, found := self._found())
        return found
