"""What all faults share: when they hold, and which pods they pick."""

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


def require_sidecar(target: Target, pods: list[Pod], capabilities: Capabilities, instead: str) -> None:
    """For a fault that an HTTP filter of the server's sidecar makes."""
    if not capabilities.owns_mesh:
        raise Refused(
            f"this fault needs a sidecar of meshdrill's own. On an attached target, use {instead}.", "type"
        )
    for pod in pods:
        if target.services[pod.service].speaks_only_tcp:
            raise Refused(
                f"this fault is for HTTP, and {pod.service} speaks plain TCP. Use {instead}.", "type"
            )


def require_registry(capabilities: Capabilities) -> None:
    if not capabilities.owns_mesh:
        raise Refused(
            "this fault needs meshdrill's own registry. On an attached target, put an `outage` on yours.",
            "type",
        )


def require_stand_in(fault: str, target: Target, pods: list[Pod], instead: str) -> None:
    for pod in pods:
        if target.attach or target.services[pod.service].is_own:
            message = f"{fault} changes the stand-in, and {pod.service} runs code of your own. Use {instead}."
            raise Refused(message, "type")


def require_container(pods: list[Pod], capabilities: Capabilities) -> dict[str, ContainerService]:
    """Returns the pods' services in an attached project, by name."""
    _require_attached(
        pods, capabilities, capabilities.containers, "running service of `attach.compose_project`"
    )
    return {
        pod.service: capabilities.containers[pod.service]
        for pod in pods
        if pod.service in capabilities.containers
    }


def require_killable(pods: list[Pod], capabilities: Capabilities) -> dict[str, ContainerService]:
    services = require_container(pods, capabilities)
    for name, service in services.items():
        if service.why_not_to_kill:
            raise Refused(
                f"{name} cannot be killed and put back as it was: {service.why_not_to_kill}. "
                "Use an `outage` with `mode: hang`.",
                "service",
            )
    return services


def require_proxy(pods: list[Pod], capabilities: Capabilities) -> None:
    _require_attached(pods, capabilities, capabilities.proxies, "enabled proxy of `attach.toxiproxy`")


def _require_attached(pods: list[Pod], capabilities: Capabilities, found: Collection[str], what: str) -> None:
    for pod in pods:
        if not capabilities.owns_mesh and pod.service not in found:
            advice = suggest(pod.service, sorted(found)) if found else "Name one in the target."
            raise Refused(f"{pod.service} is no {what}. {advice}", "service")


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


def with_spares(target: Target, spares: Sequence[Pod]) -> Target:
    grown = target.model_copy()
    # Raising `replicas` instead would renumber the pods of every later version.
    vars(grown)["pods"] = [*target.pods, *spares]
    return grown


def matching_pods(target: Target, service: str | None, zone: str | None, version: str | None) -> list[Pod]:
    if (service, zone, version) == (None, None, None):
        raise Refused("say which pods it is for, with `service`, `zone` or `version`.")
    pods = target.pods
    if service is not None:
        target.require_service(service, "service")
        pods = [pod for pod in pods if pod.service == service]
    if version is not None:
        versions = dict.fromkeys(pod.version for pod in pods if pod.version)
        if version not in versions:
            raise Refused(f"matches no pod. {suggest(version, versions)}", "version")
        pods = [pod for pod in pods if pod.version == version]
    if zone is not None:
        target.require_zone(zone, "zone")
        zones = ", ".join(dict.fromkeys(pod.zone for pod in pods))
        if not (pods := [pod for pod in pods if pod.is_in(zone)]):
            raise Refused(f"matches no pod: those picked so far are in {zones}.", "zone")
    if not pods:
        raise Refused("matches no pod: the service has none.", "service")
    return pods


def first_of(pods: list[Pod], wanted: int | str) -> list[Pod]:
    count = math.ceil(round(SHARE.parse(wanted) * len(pods), 9)) if isinstance(wanted, str) else wanted
    if count > len(pods):
        raise Refused(f"asks for {count} pods, but only {len(pods)} match.", "pods")
    # One pod of each service before a second of any, so that half a zone is not all of one service.
    seen: Counter[str] = Counter()
    turn = {}
    for pod in pods:
        turn[pod.name] = seen[pod.service]
        seen[pod.service] += 1
    return sorted(pods, key=lambda pod: turn[pod.name])[:count]


@dataclass(frozen=True)
class FaultScope:
    """One fault of an experiment, and what it picks."""

    index: int
    pods: list[str]
    links: list[PodLink]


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
    def require_capabilities(self, target: Target, pods: list[Pod], capabilities: Capabilities) -> None:
        """Refuses a fault that cannot be made on these pods, and names one that can."""

    @abstractmethod
    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        """Entering applies the fault; leaving undoes it."""

    @abstractmethod
    def dose(self, evidence: FaultEvidence) -> Dose:
        """What the recording shows that the fault did."""

    @property
    @abstractmethod
    def effect(self) -> str:
        """A few words on what happens to the pods."""

    @property
    def stalls_pods(self) -> bool:
        """Whether it keeps its pods from running, so that their stalls are no sign of a starved rig."""
        return False

    def links(self, target: Target, pods: Sequence[str]) -> list[PodLink]:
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

    def scope(self, index: int, target: Target, spares: Sequence[Pod]) -> FaultScope:
        """A fault on a whole service, version or zone also holds on the pods that are added to it."""
        grown = with_spares(target, spares)
        pods = [pod.name for pod in self.select(target if self.pods else grown)]
        return FaultScope(index, pods, self.links(grown, pods))

    def describe(self, pods: Sequence[str]) -> str:
        named = (
            ", ".join(pods)
            if len(pods) <= 4
            else f"{len(pods)} pods of {self.service or self.zone or self.version}"
        )
        return f"{self.type} on {named}: {self.effect}"
