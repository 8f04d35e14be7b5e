"""The interface through which a fault changes a running system. Each change is undone when its context ends."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

Role = Literal["application", "sidecar"]
Halt = Literal["frozen", "dead"]


@dataclass(frozen=True)
class Injection:
    """What a server's sidecar does to the tries that reach it."""

    fault: int
    share: float = 1
    # Instead of `share`: exactly every Nth try at each pod.
    every: int | None = None
    status: int | None = None
    delay_ms: int | None = None


@dataclass(frozen=True)
class Slowdown:
    """How a stand-in's service time grows."""

    fault: int
    at_least: float = 0
    factor: float = 1
    # For a cold start: the time in which `factor` falls to 1, in a pod that starts during the fault.
    warm_up: float = 0


@dataclass(frozen=True)
class HeartbeatLoss:
    """The pods' heartbeats are lost for `down` seconds, then get through for `up` seconds, and so on."""

    fault: int
    pods: tuple[str, ...]
    down: float
    up: float

    def rounds(self, heartbeat: float) -> tuple[int, int]:
        """Returns `down` and `up` in whole heartbeats."""
        return round(self.down / heartbeat), round(self.up / heartbeat)


class PodLink(NamedTuple):
    """The connections to a pod from the callers in one zone."""

    # None for the edge.
    zone: str | None
    pod: str


# Toxiproxy cannot remove a reset_peer while a connection waits for its reset, and takes no new one meanwhile.
LONGEST_RESET_SECONDS = 10


@dataclass(frozen=True)
class ToxicSpec:
    """A toxic, as Toxiproxy's API has it."""

    name: str
    type: str
    stream: str
    attributes: dict[str, int]


# Figures about a fault that only the runtime can measure. They are complete once the fault is undone.
Measured = dict[str, float]
# This key is 1 if every packet that reached the fault's attached containers was meant for one of them.
WHOLE_NETWORK = "whole_network"
Applied = AbstractContextManager[Measured | None]


def through_proxy(sidecar: str, cluster: str) -> str:
    """The key in `Measured` for an attached sidecar's cluster that leads to the fault's Toxiproxy proxy."""
    # Istio ends a cluster's name with a semicolon in its stats.
    return f"through_proxy {sidecar} {cluster.removesuffix(';')}"


class FaultInjector(Protocol):
    """Entering and leaving a context both wait until the change is confirmed. Either may raise FaultError."""

    def injecting(self, pods: Sequence[str], injection: Injection) -> Applied: ...

    def slowing(self, pods: Sequence[str], slowdown: Slowdown) -> Applied: ...

    def halting(self, pods: Sequence[str], roles: Sequence[Role], how: Halt) -> Applied: ...

    def adding_toxics(self, links: Sequence[PodLink], specs: Sequence[ToxicSpec]) -> Applied: ...

    def limiting_cpu(self, pods: Sequence[str], cpus: float) -> Applied: ...

    def losing_heartbeats(self, loss: HeartbeatLoss) -> Applied: ...

    def stopping_registry(self) -> Applied: ...
