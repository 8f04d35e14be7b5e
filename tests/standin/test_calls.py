"""A stand-in's calls on its real event loop, with a server in its sidecar's place."""

import asyncio
import math
import resource
import threading
import time
from collections import Counter
from contextlib import closing
from functools import partial

import pytest
import uvloop

from chaos.spec.headers import DEGRADED_HEADER, NO_RETRY_HEADER
from chaos.standin.application import make_calls
from chaos.standin.http1 import HttpCaller
from chaos.standin.messages import CallOutcome, CallResult, IncomingRequest, OutgoingCall, RequestLabels
from tests.load.servers import Server


def calling(answer, scenario, method="GET", stats=None):
    """What `scenario(make, server)` gives. An error in one of the loop's callbacks fails the test."""
    errors = []

    async def main():
        asyncio.get_running_loop().set_exception_handler(lambda _, context: errors.append(context))
        config = {"service": "api", "host": "api:8080", "method": method, "path": "/a", "defences": {}}
        send = partial(HttpCaller(server.port, stats).send, config)
        async with asyncio.timeout(30):
            return await scenario(
                lambda **headers: send(OutgoingCall(headers, RequestLabels(), math.inf)), server
            )

    with closing(Server(answer)) as server:
        result = uvloop.run(main())
    assert errors == []
    return result


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (lambda call: call.reply(), CallResult(CallOutcome.OK)),
        (lambda call: call.reply(302, "Location: /b\r\n"), CallResult(CallOutcome.OK)),
        (lambda call: call.reply(200, f"{DEGRADED_HEADER}: 1\r\n"), CallResult(CallOutcome.DEGRADED)),
        (lambda call: call.reply(404), CallResult(CallOutcome.FAILED)),
        (
            lambda call: call.reply(500, f"{NO_RETRY_HEADER}: 1\r\n"),
            CallResult(CallOutcome.FAILED, forbids_retry=True),
        ),
        (lambda call: call.reply(503), CallResult(CallOutcome.REJECTED)),
        (lambda call: call.reply(504), CallResult(CallOutcome.TIMED_OUT)),
        (lambda call: call.send(b"not HTTP"), CallResult(CallOutcome.REJECTED)),
        (lambda call: call.close(), CallResult(CallOutcome.REJECTED)),
        (lambda call: call.reset(), CallResult(CallOutcome.REJECTED)),
    ],
)
def test_each_kind_of_reply_gets_its_answer_and_no_call_is_sent_twice(answer, expected):
    async def scenario(make, server):
        return [await make(), await make()], len(server.calls)

    first_is_good = iter([lambda call: call.reply(), answer])
    answers, sent = calling(lambda call: next(first_is_good)(call), scenario)
    assert (answers, sent) == ([CallResult(CallOutcome.OK), expected], 2)


def test_a_call_that_finds_no_sidecar_is_turned_away():
    async def scenario(make, server):
        server.close()
        return await make()

    assert calling(None, scenario) == CallResult(CallOutcome.REJECTED)


def test_a_call_that_the_pod_has_no_socket_for_is_counted_as_unsent():
    async def scenario(make, server):
        limits = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (0, limits[1]))
        try:
            return await make()
        finally:
            resource.setrlimit(resource.RLIMIT_NOFILE, limits)

    assert calling(None, scenario, stats=(stats := Counter())) == CallResult(CallOutcome.REJECTED)
    assert stats == {"unsent_calls": 1}


def test_a_call_has_the_headers_that_it_was_given_byte_for_byte_and_no_others():
    name = b"Zo\xeb \xc3\xa9".decode(errors="surrogateescape")

    async def scenario(make, server):
        await make(name=name)
        return server.calls[0]

    call = calling(lambda call: call.reply(), scenario, "POST")
    assert call.line == "POST /a HTTP/1.1"
    assert call.headers == {"host": "api:8080", "name": name, "content-length": "0"}


def test_the_sidecar_sees_a_caller_leave():
    left = threading.Event()

    async def scenario(make, server):
        waiting = asyncio.ensure_future(make())
        await asyncio.to_thread(server.wait_for_calls, 1)
        waiting.cancel()
        return await asyncio.to_thread(left.wait, 10)

    assert calling(lambda call: (call.ignore(), left.set()), scenario)


def test_a_caller_that_leaves_as_its_reply_comes_spoils_no_later_call():
    async def scenario(make, server):
        await make()
        waiting = asyncio.ensure_future(make())
        await asyncio.sleep(0)
        # The loop is held up, so that it finds the reply and the cancellation together.
        server.wait_for_calls(2)
        time.sleep(0.05)
        waiting.cancel()
        return await asyncio.gather(make(), make())

    assert calling(lambda call: call.reply(), scenario) == [CallResult(CallOutcome.OK)] * 2


@pytest.mark.parametrize(("length", "ending"), [(500, CallOutcome.OK), (501, CallOutcome.REJECTED)])
def test_a_reply_of_several_reads_that_is_followed_by_a_reset_ends_and_the_next_call_is_made(
    length, ending, monkeypatch
):
    monkeypatch.setattr("chaos.client.pool._READ_SIZE", 100)

    def answer(call):
        if "last" not in call.headers:
            return call.reply()
        call.send(f"HTTP/1.1 200 OK\r\nContent-Length: {length}\r\n\r\n".encode() + bytes(500))
        time.sleep(0.05)
        return call.reset()

    async def scenario(make, server):
        await make()
        waiting = asyncio.ensure_future(make(last="1"))
        await asyncio.sleep(0)
        # The loop is held up, so that it finds the reply and the reset together.
        time.sleep(0.3)
        return [await waiting, await make()]

    assert calling(answer, scenario) == [CallResult(ending), CallResult(CallOutcome.OK)]


def test_only_the_headers_of_the_connection_and_the_body_are_kept_from_a_call():
    kept_back = ["Host", "Connection", "Expect", "Content-Type", "X-Envoy-Internal", "X-Forwarded-For"]
    forwarded = ["hosted-by", "expected-version", "connection-id", "x-meshdrill-pods", "end-user"]
    sent = []

    async def send(call):
        sent.extend(call.headers)
        return CallResult(CallOutcome.OK)

    request = IncomingRequest(
        "GET", "/", dict.fromkeys(kept_back + forwarded, "1"), RequestLabels(), lambda: False
    )
    asyncio.run(make_calls([[({"headers": {}, "optional": False}, send)]], request))
    assert sent == forwarded
