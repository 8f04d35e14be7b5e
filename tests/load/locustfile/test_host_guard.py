"""The guard is called directly here, so nothing can be sent."""

import socket
from types import SimpleNamespace

import pytest

from chaos.load.locustfile.host_guard import HostGuard

TCP = SimpleNamespace(family=socket.AF_INET)


@pytest.mark.parametrize(
    ("event", "arguments", "host"),
    [
        ("socket.getaddrinfo", ("shop.invalid", 80, 0, 0, 0), "shop.invalid"),
        ("socket.getaddrinfo", (b"shop.invalid", 80, 0, 0, 0), "shop.invalid"),
        ("socket.gethostbyname", ("shop.invalid",), "shop.invalid"),
        ("socket.getnameinfo", (("192.0.2.1", 80),), "192.0.2.1"),
        ("socket.connect", (TCP, ("192.0.2.1", 80)), "192.0.2.1"),
        ("socket.sendto", (TCP, ("192.0.2.1", 53)), "192.0.2.1"),
    ],
)
def test_another_host_is_refused_unless_it_is_allowed(event, arguments, host):
    HostGuard([host]).audit(event, arguments)
    guard = HostGuard(["other.invalid"])
    with pytest.raises(OSError):
        guard.audit(event, arguments)

    assert f"`--allow-host {host}`" in guard.refusal


@pytest.mark.parametrize(
    ("event", "arguments"),
    [
        ("socket.getaddrinfo", ("localhost", 80, 0, 0, 0)),
        ("socket.getaddrinfo", (None, 80, 0, 0, 0)),
        ("socket.connect", (TCP, ("127.0.0.2", 80))),
        ("socket.connect", (SimpleNamespace(family=socket.AF_UNIX), "app.sock")),
        ("socket.sendmsg", (TCP, None)),
    ],
)
def test_this_machine_needs_no_permission(event, arguments):
    HostGuard([]).audit(event, arguments)


def test_the_addresses_of_an_allowed_name_are_allowed(monkeypatch):
    resolver = SimpleNamespace(getaddrinfo=lambda *_: [(0, 0, 0, "", ("192.0.2.1", 80))], gethostbyname=None)
    monkeypatch.setattr("chaos.load.locustfile.host_guard._socket", resolver)
    monkeypatch.setattr("sys.addaudithook", lambda _: None)
    guard = HostGuard(["shop.invalid"])
    guard.install()
    resolver.getaddrinfo("shop.invalid", 80)

    guard.audit("socket.connect", (TCP, ("192.0.2.1", 80)))
