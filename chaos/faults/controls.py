"""What a fault may do to a running mesh. Each action is undone when its context ends."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Literal, Protocol

Role = Literal["application", "sidecar"]
Halt = Literal["frozen", "dead"]


class FaultError(Exception):
    """A fault could not be applied, did not hold, or could not be undone."""


@dataclass(frozen=True)
class Injection:
    """What a server's sidecar does to the tries that reach it."""

    fault: int
    share: float = 1
    # Instead of `share`: exactly every Nth try at each pod.
    every: int | None = None
    status: int | None = None
    delay_ms: int | None = None


@dataclass(frozen=True)
class Slowdown:
    """How a stand-in's service time grows."""

    fault: int
    at_least: float = 0
    factor: float = 1


class Controls(Protocol):
    """Entering returns once the change is confirmed, and so does leaving. Either may raise FaultError."""

    def injecting(self, pods: Sequence[str], injection: Injection) -> AbstractContextManager[None]: ...

    def slowing(self, pods: Sequence[str], slowdown: Slowdown) -> AbstractContextManager[None]: ...

    def halting(
        self, pods: Sequence[str], roles: Sequence[Role], how: Halt
    ) -> AbstractContextManager[None]: ...
