"""Lets a locustfile reach only loopback and the allowed hosts. It stops mistakes, but it is not a sandbox."""

import _socket
import sys
from collections.abc import Iterable
from typing import Any

from chaos.spec.hosts import is_allowed

_INTERNET = (_socket.AF_INET, _socket.AF_INET6)


class HostGuard:
    def __init__(self, allowed: Iterable[str]) -> None:
        self._allowed = frozenset(allowed)
        self._resolved: set[str] = set()
        self.refusal: str | None = None
        """It is kept here because the file may catch the exception, and because lookups run on other threads."""

    def install(self) -> None:
        sys.addaudithook(self.audit)
        getaddrinfo, gethostbyname = _socket.getaddrinfo, _socket.gethostbyname

        # Only an allowed name is looked up, and its addresses are then allowed too.
        def noting_addresses(*arguments: Any, **keywords: Any) -> Any:
            found = getaddrinfo(*arguments, **keywords)
            self._resolved.update(str(address[0]) for *_, address in found if arguments[0])
            return found

        def noting_address(host: str, /) -> str:
            self._resolved.add(address := gethostbyname(host))
            return address

        _socket.getaddrinfo, _socket.gethostbyname = noting_addresses, noting_address

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        # Use no globals before an event matches. This is still called while Python exits, when they are gone.
        match event:
            case "socket.getaddrinfo" | "socket.gethostbyname" | "socket.gethostbyaddr":
                self._check(arguments[0])
            case "socket.getnameinfo":
                self._check(arguments[0][0])
            case "socket.connect" | "socket.sendto" | "socket.sendmsg":
                if arguments[0].family in _INTERNET and arguments[1]:
                    self._check(arguments[1][0])

    def _check(self, given: str | bytes | None) -> None:
        host = given.decode(errors="replace") if isinstance(given, bytes | bytearray) else given
        if not host or host in self._resolved or is_allowed(host, self._allowed):
            return
        self.refusal = self.refusal or (
            f"the locustfile tried to reach {host}, which is not on this machine. "
            f"Nothing was sent to it. `--allow-host {host}` permits it."
        )
        # This is the only error that gevent's resolver passes on without printing a traceback.
        raise _socket.gaierror(_socket.EAI_FAIL, f"{host} is not an allowed host")
