"""The events that report progress. Runs, suites, explorations, sweeps and game days all send these.

A listener is called on the thread that started the work, and ignores the events that it has no use for.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from chaos.recording.events import Event
from chaos.recording.manifest import Manifest
from chaos.recording.result import Result, Run


@dataclass(frozen=True)
class Message:
    """A line for the user, such as what the run is waiting for."""

    text: str
    label: str = ""


@dataclass(frozen=True)
class BatchStarted:
    """A group of runs with one purpose is about to start."""

    title: str
    runs: int


@dataclass(frozen=True)
class RunStarted:
    """A worker process has started a run. The events of that run arrive together when it has ended."""

    index: int
    name: str
    total: int


@dataclass(frozen=True)
class RecordingStarted:
    """A run makes one recording for the experiment, and one or two more for its control."""

    manifest: Manifest


@dataclass(frozen=True)
class Status:
    """The totals of the current recording at time `t`."""

    t: float
    requests: int
    failures: int
    ejections: int


@dataclass(frozen=True)
class RecordingEnded:
    """Follows every RecordingStarted, also after an error."""


@dataclass(frozen=True)
class Judged:
    manifest: Manifest
    result: Result


@dataclass(frozen=True)
class RunEnded:
    """The last event of a run, also of one that recorded nothing."""

    index: int
    name: str
    run: Run
    # The run did not start, for a reason that the user has to fix.
    was_refused: bool = False
    # The result of an earlier run was used instead.
    is_reused: bool = False
    # An estimate for the rest of the batch.
    seconds_left: float | None = None


@dataclass(frozen=True)
class Waiting:
    """The names of the runs in progress, and an estimate for the rest of the batch."""

    names: Sequence[str]
    seconds_left: float


Progress = (
    Message
    | BatchStarted
    | RunStarted
    | RecordingStarted
    | Status
    | Event
    | RecordingEnded
    | Judged
    | RunEnded
    | Waiting
)
Listener = Callable[[Progress], None]


def ignore(_: Progress) -> None:
    pass
