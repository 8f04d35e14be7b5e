"""Sends each request of a schedule when it is due, from the event loop's callbacks."""

import signal
from collections.abc import Callable, Iterator
from time import monotonic
from typing import Any

from gevent import get_hub
from gevent.event import AsyncResult

from chaos.load.schedule import Arrival, batches

MOST_SECONDS_BEHIND = 2.0
# Waking costs more than sending, so a request waits for those that are due within this many seconds of it.
_BATCH_SECONDS = 0.00155
# Responses are read after this many sends, which frees their connections for the next batch.
_BATCH_SIZE = 32

# Its arguments are the request's index, its due time on the timeline and on the monotonic clock, and its lateness.
Send = Callable[[int, float, float, float], object]


class Pacer:
    """It is woken by SIGALRM, because the event loop's own timers wait in whole milliseconds."""

    def __init__(self, arrivals: Iterator[Arrival], send: Send) -> None:
        self.sent = 0
        self._send = send
        self._is_running = False
        self._behind: AsyncResult[float] = AsyncResult()
        loop: Any = get_hub().loop
        # The watcher is never stopped, because an alarm that was already on its way would then kill the process.
        self._alarm = loop.signal(signal.SIGALRM)
        self._alarm.start(self._wake)
        # The parent process may have blocked the signal, and this process inherits that.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGALRM])
        self.follow(arrivals)

    def follow(self, arrivals: Iterator[Arrival]) -> None:
        """Replaces the requests that are left to send. The first batch is slow to draw, so it is drawn now."""
        self._batches = batches(arrivals, _BATCH_SECONDS, _BATCH_SIZE)
        self._next = next(self._batches, None)
        _wake_in(0)

    def run(self, zero: float) -> float:
        """Returns 0 once all requests are sent. If it gives up, it returns how many seconds it was behind."""
        self._zero, self._is_running = zero, True
        _wake_in(0)
        try:
            return self._behind.get() or 0.0
        finally:
            self._is_running = False
            signal.setitimer(signal.ITIMER_REAL, 0)

    def _wake(self) -> None:
        if not self._is_running:
            return None
        zero = self._zero
        if self._next and zero + self._next[-1][0] <= monotonic():
            for due, request in self._next:
                moment = zero + due
                if (lateness := monotonic() - moment) > MOST_SECONDS_BEHIND:
                    return self._end(lateness)
                self._send(request, due, moment, lateness)
                self.sent += 1
            self._next = next(self._batches, None)
        return _wake_in(zero + self._next[-1][0] - monotonic()) if self._next else self._end(0.0)

    def _end(self, behind: float) -> None:
        self._is_running = False
        self._behind.set(behind)


def _wake_in(seconds: float) -> None:
    """Even with no time to wait, the event loop polls the sockets before the pacer wakes."""
    if seconds > 0:
        signal.setitimer(signal.ITIMER_REAL, seconds)
    else:
        signal.raise_signal(signal.SIGALRM)
