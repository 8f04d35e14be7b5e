"""Records an experiment and its control, judges them, and saves the reports."""

import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from chaos.judge.check import Check
from chaos.judge.control import judge_saved_control, needs_a_run_without_faults
from chaos.judge.verdict import judge, with_control
from chaos.plan.drill import Drill
from chaos.plan.plan import Plan, amended
from chaos.recording.manifest import Manifest
from chaos.recording.recording import Recording
from chaos.recording.result import Result, Run, unrecorded
from chaos.recording.saved_run import SavedRun
from chaos.report.files import write_reports
from chaos.run.clock import Interruption
from chaos.run.folder import new_folder, save_control
from chaos.run.record import RunOptions, record
from chaos.run.timeline import Watcher
from chaos.spec.errors import InputError


class Audience(Protocol):
    def watching(self, manifest: Manifest) -> AbstractContextManager[Watcher]: ...

    def judged(self, manifest: Manifest, result: Result) -> None:
        """After each recording."""

    def concluded(self, result: Result, folder: Path) -> None:
        """After the experiment and its control."""


def run_drill(
    drill: Drill,
    options: RunOptions,
    audience: Audience,
    interruption: Interruption,
    compared: Callable[[Recording, Result], Result] | None = None,
) -> Run:
    """`compared` adds to a result how its recording stands against an earlier one."""

    def judged_run(plan: Plan, folder: Path) -> Result:
        try:
            with audience.watching(plan.manifest) as watcher:
                record(plan, folder, options, watcher, interruption)
        except InputError:
            # No request was sent, so there is no run to keep.
            shutil.rmtree(folder)
            raise
        recording = SavedRun(folder).recording()
        result = judge(recording)
        if compared and plan is drill.plan:
            result = compared(recording, result)
        audience.judged(plan.manifest, result)
        return result

    folder = new_folder(Path(options.out), drill.plan.manifest.name)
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
            control = unrecorded(drill.control.manifest, str(error), interrupted=bool(interruption.by))
        result = with_control(result, control, drill.control.manifest.must_fail)
    # Only now, and only here: a CI system that collects reports must find neither a pass that still
    # waits for its control, nor the control's intended failures.
    write_reports(folder, result)
    audience.concluded(result, folder)
    return Run(result, folder)


def _without_faults(control: Plan) -> Plan:
    """The control under the same load, with no fault and no action. Only its health is judged."""
    expect = [Check(signal="requests", at_least=1)]
    experiment = control.experiment.model_copy(update={"faults": [], "actions": [], "expect": expect})
    criteria = control.manifest.criteria | {"expect": [check.as_written() for check in expect]}
    plan = replace(control, experiment=experiment, spares=())
    return amended(plan, is_without_faults=True, faults=[], actions=[], criteria=criteria, must_fail=[])
