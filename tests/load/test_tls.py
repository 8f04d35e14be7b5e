"""https as the real load process speaks it."""

import ssl
import time

import pytest

from chaos.recording.requests import Outcome

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("version", [ssl.TLSVersion.TLSv1_3, ssl.TLSVersion.TLSv1_2])
def test_large_bodies_go_both_ways_on_one_connection_to_the_named_server(serve, child, authority, version):
    body, bodies = "0123456789" * 500_000, []

    def answer(call):
        bodies.append(call.body())
        call.send(b"HTTP/1.1 503 X\r\nContent-Length: 5000000\r\n\r\n" + bodies[-1])

    context = authority.context()
    context.maximum_version = version
    server = serve(answer, context)
    requests = [{"method": "PUT", "body": body}]
    load = child(server.port, 0.01, rate="100/s", retries=2, requests=requests, job=authority.job)
    [result] = load.start().finish()

    assert (result.outcome, result.status, result.attempts) == (Outcome.BAD_STATUS, 503, 3)
    assert [received == body.encode() for received in bodies] == [True] * 3
    # The first connection is the check before the start, which sends no request.
    assert authority.names_asked_for == ["shop.example"] * 2


def test_a_message_of_tls_itself_does_not_spoil_an_idle_connection(serve, child, authority):
    # Python cannot send a session ticket at will. A request for a certificate is a message of the same kind.
    prelude = (
        "import ssl; make = ssl.create_default_context\n"
        "def willing(**keys): context = make(**keys); context.post_handshake_auth = True; return context\n"
        "ssl.create_default_context = willing"
    )
    context = authority.context()
    context.verify_mode, context.post_handshake_auth = ssl.CERT_OPTIONAL, True

    def answer(call):
        call.reply()
        time.sleep(0.05)
        call.socket.verify_client_post_handshake()
        call.socket.do_handshake()

    server = serve(answer, context)
    load = child(server.port, 2, rate="1/s", job=authority.job, prelude=prelude).start(seconds_ago=0.5)

    assert load.finish().outcome.tolist() == [Outcome.GOOD] * 2
    assert server.calls[0].socket is server.calls[1].socket


def test_a_body_that_ends_with_its_connection_is_whole_only_after_a_tls_close(serve, child, authority):
    def answer(call):
        call.send(b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\nto the end")
        call.close() if call.path == "/cut" else call.socket.unwrap()

    server = serve(answer, authority.context())
    load = child(server.port, 0.1, rate="100/s", requests=[{}, {"path": "/cut"}], job=authority.job)

    assert set(load.start().finish()[["request", "outcome"]].tolist()) == {
        (0, Outcome.GOOD),
        (1, Outcome.BROKEN),
    }


@pytest.mark.parametrize("change", ["certificate", "closed"])
def test_a_handshake_that_fails_during_the_run_is_broken_and_sends_nothing(serve, child, authority, change):
    server = serve(lambda call: call.reply(), authority.context())
    load = child(server.port, 0.05, rate="100/s", job=authority.job).prepare()
    server.tls = authority.context("other.example")
    if change == "closed":
        server.close()
    load.tell(f"{time.monotonic()}\n".encode())

    assert (load.finish().outcome.tolist(), server.calls) == ([Outcome.BROKEN] * 5, [])


def test_a_certificate_that_cannot_be_verified_is_one_line_before_ready(serve, child, authority):
    cases = {
        "cannot be verified against the system's authorities": {"ca_file": None},
        "Hostname mismatch": {"tls_name": "other.example"},
        "authorities from missing.pem": {"ca_file": "missing.pem"},
    }
    server = serve(lambda call: call.reply(), authority.context())
    loads = {
        said: child(server.port, 1, rate="100/s", job=authority.job | job) for said, job in cases.items()
    }

    for said, load in loads.items():
        [line] = load.refusal().splitlines()
        assert said in line
    assert server.calls == []
