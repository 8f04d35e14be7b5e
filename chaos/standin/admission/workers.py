"""A pool of workers, with a queue before it."""

from chaos.standin.admission.gate import Gate, Handler, refused
from chaos.standin.pool import Pool
from chaos.standin.request import Reply, Request
from chaos.standin.surroundings import Surroundings


class Workers(Gate):
    def __init__(self, pod: Surroundings, *, count: int, queue: int | None) -> None:
        self._pool = Pool(count, queue)
        self._tally = None if queue is None else pod.tally("queue")
        pod.usage = pod.usage or self._pool.usage

    async def admit(self, request: Request, proceed: Handler) -> Reply:
        if self._tally:
            self._tally.count("offered", request.whose)
            if self._pool.is_full:
                return refused(self._tally, request, 503)
        async with self._pool:
            return await proceed(request)
