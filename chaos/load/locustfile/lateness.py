"""How late this process's event loop runs. A closed loop has no schedule to be late for but this one."""

from time import monotonic

import gevent

_TICK = 0.01


class Lateness:
    def __init__(self, zero: float) -> None:
        self._due = zero
        self._worst = 0.0
        self._was_read = False
        gevent.spawn(self._tick)

    def read(self) -> float:
        """The worst since the reading before, so that a stall between two requests shows on the second."""
        self._was_read = True
        return max(self._worst, monotonic() - self._due)

    def _tick(self) -> None:
        while True:
            gevent.sleep(max(self._due - monotonic(), 0))
            now = monotonic()
            self._worst = max(now - self._due, 0.0 if self._was_read else self._worst)
            self._was_read = False
            self._due = now + _TICK
