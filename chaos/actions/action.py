"""What all actions share: when they are due, and what they may do to a running mesh."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Protocol, Self

from chaos.judge.check import Trigger
from chaos.recording.events import Kind
from chaos.recording.recording import Recording
from chaos.spec.errors import Refused
from chaos.spec.model import Model
from chaos.spec.target import Pod, Target
from chaos.spec.units import Duration


class Operations(Protocol):
    """Each returns once the change is confirmed.

    Refused and InputError mean that nothing was changed. After a FaultError, something may have been.
    """

    def drain(self, pods: Sequence[str]) -> None: ...

    def restore(self, pods: Sequence[str]) -> None: ...

    def restart(self, pod: str) -> bool:
        """Whether it came back."""

    def scale(self, pods: Sequence[Pod], replicas: int) -> None:
        """Runs the first so many of the pods, and none of the others."""

    def switch_fallback(self, service: str, *, is_on: bool) -> None: ...

    def apply(self, name: str, manifests: str) -> None: ...

    @property
    def can_roll_back(self) -> bool: ...

    def roll_back(self) -> str:
        """Returns the name of what was rolled back."""

    def recent(self, seconds: float) -> Recording:
        """At least the last so much of the recording. It changes nothing."""


@dataclass(frozen=True)
class Reach:
    """What there is to act on."""

    # With the spare pods that `scale` can start.
    target: Target
    runtime: str


class Action(Model):
    kind: ClassVar[Kind] = "action"

    type: str
    at: Duration | None = None
    """With `when`: the time from which that is watched."""
    when: Trigger | None = None
    """The action is taken once, as soon as this holds."""
    optional: bool = False
    """The run may pass even if its `when` never holds, or if nobody takes it on a game day."""

    @property
    def earliest(self) -> float:
        """A run has to be longer than this for it to be due."""
        return max(self.at or 0, (self.when and self.when.over) or 0)

    def require_means(self, reach: Reach) -> None:
        """Refuses an action that cannot be taken there."""
        if reach.runtime == "attached" and self.kind == "action":
            raise Refused(
                f"{self.type} needs a mesh of meshdrill's own, and an attached target is run by your tools. "
                "Do it with those, and write a `note`.",
                "type",
            )

    def has_to_wait(self, mesh: Operations) -> bool:
        """Whether its `when` is not to be acted on yet."""
        return False

    def aimed(self, mesh: Operations) -> Self:
        """With whatever it leaves to the moment filled in."""
        return self

    @property
    def only_pod(self) -> str | None:
        """The one pod that the recording is to name for it."""
        return None

    @abstractmethod
    def take(self, mesh: Operations, target: Target) -> str:
        """Returns what was done, in a few words."""
