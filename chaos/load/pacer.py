"""Sends each request of a schedule when it is due, from the event loop's timer."""

from collections.abc import Callable, Iterator
from time import monotonic
from typing import Any

from gevent import get_hub
from gevent.event import AsyncResult

MOST_SECONDS_BEHIND = 2.0
# While catching up, responses are read after this many sends, which frees their connections for the next.
_BURST = 32
# Waking costs more than sending, so requests due closer together than this leave together.
_SHORTEST_WAIT = 0.0003

# When each request is due on the timeline, and which one it is.
Arrivals = Iterator[tuple[float, int]]
# Takes the request, when it is due on the timeline and on the monotonic clock, and its lateness.
Send = Callable[[int, float, float, float], object]


class Pacer:
    """A greenlet that slept between sends would cost two switches for each wake."""

    def __init__(self, arrivals: Arrivals, send: Send) -> None:
        self.sent = 0
        self._send = send
        self._loop: Any = get_hub().loop
        self._timer: Any = self._loop.timer(0)
        self._is_running = False
        self._behind: AsyncResult[float] = AsyncResult()
        self.follow(arrivals)

    def follow(self, arrivals: Arrivals) -> None:
        """Replaces what is left to send. Drawing the first is slow, so that is not left until it is due."""
        self._arrivals, self._next = arrivals, next(arrivals, None)
        if self._is_running:
            self._wake_in(0)

    def run(self, zero: float) -> float:
        """Returns 0 once all are sent, or the lateness at which it gave up."""
        self._zero, self._is_running = zero, True
        self._wake_in(0)
        try:
            return self._behind.get() or 0.0
        finally:
            self._is_running = False
            self._timer.close()

    def _wake_in(self, seconds: float) -> None:
        self._timer.close()
        self._timer = self._loop.timer(seconds)
        self._timer.start(self._wake, update=True)

    def _wake(self) -> None:
        burst = 0
        while self._next:
            due, request = self._next
            moment = self._zero + due
            lateness = monotonic() - moment
            if lateness < 0:
                return self._wake_in(-lateness if lateness < -_SHORTEST_WAIT else _SHORTEST_WAIT)
            if lateness > MOST_SECONDS_BEHIND:
                return self._behind.set(lateness)
            if burst == _BURST:
                return self._wake_in(0)
            self._send(request, due, moment, lateness)
            burst += 1
            self.sent += 1
            self._next = next(self._arrivals, None)
        return self._behind.set(0.0)
