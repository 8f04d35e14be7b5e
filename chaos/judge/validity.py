"""Whether the test really happened: the baseline was healthy, and each fault and action took place as planned."""

from typing import Any

import numpy as np

from chaos.faults.catalogue import recorded_faults
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault
from chaos.judge.causes import what_failed
from chaos.judge.check import Criteria
from chaos.judge.evaluate import evaluate
from chaos.judge.process_health import crashes, load_evidence, process_evidence
from chaos.judge.signals.users import DEFAULT_SLO, count_good
from chaos.judge.view import Filters, NoData, View
from chaos.judge.window import Window, baseline_window, first_fault_start, has_baseline, last_fault_end
from chaos.recording.events import ACTION_KINDS
from chaos.recording.manifest import Manifest
from chaos.recording.recording import Recording
from chaos.recording.requests import Outcome
from chaos.recording.result import Evidence
from chaos.spec.target import Slo
from chaos.spec.units import DURATION, SHARE

# How late a fault or an action may begin or end.
_LATE_MAX = 0.25
# The share of its duration that a fault may take to apply. Docker takes a while to stop many containers.
_APPLYING_SHARE_MAX = 1 / 3
# This many requests in a row do not fail by chance.
_LAST = 5


def validity(recording: Recording, criteria: Criteria) -> list[Evidence]:
    faults = recorded_faults(recording.manifest)
    left = [
        Evidence.invalid("fault", f"Something was left behind: {event.detail} Run `meshdrill cleanup`.")
        for event in recording.happened("left_behind")
    ]
    aborted = recording.happened("aborted")
    if aborted and faults and not recording.happened("fault_started"):
        text = f"The system was not healthy before any fault: at {aborted[0].t:.1f}s {aborted[0].detail}."
        return [Evidence.invalid("baseline", text), *left]
    if not aborted and not recording.happened("finished"):
        return _why_unfinished(recording, faults) + left
    of_faults = [
        _fault(recording, n, fault)
        for n, fault in enumerate(faults)
        if not aborted or recording.happened("fault_started", "fault_failed", fault=n)
    ]
    # An abort cuts the faults short, so it is enough that one of them hit traffic and that all were undone.
    if aborted and any(each.holds for each in of_faults) and not recording.happened("fault_failed"):
        of_faults = [each for each in of_faults if each.holds]
    return [
        load_evidence(recording),
        *(crashes(recording) or [process_evidence(recording)]),
        *(_baseline(recording, criteria) if has_baseline(recording.manifest) else []),
        *of_faults,
        *([] if aborted else _no_fault_started(recording.manifest)),
        *_failed_actions(recording),
        *([] if aborted else _scripted_actions(recording)),
        *left,
    ]


def _why_unfinished(recording: Recording, faults: list[Fault]) -> list[Evidence]:
    """Reports only what stopped the run, because every other problem follows from that."""
    evidence = crashes(recording) + _failed_actions(recording)
    if recording.happened("load_failed"):
        evidence.append(load_evidence(recording))
    evidence += [
        _fault(recording, n, fault)
        for n, fault in enumerate(faults)
        if recording.happened("fault_failed", fault=n)
    ]
    timeline = DURATION.spell(recording.manifest.duration)
    for event in recording.happened("interrupted"):
        text = f"Interrupted by {event.detail} at {event.t:.1f}s of {timeline}. The recording is incomplete."
        evidence.insert(0, Evidence.invalid("run", text))
    text = f"The recording stops at {recording.end:.1f}s of {timeline}."
    return evidence or [Evidence.invalid("run", text)]


def _no_fault_started(manifest: Manifest) -> list[Evidence]:
    """A game day does not test its hypothesis unless one of the experiment's own faults was started."""
    if not manifest.offered or any(index is not None for index in manifest.offered_as_started()):
        return []
    text = "None of the experiment's faults was started. To use only ad-hoc faults, remove `faults`."
    return [Evidence.invalid("fault", text)]


def _baseline(recording: Recording, criteria: Criteria) -> list[Evidence]:
    span = baseline_window(recording)

    def evidence(holds: bool, text: str) -> Evidence:
        text = f"The baseline was {'healthy' if holds else 'not healthy'}: {text}"
        return Evidence(about="baseline", holds=holds, text=text.strip())

    if criteria.steady_state:
        checks = [
            evaluate(check, View(recording, span, check, criteria.slo)) for check in criteria.steady_state
        ]
        return [evidence(check.status == "pass", f"{check.summary}. {check.cause}") for check in checks]
    try:
        is_healthy, text = health(recording, span, criteria.slo, "before the first fault")
    except NoData:
        advice = "Start the fault later, or at 0s for no baseline."
        return [evidence(False, f"no request ended before the first fault. {advice}")]
    return [evidence(is_healthy, text)]


def health(recording: Recording, span: Window, slo: Slo | None, when: str) -> tuple[bool, str]:
    """Whether availability reached the SLO's, and a sentence with the numbers."""
    view, needed = View(recording, span, Filters(), slo), (slo or DEFAULT_SLO).availability
    good = count_good(view.results) / len(view.results)
    text = f"{SHARE.show(good)} of {len(view.results):,} requests were good {when}"
    if good >= needed:
        return True, f"{text}."
    advice = "Fix the target or its policy, or lower the load."
    return False, f"{text}, but at least {SHARE.spell(needed)} must be. {what_failed(view)} {advice}"


def _fault(recording: Recording, index: int, fault: Fault) -> Evidence:
    manifest, pods = recording.manifest, recording.manifest.faults[index].pods

    def evidence(holds: bool, text: str) -> Evidence:
        return Evidence(about="fault", holds=holds, text=f"Fault {index} ({fault.describe(pods)}) {text}")

    for event in recording.happened("fault_failed", fault=index):
        return evidence(False, event.detail)
    started, ending, ended = (
        recording.happened(kind, fault=index) for kind in ("fault_started", "fault_ending", "fault_ended")
    )
    if not (started and ending and ended):
        return evidence(False, "was not confirmed to be undone." if started else "never started.")
    late = max(started[0].t - fault.at, ending[0].t - fault.ends_at(manifest.duration))
    if late > _LATE_MAX:
        return evidence(False, f"began or ended {DURATION.show(late)} late. Stop other work on this machine.")
    took, lasted = started[0].took or 0, ending[0].t - started[0].t
    if took > max(_LATE_MAX, _APPLYING_SHARE_MAX * lasted):
        return evidence(
            False, f"took {DURATION.show(took)} to apply, which is too much of its duration. Lengthen it."
        )
    dose = fault.dose(FaultEvidence(recording, index, fault.links(manifest.target, pods)))
    return evidence(False, dose.problem) if dose.problem else evidence(True, f"{dose}, and was undone.")


def _failed_actions(recording: Recording) -> list[Evidence]:
    return [
        Evidence.invalid("run", f"At {event.t:.1f}s an action failed: {event.detail}")
        for event in recording.happened("action_failed")
    ]


def _scripted_actions(recording: Recording) -> list[Evidence]:
    failed = {event.action for event in recording.happened("action_failed")}
    return [
        _scripted(recording, index, settings)
        for index, settings in enumerate(recording.manifest.actions)
        if index not in failed
    ]


def _scripted(recording: Recording, index: int, settings: dict[str, Any]) -> Evidence:
    def evidence(holds: bool, text: str) -> Evidence:
        return Evidence(about="run", holds=holds, text=f"Action {index} ({settings['type']}) {text}")

    actions = recording.happened(*ACTION_KINDS)
    taken = next((event for event in actions if event.action == index), None)
    if settings.get("when"):
        if taken is None:
            since = " after a policy was applied" if settings["type"] == "rollback" else ""
            return evidence(True, f"was not taken: its `when` was never true{since}.")
        return evidence(True, f"was taken at {taken.t:.1f}s, when {taken.because}.")
    if taken is None:
        return evidence(False, "was due, but was not taken.")
    # Actions run one at a time, so waiting for an earlier one does not make an action late.
    turn = max((each.t + (each.took or 0) for each in actions[: actions.index(taken)]), default=0)
    if (late := taken.t - max(DURATION.parse(settings["at"]), turn)) > _LATE_MAX:
        return evidence(False, f"began {DURATION.show(late)} late. Stop other work on this machine.")
    return evidence(True, f"was taken at {taken.t:.1f}s.")


def not_recovered(recording: Recording) -> list[Evidence]:
    """An attached system outlives the run, so each request that worked before the faults has to work after them."""
    if recording.manifest.capabilities.owns_mesh:
        return []
    results = recording.results
    is_before = results["due"] + results["latency"] < first_fault_start(recording).t
    is_after = results["due"] >= last_fault_end(recording).t
    works = (results["outcome"] == Outcome.GOOD) & ~results["degraded"]
    evidence = []
    for index, name in enumerate(recording.request_names):
        is_it = results["request"] == index
        before, after = works[is_it & is_before], np.flatnonzero(is_it & is_after)
        last = after[np.argsort(results["due"][after])[-_LAST:]]
        # With a fault from 0s, there is no sign that the request was already failing, so assume that it worked.
        has_worked = not len(before) or before.mean() >= 0.9
        if has_worked and len(last) == _LAST and not works[last].any():
            text = (
                f'The system did not recover: the last {_LAST} "{name}" requests failed or were degraded after the '
                "faults were undone. Check the system. If it only needs more time, lengthen the experiment."
            )
            evidence.append(Evidence.invalid("fault", text))
    return evidence
