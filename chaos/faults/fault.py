"""What all faults share: when they hold, and which pods they pick."""

import math
from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, WithJsonSchema

from chaos.faults.controls import Applied, Controls, Link, Means
from chaos.faults.dose import Dose
from chaos.faults.traces import Traces
from chaos.spec.errors import Refused, suggest
from chaos.spec.model import Model
from chaos.spec.target import Pod, Target
from chaos.spec.units import DURATION, SHARE, Duration, Positive


def _count_or_share(value: Any) -> Any:
    if type(value) is int and value > 0:
        return value
    if isinstance(value, str) and value.endswith("%") and 0 < SHARE.parse(value) <= 1:
        return value
    raise ValueError("write a count of 1 or more, or a share such as 50%.")


PodCount = Annotated[
    int | str,
    BeforeValidator(_count_or_share),
    WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 1}, {"type": "string", "pattern": "%$"}]}),
]


@dataclass(frozen=True)
class Aim:
    """One fault of an experiment, and what it picks."""

    index: int
    pods: list[str]
    links: list[Link]


def require_sidecar(target: Target, pods: list[Pod], means: Means, instead: str) -> None:
    """For a fault that an HTTP filter of the server's sidecar makes."""
    if means.runtime == "attached":
        raise Refused(
            f"this fault needs a sidecar of meshdrill's own. On an attached target, use {instead}.", "type"
        )
    for pod in pods:
        if set(target.services[pod.service].protocols.values()) == {"tcp"}:
            raise Refused(
                f"this fault is for HTTP, and {pod.service} speaks plain TCP. Use {instead}.", "type"
            )


def require_registry(means: Means) -> None:
    if means.runtime == "attached":
        raise Refused(
            "this fault needs meshdrill's own registry. On an attached target, put an `outage` on yours.",
            "type",
        )


def require_container(pods: list[Pod], means: Means) -> None:
    for pod in pods:
        if means.runtime == "attached" and pod.service not in means.containers:
            advice = (
                suggest(pod.service, sorted(means.containers))
                if means.containers
                else "Name one in the target."
            )
            raise Refused(
                f"{pod.service} is no running service of `attach.compose_project`. {advice}", "service"
            )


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
    def require_means(self, target: Target, pods: list[Pod], means: Means) -> None:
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
        if (self.service, self.zone, self.version) == (None, None, None):
            raise Refused("say which pods it is for, with `service`, `zone` or `version`.")
        pods = target.pods
        if self.service is not None:
            target.require_service(self.service, "service")
            pods = [pod for pod in pods if pod.service == self.service]
        if self.version is not None:
            versions = dict.fromkeys(pod.version for pod in pods if pod.version)
            if self.version not in versions:
                raise Refused(f"matches no pod. {suggest(self.version, versions)}", "version")
            pods = [pod for pod in pods if pod.version == self.version]
        if self.zone is not None:
            target.require_zone(self.zone, "zone")
            zones = ", ".join(dict.fromkeys(pod.zone for pod in pods))
            if not (pods := [pod for pod in pods if pod.is_in(self.zone)]):
                raise Refused(f"matches no pod: those picked so far are in {zones}.", "zone")
        if not pods:
            raise Refused("matches no pod: the service has none.", "service")
        return self._first_of(pods)

    def _first_of(self, pods: list[Pod]) -> list[Pod]:
        if self.pods is None:
            return pods
        count = (
            math.ceil(round(SHARE.parse(self.pods) * len(pods), 9))
            if isinstance(self.pods, str)
            else self.pods
        )
        if count > len(pods):
            raise Refused(f"asks for {count} pods, but only {len(pods)} match.", "pods")
        # One pod of each service before a second of any, so that half a zone is not all of one service.
        seen: Counter[str] = Counter()
        turn = {}
        for pod in pods:
            turn[pod.name] = seen[pod.service]
            seen[pod.service] += 1
        return sorted(pods, key=lambda pod: turn[pod.name])[:count]

    def describe(self, pods: Sequence[str]) -> str:
        named = (
            ", ".join(pods)
            if len(pods) <= 4
            else f"{len(pods)} pods of {self.service or self.zone or self.version}"
        )
        return f"{self.type} on {named}: {self.effect}"
