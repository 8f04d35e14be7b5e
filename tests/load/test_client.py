"""HTTP as the real load process speaks it."""

import time
from collections import Counter
from contextlib import suppress

import psutil
import pytest

from chaos.recording.requests import Outcome
from chaos.spec.headers import DEGRADED_HEADER

pytestmark = pytest.mark.slow

OK = b"HTTP/1.1 200 OK\r\n"


def then_close(data):
    return lambda call: (call.send(data), call.close())


def test_each_kind_of_reply_gets_its_outcome_and_each_request_is_sent_once(serve, child):
    cases = [
        ({}, lambda call: call.reply(), Outcome.GOOD, 200),
        ({}, lambda call: call.reply(302, "Location: /0\r\n"), Outcome.GOOD, 302),
        ({}, lambda call: call.reply(404), Outcome.BAD_STATUS, 404),
        ({"status": 404}, lambda call: call.reply(404), Outcome.GOOD, 404),
        ({"status": [201]}, lambda call: call.reply(), Outcome.BAD_STATUS, 200),
        ({"method": "HEAD"}, lambda call: call.send(OK + b"Content-Length: 9\r\n\r\n"), Outcome.GOOD, 200),
        ({}, lambda call: call.send(b"not HTTP"), Outcome.BROKEN, 0),
        ({}, then_close(OK + b"Connection: close\r\n\r\nto the end"), Outcome.GOOD, 200),
        ({}, then_close(OK + b"Content-Length: 9\r\n\r\ncut"), Outcome.BROKEN, 0),
        ({}, lambda call: call.close(), Outcome.BROKEN, 0),
        ({}, lambda call: call.reset(), Outcome.BROKEN, 0),
        ({}, lambda call: call.reply(200, f"{DEGRADED_HEADER.title()}: 1\r\n"), Outcome.GOOD, 200),
    ]
    server = serve(lambda call: cases[int(call.path[1:])][1](call))
    requests = [{"path": f"/{index}", **case[0]} for index, case in enumerate(cases)]
    results = child(server.port, 0.5, rate="200/s", requests=requests).start().finish()

    assert {(result.request, result.outcome, result.status, result.degraded) for result in results} == {
        (index, *case[2:], case is cases[-1]) for index, case in enumerate(cases)
    }
    assert Counter(int(call.path[1:]) for call in server.calls) == Counter(results.request.tolist())


def test_a_body_larger_than_the_socket_buffers_arrives_whole(serve, child):
    body = "".join(f"{number:é>9}" for number in range(500_000))
    bodies = []
    server = serve(lambda call: (time.sleep(0.05), bodies.append(call.body()), call.reply()))
    request = {"method": "PUT", "path": "/é", "headers": {"x-user": "a"}, "body": body}
    results = child(server.port, 0.2, rate="10/s", requests=[request]).start().finish()

    assert results.outcome.tolist() == [Outcome.GOOD] * 2
    assert [received == body.encode() for received in bodies] == [True, True]
    assert server.calls[0].line == "PUT /%C3%A9 HTTP/1.1"
    assert server.calls[0].headers.items() >= {("host", "shop"), ("x-user", "a")}


def test_a_reply_before_the_body_is_sent_counts_and_its_connection_is_not_used_again(serve, child):
    request = {"method": "POST", "body": "x" * 20_000_000}
    server = serve(lambda call: (call.reply(413), server.wait_for_calls(2), call.ignore()))
    results = child(server.port, 0.01, rate="100/s", retries=1, requests=[request]).start().finish()

    assert (results.status.tolist(), server.connections) == ([413], 2)


def test_a_connection_is_kept_until_either_side_says_close(serve, child):
    server = serve(lambda call: call.reply(503, "Connection: close\r\n" if call.path == "/theirs" else ""))
    requests = [{}, {"path": "/theirs"}, {"path": "/ours", "headers": {"Connection": "TE, Close"}}]
    child(server.port, 0.2, rate="100/s", retries=1, requests=requests).start().finish()

    last_on_its_connection = {call.socket: call for call in server.calls}.values()
    followed = {call.path for call in server.calls if call not in last_on_its_connection}
    assert {call.path for call in server.calls} == {"/", "/theirs", "/ours"}
    assert followed == {"/"}


def test_an_idle_connection_that_the_server_closed_fails_no_request(serve, child):
    server = serve(lambda call: call.reply())
    load = child(server.port, 1, rate="2/s").start(seconds_ago=0.25)
    load.read(1)
    # Closed while the load is paused, so that the next request is due before its event loop has looked.
    process = psutil.Process(load.process.pid)
    with suppress(psutil.NoSuchProcess, OSError):
        process.suspend()
        try:
            server.calls[0].close()
            time.sleep(max(0, load.zero + 0.8 - time.monotonic()))
        finally:
            process.resume()

    assert load.finish().outcome.tolist() == [Outcome.GOOD]


def test_an_endless_body_ends_at_the_timeout(serve, child):
    def endless(call):
        call.send(OK + b"\r\n")
        while True:
            call.send(bytes(100_000))

    [result] = child(serve(endless).port, 0.01, rate="100/s", timeout="200ms").start().finish()

    assert (result.outcome, result.status) == (Outcome.TIMEOUT, 0)
    assert result.latency >= 0.2


def test_a_refused_connection_is_broken(serve, child):
    server = serve(None)
    server.close()
    results = child(server.port, 0.05, rate="100/s", retries=100).start().finish()

    assert [(result.outcome, result.attempts) for result in results] == [(Outcome.BROKEN, 101)] * 5
