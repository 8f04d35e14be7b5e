"""Judges a saved run again, by its own checks or by those of another file."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import Field

from chaos.judge.check import Criteria, was_sampled
from chaos.judge.control import judge_saved_control, with_control
from chaos.judge.regression import with_baseline
from chaos.judge.signals.metrics import require_known_stat
from chaos.judge.verdict import judge
from chaos.recording.recording import Recording
from chaos.recording.result import Result, unrecorded
from chaos.recording.saved_run import CONTROL, SavedRun
from chaos.spec.document import Document, read_document
from chaos.spec.errors import Refused, suggest
from chaos.spec.model import Model

# `abort_when` has had its effect on the recording, so it cannot be changed afterwards.
_REPLACEABLE = ("slo", "steady_state", "expect")


class _Control(Model):
    must_fail: list[str] = Field(default_factory=list)


def rejudge(run: SavedRun) -> tuple[Recording, Result]:
    recording = run.recording()
    result, saved = judge(recording), run.result()
    # The baseline run may no longer exist, and the comparison with it was part of the verdict.
    if saved and saved.baseline:
        result = with_baseline(result, saved.baseline)
    if run.control.exists:
        control = run.control.recording()
        result = with_control(result, judge_saved_control(run, control), control.manifest.must_fail)
    elif saved and saved.control:
        result = with_control(result, _without_its_recording(saved.control.result), [])
    elif run.control.folder.is_dir():
        never_began = unrecorded(recording.manifest, "The run was killed before its control began.")
        result = with_control(result, never_began, [])
    return recording, result


def _without_its_recording(control: Result) -> Result:
    if not control.valid:
        return control
    return control.model_copy(
        update={"valid": False, "reasons": [f"Its recording is missing from {CONTROL}/."]}
    )


def rejudge_by(run: SavedRun, file: Path, experiment_keys: Collection[str]) -> tuple[Recording, Result]:
    """The control is judged only if the file has a `control`, because new checks may not be about the defence."""
    recording, document = run.recording(), read_document(file)
    # With a misspelt key, the recorded checks would stay in force, and they could pass.
    known = experiment_keys if "target" in document.data else (*_REPLACEABLE, "control")
    for key in (key for key in document.data if key not in known):
        raise document.error(f"unknown key. {suggest(str(key), known)}", key)
    criteria = _criteria(document, recording)
    unplaced = [] if "expect" in document.data else recording.manifest.unplaced_checks
    recording = recording.with_manifest(criteria=criteria, unplaced_checks=unplaced)
    result, wants_control = judge(recording), document.data.get("control") is not None
    # An experiment file may have a `control` that was not run. A file of checks has one only to ask for it.
    if wants_control and not run.control.exists and "target" not in document.data:
        raise document.error(
            "this run has no control to judge. Run it with --control, or remove this key.", "control"
        )
    if wants_control and run.control.exists:
        control = run.control.recording()
        _criteria(document, control)
        must_fail = _must_fail(document, result)
        control = control.with_manifest(criteria=criteria, must_fail=must_fail)
        result = with_control(result, judge_saved_control(run, control), must_fail)
    return recording, result


def _criteria(document: Document, recording: Recording) -> dict[str, Any]:
    """The run's own criteria, with those of the file in their place. The file may be a whole experiment."""
    given = {key: document.data[key] for key in _REPLACEABLE if key in document.data}
    if not given:
        raise document.error("this file has no checks. Give `expect`, `slo` or `steady_state`.")
    data = recording.manifest.criteria | given
    criteria = replace(document, data=data).validate(Criteria)
    with document.blamed():
        criteria.require_fits(recording.manifest)
        for keys, check in criteria.each_check():
            with Refused.below(*keys):
                if check.stat and not was_sampled(check.stat, recording):
                    advice = "Add this check to the experiment and run it again."
                    raise Refused(f'"{check.stat}" was not recorded. {advice}', "stat")
                if check.stat and recording.counters.series:
                    require_known_stat(check, recording.counters.series)
    return data


def _must_fail(document: Document, result: Result) -> list[str]:
    part = document.part("control")
    if isinstance(part.data, dict):
        part = replace(
            part, data={key: value for key, value in part.data.items() if key not in ("policies", "set")}
        )
    names = [name for check in result.checks for name in (check.signal, check.name)]
    must_fail = part.validate(_Control).must_fail
    for index, name in enumerate(must_fail):
        if name not in names:
            raise part.error(f'no check "{name}". {suggest(name, names)}', "must_fail", index)
    return must_fail
