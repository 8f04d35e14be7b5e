"""The stand-in's calls to other services, through its sidecar."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from enum import IntEnum

import aiohttp
from yarl import URL

from chaos.pod.config import CallConfig
from chaos.spec.headers import DEGRADED_HEADER

# All other headers are passed on, as a service that carries tracing and routing headers does.
_NOT_PASSED_ON = ("host", "content-", "x-envoy-", "x-forwarded-", "transfer-encoding", "connection", "expect")


class Answer(IntEnum):
    """Ordered so that the worst of several is the greatest."""

    WHOLE = 0
    DEGRADED = 1
    FAILED = 2


class Caller:
    def __init__(self, outbound_port: int) -> None:
        self._sidecar = f"http://127.0.0.1:{outbound_port}"
        # No limit or timeout of its own: those are the mesh's to decide.
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=600),
            timeout=aiohttp.ClientTimeout(),
            cookie_jar=aiohttp.DummyCookieJar(),
            max_field_size=2**16,
        )

    async def make(self, steps: list[list[CallConfig]], received: Mapping[str, str]) -> Answer:
        """Stops at the first step in which a required call fails."""
        headers = {
            low: value
            for name, value in received.items()
            if not (low := name.lower()).startswith(_NOT_PASSED_ON)
        }
        worst = Answer.WHOLE
        for step in steps:
            calls = [self._call(call, headers) for call in step]
            worst = max(worst, *(await asyncio.gather(*calls) if len(calls) > 1 else [await calls[0]]))
            if worst is Answer.FAILED:
                break
        return worst

    async def _call(self, call: CallConfig, passed_on: dict[str, str]) -> Answer:
        for _ in range(call["retries"] + 1):
            with suppress(aiohttp.ClientError, TimeoutError):
                async with asyncio.timeout(call["timeout"]):
                    if (answer := await self._attempt(call, passed_on)) is not Answer.FAILED:
                        return answer
        return Answer.DEGRADED if call["optional"] else Answer.FAILED

    async def _attempt(self, call: CallConfig, passed_on: dict[str, str]) -> Answer:
        async with self._session.request(
            call["method"],
            URL(self._sidecar + call["path"], encoded=True),
            headers=passed_on | call["headers"] | {"host": call["host"]},
            allow_redirects=False,
        ) as response:
            await response.read()
        if response.status >= 400:
            return Answer.FAILED
        return Answer.DEGRADED if DEGRADED_HEADER in response.headers else Answer.WHOLE
