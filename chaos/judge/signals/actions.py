"""Signals that count the actions of responders or of their automation."""

from functools import partial

from chaos.judge.signals.signal import Reading, signal
from chaos.judge.view import View


def _taken(action: str, view: View) -> Reading:
    manifest, window, service = view.recording.manifest, view.window, view.filters.service
    pods = {pod.name for pod in manifest.pods_of(service or "")}
    count = sum(
        event.deed == action
        and any(start.t <= event.t < end.t for start, end in window.periods)
        and (not service or event.pod in pods)
        for event in view.recording.happened("action")
    )
    could_be = count or manifest.is_game_day or any(each["type"] == action for each in manifest.actions)
    return Reading(count, why_untested="" if could_be else f"there is no {action} in `actions`. Add one.")


for _action, _filters in {"restart": ("service",), "rollback": (), "drain": ()}.items():
    signal(filters=_filters, needs=("own mesh",), name=f"{_action}s")(partial(_taken, _action))
