"""Signals that count the actions of responders or of their automation."""

from chaos.judge.signals.signal import Reading, signal
from chaos.judge.view import View


def _taken(view: View, action: str) -> Reading:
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


@signal(filters=("service",), needs=("own mesh",))
def restarts(view: View) -> Reading:
    return _taken(view, "restart")


@signal(filters=(), needs=("own mesh",))
def rollbacks(view: View) -> Reading:
    return _taken(view, "rollback")


@signal(filters=(), needs=("own mesh",))
def drains(view: View) -> Reading:
    return _taken(view, "drain")
