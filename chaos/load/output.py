"""Writes results to a pipe without ever making the load wait for its reader."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

from gevent import get_hub

_WRITE = 2
FLUSH_EVERY = 0.05
_MOST_UNREAD_BYTES = 64 * 1024 * 1024


class Sink(Protocol):
    def write(self, packed: bytes) -> None: ...

    def close(self) -> None: ...


class Output:
    """`end` is called with None when the reader has gone, or with a reason when it has stopped reading."""

    def __init__(self, fd: int, end: Callable[[str | None], None]) -> None:
        self._fd = fd
        self._end = end
        self._unread = bytearray()
        os.set_blocking(fd, False)
        loop: Any = get_hub().loop
        self._writable = loop.io(fd, _WRITE)
        self._timer = loop.timer(FLUSH_EVERY, FLUSH_EVERY)
        self._timer.start(self._flush)

    def write(self, packed: bytes) -> None:
        self._unread += packed

    def close(self) -> None:
        """Waits until the reader has taken everything, or has gone."""
        self._timer.close()
        self._writable.close()
        os.set_blocking(self._fd, True)
        while self._unread:
            self._write()

    def _flush(self) -> None:
        if self._unread:
            self._write()
        if self._unread:
            self._writable.start(self._flush)
        else:
            self._writable.stop()
        if len(self._unread) > _MOST_UNREAD_BYTES:
            self._end("the load's results are not being read as fast as it writes them.")

    def _write(self) -> None:
        try:
            with suppress(BlockingIOError):
                del self._unread[: os.write(self._fd, self._unread)]
        except ConnectionError:
            self._unread.clear()
            self._end(None)
