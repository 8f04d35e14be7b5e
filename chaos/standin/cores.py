"""Virtual cores that all requests share equally: processor sharing, with one timer and no real CPU."""

import asyncio
import heapq
import itertools

from chaos.standin.clock import now
from chaos.standin.usage import Usage

# The event loop's resolution. A shorter timer would spin until the clock moves.
_TICK = 0.001


class Cores:
    def __init__(self, count: float) -> None:
        self._count, self._at = count, now()
        self.usage = Usage(count, self._at)
        # All requests advance alike, so one figure says how far: each is done when it passes that request's mark.
        self._progress = 0.0
        self._marks: list[tuple[float, int, asyncio.Future[None]]] = []
        self._order = itertools.count()
        self._timer: asyncio.TimerHandle | None = None

    async def spend(self, seconds: float) -> None:
        """Takes `seconds` on a core of its own, and longer on a share of one."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._advance()
        heapq.heappush(self._marks, (self._progress + seconds, next(self._order), done))
        self.usage.set(len(self._marks), self._at)
        self._set_timer()
        await done

    @property
    def _speed(self) -> float:
        return min(1, self._count / len(self._marks))

    @property
    def _next_end(self) -> float:
        return self._at + (self._marks[0][0] - self._progress) / self._speed

    def _advance(self) -> None:
        """From one end to the next, so that a late timer loses no capacity."""
        until = now()
        while self._marks and self._next_end <= until:
            self._at = self._next_end
            self._progress, _, done = heapq.heappop(self._marks)
            self.usage.set(len(self._marks), self._at)
            if not done.cancelled():
                done.set_result(None)
        if self._marks:
            self._progress += (until - self._at) * self._speed
        self._at = until

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._marks:
            self._timer = asyncio.get_running_loop().call_later(
                max(_TICK, self._next_end - self._at), self._wake
            )

    def _wake(self) -> None:
        self._advance()
        self._set_timer()
