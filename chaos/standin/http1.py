"""The stand-in's HTTP/1.1: the server for its requests, and its calls through the sidecar."""

import asyncio
import math
from collections.abc import MutableMapping

from aiohttp import web

from chaos.client.http1 import Response, encode
from chaos.client.pool import Client
from chaos.recording.requests import Outcome
from chaos.spec.headers import DEGRADED_HEADER, NO_RETRY_HEADER
from chaos.standin.application import Application
from chaos.standin.config import CallConfig
from chaos.standin.messages import CallOutcome, CallResult, OutgoingCall

_BY_STATUS = {429: CallOutcome.REJECTED, 503: CallOutcome.REJECTED, 504: CallOutcome.TIMED_OUT}
_DEGRADED, _NO_RETRY = DEGRADED_HEADER.encode(), NO_RETRY_HEADER.encode()


def http_server(application: Application, body: bytes) -> web.Server:
    async def handle(request: web.BaseRequest) -> web.Response:
        reply = await application.receive(
            request.method, request.raw_path, request.headers, lambda: not request.transport
        )
        headers = {DEGRADED_HEADER: "1"} if reply.is_degraded else {}
        if reply.forbids_retry:
            headers[NO_RETRY_HEADER] = "1"
        return web.Response(status=reply.status, body=body, headers=headers)

    return web.Server(
        handle, access_log=None, keepalive_timeout=86400, max_line_size=2**16, max_field_size=2**16
    )


class HttpCaller:
    def __init__(self, outbound_port: int, stats: MutableMapping[str, float]) -> None:
        self._loop, self._stats = asyncio.get_running_loop(), stats
        self._sidecar = Client(self._loop, ("127.0.0.1", outbound_port))

    async def send(self, config: CallConfig, call: OutgoingCall) -> CallResult:
        """It has no connection limit or timeout of its own, because the mesh decides those."""
        result: asyncio.Future[CallResult] = self._loop.create_future()

        def done(response: Response | Outcome) -> None:
            if response is Outcome.UNSENT:
                self._stats["unsent_calls"] += 1
            if not result.cancelled():
                result.set_result(_result_of(response))

        message = encode(config["method"], config["path"], call.headers | {"host": config["host"]})
        connection = self._sidecar.send(message, math.inf, done)
        try:
            return await result
        finally:
            # When a defence stops waiting, the sidecar has to see the connection close.
            if connection:
                connection.abandon(done)


def _result_of(response: Response | Outcome) -> CallResult:
    if isinstance(response, Outcome):
        return CallResult(CallOutcome.REJECTED)
    if response.status >= 400:
        return CallResult(_BY_STATUS.get(response.status, CallOutcome.FAILED), _NO_RETRY in response.headers)
    return CallResult(CallOutcome.DEGRADED if _DEGRADED in response.headers else CallOutcome.OK)
