"""What a stand-in is told when it starts. Plain JSON, so that it starts without the file models."""

from typing import Any, NotRequired, TypedDict

# The registry resource that tells a stand-in which faults slow it, and whose fallbacks are switched on.
SLOWDOWNS = "slowdowns"
SWITCHED = "switched"

# The settings of each defence that is on, by its key, in seconds, shares of 1 and rates a second.
Defences = dict[str, dict[str, Any]]


class CallConfig(TypedDict):
    service: str
    host: str
    method: str
    path: str
    headers: dict[str, str]
    optional: bool
    defences: Defences


class RouteConfig(TypedDict):
    prefix: str
    # The service time is log-normal with this median; a sigma of 0 makes it fixed.
    median: float
    sigma: float
    # The steps are made in turn, and the calls of one step at once.
    steps: list[list[CallConfig]]


class PodConfig(TypedDict):
    name: str
    service: str
    seed: int
    port: int
    admin: tuple[str, int]
    outbound_port: int
    registry: tuple[str, int]
    cores: float | None
    defences: Defences
    # Longest prefix first.
    routes: list[RouteConfig]
    # The paths that its callers' policy matches on. It counts the requests that nearly match one.
    uris: NotRequired[list[str]]
