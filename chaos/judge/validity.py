"""Whether the test happened: a pass means nothing unless all of this holds."""

import math
from typing import Any

import numpy as np

from chaos.faults.catalogue import recorded_faults
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault
from chaos.judge.causes import what_failed
from chaos.judge.check import Criteria, has_baseline
from chaos.judge.evaluate import evaluate
from chaos.judge.process_health import deaths, load_evidence, rig_evidence
from chaos.judge.signals.slo import DEFAULT_SLO
from chaos.judge.signals.users import count_good
from chaos.judge.view import Filters, NoData, View
from chaos.judge.window import Boundary, Window, first_fault_start, last_fault_end, window
from chaos.recording.events import ACTION_KINDS
from chaos.recording.manifest import Manifest
from chaos.recording.recording import Recording
from chaos.recording.requests import Outcome
from chaos.recording.result import Evidence
from chaos.spec.target import Slo
from chaos.spec.units import DURATION, SHARE

# So many in a row do not fail by chance.
_LAST = 5


def still_broken(recording: Recording) -> list[Evidence]:
    """Each request that worked before the faults, and was still failing or degraded when the run ended."""
    if not recording.manifest.target.attach:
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
        # With a fault from 0s, nothing says that it was broken already.
        has_worked = not len(before) or before.mean() >= 0.9
        if has_worked and len(last) == _LAST and not works[last].any():
            text = (
                f'The system was not seen to work again: the last {_LAST} "{name}" '
                "requests failed or were degraded after the undo. Check the system, and if it only needs more "
                "time, lengthen the experiment."
            )
            evidence.append(Evidence(about="fault", holds=False, text=text))
    return evidence


LATE_MAX = 0.25


def failed_actions(recording: Recording) -> list[Evidence]:
    return [
        Evidence(about="run", holds=False, text=f"At {event.t:.1f}s an action failed: {event.detail}")
        for event in recording.happened("action_failed")
    ]


def scripted_actions(recording: Recording) -> list[Evidence]:
    failed = {event.action for event in recording.happened("action_failed")}
    return [
        _scripted(recording, index, settings)
        for index, settings in enumerate(recording.manifest.actions)
        if index not in failed
    ]


def untaken_actions(recording: Recording) -> list[str]:
    """Those that were never taken, although the checks are about what follows them."""
    manifest = recording.manifest
    if not recording.happened("finished"):
        return []
    if manifest.is_game_day:
        done = {event.deed for event in recording.happened("action")}
        return [
            f"The experiment has the action {each}, and nobody took one. "
            "If it need not be taken, give it `optional: true`."
            for each in manifest.awaited_actions
            if each not in done
        ]
    taken = {event.action for event in recording.happened(*ACTION_KINDS, "action_failed")}
    # A check on how many there were says whether the action is expected.
    counted = {check["signal"].removesuffix("s") for check in manifest.criteria.get("expect", ())}
    return [
        f"Action {index} ({settings['type']}) was never taken, so the checks say nothing about it. Change its "
        "`when` or the fault so that it is taken. If it need not be, give it `optional: true`."
        for index, settings in enumerate(manifest.actions)
        if settings.get("when")
        and not settings.get("optional")
        and index not in taken
        and settings["type"] not in (*ACTION_KINDS, *counted)
    ]


def _scripted(recording: Recording, index: int, settings: dict[str, Any]) -> Evidence:
    def evidence(holds: bool, text: str) -> Evidence:
        return Evidence(about="run", holds=holds, text=f"Action {index} ({settings['type']}) {text}")

    deeds = recording.happened(*ACTION_KINDS)
    taken = next((event for event in deeds if event.action == index), None)
    if settings.get("when"):
        if taken is None:
            since = " after a policy was applied" if settings["type"] == "rollback" else ""
            return evidence(True, f"was not taken: its `when` never held{since}.")
        return evidence(True, f"was taken at {taken.t:.1f}s, when {taken.because}.")
    if taken is None:
        return evidence(False, "was due, and was not taken.")
    # Actions take turns, so one is not late for having waited for another.
    turn = max((each.t + (each.took or 0) for each in deeds[: deeds.index(taken)]), default=0)
    if (late := taken.t - max(DURATION.parse(settings["at"]), turn)) > LATE_MAX:
        return evidence(False, f"began {DURATION.show(late)} late. Give the machine less else to do.")
    return evidence(True, f"was taken at {taken.t:.1f}s.")


FAULT_LATE_MAX = 0.25
# Docker takes a while to stop many containers.
APPLYING_SHARE_MAX = 1 / 3


def validity(recording: Recording, criteria: Criteria) -> list[Evidence]:
    faults = recorded_faults(recording.manifest)
    left = [
        Evidence(
            about="fault",
            holds=False,
            text=f"Something was left behind: {event.detail} Run `meshdrill cleanup`.",
        )
        for event in recording.happened("left_behind")
    ]
    aborted = recording.happened("aborted")
    if aborted and faults and not recording.happened("fault_started"):
        text = f"The system was not healthy before any fault: at {aborted[0].t:.1f}s {aborted[0].detail}."
        return [Evidence(about="baseline", holds=False, text=text), *left]
    if not aborted and not recording.happened("finished"):
        return _why_unfinished(recording, faults) + left
    of_faults = [
        _fault(recording, n, fault)
        for n, fault in enumerate(faults)
        if not aborted or recording.happened("fault_started", "fault_failed", fault=n)
    ]
    # An abort cuts the faults short, so it is enough that one had its dose and all were undone.
    if aborted and any(each.holds for each in of_faults) and not recording.happened("fault_failed"):
        of_faults = [each for each in of_faults if each.holds]
    return [
        load_evidence(recording),
        *(deaths(recording) or [rig_evidence(recording)]),
        *(_baseline(recording, criteria) if has_baseline(recording.manifest) else []),
        *of_faults,
        *([] if aborted else _offered(recording.manifest)),
        *failed_actions(recording),
        *([] if aborted else scripted_actions(recording)),
        *left,
    ]


def _why_unfinished(recording: Recording, faults: list[Fault]) -> list[Evidence]:
    """Only what stopped the run: all that is missing after it follows from that."""
    evidence = deaths(recording) + failed_actions(recording)
    if recording.happened("load_failed"):
        evidence.append(load_evidence(recording))
    evidence += [
        _fault(recording, n, fault)
        for n, fault in enumerate(faults)
        if recording.happened("fault_failed", fault=n)
    ]
    timeline = DURATION.spell(recording.manifest.duration)
    for event in recording.happened("interrupted"):
        text = f"Interrupted by {event.detail} at {event.t:.1f}s of {timeline}. The recording is partial."
        evidence.insert(0, Evidence(about="run", holds=False, text=text))
    text = f"The recording stops at {recording.end:.1f}s of {timeline}."
    return evidence or [Evidence(about="run", holds=False, text=text)]


def _offered(manifest: Manifest) -> list[Evidence]:
    """A game day says nothing of its hypothesis if it broke nothing, or only other things."""
    if not manifest.offered or any(index is not None for index in manifest.offered_as_started()):
        return []
    text = "None of the experiment's faults was started. For a day of ad-hoc faults, give it no `faults`."
    return [Evidence(about="fault", holds=False, text=text)]


def baseline_window(recording: Recording) -> Window:
    """The baseline, less its last requests, which a fault may have caught in flight.

    Those are the ones that had been waiting no longer than healthy requests take. One that had waited
    longer was stuck before the fault began, and counts.
    """
    baseline, results = window(recording, "baseline"), recording.results
    finished = (results["due"] + results["latency"] < baseline.end.t) & (results["outcome"] == Outcome.GOOD)
    usual = float(results["latency"][finished].max(initial=0))
    caught = (results["due"] >= baseline.end.t - 2 * usual - 0.02) & ~(
        results["due"] + results["latency"] < baseline.end.t
    )
    cut = float(np.min(results["due"][caught], initial=baseline.end.t))
    # At least those that did finish in time are always judged.
    cut = (
        max(cut, math.nextafter(float(results["due"][finished].min(initial=cut)), math.inf))
        if finished.any()
        else cut
    )
    return Window(baseline.start, Boundary(cut, baseline.end.sampled))


def _baseline(recording: Recording, criteria: Criteria) -> list[Evidence]:
    span = baseline_window(recording)

    def evidence(holds: bool, text: str) -> Evidence:
        return Evidence(
            about="baseline",
            holds=holds,
            text=f"The baseline was {'healthy' if holds else 'not healthy'}: {text}".strip(),
        )

    if criteria.steady_state:
        checks = [
            evaluate(check, View(recording, span, check, criteria.slo)) for check in criteria.steady_state
        ]
        return [evidence(check.status == "pass", f"{check.summary}. {check.cause}") for check in checks]
    try:
        is_healthy, figures = health(recording, span, criteria.slo, "before the first fault")
    except NoData:
        advice = "Start the fault later, or at 0s for no baseline."
        return [evidence(False, f"no request ended before the first fault. {advice}")]
    return [evidence(is_healthy, figures)]


def health(recording: Recording, span: Window, slo: Slo | None, when: str) -> tuple[bool, str]:
    """Whether availability reached the SLO's, and the figures in words."""
    view, needed = View(recording, span, Filters(), slo), (slo or DEFAULT_SLO).availability
    good = count_good(view.results) / len(view.results)
    text = f"{SHARE.show(good)} of {len(view.results):,} requests were good {when}"
    if good >= needed:
        return True, f"{text}."
    advice = "Fix the target or its policy, or lower the load."
    return False, f"{text}, and {SHARE.spell(needed)} have to be. {what_failed(view)} {advice}"


def _fault(recording: Recording, index: int, fault: Fault) -> Evidence:
    manifest = recording.manifest

    def evidence(holds: bool, text: str) -> Evidence:
        return Evidence(
            about="fault",
            holds=holds,
            text=f"Fault {index} ({fault.describe(manifest.faults[index].pods)}) {text}",
        )

    for event in recording.happened("fault_failed", fault=index):
        return evidence(False, event.detail)
    started, ending, ended = (
        recording.happened(kind, fault=index) for kind in ("fault_started", "fault_ending", "fault_ended")
    )
    if not (started and ending and ended):
        return evidence(False, "was not confirmed to be undone." if started else "never started.")
    late = max(started[0].t - fault.at, ending[0].t - fault.ends_at(manifest.duration))
    if late > FAULT_LATE_MAX:
        return evidence(
            False, f"began or ended {DURATION.show(late)} late. Give the machine less else to do."
        )
    if (took := started[0].took or 0) > max(
        FAULT_LATE_MAX, APPLYING_SHARE_MAX * (ending[0].t - started[0].t)
    ):
        return evidence(False, f"took {DURATION.show(took)} to apply, too much of its time. Lengthen it.")
    dose = fault.dose(
        FaultEvidence(recording, index, fault.links(manifest.target, manifest.faults[index].pods))
    )
    return evidence(False, dose.problem) if dose.problem else evidence(True, f"{dose}, and was undone.")
