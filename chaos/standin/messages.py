"""The requests that a stand-in receives and the calls that it makes, whatever their protocol."""

import math
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Self


class RequestLabels(NamedTuple):
    """The labels under which a request is counted."""

    caller: str = ""
    tenant: str = ""
    criticality: str = ""
    # When the user request that caused this one was due. It is saved with each increment, not as a counter's label.
    due: str = ""


@dataclass(slots=True, eq=False)
class IncomingRequest:
    method: str
    path: str
    # Look a header up by its name in lower case.
    headers: Mapping[str, str]
    labels: RequestLabels
    is_abandoned: Callable[[], bool]
    deadline: float = math.inf
    # The request is admitted only while less than this share of a limit is in use.
    share: float = 1
    # That share, divided by the share of the least critical requests.
    precedence: float = 1


class Reply(NamedTuple):
    status: int
    is_degraded: bool = False
    forbids_retry: bool = False


class OutgoingCall(NamedTuple):
    # The names are in lower case.
    headers: dict[str, str]
    labels: RequestLabels
    deadline: float

    def with_header(self, name: str, value: str) -> Self:
        return self._replace(headers=self.headers | {name: value})


class CallOutcome(Enum):
    OK = auto()
    DEGRADED = auto()
    FAILED = auto()
    # The callee did not accept the call: it answered 429 or 503, or there was no connection.
    REJECTED = auto()
    TIMED_OUT = auto()
    # One of the caller's own defences stopped the call, so this says nothing about the callee.
    NOT_SENT = auto()


class CallResult(NamedTuple):
    outcome: CallOutcome
    forbids_retry: bool = False

    @property
    def is_good(self) -> bool:
        return self.outcome in (CallOutcome.OK, CallOutcome.DEGRADED)


RequestHandler = Callable[[IncomingRequest], Awaitable[Reply]]
CallSender = Callable[[OutgoingCall], Awaitable[CallResult]]
