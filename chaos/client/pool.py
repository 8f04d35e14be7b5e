"""A pool of HTTP/1.1 connections to one server. It runs on callbacks, so a request needs no greenlet or task."""

import errno
import math
import os
import select

# If gevent has patched `socket.socket`, that class blocks its greenlet. This is the plain class underneath.
from _socket import AF_INET, AF_INET6, IPPROTO_TCP, TCP_NODELAY, socket
from collections.abc import Callable
from ssl import SSL_ERROR_SSL, SSLError, SSLWantReadError, SSLWantWriteError
from time import monotonic
from typing import Any, Protocol

from chaos.client.http1 import EncodedRequest, MalformedResponse, Response, ResponseReader
from chaos.client.tls import Tls
from chaos.recording.requests import Outcome, outcome_of_error

# It is called once for each attempt, with the response or with the reason why there is none.
OnDone = Callable[[Response | Outcome], None]
Callback = Callable[[], object]

# This is more than one TLS record, so no decrypted data is left where the event loop cannot see it.
_READ_SIZE = 64 * 1024
_TLS_MUST_WAIT = (SSLWantReadError, SSLWantWriteError)


class Timer(Protocol):
    def cancel(self) -> None: ...


class EventLoop(Protocol):
    """The part of asyncio's event loop that the client uses."""

    def add_reader(self, fd: int, callback: Callback, /) -> None: ...
    def add_writer(self, fd: int, callback: Callback, /) -> None: ...
    def remove_reader(self, fd: int, /) -> object: ...
    def remove_writer(self, fd: int, /) -> object: ...
    def call_later(self, delay: float, callback: Callback, /) -> Timer: ...


class Client:
    """A keep-alive pool with no size limit. It never sends a request again, because that could hide a failure."""

    def __init__(
        self,
        loop: EventLoop,
        server: tuple[str, int],
        tls: Tls | None = None,
        poll: Callable[[], Any] = select.poll,
    ) -> None:
        """If gevent has patched `select.poll`, pass the original as `poll`."""
        self.loop, self.server, self.tls, self.poll = loop, server, tls, poll
        self.busy: set[Connection] = set()
        # This is used as a stack, so that the spare connections from an earlier burst can expire.
        self.idle: dict[Connection, None] = {}

    def send(self, message: EncodedRequest, deadline: float, done: OnDone) -> "Connection | None":
        try:
            connection = self._reuse() or Connection(self)
        except OSError as error:
            done(outcome_of_error(error))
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
    """Carries one attempt at a time. It is read even while it is idle, to notice when the server closes it."""

    def __init__(self, client: Client) -> None:
        self._socket = socket(AF_INET6 if ":" in client.server[0] else AF_INET)
        try:
            self._socket.setblocking(False)
            self._socket.setsockopt(IPPROTO_TCP, TCP_NODELAY, 1)
            if client.tls:
                self._socket = client.tls.wrap(self._socket)
            # When `connect` raises, even for EINPROGRESS, it turns a TLS socket into a plain one.
            if (code := self._socket.connect_ex(client.server)) not in (0, errno.EINPROGRESS):
                raise OSError(code, os.strerror(code))
        except OSError:
            self._socket.close()
            raise
        self._client = client
        self._reader = ResponseReader()
        self._done: OnDone | None = None
        self._poller = client.poll()
        self._poller.register(self._socket, select.POLLIN)
        client.loop.add_reader(self._socket.fileno(), self._read)
        self._waits_to_write = False
        self._timer: Timer | None = None
        self._timer_at = math.inf

    def is_quiet(self) -> bool:
        """Whether the server has neither closed nor sent anything. The event loop may not have noticed yet."""
        # Poll first, because a read that finds nothing raises an exception, which is expensive.
        if not self._poller.poll(0):
            return True
        try:
            self._socket.recv(1)
        except OSError as error:
            # TLS has messages of its own, such as session tickets. Reading them returns no data.
            return isinstance(error, (BlockingIOError, SSLWantReadError))
        return False

    def send(self, message: EncodedRequest, deadline: float, done: OnDone) -> None:
        self._client.busy.add(self)
        self._done = done
        self._deadline = deadline
        self._closes = message.closes
        self._unsent: bytes | memoryview = message.data
        self._reader.expect(message.is_head)
        # A timer for each attempt is expensive. An earlier attempt's timer is kept, and set again when it fires.
        if deadline < self._timer_at:
            self._set_timer()
        self._write()

    def fail(self, outcome: Outcome) -> None:
        self._end(outcome, reusable=False)

    def abandon(self, done: OnDone) -> None:
        """Ends the attempt that was sent with `done`, unless it has already ended."""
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
        self._timer = self._client.loop.call_later(max(self._deadline - monotonic(), 0.0), self._on_timer)

    def _on_timer(self) -> None:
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
            elif outcome_of_error(error) is Outcome.UNSENT:
                self.fail(Outcome.UNSENT)
            elif isinstance(error, SSLError) and error.errno == SSL_ERROR_SSL:
                self.fail(Outcome.BROKEN)
            else:
                # `_read` takes over. It continues the handshake, or reads a response (413) sent before a close.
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
        except (OSError, MalformedResponse) as error:
            self.fail(outcome_of_error(error))
            return
        if response is None:
            return
        if monotonic() > self._deadline:
            self.fail(Outcome.TIMEOUT)
        else:
            self._end(response, reusable=self._reader.keep_alive and not (self._closes or self._unsent))

    def _was_reset(self) -> bool:
        return any(events & select.POLLERR for _, events in self._poller.poll(0))

    def _end(self, result: Response | Outcome, reusable: bool) -> None:
        done, self._done = self._done, None
        assert done is not None
        self._client.busy.remove(self)
        if reusable:
            self._client.idle[self] = None
        else:
            self.close()
        done(result)
