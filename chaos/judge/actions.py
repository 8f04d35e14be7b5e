"""Whether each action that was due was taken."""

from typing import Any

from chaos.recording.events import DEEDS
from chaos.recording.recording import Recording
from chaos.recording.result import Evidence
from chaos.spec.units import DURATION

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
    taken = {event.action for event in recording.happened(*DEEDS, "action_failed")}
    # A check on how many there were says whether the action is expected.
    counted = {check["signal"].removesuffix("s") for check in manifest.criteria.get("expect", ())}
    return [
        f"Action {index} ({settings['type']}) was never taken, so the checks say nothing about it. Change its "
        "`when` or the fault so that it is taken. If it need not be, give it `optional: true`."
        for index, settings in enumerate(manifest.actions)
        if settings.get("when")
        and not settings.get("optional")
        and index not in taken
        and settings["type"] not in (*DEEDS, *counted)
    ]


def _scripted(recording: Recording, index: int, settings: dict[str, Any]) -> Evidence:
    def evidence(holds: bool, text: str) -> Evidence:
        return Evidence(about="run", holds=holds, text=f"Action {index} ({settings['type']}) {text}")

    deeds = recording.happened(*DEEDS)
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
