"""Where each part of a mesh listens."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from chaos.mesh.ports import LOOPBACK
from chaos.spec.target import EDGE, Target

Address = tuple[str, int]
REGISTRY = "registry"


class Part(NamedTuple):
    """One process of the mesh."""

    # A pod's name, or the edge, or the registry.
    owner: str
    # sidecar, application or registry. The edge is a sidecar with no application.
    role: str

    def __str__(self) -> str:
        return f"the {self.owner}" if self.owner in (EDGE, REGISTRY) else f"the {self.role} of {self.owner}"

    @property
    def file_name(self) -> str:
        return f"{self.owner}.{self.role}"


EDGE_PART = Part(EDGE, "sidecar")
REGISTRY_PART = Part(REGISTRY, REGISTRY)


@dataclass(frozen=True)
class PodPorts:
    admin: int
    outbound: int
    # The sidecar's listener for each of the service's ports.
    inbound: dict[int, int] = field(default_factory=dict)
    application: int = 0
    application_admin: int = 0


@dataclass(frozen=True)
class Layout:
    # By pod, and the edge.
    ports: dict[str, PodPorts]
    registry: Address

    @classmethod
    def on_loopback(cls, target: Target, take: Callable[[], int]) -> Self:
        ports = {EDGE: PodPorts(take(), take())}
        for pod in target.pods:
            inbound = {port: take() for port in target.services[pod.service].protocols}
            ports[pod.name] = PodPorts(take(), take(), inbound, take(), take())
        return cls(ports, (LOOPBACK, take()))

    def endpoint(self, pod: str, port: int) -> Address:
        """Where callers reach a port of a pod."""
        return LOOPBACK, self.ports[pod].inbound[port]

    def admin(self, part: Part) -> Address:
        if part == REGISTRY_PART:
            return self.registry
        ports = self.ports[part.owner]
        return LOOPBACK, ports.admin if part.role == "sidecar" else ports.application_admin

    @property
    def entrance(self) -> Address:
        return LOOPBACK, self.ports[EDGE].outbound
