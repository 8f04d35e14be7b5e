"""gevent's event loop, as the client asks for one."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gevent import get_hub

from chaos.client.pool import Callback

_READ, _WRITE = 1, 2


class _Timer(NamedTuple):
    cancel: Callable[[], None]


class GeventLoop:
    def __init__(self) -> None:
        self._loop: Any = get_hub().loop
        self._watchers: dict[tuple[int, int], Any] = {}

    def _watch(self, fd: int, event: int, callback: Callback) -> None:
        self._watchers[fd, event] = watcher = self._loop.io(fd, event)
        watcher.start(callback)

    def add_reader(self, fd: int, callback: Callback) -> None:
        self._watch(fd, _READ, callback)

    def add_writer(self, fd: int, callback: Callback) -> None:
        self._watch(fd, _WRITE, callback)

    def remove_reader(self, fd: int) -> None:
        self._watchers.pop((fd, _READ)).close()

    def remove_writer(self, fd: int) -> None:
        self._watchers.pop((fd, _WRITE)).close()

    def call_later(self, delay: float, callback: Callback) -> _Timer:
        timer = self._loop.timer(delay)
        timer.start(callback, update=True)
        return _Timer(timer.close)
