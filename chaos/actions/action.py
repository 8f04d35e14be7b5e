"""The base classes of actions, and the interface through which they change a running mesh."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Protocol

from chaos.capabilities import Capabilities
from chaos.judge.check import Trigger
from chaos.recording.events import Kind
from chaos.recording.recording import Recording
from chaos.spec.errors import Refused
from chaos.spec.model import Model
from chaos.spec.target import Pod, Target
from chaos.spec.units import DURATION, Duration


class MeshOperator(Protocol):
    """Each method returns once the change is confirmed.

    Refused and InputError mean that nothing was changed. After a FaultError, something may have been.
    """

    def drain(self, pods: Sequence[str]) -> None: ...

    def restore(self, pods: Sequence[str]) -> None: ...

    def restart(self, pod: str) -> bool:
        """Returns whether the pod came back."""

    def scale(self, pods: Sequence[Pod], replicas: int) -> None:
        """Runs the first `replicas` of the pods, and stops the others."""

    def switch_fallback(self, service: str, *, is_on: bool) -> None: ...

    def apply(self, name: str, manifests: str) -> None: ...

    @property
    def can_roll_back(self) -> bool: ...

    def roll_back(self) -> str:
        """Returns the name of what was rolled back."""

    def recent(self, seconds: float) -> Recording:
        """Returns at least the last `seconds` of the recording."""


class Action(Model):
    kind: ClassVar[Kind] = "action"

    type: str
    at: Duration | None = None
    """With `when`: the time from which the condition is watched."""
    when: Trigger | None = None
    """The action is taken once, as soon as this holds."""
    optional: bool = False
    """The run may pass even if its `when` never holds, or if nobody takes it on a game day."""

    @property
    def earliest(self) -> float:
        """A run has to be longer than this for the action to be due."""
        return max(self.at or 0, (self.when and self.when.over) or 0)

    def require_within(self, timeline: float) -> None:
        if self.at is None and self.when is None:
            raise Refused("say when it is due, with `at`, `when` or both.")
        if self.earliest >= timeline:
            raise Refused(f"could not be due within the experiment's duration of {DURATION.spell(timeline)}.")

    def require_capabilities(self, target: Target, capabilities: Capabilities) -> None:
        """Refuses an action that cannot be taken on this target and runtime."""
        if not capabilities.owns_mesh and self.kind == "action":
            raise Refused(
                f"{self.type} needs a mesh of meshdrill's own, and an attached target is run by your tools. "
                "Do it with those, and write a `note`.",
                "type",
            )

    def has_to_wait(self, mesh: MeshOperator) -> bool:
        """Whether the action cannot be taken yet, even if its `when` holds."""
        return False

    @abstractmethod
    def take(self, mesh: MeshOperator, target: Target) -> str:
        """Returns what was done, in a few words."""


class PodAction(Action):
    pod: str | None = None
    """One pod by its name, such as catalog-1. Otherwise, all the pods that match `service`, `zone` and `version`."""
    service: str | None = None
    zone: str | None = None
    version: str | None = None

    def require_capabilities(self, target: Target, capabilities: Capabilities) -> None:
        super().require_capabilities(target, capabilities)
        self.select(target)

    def select(self, target: Target) -> list[str]:
        if (self.pod is None) == ((self.service, self.zone, self.version) == (None, None, None)):
            raise Refused(
                "say which pods it is for: either `pod`, or any of `service`, `zone` and `version`."
            )
        if self.pod is None:
            return [pod.name for pod in target.matching_pods(self.service, self.zone, self.version)]
        target.require_pod(self.pod)
        return [self.pod]

    @property
    def description(self) -> str:
        version, zone = self.version and f"version {self.version}", self.zone and f"zone {self.zone}"
        return ", ".join(filter(None, (self.pod, self.service, version, zone)))
