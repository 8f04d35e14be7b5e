"""What all faults share: when they hold, and which pods they pick."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from chaos.capabilities import Capabilities
from chaos.faults.controls import Applied, Controls, Link
from chaos.faults.dose import Dose
from chaos.faults.picking import PodCount, first_of, matching_pods, with_spares
from chaos.faults.traces import Traces
from chaos.spec.errors import Refused
from chaos.spec.model import Model
from chaos.spec.target import Pod, Target
from chaos.spec.units import DURATION, Duration, Positive


@dataclass(frozen=True)
class Aim:
    """One fault of an experiment, and what it picks."""

    index: int
    pods: list[str]
    links: list[Link]


class Fault(Model):
    type: str
    at: Duration
    duration: Annotated[Duration, Positive] | None = None
    """Default: until the end of the experiment."""
    service: str | None = None
    zone: str | None = None
    version: str | None = None
    pods: PodCount | None = None
    """How many of the matching pods, as a count or a share (rounded up). Default: all."""

    @abstractmethod
    def require_means(self, target: Target, pods: list[Pod], means: Capabilities) -> None:
        """Refuses a fault that cannot be made on these pods, and names one that can."""

    @abstractmethod
    def applied(self, mesh: Controls, aim: Aim) -> Applied:
        """Entering applies the fault; leaving undoes it."""

    @abstractmethod
    def dose(self, traces: Traces) -> Dose:
        """What the recording shows that the fault did."""

    @property
    @abstractmethod
    def effect(self) -> str:
        """A few words on what happens to the pods."""

    @property
    def stalls_pods(self) -> bool:
        """Whether it keeps its pods from running, so that their stalls are no sign of a starved rig."""
        return False

    def links(self, target: Target, pods: Sequence[str]) -> list[Link]:
        """The links that have to go through Toxiproxy for it."""
        return []

    def ends_at(self, timeline: float) -> float:
        """Infinite for a fault that lasts to the end: it also holds while the last requests drain."""
        end = math.inf if self.duration is None else round(self.at + self.duration, 9)
        return end if end < timeline else math.inf

    def require_within(self, timeline: float) -> None:
        limit = f"the experiment's duration of {DURATION.spell(timeline)}"
        if self.at >= timeline:
            raise Refused(f"starts at {DURATION.spell(self.at)}, outside {limit}.", "at")
        if self.duration is not None and (end := round(self.at + self.duration, 9)) > timeline:
            raise Refused(f"ends at {DURATION.spell(end)}, outside {limit}.", "duration")

    def select(self, target: Target) -> list[Pod]:
        """The pods that the fault picks: the same ones in every run."""
        pods = matching_pods(target, self.service, self.zone, self.version)
        return pods if self.pods is None else first_of(pods, self.pods)

    def aim(self, index: int, target: Target, spares: Sequence[Pod]) -> Aim:
        """A fault on a whole service, version or zone also holds on the pods that are added to it."""
        grown = with_spares(target, spares)
        pods = [pod.name for pod in self.select(target if self.pods else grown)]
        return Aim(index, pods, self.links(grown, pods))

    def describe(self, pods: Sequence[str]) -> str:
        named = (
            ", ".join(pods)
            if len(pods) <= 4
            else f"{len(pods)} pods of {self.service or self.zone or self.version}"
        )
        return f"{self.type} on {named}: {self.effect}"
