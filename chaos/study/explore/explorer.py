"""One exploration: the run with no fault, every cell, and then the fix."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from chaos.judge.coverage import unmodelled_gaps
from chaos.policy.read.manifests import Policies
from chaos.recording.result import Coverage, Run
from chaos.recording.saved_run import SavedRun
from chaos.run.options import Options, Variant
from chaos.run.preflight import require_prerequisites
from chaos.spec.errors import InputError
from chaos.spec.units import DURATION, RATE, SHARE
from chaos.study.explore.cells import HEALTHY, ZONE_OUTAGE, Cell, every_cell
from chaos.study.explore.diagnosis import diagnose, without_run
from chaos.study.explore.experiments import (
    CannotRunCell,
    CellExperiment,
    ExperimentBuilder,
    healthy,
    judged_seconds,
)
from chaos.study.explore.fix import FixSearch
from chaos.study.explore.folder import CELLS, WEAKNESSES, ExplorationFolder
from chaos.study.explore.output import write_exploration
from chaos.study.explore.patch import PolicyPatch
from chaos.study.explore.results import Exploration, Fix
from chaos.study.explore.runner import CHANGED, Trial, TrialRunner
from chaos.study.explore.traffic import MeasuredTraffic, measure_healthy_run
from chaos.suite.plan import plan_variant

# How long a locustfile is run for to learn its rate.
_FIRST_LOOK = 5
_NOT_YET = "The exploration was stopped first, or is still going."


class Explorer:
    def __init__(
        self, folder: ExplorationFolder, cells: Sequence[Cell], options: Options, runner: TrialRunner
    ) -> None:
        self._folder, self._explored, self._options, self._runner = folder, folder.explored, options, runner
        self._started_at = datetime.now(UTC).isoformat(timespec="seconds")
        self._experiments: dict[Cell, CellExperiment] = {}
        self._coverage = Coverage()
        self._fix: Fix | None = None
        self._outcomes = {HEALTHY: without_run(HEALTHY, "untried", _NOT_YET)}
        self._leave_out(cells)

    def _leave_out(self, chosen: Sequence[Cell]) -> None:
        target = self._explored.target
        for cell in every_cell(target):
            outcome = without_run(cell, "untried", _NOT_YET)
            if cell not in chosen:
                outcome = without_run(cell, "left_out", "Not asked for by --service and --fault.")
            elif (
                cell.fault in ("bad-pod", "error-burst")
                and self._explored.target.services[cell.on].speaks_only_tcp
            ):
                outcome = without_run(
                    cell, "left_out", f"{cell.on} speaks plain TCP, which has no errors to answer."
                )
            self._outcomes[cell] = outcome
        if not any(cell.fault == ZONE_OUTAGE for cell in self._outcomes):
            why = (
                "Every pod is in one zone, and would be lost with it. If you have more, list them as `zones`."
            )
            self._outcomes[Cell(ZONE_OUTAGE)] = without_run(Cell(ZONE_OUTAGE), "left_out", why)

    def explore(self, *, fix: bool) -> Exploration:
        traffic = self._measure_traffic()
        if traffic:
            self._try_cells(traffic)
        self._give_up(self._runner.why_not)
        if fix and traffic and (found := self._found()).ranked:
            patch = PolicyPatch.of(self._explored)
            if patch.policies.as_yaml() != self._explored.policies.as_yaml():
                raise InputError(CHANGED)
            passed = [each.cell for each in found.having("pass")]
            self._fix = FixSearch(traffic, patch, self._rerun).fix(found.ranked, passed, self._folder.path)
        return self._publish()

    def _measure_traffic(self) -> MeasuredTraffic | None:
        """None unless the SLO holds with no fault: any other cell would then fail, and be blamed for it."""
        explored = self._explored
        seconds = judged_seconds(explored, explored.load.rate) if explored.load.rate else _FIRST_LOOK
        run = self._run_healthy(seconds)
        if run is not None and run.folder and run.result.valid and run.verdict == "inconclusive":
            needed = judged_seconds(explored, measure_healthy_run(SavedRun(run.folder).recording()).rate)
            run = self._run_healthy(needed) if needed > seconds else run
        if run is not None and run.folder and run.verdict == "pass":
            self._coverage = run.result.coverage
            return MeasuredTraffic(
                explored, measure_healthy_run(SavedRun(run.folder).recording()), explored.policies
            )
        if run is not None:
            self._give_up(f"The SLO has to hold with no fault first, and {HEALTHY.name} did not show that.")
        return None

    def _run_healthy(self, seconds: int) -> Run | None:
        trial = self._trial(HEALTHY, healthy(seconds))
        if gaps := unmodelled_gaps(trial.drill.plan.manifest):
            raise InputError("\n".join(gaps))
        self._publish()
        return self._runner.run("with no fault, to see where the load goes", [trial], self._enter).get(trial)

    def _try_cells(self, traffic: MeasuredTraffic) -> None:
        builder, trials = ExperimentBuilder(traffic, self._options.runtime), []
        for cell in self._pending:
            try:
                trials.append(self._trial(cell, builder.build(cell)))
            except (CannotRunCell, InputError) as error:
                self._outcomes[cell] = without_run(cell, "untried", str(error))
        self._runner.run("one fault at a time", trials, self._enter)

    def _trial(self, cell: Cell, derived: CellExperiment) -> Trial:
        self._experiments[cell] = derived
        path = self._folder.write_experiment(CELLS, cell, derived.experiment)
        return self._planned(cell, path, self._explored.policies)

    def _planned(self, cell: Cell, path: Path, policies: Policies) -> Trial:
        """Every run of one exploration is of the target as it was at the start."""
        (drill,) = plan_variant(Variant(path, ()), self._options)
        apart = {"load", "slo"}
        now, first = (
            each.model_dump(exclude=apart) for each in (drill.plan.manifest.target, self._explored.target)
        )
        if now != first or drill.plan.policies.as_yaml() != policies.as_yaml():
            raise InputError(CHANGED)
        require_prerequisites(drill.plan)
        return Trial(cell, drill)

    def _rerun(self, stage: str, asked: Sequence[tuple[Cell, PolicyPatch]]) -> list[Run | str]:
        paths = [
            self._folder.write_trial(cell, self._experiments[cell].experiment, d.policies)
            for cell, d in asked
        ]
        trials = {
            path: self._planned(cell, path, patch.policies)
            for path, (cell, patch) in zip(paths, asked, strict=True)
        }
        runs = self._runner.run(stage, list(trials.values()))
        return [runs.get(trials[path], self._runner.why_not) for path in paths]

    def _enter(self, trial: Trial, run: Run) -> None:
        cell, folder = trial.cell, self._folder
        path = trial.drill.path
        if run.verdict == "fail":
            path = folder.write_experiment(WEAKNESSES, cell, self._experiments[cell].experiment)
        outcome = diagnose(cell, self._experiments[cell], run, folder.path)
        self._outcomes[cell] = outcome.model_copy(update={"experiment": str(path.relative_to(folder.path))})
        self._publish()

    @property
    def _pending(self) -> list[Cell]:
        return [cell for cell, each in self._outcomes.items() if each.reasons == [_NOT_YET]]

    def _give_up(self, why: str) -> None:
        self._outcomes |= {cell: without_run(cell, "untried", why) for cell in self._pending}

    def _found(self) -> Exploration:
        load, slo = self._explored.load, self._explored.slo
        within = f" within {DURATION.spell(slo.latency)}" if slo.latency else ""
        under = RATE.spell(load.rate) if load.rate else f"{load.users} users of a locustfile"
        blind = "With a locustfile, retries are counted on each hop alone, so stacked retries do not show."
        return Exploration(
            target=self._explored.target.name,
            started_at=self._started_at,
            objective=f"{SHARE.spell(slo.availability)} of requests good{within}, under {under}",
            assumed=self._explored.assumed + ([blind] if load.locustfile else []),
            interrupted=self._runner.is_interrupted,
            cells=list(self._outcomes.values()),
            coverage=self._coverage,
            fix=self._fix,
        )

    def _publish(self) -> Exploration:
        """After every cell, so that an exploration that is killed leaves a page that is true."""
        write_exploration(self._folder.path, found := self._found())
        return found
