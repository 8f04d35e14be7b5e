"""One sidecar or the edge: all that its bootstrap and its xDS resources are made from."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from chaos.spec.hosts import LOOPBACK, Address
from chaos.spec.target import EDGE, Pod, Target

# Every container of a mesh imports PodPorts, and only the registry's needs the policy.
if TYPE_CHECKING:
    from chaos.policy.effective.mesh import MeshPolicy
    from chaos.policy.effective.outbound import Outbound


@dataclass(frozen=True)
class PodPorts:
    admin: int
    outbound: int
    # For each port of the service: the port of the sidecar's listener, and that of the application.
    inbound: dict[int, int] = field(default_factory=dict)
    application: dict[int, int] = field(default_factory=dict)
    # Only a stand-in has one.
    application_admin: int = 0
    # A user's own code may know nothing of proxies, so its sidecar has a port for each service and port that it calls.
    callee_ports: dict[tuple[str, int], int] = field(default_factory=dict)
    # Where others reach the sidecar, and where the sidecar reaches the application.
    host: str = LOOPBACK
    application_host: str = LOOPBACK


@dataclass(frozen=True, kw_only=True)
class Proxy:
    target: Target
    policy: "MeshPolicy"
    # None for the edge.
    pod: Pod | None
    ports: PodPorts
    # The address that its listeners bind to.
    listen: str
    registry: Address
    # Gives the address at which this proxy reaches a port of a pod.
    address_of: Callable[[str, int], Address]
    # Some links go through Toxiproxy, so the time that tries spend on links is counted.
    times_links: bool
    seed: int
    unlisted: frozenset[str]
    route_suffix: str

    @property
    def name(self) -> str:
        return self.pod.name if self.pod else EDGE

    @property
    def service(self) -> str:
        return self.pod.service if self.pod else EDGE

    @cached_property
    def outbound(self) -> "Outbound":
        return self.policy.outbound(self.pod)

    def is_tcp(self, service: str, port: int) -> bool:
        return self.target.services[service].protocols[port] == "tcp"

    @property
    def outbound_http_ports(self) -> dict[tuple[str, int], int]:
        return {callee: port for callee, port in self.ports.callee_ports.items() if not self.is_tcp(*callee)}


def socket_address(address: Address) -> dict[str, Any]:
    return {"socket_address": {"address": address[0], "port_value": address[1]}}


def static_cluster(cluster: dict[str, Any], address: Address) -> dict[str, Any]:
    endpoints = [{"lb_endpoints": [{"endpoint": {"address": socket_address(address)}}]}]
    return cluster | {
        "type": "STATIC",
        "load_assignment": {"cluster_name": cluster["name"], "endpoints": endpoints},
    }
