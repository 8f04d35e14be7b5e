"""A saved run, judged again: by its own checks, or by those of another file."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import Field

from chaos.judge.check import Criteria, was_sampled
from chaos.judge.control import judge_control
from chaos.judge.outcome import unrecorded
from chaos.judge.regression import with_baseline
from chaos.judge.result import Result
from chaos.judge.signals.stats import require_known_stat
from chaos.judge.verdict import judge, with_control
from chaos.recording.reader import CONTROL, WITHOUT_FAULTS, Recording
from chaos.report.account import Account
from chaos.report.files import RESULT
from chaos.spec.document import Document, read_document
from chaos.spec.errors import Refused, suggest
from chaos.spec.model import Model
from chaos.spec.saved_run import MANIFEST

# `abort_when` has had its effect on the recording, so it cannot be changed afterwards.
_REPLACEABLE = ("slo", "steady_state", "expect")


class _Control(Model):
    must_fail: list[str] = Field(default_factory=list)


def open_run(folder: Path) -> Account:
    recording = Recording.open(folder)
    result, saved = judge(recording), _saved_result(folder)
    # The earlier run may be long gone, and the comparison was part of the verdict.
    if saved and saved.baseline:
        result = with_baseline(result, saved.baseline)
    if control := Recording.open_if_saved(folder / CONTROL):
        result = with_control(result, _judged_control(folder, control, recording), control.manifest.must_fail)
    elif saved and saved.control:
        result = with_control(result, _without_its_recording(saved.control.result), [])
    elif (folder / CONTROL).is_dir():
        never_began = unrecorded(recording.manifest, "The run was killed before its control began.")
        result = with_control(result, never_began, [])
    return Account(folder, recording, result)


def _judged_control(folder: Path, control: Recording, defended: Recording) -> Result:
    return judge_control(
        control, judge(control), defended, Recording.open_if_saved(folder / CONTROL / WITHOUT_FAULTS)
    )


def _saved_result(folder: Path) -> Result | None:
    """For what the run's own recordings cannot give."""
    with suppress(OSError, ValueError):
        return Result.model_validate_json((folder / RESULT).read_bytes())
    return None


def _without_its_recording(control: Result) -> Result:
    if not control.valid:
        return control
    return control.model_copy(update={"valid": False, "reasons": [f"Its recording is gone from {CONTROL}/."]})


def open_run_expecting(folder: Path, file: Path, experiment_keys: Collection[str]) -> Account:
    """The control counts only if the file has a `control`: other checks need not be about the defence."""
    recording, document = Recording.open(folder), read_document(file)
    # What a misspelt key was to replace would stay as it was recorded, and could pass.
    known = experiment_keys if "target" in document.data else (*_REPLACEABLE, "control")
    for key in (key for key in document.data if key not in known):
        raise document.error(f"unknown key. {suggest(str(key), known)}", key)
    criteria = _criteria(document, recording)
    unplaced = [] if "expect" in document.data else recording.manifest.unplaced_checks
    recording = _amended(recording, criteria=criteria, unplaced_checks=unplaced)
    result = judge(recording)
    wants_control, has_control = (
        document.data.get("control") is not None,
        (folder / CONTROL / MANIFEST).exists(),
    )
    # In a whole experiment, `control` is idle unless it is asked for. In a file of checks, it is the asking.
    if wants_control and not has_control and "target" not in document.data:
        raise document.error(
            "this run has no control to judge. Run it with --control, or take this key out.", "control"
        )
    if wants_control and has_control:
        control = Recording.open(folder / CONTROL)
        _criteria(document, control)
        must_fail = _must_fail(document, result)
        control = _amended(control, criteria=criteria, must_fail=must_fail)
        result = with_control(result, _judged_control(folder, control, recording), must_fail)
    return Account(folder, recording, result, judged_by=file)


def _amended(recording: Recording, **fields: Any) -> Recording:
    return replace(recording, manifest=recording.manifest.model_copy(update=fields))


def _criteria(document: Document, recording: Recording) -> dict[str, Any]:
    """The file's, over those that the run was recorded with. A whole experiment file will do."""
    given = {key: document.data[key] for key in _REPLACEABLE if key in document.data}
    if not given:
        raise document.error("there is nothing to judge by. Give `expect`, `slo` or `steady_state`.")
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
