"""An HTTP/1.1 client for one server, driven by the event loop's callbacks: no greenlet or task for each request."""

import errno
import math
import os
import select

# Where gevent has patched `socket.socket`, it blocks its greenlet. This is the plain one underneath.
from _socket import AF_INET, AF_INET6, IPPROTO_TCP, TCP_NODELAY, socket
from collections.abc import Callable
from ssl import SSL_ERROR_SSL, SSLError, SSLWantReadError, SSLWantWriteError
from time import monotonic
from typing import Any

from chaos.client.blame import blame
from chaos.client.loop import Loop, Timer
from chaos.client.message import Message
from chaos.client.response import Malformed, Response, ResponseReader
from chaos.client.tls import Tls
from chaos.recording.requests import Outcome

# Called once for each attempt, with its response or the reason why there is none.
Done = Callable[[Response | Outcome], None]

# More than a TLS record holds, so that nothing is left where the event loop cannot see it.
_READ_SIZE = 64 * 1024
_TLS_MUST_WAIT = (SSLWantReadError, SSLWantWriteError)


class Client:
    """A keep-alive pool with no limit. It sends each message once: to resend could hide a failure."""

    def __init__(
        self,
        loop: Loop,
        server: tuple[str, int],
        tls: Tls | None = None,
        poll: Callable[[], Any] = select.poll,
    ) -> None:
        """Where gevent has patched `select.poll`, give the original."""
        self.loop, self.server, self.tls, self.poll = loop, server, tls, poll
        self.busy: set[Connection] = set()
        # Used as a stack, so that the spare connections of a past burst are left to expire.
        self.idle: dict[Connection, None] = {}

    def send(self, message: Message, deadline: float, done: Done) -> "Connection | None":
        try:
            connection = self._reuse() or Connection(self)
        except OSError as error:
            done(blame(error))
            return None
        connection.send(message, deadline, done)
        return connection

    def abandon(self) -> None:
        for connection in list(self.busy):
            connection.fail(Outcome.ABANDONED)

    def _reuse(self) -> "Connection | None":
        while self.idle:
            connection, _ = self.idle.popitem()
            if connection.is_quiet():
                return connection
            connection.close()
        return None


class Connection:
    """Carries one attempt at a time. It is always read, so that the server's close is seen while idle."""

    def __init__(self, client: Client) -> None:
        self._socket = socket(AF_INET6 if ":" in client.server[0] else AF_INET)
        try:
            self._socket.setblocking(False)
            self._socket.setsockopt(IPPROTO_TCP, TCP_NODELAY, 1)
            if client.tls:
                self._socket = client.tls.wrap(self._socket)
            # Not `connect`: when that raises, even for EINPROGRESS, a TLS socket turns into a plain one.
            if (code := self._socket.connect_ex(client.server)) not in (0, errno.EINPROGRESS):
                raise OSError(code, os.strerror(code))
        except OSError:
            self._socket.close()
            raise
        self._client = client
        self._reader = ResponseReader()
        self._done: Done | None = None
        self._heard = client.poll()
        self._heard.register(self._socket, select.POLLIN)
        client.loop.add_reader(self._socket.fileno(), self._read)
        self._waits_to_write = False
        self._timer: Timer | None = None
        self._timer_at = math.inf

    def is_quiet(self) -> bool:
        """Whether the server has neither closed nor spoken. The loop may not have heard of it yet."""
        # Asked first because a read that finds nothing raises, which is dear.
        if not self._heard.poll(0):
            return True
        try:
            self._socket.recv(1)
        except OSError as error:
            # TLS has messages of its own, such as session tickets. They are taken in and leave no data.
            return isinstance(error, (BlockingIOError, SSLWantReadError))
        return False

    def send(self, message: Message, deadline: float, done: Done) -> None:
        self._client.busy.add(self)
        self._done = done
        self._deadline = deadline
        self._closes = message.closes
        self._unsent: bytes | memoryview = message.data
        self._reader.expect(message.is_head)
        # A timer for each attempt is dear. One left from an earlier attempt rings too soon, and is set again.
        if deadline < self._timer_at:
            self._set_timer()
        self._write()

    def fail(self, outcome: Outcome) -> None:
        self._end(outcome, reusable=False)

    def abandon(self, done: Done) -> None:
        """Ends the attempt that was sent with `done`, if that is still the one that it carries."""
        if self._done is done:
            self.fail(Outcome.ABANDONED)

    def close(self) -> None:
        self._client.idle.pop(self, None)
        if self._timer:
            self._timer.cancel()
        self._wait_to_write(False)
        self._client.loop.remove_reader(self._socket.fileno())
        self._reader.close()
        self._socket.close()

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer_at = self._deadline
        self._timer = self._client.loop.call_later(max(self._deadline - monotonic(), 0.0), self._ring)

    def _ring(self) -> None:
        if self._done is None:
            self._timer_at = math.inf
        elif monotonic() < self._deadline:
            self._set_timer()
        else:
            self.fail(Outcome.TIMEOUT)

    def _wait_to_write(self, waits: bool) -> None:
        if waits and not self._waits_to_write:
            self._client.loop.add_writer(self._socket.fileno(), self._write)
        elif self._waits_to_write and not waits:
            self._client.loop.remove_writer(self._socket.fileno())
        self._waits_to_write = waits

    def _write(self) -> None:
        try:
            sent = self._socket.send(self._unsent)
        except OSError as error:
            # While it is still connecting, Linux says EAGAIN and macOS says ENOTCONN.
            if error.errno in (errno.EAGAIN, errno.ENOTCONN) or isinstance(error, SSLWantWriteError):
                self._wait_to_write(True)
            elif blame(error) is Outcome.UNSENT:
                self.fail(Outcome.UNSENT)
            elif isinstance(error, SSLError) and error.errno == SSL_ERROR_SSL:
                self.fail(Outcome.BROKEN)
            else:
                # Reading goes on from here: with the handshake, or with an answer (413) sent before a close.
                self._wait_to_write(False)
            return
        self._unsent = b"" if sent == len(self._unsent) else memoryview(self._unsent)[sent:]
        self._wait_to_write(bool(self._unsent))

    def _read(self) -> None:
        if self._done is None:
            if not self.is_quiet():
                self.close()
            return
        try:
            # uvloop stops watching a socket that was reset, so all that came before the reset is read at once.
            while not (response := self._reader.feed(self._socket.recv(_READ_SIZE))) and self._was_reset():
                pass
        except BlockingIOError:
            return
        except _TLS_MUST_WAIT:
            if self._unsent:
                self._write()
            return
        except (OSError, Malformed) as error:
            self.fail(blame(error))
            return
        if response is None:
            return
        if monotonic() > self._deadline:
            self.fail(Outcome.TIMEOUT)
        else:
            self._end(response, reusable=self._reader.keep_alive and not (self._closes or self._unsent))

    def _was_reset(self) -> bool:
        return any(events & select.POLLERR for _, events in self._heard.poll(0))

    def _end(self, ending: Response | Outcome, reusable: bool) -> None:
        done, self._done = self._done, None
        assert done is not None
        self._client.busy.remove(self)
        if reusable:
            self._client.idle[self] = None
        else:
            self.close()
        done(ending)
