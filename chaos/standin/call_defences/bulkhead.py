"""One dependency can hold only so many of a pod's requests."""

from chaos.standin.call_defences.wrapper import Answer, Call, Sender, Wrapper, refused
from chaos.standin.pool import Pool
from chaos.standin.surroundings import Surroundings


class Bulkhead(Wrapper):
    def __init__(self, pod: Surroundings, callee: str, *, limit: int, queue: int) -> None:
        self._tally, self._pool = pod.tally("bulkhead", callee), Pool(limit, queue)

    async def wrap(self, call: Call, proceed: Sender) -> Answer:
        self._tally.count("offered", call.whose)
        if self._pool.is_full:
            return refused(self._tally, call)
        async with self._pool:
            return await proceed(call)
