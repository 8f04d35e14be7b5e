"""A sidecar or the edge: what both its bootstrap and its resources in the registry are made from."""

from dataclasses import dataclass
from functools import cached_property

from chaos.policy.defaults import Config
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.effective.outbound import Outbound
from chaos.runtime.layout import Address, Layout, PodPorts
from chaos.spec.target import EDGE, Pod, Target

FROM_REGISTRY = {
    "api_config_source": {
        "api_type": "REST",
        "cluster_names": ["registry"],
        # The registry holds a poll until something changes.
        "refresh_delay": "0.001s",
        "request_timeout": "604800s",
    },
    "initial_fetch_timeout": "0s",
}
OUTBOUND = "outbound"


@dataclass(frozen=True)
class Proxy:
    target: Target
    policy: MeshPolicy
    layout: Layout
    # None for the edge.
    pod: Pod | None
    seed: int
    unlisted: frozenset[str]
    route_suffix: str

    @property
    def name(self) -> str:
        return self.pod.name if self.pod else EDGE

    @property
    def service(self) -> str:
        return self.pod.service if self.pod else EDGE

    @property
    def ports(self) -> PodPorts:
        return self.layout.ports[self.name]

    @cached_property
    def outbound(self) -> Outbound:
        return self.policy.outbound(self.pod)

    def is_tcp(self, service: str, port: int) -> bool:
        return self.target.services[service].protocols[port] == "tcp"

    @property
    def outbound_http_ports(self) -> dict[tuple[str, int], int]:
        return {door: port for door, port in self.ports.callee_ports.items() if not self.is_tcp(*door)}


def socket_address(address: Address) -> Config:
    return {"socket_address": {"address": address[0], "port_value": address[1]}}


def static_cluster(cluster: Config, address: Address) -> Config:
    endpoints = [{"lb_endpoints": [{"endpoint": {"address": socket_address(address)}}]}]
    return cluster | {
        "type": "STATIC",
        "load_assignment": {"cluster_name": cluster["name"], "endpoints": endpoints},
    }
