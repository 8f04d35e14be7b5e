"""`events.jsonl`: what happened during a run, and when."""

from typing import Literal

from pydantic import Field

from chaos.recording.locustfile import LocustfileReport
from chaos.recording.manifest import Record

Kind = Literal[
    # A fault began to be applied. `took` is the time until that was confirmed.
    "fault_started",
    # Its undo began.
    "fault_ending",
    # Its undo was confirmed.
    "fault_ended",
    # It could not be applied, did not stay in force, or could not be undone.
    "fault_failed",
    # The proxy `source` took `pod` of `service` out of its load balancing, or put it back.
    "ejected",
    "returned",
    # A process exited unexpectedly, or stopped responding.
    "died",
    "unreadable",
    # The load stopped before the end of its schedule.
    "load_failed",
    # A locustfile's load ended, in any way. `report` has what it did besides its requests.
    "locustfile_ended",
    "interrupted",
    # An `abort_when` check became true.
    "aborted",
    # Prometheus was asked for the check `source`. The answer is `measured`, or else `detail` says why not.
    "queried",
    # Something could not be removed after the run.
    "left_behind",
    # `source`, a person or "script", changed the mesh. `detail` says how.
    "action",
    # `source` wrote `detail`, or marked the incident as detected or resolved.
    "note",
    "detected",
    "resolved",
    # An action was due, but it was not confirmed.
    "action_failed",
    # The last event of a run that reached its end.
    # `measured` has how many `requests` were recorded, in all but the oldest runs.
    "finished",
]
# The kinds of event that record an action.
ACTION_KINDS: tuple[Kind, ...] = ("action", "note", "detected", "resolved")


class Event(Record):
    t: float
    kind: Kind
    # An index into the manifest's faults.
    fault: int | None = None
    # An index into the manifest's actions, and the condition that triggered an action with a `when`.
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
