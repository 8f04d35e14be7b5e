"""A request has only so much time, and one that has run out of it is not worked on."""

import math
import re

from chaos.spec.headers import DEADLINE_HEADER
from chaos.standin.admission.gate import Gate, Handler
from chaos.standin.clock import now
from chaos.standin.request import Reply, Request
from chaos.standin.surroundings import Surroundings


class DropExpired(Gate):
    def __init__(self, pod: Surroundings, *, budget: float | None, min_left: float) -> None:
        self._tally, self._budget, self._min_left = pod.tally("deadline"), budget or math.inf, min_left

    async def admit(self, request: Request, proceed: Handler) -> Reply:
        if request.deadline - now() <= self._min_left:
            self._tally.count("expired", request.whose)
            return Reply(504)
        return await proceed(request)


class StartDeadline(DropExpired):
    async def admit(self, request: Request, proceed: Handler) -> Reply:
        told = request.headers.get(DEADLINE_HEADER, "")
        left = min(self._budget, int(told) / 1000 if re.fullmatch(r"[0-9]{1,15}", told) else math.inf)
        # One with no deadline could never expire, and shows nothing about the defence.
        if left < math.inf:
            self._tally.count("offered", request.whose)
        request.deadline = now() + left
        return await super().admit(request, proceed)
