"""A try ends at its own timeout or at the request's deadline, whichever comes first."""

import asyncio
import math

from chaos.spec.headers import DEADLINE_HEADER
from chaos.standin.call_defences.wrapper import Answer, Call, Ending, Sender, Wrapper
from chaos.standin.clock import now
from chaos.standin.surroundings import Surroundings


class TimeLimit(Wrapper):
    def __init__(self, pod: Surroundings, callee: str, *, seconds: float | None) -> None:
        self._seconds = seconds or math.inf

    async def wrap(self, call: Call, proceed: Sender) -> Answer:
        until = min(call.until, now() + self._seconds)
        try:
            async with asyncio.timeout_at(until if until < math.inf else None):
                return await proceed(call._replace(until=until))
        except TimeoutError:
            return Answer(Ending.TIMED_OUT)


class PassDeadline(Wrapper):
    def __init__(self, pod: Surroundings, callee: str) -> None:
        self._tally = pod.tally("deadline")

    async def wrap(self, call: Call, proceed: Sender) -> Answer:
        if call.until == math.inf:
            return await proceed(call)
        if (left := round((call.until - now()) * 1000)) <= 0:
            self._tally.count("expired", call.whose)
            return Answer(Ending.NOT_SENT)
        return await proceed(call.with_header(DEADLINE_HEADER, str(left)))
