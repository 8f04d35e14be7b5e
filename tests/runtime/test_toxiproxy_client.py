"""What our wrapper adds to toxiproxy-python, against servers that only pretend to be Toxiproxy."""

import json
import socket
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from chaos.runtime.toxiproxy import Toxiproxy
from chaos.spec.errors import FaultError
from chaos.spec.hosts import LOOPBACK


@pytest.fixture
def serve():
    with ExitStack() as stack:

        def start(body, status=200):
            class Handler(BaseHTTPRequestHandler):
                def do_GET(self):
                    self.send_response(status)
                    self.end_headers()
                    self.wfile.write(json.dumps(body).encode())

                do_DELETE = do_GET

            server = stack.enter_context(HTTPServer((LOOPBACK, 0), Handler))
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            stack.callback(server.shutdown)
            return server.server_address

        yield start


def test_two_servers_are_kept_apart_and_neither_is_reached_through_a_proxy(serve, monkeypatch):
    proxy = "http://{}:{}".format(*serve({"through a proxy": {}}))
    for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
        monkeypatch.setenv(name, proxy)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    first, second = Toxiproxy(serve({"a": {}})), Toxiproxy(serve({"b": {}}))
    assert (first.proxies(), second.proxies()) == ({"a": {}}, {"b": {}})


def test_a_server_error_is_not_a_success(serve):
    with pytest.raises(FaultError, match="refused GET /proxies: 500"):
        Toxiproxy(serve({}, 500)).proxies()


def test_a_server_that_never_answers_is_given_up_on():
    with socket.create_server((LOOPBACK, 0)) as silent, pytest.raises(FaultError, match="does not answer"):
        Toxiproxy(silent.getsockname()).proxies(timeout=0.05)


def test_a_toxic_that_is_still_listed_after_its_removal_is_not_undone(serve):
    with pytest.raises(FaultError, match="ours is still on the proxy db"):
        Toxiproxy(serve({"db": {"toxics": [{"name": "ours"}]}})).remove([("db", "ours")])
