"""The base class of faults: when a fault is active, which pods it picks, and what it needs of them."""

import math
from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, WithJsonSchema

from chaos.capabilities import Capabilities, ContainerService
from chaos.faults.dose import Dose
from chaos.faults.evidence import FaultEvidence
from chaos.faults.injector import Applied, FaultInjector, PodLink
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
class FaultScope:
    """The index of a fault in its experiment, and the pods and links that it affects."""

    index: int
    pods: list[str]
    links: list[PodLink]


@dataclass(frozen=True)
class Requirements:
    """What a fault can require of its pods. Each method raises Refused, and says what to use instead."""

    target: Target
    pods: list[Pod]
    capabilities: Capabilities

    def sidecar(self, instead: str) -> None:
        """For a fault that is made by an HTTP filter in the server's sidecar."""
        if not self.capabilities.owns_mesh:
            message = f"this fault needs a sidecar of meshdrill's own. On an attached target, use {instead}."
            raise Refused(message, "type")
        for pod in self.pods:
            if self.target.services[pod.service].speaks_only_tcp:
                message = f"this fault is for HTTP, and {pod.service} speaks plain TCP. Use {instead}."
                raise Refused(message, "type")

    def registry(self) -> None:
        if not self.capabilities.owns_mesh:
            raise Refused(
                "this fault needs meshdrill's own registry. On an attached target, put an `outage` on yours.",
                "type",
            )

    def stand_in(self, fault: str, instead: str) -> None:
        for pod in self.pods:
            if not self.capabilities.owns_mesh or self.target.services[pod.service].is_own:
                message = (
                    f"{fault} changes the stand-in, and {pod.service} runs code of your own. Use {instead}."
                )
                raise Refused(message, "type")

    def containers(self) -> dict[str, ContainerService]:
        """Returns the pods' services in an attached project, by name."""
        found = self.capabilities.containers
        self._discovered(found, "a running service of `attach.compose_project`")
        return {pod.service: found[pod.service] for pod in self.pods if pod.service in found}

    def killable(self) -> dict[str, ContainerService]:
        services = self.containers()
        for name, service in services.items():
            if service.why_not_to_kill:
                raise Refused(
                    f"{name} cannot be killed and put back as it was: {service.why_not_to_kill}. "
                    "Use an `outage` with `mode: hang`.",
                    "service",
                )
        return services

    def proxy(self) -> None:
        self._discovered(self.capabilities.proxies, "an enabled proxy of `attach.toxiproxy`")

    def _discovered(self, found: Collection[str], what: str) -> None:
        for pod in self.pods:
            if not self.capabilities.owns_mesh and pod.service not in found:
                advice = suggest(pod.service, sorted(found)) if found else "Name one in the target."
                raise Refused(f"{pod.service} is not {what}. {advice}", "service")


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
    def check_requirements(self, require: Requirements) -> None:
        """Refuses the fault if it cannot be made on its pods."""

    @abstractmethod
    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        """Entering applies the fault; leaving undoes it."""

    @abstractmethod
    def dose(self, evidence: FaultEvidence) -> Dose:
        """Measures in the recording how much traffic the fault hit."""

    @property
    @abstractmethod
    def effect(self) -> str:
        """Says in a few words what happens to the pods."""

    @property
    def stalls_pods(self) -> bool:
        """Whether it keeps its pods from running. Their stalls then do not mean that the machine was short of CPU."""
        return False

    def require_capabilities(self, target: Target, pods: list[Pod], capabilities: Capabilities) -> None:
        self.check_requirements(Requirements(target, pods, capabilities))

    def links(self, target: Target, pods: Sequence[str]) -> list[PodLink]:
        """The links that have to go through Toxiproxy for this fault."""
        return []

    def ends_at(self, timeline: float) -> float:
        """Returns infinity for a fault that lasts to the end, because it stays while the last requests finish."""
        end = math.inf if self.duration is None else round(self.at + self.duration, 9)
        return end if end < timeline else math.inf

    def require_within(self, timeline: float) -> None:
        limit = f"the experiment's duration of {DURATION.spell(timeline)}"
        if self.at >= timeline:
            raise Refused(f"starts at {DURATION.spell(self.at)}, outside {limit}.", "at")
        if self.duration is not None and (end := round(self.at + self.duration, 9)) > timeline:
            raise Refused(f"ends at {DURATION.spell(end)}, outside {limit}.", "duration")

    def select(self, target: Target) -> list[Pod]:
        """Returns the pods that the fault picks. They are the same in every run."""
        pods = target.matching_pods(self.service, self.zone, self.version)
        return pods if self.pods is None else _first_of(pods, self.pods)

    def scope(self, index: int, target: Target, spares: Sequence[Pod]) -> FaultScope:
        """A fault on a whole service, version or zone also affects the pods that `scale` adds to it."""
        grown = target.with_spares(spares)
        pods = [pod.name for pod in self.select(target if self.pods else grown)]
        return FaultScope(index, pods, self.links(grown, pods))

    def describe(self, pods: Sequence[str]) -> str:
        selector = self.service or self.zone or self.version
        if not selector:
            return f"{self.type}: {self.effect}"
        named = ", ".join(pods) if len(pods) <= 4 else f"{len(pods)} pods of {selector}"
        return f"{self.type} on {named}: {self.effect}"


def _first_of(pods: list[Pod], wanted: int | str) -> list[Pod]:
    count = math.ceil(round(SHARE.parse(wanted) * len(pods), 9)) if isinstance(wanted, str) else wanted
    if count > len(pods):
        raise Refused(f"asks for {count} pods, but only {len(pods)} match.", "pods")
    # Take one pod of each service before a second of any, so that half a zone is not all of one service.
    seen: Counter[str] = Counter()
    turn = {}
    for pod in pods:
        turn[pod.name] = seen[pod.service]
        seen[pod.service] += 1
    return sorted(pods, key=lambda pod: turn[pod.name])[:count]
