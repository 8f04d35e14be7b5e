"""The stand-in's calls to other services, through its sidecar."""

import asyncio
from functools import partial

import aiohttp
from yarl import URL

from chaos.pod.config import CallConfig
from chaos.pod.request import Reply, Request
from chaos.pod.wrappers.order import Wrappers
from chaos.pod.wrappers.wrapper import Answer, Call, Ending, Sender
from chaos.spec.headers import DEGRADED_HEADER, NO_RETRY_HEADER, POD_HEADER

# All other headers are passed on, as a service that carries tracing and routing headers does.
_NOT_PASSED_ON = (
    "host",
    "content-",
    "x-envoy-",
    "x-forwarded-",
    "transfer-encoding",
    "connection",
    "expect",
    POD_HEADER,
)
_BY_STATUS = {429: Ending.TURNED_AWAY, 503: Ending.TURNED_AWAY, 504: Ending.TIMED_OUT}

Steps = list[list[tuple[CallConfig, Sender]]]


class Caller:
    def __init__(self, session: aiohttp.ClientSession, outbound_port: int, wrappers: Wrappers) -> None:
        self._session, self._sidecar, self._wrappers = session, f"http://127.0.0.1:{outbound_port}", wrappers

    def prepare(self, steps: list[list[CallConfig]]) -> Steps:
        return [
            [(call, self._wrappers.around(partial(self._send, call), call)) for call in step]
            for step in steps
        ]

    async def _send(self, config: CallConfig, call: Call) -> Answer:
        try:
            async with self._session.request(
                config["method"],
                URL(self._sidecar + config["path"], encoded=True),
                headers=call.headers | {"host": config["host"]},
                allow_redirects=False,
            ) as response:
                await response.read()
        except aiohttp.ClientError:
            return Answer(Ending.TURNED_AWAY)
        if response.status >= 400:
            return Answer(_BY_STATUS.get(response.status, Ending.FAILED), NO_RETRY_HEADER in response.headers)
        return Answer(Ending.DEGRADED if DEGRADED_HEADER in response.headers else Ending.WHOLE)


async def make_calls(steps: Steps, request: Request) -> Reply:
    """Stops at the first step in which a required call fails."""
    passed_on = {
        low: value
        for name, value in request.headers.items()
        if not (low := name.lower()).startswith(_NOT_PASSED_ON)
    }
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
