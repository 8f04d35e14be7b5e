"""The state that the page shows to each role.

In a blind drill, a responder's state is built only from what a responder may see. It is not made by removing parts
of the facilitator's state, so a field that is added later cannot leak.
"""

from collections import deque
from dataclasses import asdict
from typing import Any

from chaos.console.auth import Role
from chaos.console.live_metrics import Json, LiveMetrics
from chaos.faults.catalogue import fault_from
from chaos.load.schedule import final_rate
from chaos.recording.events import ACTION_KINDS, Event
from chaos.recording.manifest import Manifest, PlannedFault
from chaos.report.metrics import started_faults, team_marks
from chaos.report.topology import call_depths
from chaos.run.actions import SCRIPT
from chaos.run.game_day import FACILITATOR, GameDay

_POINTS_KEPT, _EVENTS_KEPT = 1000, 2000


class _NumberedFeed:
    """Each feed numbers its own entries, because a gap in the numbers would reveal a hidden entry."""

    def __init__(self, kept: int) -> None:
        self._entries: deque[Json] = deque(maxlen=kept)
        self._count = 0

    def add(self, entry: Json) -> None:
        self._count += 1
        self._entries.append(entry | {"n": self._count})

    def after(self, n: int) -> list[Json]:
        return [entry for entry in self._entries if entry["n"] > n]


def describe_fault(planned: PlannedFault) -> str:
    return fault_from(planned.settings).describe(planned.pods)


def describe(event: Event, manifest: Manifest) -> str:
    if event.fault is not None:
        verb = {"fault_started": "starts", "fault_ended": "is undone"}.get(event.kind, event.detail)
        return f"fault {event.fault} {verb}: {describe_fault(manifest.faults[event.fault])}"
    if event.kind in ("ejected", "returned"):
        return f"{'ejected' if event.kind == 'ejected' else 'stopped ejecting'} {event.pod}"
    return event.detail


def _is_shown_when_blind(event: Event) -> bool:
    """Everyone sees changes to the mesh. The notes and marks of the facilitator and the script are hidden."""
    if event.kind in ("ejected", "returned", "action"):
        return True
    return event.kind in ACTION_KINDS and event.source not in (FACILITATOR, SCRIPT)


class PageState:
    """It is not thread-safe: only the server's thread may use it."""

    def __init__(self, game: GameDay, *, is_blind: bool) -> None:
        self._game, self._is_blind = game, is_blind
        self._metrics = LiveMetrics(game.recorder, game.plan.experiment.slo)
        self._points, self._figures = _NumberedFeed(_POINTS_KEPT), Json()
        self._all_events, self._blind_events = _NumberedFeed(_EVENTS_KEPT), _NumberedFeed(_EVENTS_KEPT)
        self._services = _services(game.plan.manifest)

    def refresh(self) -> None:
        game = self._game
        point, self._figures = self._metrics.read(game.clock.now())
        # The rates are measured over one second, so there is no point in the first second.
        if 1 <= point["t"] < game.recorder.manifest.duration:
            self._points.add(point)
        for event in self._metrics.tail.new_events:
            if event.kind != "fault_ending":
                text = describe(event, game.recorder.manifest)
                entry = {"t": event.t, "kind": event.kind, "by": event.source, "text": text}
                self._all_events.add(entry)
                if _is_shown_when_blind(event):
                    self._blind_events.add(entry)

    def is_blind(self, role: Role) -> bool:
        return self._is_blind and role != "facilitator"

    def state(self, role: Role, points_seen: int, events_seen: int) -> Json:
        game, operator = self._game, self._game.actions.operator
        events = self._blind_events if self.is_blind(role) else self._all_events
        state = self._figures | {
            "role": role,
            "blind": self._is_blind,
            "t": game.clock.now(),
            "ending": game.is_ending,
            "attached": not game.plan.manifest.capabilities.owns_mesh,
            "services": self._services,
            "pods": [
                {"name": pod.name, "service": pod.service, "zone": pod.zone, "version": pod.version}
                | {"drained": pod.name in operator.drained}
                for pod in game.plan.target_with_spares.pods
                if pod.name not in operator.stopped
            ],
            "fallbacks": {
                name: name in operator.switched for name in game.plan.manifest.target.with_fallbacks
            },
            "applied": [each.name for each in operator.applied],
            "points": self._points.after(points_seen),
            "events": events.after(events_seen),
        }
        return state if self.is_blind(role) else state | {"scenario": self._scenario()}

    def _scenario(self) -> Json:
        """What only the facilitator sees in a blind drill."""
        manifest, recording = self._game.recorder.manifest, self._metrics.recording
        return {
            "name": manifest.name,
            "hypothesis": manifest.hypothesis,
            "longest": self._game.plan.manifest.duration,
            "rate": None if manifest.load.locustfile else final_rate(manifest.load),
            "offered": list(map(describe_fault, manifest.offered)),
            "faults": [
                asdict(fault) | {"end": fault.end if fault.was_undone else None}
                for fault in started_faults(recording)
            ],
            "marks": team_marks(recording),
        }


def _services(manifest: Manifest) -> list[dict[str, Any]]:
    """Lists each service with its callers and its tier, which is its row in the topology."""
    depths = call_depths(manifest.hops)
    unused = max(depths.values(), default=0) + 1
    return [
        {
            "name": name,
            "tier": depths.get(name) or unused,
            "callers": list(dict.fromkeys(hop.caller for hop in manifest.hops_to(name, None))),
        }
        for name in manifest.target.services
    ]
