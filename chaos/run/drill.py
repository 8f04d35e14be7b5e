"""Records an experiment and its control, judges them, and saves the reports."""

import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from chaos.judge.check import Check
from chaos.judge.control import judge_saved_control, needs_a_run_without_faults, with_control
from chaos.judge.verdict import judge
from chaos.plan.plan import Drill, Plan, amended
from chaos.recording.recording import Recording
from chaos.recording.result import Result, Run, unrecorded
from chaos.recording.saved_run import SavedRun
from chaos.report.files import write_reports
from chaos.run.folder import new_folder, save_control
from chaos.run.progress import Judged, RecordingEnded, RecordingStarted
from chaos.run.record import RunContext, record
from chaos.spec.errors import InputError


def run_drill(
    drill: Drill, context: RunContext, compare: Callable[[Recording, Result], Result] | None = None
) -> Run:
    """`compare` adds the comparison with a baseline to the experiment's result."""

    def judged_run(plan: Plan, folder: Path) -> Result:
        try:
            context.listener(RecordingStarted(plan.manifest))
            record(plan, folder, context)
        except InputError:
            # The load never started, so there is no run to keep.
            shutil.rmtree(folder)
            raise
        finally:
            context.listener(RecordingEnded())
        recording = SavedRun(folder).recording()
        result = judge(recording)
        if compare and plan is drill.plan:
            result = compare(recording, result)
        context.listener(Judged(plan.manifest, result))
        return result

    folder = new_folder(Path(context.options.out), drill.plan.manifest.name)
    result = judged_run(drill.plan, folder)
    if drill.control and not result.interrupted:
        run = SavedRun(folder)
        run.control.folder.mkdir()
        try:
            control = judged_run(drill.control, run.control.folder)
            save_control(folder, drill.plan, drill.control)
            if needs_a_run_without_faults(drill.control.manifest, control):
                run.control.without_faults.folder.mkdir()
                judged_run(_without_faults(drill.control), run.control.without_faults.folder)
            control = judge_saved_control(run, run.control.recording(), control)
        except InputError as error:
            control = unrecorded(
                drill.control.manifest, str(error), interrupted=bool(context.interruption.by)
            )
        result = with_control(result, control, drill.control.manifest.must_fail)
    # The reports are written last, and only for the experiment. A CI system that collects them must not
    # find a pass that still waits for its control, or the failures that the control is meant to have.
    write_reports(folder, result)
    return Run(result, folder)


def _without_faults(control: Plan) -> Plan:
    """The control under the same load, with no fault and no action. Only its health is judged."""
    expect = [Check(signal="requests", at_least=1)]
    experiment = control.experiment.model_copy(update={"faults": [], "actions": [], "expect": expect})
    criteria = control.manifest.criteria | {"expect": [check.as_written() for check in expect]}
    plan = replace(control, experiment=experiment, spares=())
    return amended(plan, is_without_faults=True, faults=[], actions=[], criteria=criteria, must_fail=[])
