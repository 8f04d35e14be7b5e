"""What a worker and the process that started it say to each other."""

from dataclasses import dataclass
from pathlib import Path

from chaos.suite.baseline import Baseline
from chaos.suite.options import Options, Settings
from chaos.suite.request import Ending
from chaos.suite.transcript import Transcript


@dataclass(frozen=True)
class Assignment:
    """To the worker, first. It plans the drill again: a plan holds compiled patterns and open documents."""

    path: Path
    set: Settings
    baseline: Baseline | None
    options: Options
    # Of the drill as it was checked.
    digest: str


class WantsTurn:
    """From the worker: it has another mesh to start."""


class Turn:
    """To the worker: it may start one. It is born with its first turn."""


class TurnOver:
    """From the worker: its timeline has begun."""


@dataclass(frozen=True)
class Stop:
    by: str


@dataclass(frozen=True)
class Done:
    ending: Ending
    transcript: Transcript


@dataclass(frozen=True)
class Unplannable:
    """From the worker: the files, or the attached system, have changed since they were checked."""

    why: str
