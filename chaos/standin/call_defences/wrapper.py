"""The interface of a defence that wraps a call."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import NamedTuple, Self

from chaos.standin.request import Whose
from chaos.standin.stats import Tally


class Call(NamedTuple):
    # With names in lower case.
    headers: dict[str, str]
    whose: Whose
    # When its caller stops waiting.
    until: float

    def with_header(self, name: str, value: str) -> Self:
        return self._replace(headers=self.headers | {name: value})


class Ending(Enum):
    WHOLE = auto()
    DEGRADED = auto()
    FAILED = auto()
    # 429, 503, or no connection: the callee did not take it on.
    TURNED_AWAY = auto()
    TIMED_OUT = auto()
    # By a defence of the caller's, so that it says nothing about the callee.
    NOT_SENT = auto()


class Answer(NamedTuple):
    ending: Ending
    # Nobody is to retry it.
    is_final: bool = False

    @property
    def is_good(self) -> bool:
        return self.ending in (Ending.WHOLE, Ending.DEGRADED)


Sender = Callable[[Call], Awaitable[Answer]]


class Wrapper(ABC):
    """It is made from the pod's surroundings, the callee's name and, as keywords, the settings under its key."""

    @abstractmethod
    async def wrap(self, call: Call, proceed: Sender) -> Answer:
        """Hands the call on any number of times, or answers it."""


def refused(tally: Tally, call: Call) -> Answer:
    tally.count("rejected", call.whose)
    return Answer(Ending.NOT_SENT)
