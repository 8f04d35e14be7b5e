"""`events.jsonl`: what happened, at the time at which it really did."""

from typing import Literal

from pydantic import Field

from chaos.recording.locustfile import LocustfileReport
from chaos.recording.manifest import Record

Kind = Literal[
    # A fault's apply began. `took` is how long it was until it was confirmed.
    "fault_started",
    # Its undo began.
    "fault_ending",
    # Its undo was confirmed.
    "fault_ended",
    # It could not be applied, did not hold, or could not be undone.
    "fault_failed",
    # The proxy `source` took `pod` of `service` out of its load balancing, or put it back.
    "ejected",
    "returned",
    # A part of the rig ended unasked, or stopped answering.
    "died",
    "unreadable",
    # The load stopped short of its schedule.
    "load_failed",
    # A locustfile's load ended, in any way. `report` has what it did besides its requests.
    "locustfile_ended",
    "interrupted",
    # An `abort_when` check held.
    "aborted",
    # Prometheus was asked for the check `source`. The answer is `measured`, or else `detail` says why not.
    "queried",
    # Something could not be taken down after the run.
    "left_behind",
    # `source`, a person or "script", changed the mesh. `detail` says how.
    "action",
    # `source` wrote `detail`, or marked the incident as detected or resolved.
    "note",
    "detected",
    "resolved",
    # An action was due, and was not confirmed.
    "action_failed",
    # The last event of a run that was played to its end.
    # `measured` has how many `requests` were recorded, in all but the oldest runs.
    "finished",
]
# What an action that was taken is recorded as.
ACTION_KINDS: tuple[Kind, ...] = ("action", "note", "detected", "resolved")


class Event(Record):
    t: float
    kind: Kind
    # An index into the manifest's faults.
    fault: int | None = None
    # An index into the manifest's actions, and what made one with a `when` due.
    action: int | None = None
    because: str | None = None
    # The `type` of an action that was taken.
    deed: str | None = None
    # The time of the counter sample that belongs to this moment.
    sampled: float | None = None
    took: float | None = None
    source: str | None = None
    caller: str | None = None
    service: str | None = None
    cluster: str | None = None
    pod: str | None = None
    measured: dict[str, float] = Field(default_factory=dict)
    detail: str = ""
    report: LocustfileReport | None = None
