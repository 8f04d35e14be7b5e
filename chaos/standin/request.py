"""A request as a stand-in's defences see it, and its reply."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple


class Whose(NamedTuple):
    """What a request is counted under."""

    caller: str = ""
    tenant: str = ""
    criticality: str = ""
    # When the user request behind it was due, as its header says. It is no label of any counter.
    due: str = ""


@dataclass(slots=True, eq=False)
class Request:
    method: str
    path: str
    # Looked up by names in lower case.
    headers: Mapping[str, str]
    whose: Whose
    is_abandoned: Callable[[], bool]
    deadline: float = math.inf
    # How much of a limit may be in use when it is let in.
    share: float = 1
    # That share over the lowest level's.
    precedence: float = 1


class Reply(NamedTuple):
    status: int
    is_degraded: bool = False
    # Nobody above is to retry it.
    is_final: bool = False
