"""The interface of a defence that admits a request."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable

from chaos.standin.request import Reply, Request
from chaos.standin.stats import Tally

Handler = Callable[[Request], Awaitable[Reply]]


class Gate(ABC):
    """It is made from the pod's surroundings and, as keywords, the settings under its key."""

    @abstractmethod
    async def admit(self, request: Request, proceed: Handler) -> Reply:
        """Either hands the request on, now or later, or answers it."""


def refused(tally: Tally, request: Request, status: int) -> Reply:
    tally.count("rejected", request.whose)
    return Reply(status)
