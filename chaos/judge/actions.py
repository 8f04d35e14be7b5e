"""Whether each action that was due was taken."""

from typing import Any

from chaos.judge.result import Evidence
from chaos.recording.events import DEEDS
from chaos.recording.reader import Recording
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
