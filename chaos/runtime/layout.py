"""The parts of a mesh, and the address and ports of each."""

import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple, Self

from chaos.envoy.proxy import PodPorts
from chaos.faults.injector import PodLink
from chaos.spec.hosts import LOOPBACK, Address
from chaos.spec.target import EDGE, Pod, Target

REGISTRY, TOXIPROXY = "registry", "toxiproxy"
# The containers of a mesh find their registry on this port of its Compose service.
REGISTRY_PORT = 15010

PartState = Literal["running", "frozen", "dead"]


class Part(NamedTuple):
    """One process or container of the mesh."""

    # A pod's name, or the edge, the registry or Toxiproxy.
    owner: str
    # sidecar or application for a pod. The edge is a sidecar with no application.
    role: str

    def __str__(self) -> str:
        return f"the {self.owner}" if self.owner in (EDGE, self.role) else f"the {self.role} of {self.owner}"

    @property
    def file_name(self) -> str:
        return f"{self.owner}.{self.role}"


def parts_of(pod: str) -> list[Part]:
    return [Part(pod, "sidecar"), Part(pod, "application")]


EDGE_PART = Part(EDGE, "sidecar")
REGISTRY_PART = Part(REGISTRY, REGISTRY)
TOXIPROXY_PART = Part(TOXIPROXY, TOXIPROXY)


@dataclass(frozen=True)
class Layout:
    # By the name of the pod, or of the edge.
    ports: dict[str, PodPorts]
    registry: Address
    # Toxiproxy's API, and its port for each link and service port that goes through it.
    toxiproxy: Address = (LOOPBACK, 0)
    toxiproxy_ports: dict[tuple[PodLink, int], int] = field(default_factory=dict)
    listen: str = LOOPBACK

    @classmethod
    def on_loopback(cls, target: Target, take: Callable[[], int], links: Iterable[PodLink] = ()) -> Self:
        ports = {EDGE: PodPorts(take(), take())}
        for pod in target.pods:
            service = target.services[pod.service]
            inbound = {port: take() for port in service.protocols}
            if service.is_own:
                callee_ports = {callee: take() for callee in _callee_ports(target, pod)}
                ports[pod.name] = PodPorts(
                    take(), take(), inbound, {port: take() for port in inbound}, callee_ports=callee_ports
                )
            else:
                ports[pod.name] = PodPorts(take(), take(), inbound, dict.fromkeys(inbound, take()), take())
        toxiproxy_ports = {(link, port): take() for link in links for port in ports[link.pod].inbound}
        return cls(ports, (LOOPBACK, take()), (LOOPBACK, take()), toxiproxy_ports)

    @classmethod
    def in_containers(
        cls, target: Target, address_of: Callable[[str], str], links: Iterable[PodLink] = ()
    ) -> Self:
        """Each pod has a network namespace, so all use the same ports. `address_of` resolves a Compose service."""
        ports = {EDGE: PodPorts(15000, 15001, host=address_of(EDGE))}
        for pod in target.pods:
            service = target.services[pod.service]
            inbound = dict(zip(service.protocols, itertools.count(15100)))
            with_sidecar = partial(PodPorts, 15000, 15001, inbound, host=address_of(pod.name))
            if service.is_own:
                ports[pod.name] = with_sidecar(
                    application={port: port for port in inbound},
                    application_host=address_of(own_code_host(pod.name)),
                    callee_ports={callee: callee[1] for callee in _callee_ports(target, pod)},
                )
            else:
                ports[pod.name] = with_sidecar(dict.fromkeys(inbound, 15002), application_admin=15003)
        keys = [(link, port) for link in links for port in ports[link.pod].inbound]
        toxiproxy = (address_of(TOXIPROXY) if keys else LOOPBACK, 8474)
        return cls(
            ports,
            (address_of(REGISTRY), REGISTRY_PORT),
            toxiproxy,
            dict(zip(keys, itertools.count(20000))),
            "0.0.0.0",
        )

    def sidecar(self, pod: str, port: int) -> Address:
        return self.ports[pod].host, self.ports[pod].inbound[port]

    def endpoint(self, pod: str, port: int, caller: Pod | None = None) -> Address:
        """The address at which a caller reaches a port of a pod. A caller of None is the edge."""
        proxy_port = self.toxiproxy_ports.get((PodLink(caller.zone if caller else None, pod), port))
        return (self.toxiproxy[0], proxy_port) if proxy_port else self.sidecar(pod, port)

    def admin_port(self, part: Part) -> int:
        """A user's own application has no admin port, so this returns its first port."""
        if part in (REGISTRY_PART, TOXIPROXY_PART):
            return (self.registry if part == REGISTRY_PART else self.toxiproxy)[1]
        ports = self.ports[part.owner]
        return (
            ports.admin
            if part.role == "sidecar"
            else ports.application_admin or next(iter(ports.application.values()))
        )


def own_code_host(pod: str) -> str:
    """A user's container has its own address, because it may listen on the port of a service that it calls."""
    return f"{pod}-host"


def _callee_ports(target: Target, pod: Pod) -> list[tuple[str, int]]:
    return [(name, port) for name in target.callees(pod.service) for port in target.services[name].protocols]
