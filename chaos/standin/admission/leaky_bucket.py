"""Requests go in at an even pace, however they arrive."""

import asyncio
import math

from chaos.standin.admission.gate import Gate, Handler, refused
from chaos.standin.clock import now
from chaos.standin.request import Reply, Request
from chaos.standin.surroundings import Surroundings


class LeakyBucket(Gate):
    def __init__(self, pod: Surroundings, *, rate: float, max_wait: float) -> None:
        self._tally, self._gap, self._max_wait = pod.tally("leaky_bucket"), 1 / rate, max_wait
        self._next_turn = -math.inf

    async def admit(self, request: Request, proceed: Handler) -> Reply:
        self._tally.count("offered", request.whose)
        arrived = now()
        turn = max(arrived, self._next_turn)
        if round(turn - arrived, 6) > self._max_wait:
            return refused(self._tally, request, 429)
        self._next_turn = turn + self._gap
        if turn > arrived:
            await asyncio.sleep(turn - arrived)
        return await proceed(request)
