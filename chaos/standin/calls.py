"""The stand-in's calls to other services, through its sidecar."""

import asyncio
import math
from collections.abc import MutableMapping
from functools import partial

from chaos.client.message import encode
from chaos.client.pool import Client
from chaos.client.response import Response
from chaos.recording.requests import Outcome
from chaos.spec.headers import DEGRADED_HEADER, NO_RETRY_HEADER, is_forwarded
from chaos.standin.call_defences.order import Wrappers
from chaos.standin.call_defences.wrapper import Answer, Call, Ending, Sender
from chaos.standin.config import CallConfig
from chaos.standin.request import Reply, Request

_BY_STATUS = {429: Ending.TURNED_AWAY, 503: Ending.TURNED_AWAY, 504: Ending.TIMED_OUT}
_DEGRADED, _NO_RETRY = DEGRADED_HEADER.encode(), NO_RETRY_HEADER.encode()

Steps = list[list[tuple[CallConfig, Sender]]]


class Caller:
    def __init__(self, outbound_port: int, wrappers: Wrappers, stats: MutableMapping[str, float]) -> None:
        self._loop, self._wrappers, self._stats = asyncio.get_running_loop(), wrappers, stats
        self._sidecar = Client(self._loop, ("127.0.0.1", outbound_port))

    def prepare(self, steps: list[list[CallConfig]]) -> Steps:
        return [
            [(call, self._wrappers.around(partial(self._send, call), call)) for call in step]
            for step in steps
        ]

    async def _send(self, config: CallConfig, call: Call) -> Answer:
        """With no limit or timeout of its own: those are the mesh's to decide."""
        answered: asyncio.Future[Answer] = self._loop.create_future()

        def done(ending: Response | Outcome) -> None:
            if ending is Outcome.UNSENT:
                self._stats["unsent_calls"] += 1
            if not answered.cancelled():
                answered.set_result(_answer(ending))

        message = encode(config["method"], config["path"], call.headers | {"host": config["host"]})
        connection = self._sidecar.send(message, math.inf, done)
        try:
            return await answered
        finally:
            # When a wrapper stops waiting, the sidecar has to see its caller leave.
            if connection:
                connection.abandon(done)


def _answer(ending: Response | Outcome) -> Answer:
    if isinstance(ending, Outcome):
        return Answer(Ending.TURNED_AWAY)
    if ending.status >= 400:
        return Answer(_BY_STATUS.get(ending.status, Ending.FAILED), _NO_RETRY in ending.headers)
    return Answer(Ending.DEGRADED if _DEGRADED in ending.headers else Ending.WHOLE)


async def make_calls(steps: Steps, request: Request) -> Reply:
    """Stops at the first step in which a required call fails."""
    passed_on = {low: value for name, value in request.headers.items() if is_forwarded(low := name.lower())}
    is_degraded = False
    for step in steps:
        calls = [
            send(Call(passed_on | call["headers"], request.whose, request.deadline)) for call, send in step
        ]
        answers = await asyncio.gather(*calls) if len(calls) > 1 else [await calls[0]]
        if failed := [
            answer
            for answer, (call, _) in zip(answers, step, strict=True)
            if not (answer.is_good or call["optional"])
        ]:
            return Reply(500, is_final=any(answer.is_final for answer in failed))
        is_degraded |= any(answer.ending is not Ending.WHOLE for answer in answers)
    return Reply(200, is_degraded)
