"""A stand-in's configuration. It is plain JSON, so that the process starts without importing pydantic."""

from typing import Any, NotRequired, TypedDict

# Keys of the registry's updates: which faults slow the stand-in, and for which services its fallbacks are on.
SLOWDOWNS = "slowdowns"
SWITCHED = "switched"

# The settings of each defence that is on, by its key. Times are in seconds, and shares are between 0 and 1.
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
    # The steps run one after the other, and the calls of one step run in parallel.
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
