"""What a stand-in is told when it starts. Plain JSON, so that it starts without the file models."""

from typing import TypedDict

# The registry resource that tells a stand-in which faults slow it.
SLOWDOWNS = "slowdowns"


class CallConfig(TypedDict):
    host: str
    method: str
    path: str
    headers: dict[str, str]
    optional: bool
    timeout: float | None
    retries: int


class RouteConfig(TypedDict):
    prefix: str
    # The service time is log-normal with this median; a sigma of 0 makes it fixed.
    median: float
    sigma: float
    # The steps are made in turn, and the calls of one step at once.
    steps: list[list[CallConfig]]


class PodConfig(TypedDict):
    name: str
    seed: int
    port: int
    admin: tuple[str, int]
    outbound_port: int
    registry: tuple[str, int]
    workers: int | None
    queue: int | None
    # Longest prefix first.
    routes: list[RouteConfig]
