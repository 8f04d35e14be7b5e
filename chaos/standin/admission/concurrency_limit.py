"""No more than so many requests are in a pod at once."""

from chaos.standin.admission.gate import Gate, Handler, refused
from chaos.standin.request import Reply, Request
from chaos.standin.surroundings import Surroundings


class ConcurrencyLimit(Gate):
    def __init__(self, pod: Surroundings, *, limit: int) -> None:
        self._tally, self._limit = pod.tally("concurrency_limit"), limit
        self._in_flight = 0

    async def admit(self, request: Request, proceed: Handler) -> Reply:
        self._tally.count("offered", request.whose)
        # Rounded, since 60% of 5 must not come to a hair more than 3.
        if self._in_flight >= round(self._limit * request.share, 9):
            return refused(self._tally, request, 503)
        self._in_flight += 1
        try:
            return await proceed(request)
        finally:
            self._in_flight -= 1
