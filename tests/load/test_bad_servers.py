"""Whole runs against servers whose replies are endless, chunked or no HTTP."""

import pytest

from chaos.recording.requests import Outcome
from chaos.run.prometheus import _ask, _NoAnswer
from chaos.runtime.attached.discovery import discover
from chaos.spec.attach import Attach, Prometheus
from chaos.spec.errors import Refused
from tests.drilling import meshdrill, write_attached

CHUNKED = b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n"


def endless(call):
    call.send(CHUNKED)
    while True:
        call.send(b"10000\r\n" + bytes(0x10000) + b"\r\n")


def cut_short(call):
    call.send(b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{")
    call.close()


REPLIES = {
    "chunked": (lambda call: call.send(CHUNKED + b"2\r\nhi\r\n0\r\nA: b\r\n\r\n"), Outcome.GOOD),
    "endless": (endless, Outcome.TIMEOUT),
    "bad-chunk": (lambda call: call.send(CHUNKED + b"xyz\r\n"), Outcome.BROKEN),
    "cut-short": (cut_short, Outcome.BROKEN),
    "not-http": (lambda call: call.send(b"SSH-2.0\r\n"), Outcome.BROKEN),
}


@pytest.mark.slow
def test_bad_replies_to_the_load_are_failures_of_a_valid_run(tmp_path, serve):
    server = serve(lambda call: REPLIES[call.path[1:]][0](call))
    load = {"rate": "20/s", "timeout": "0.3s", "requests": [{"path": f"/{name}"} for name in REPLIES]}
    expect = [{"signal": "failures", "at_most": 0}]
    name = write_attached(
        tmp_path, {"url": f"http://127.0.0.1:{server.port}"}, duration="1s", load=load, expect=expect
    )
    results = meshdrill(tmp_path, "run", name).exited(1).recording.results
    assert set(results[["request", "outcome"]].tolist()) == {
        (index, outcome) for index, (_, outcome) in enumerate(REPLIES.values())
    }


@pytest.mark.parametrize("reply", REPLIES)
def test_a_bad_reply_from_an_address_in_the_target_is_refused_by_that_address(serve, reply):
    server = serve(lambda call: (call.body(), REPLIES[reply][0](call)))
    url = f"http://127.0.0.1:{server.port}"
    for key, value in (("envoy_admin", {"web": url}), ("toxiproxy", url)):
        with pytest.raises(Refused, match=f":{server.port}"):
            discover(Attach.model_validate({"url": url, key: value}))
    with pytest.raises(_NoAnswer, match=url):
        _ask(Prometheus(url=url), "up", 1)
