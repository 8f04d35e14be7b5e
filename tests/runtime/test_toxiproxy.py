"""What docs/reference/faults.md says of Toxiproxy's toxics, on the real server."""

import socket
import time
from contextlib import ExitStack

import pytest

from chaos.faults.injector import ToxicSpec
from chaos.runtime.process.ports import Ports
from chaos.runtime.toxiproxy import Toxiproxy, server_path
from tests.drilling import meshdrill, write_attached, write_experiment
from tests.outside import LOOPBACK, serving, toxics_of

pytestmark = [pytest.mark.slow, pytest.mark.needs("toxiproxy")]


class Link:
    def __init__(self, stack):
        ports = stack.enter_context(Ports())
        self.api, self.port, self._stack = ports.take(), ports.take(), stack
        self._server = stack.enter_context(socket.create_server((LOOPBACK, 0)))
        stack.enter_context(
            serving([server_path(), f"-host={LOOPBACK}", f"-port={self.api}"], self.api, "/version")
        )
        self._toxiproxy = Toxiproxy((LOOPBACK, self.api))
        self._toxiproxy.create("db", (LOOPBACK, self.port), self._server.getsockname())

    def connect(self):
        client = self._stack.enter_context(socket.create_connection((LOOPBACK, self.port), timeout=2))
        server = self._stack.enter_context(self._server.accept()[0])
        # Toxiproxy has set the connection up once it has passed a byte on.
        client.sendall(b"?")
        server.recv(1)
        return client, server

    def toxic(self, kind, **attributes):
        return self._toxiproxy.with_toxics(["db"], [ToxicSpec("fault0", kind, "downstream", attributes)])


@pytest.fixture
def link():
    with ExitStack() as stack:
        yield Link(stack)


def test_removing_a_timeout_closes_even_an_idle_connection(link):
    client, _ = link.connect()
    with link.toxic("timeout", timeout=0):
        pass
    assert client.recv(1) == b""


def test_a_timeout_counts_from_the_last_data(link):
    client, server = link.connect()
    with link.toxic("timeout", timeout=500):
        for _ in range(8):
            time.sleep(0.1)
            last = time.monotonic()
            server.sendall(b"x")
        assert (client.recv(1), time.monotonic() - last >= 0.5) == (b"", True)


def test_only_a_connection_that_is_opened_under_a_reset_peer_is_reset(link):
    old, old_server = link.connect()
    with link.toxic("reset_peer"):
        new, new_server = link.connect()
        for server in (old_server, new_server):
            server.sendall(b"x")
        assert old.recv(1) == b""
        with pytest.raises(ConnectionResetError):
            new.recv(1)


def test_the_removal_of_a_reset_peer_waits_for_the_resets_that_are_pending(link):
    _, server = link.connect()
    with link.toxic("reset_peer", timeout=1000):
        began = time.monotonic()
        server.sendall(b"x")
        time.sleep(0.1)
    assert (time.monotonic() - began >= 1, toxics_of(link.api)) == (True, set())


def test_a_reset_peer_that_would_block_the_proxy_for_longer_is_refused(tmp_path):
    fault = {
        "type": "toxic",
        "at": "1s",
        "service": "api",
        "toxic": "reset_peer",
        "attributes": {"timeout": 10_001},
    }
    assert (
        "at most 10000"
        in meshdrill(tmp_path, "run", write_experiment(tmp_path, faults=[fault])).exited(2).output
    )


def test_a_toxic_of_a_run_that_has_no_journal_here_is_noticed_before_any_load(tmp_path, link):
    attach = {"url": f"http://{LOOPBACK}:{link.port}", "toxiproxy": f"http://{LOOPBACK}:{link.api}"}
    with link.toxic("latency", latency=200):
        output = meshdrill(tmp_path, "run", write_attached(tmp_path, attach)).exited(2).output
        [name] = toxics_of(link.api)
    assert f"curl -X DELETE {attach['toxiproxy']}/proxies/db/toxics/{name}" in output
