"""A mesh while `init` is still reading it. Until the target is written, a service is known by its full host."""

import re
from dataclasses import dataclass, field
from typing import Any

from chaos.policy.hosts import CLUSTER_DOMAIN
from chaos.spec.service import Protocol

# With fewer pods, a retry or an ejection has no other pod to use.
GUESSED_REPLICAS = 2
NO_WORKLOAD = "no workload was given"
_MOST_REPEATS = 10


def slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", text.lower())[:63].strip("-") or "service"


def in_cluster(host: str) -> tuple[str, str] | None:
    """The name and namespace of a Kubernetes Service's host."""
    name, _, namespace = host.removesuffix(CLUSTER_DOMAIN).partition(".")
    return (name, namespace) if host.endswith(CLUSTER_DOMAIN) and namespace and "." not in namespace else None


@dataclass
class Workload:
    """Pods that are alike."""

    name: str
    labels: dict[str, str]
    replicas: int = GUESSED_REPLICAS
    # Why `replicas` is a guess, if it is one.
    guess: str | None = None
    # The name and value of each setting that may name another service.
    settings: list[tuple[str, str]] = field(default_factory=list)


@dataclass
class DraftLink:
    """The calls from one service to another."""

    # The setting or the source that shows the call. It is None for a guess.
    evidence: str | None
    port: int | None = None
    # Calls for each request that the caller gets, where that was measured.
    per_request: float | None = None
    # Each call's method, path and headers, as a target spells them.
    calls: list[dict[str, Any]] = field(default_factory=lambda: [{}])

    @property
    def times(self) -> int:
        """The calls for each request as a whole number, because a stand-in always makes the same calls."""
        return min(max(1, round(self.per_request or 1)), _MOST_REPEATS)


@dataclass
class DraftService:
    host: str
    name: str
    namespace: str
    ports: dict[int, Protocol] = field(default_factory=dict)
    # The ports of its Service that are not named for HTTP.
    other_ports: set[int] = field(default_factory=set)
    # Whether Istio treats every port of its Service as TCP or TLS.
    is_opaque: bool = False
    workloads: list[Workload] = field(default_factory=list)
    # By the callee's host.
    links: dict[str, DraftLink] = field(default_factory=dict)
    # The hosts to which its rules route, which may include its own. It is empty if it has no rules.
    routes_to: list[str] = field(default_factory=list)
    # Why its existence is a guess, if no resource defines it.
    guess: str | None = None
    # A Compose file has none of the labels and ports that policies refer to.
    is_from_compose: bool = False
    why_left_out: str | None = None
    # Whether it is open to users: a load balancer, a published port, or a load generator that calls it.
    exposed: bool = False
    # The median and 99th percentile of its own time in seconds, where they were measured.
    latency: tuple[float, float] | None = None
    # Requests a second from all callers, where they were measured.
    received: float | None = None

    @property
    def is_external(self) -> bool:
        return in_cluster(self.host) is None

    @property
    def has_known_pods(self) -> bool:
        workloads = self.workloads
        return any(each.replicas for each in workloads) and not any(each.guess for each in workloads)


@dataclass
class MeshDraft:
    namespace: str
    services: dict[str, DraftService] = field(default_factory=dict)
    # The workloads that no Service selects, with their namespaces.
    clients: list[tuple[str, Workload]] = field(default_factory=list)
    # The hosts that gateways route to.
    behind_gateway: list[str] = field(default_factory=list)
    zones: list[str] = field(default_factory=list)
    entry: str = ""
    entry_guess: str | None = None
    # Users' requests a second at each host, where they were measured.
    arrivals: dict[str, float] = field(default_factory=dict)
    # Whether the metrics might not be per second.
    rates_are_assumed: bool = False
    # The hosts of the services that were found and are not part of the target.
    left_out: set[str] = field(default_factory=set)
    # The left-out hosts that a policy names.
    ignored: list[str] = field(default_factory=list)
    # What the user should know and the target cannot say.
    notes: list[str] = field(default_factory=list)

    def add(self, host: str, *, guess: str | None = None, namespace: str | None = None) -> DraftService:
        """Returns the service with this host, and creates it if there is none."""
        if host not in self.services:
            name, home = in_cluster(host) or (host, namespace or self.namespace)
            self.services[host] = DraftService(host, slug(name), slug(home), guess=guess)
        return self.services[host]

    def resolve(self, written: str, namespace: str) -> DraftService | None:
        """Looks a name up as a pod's DNS would. Unlike Istio, DNS also completes name.namespace."""
        name = written.lower().rstrip(".")
        hosts = (f"{name}.{namespace}{CLUSTER_DOMAIN}", name + CLUSTER_DOMAIN, f"{name}.cluster.local", name)
        return next((self.services[host] for host in hosts if host in self.services), None)

    def answering(self, host: str) -> list[str]:
        """The services whose pods get the calls to a host."""
        return [each for each in self.services[host].routes_to if each in self.services] or [host]

    def keep(self, hosts: set[str]) -> None:
        self.left_out |= self.services.keys() - hosts
        self.services = {host: service for host, service in self.services.items() if host in hosts}
        self.behind_gateway = [host for host in self.behind_gateway if host in hosts]
        for service in self.services.values():
            service.links = {host: link for host, link in service.links.items() if host in hosts}
