"""A pod's limited capacity: virtual cores, pools of slots, and how much of each is in use."""

import asyncio
import heapq
import itertools
import math

from chaos.standin.clock import now

# The resolution of the event loop's clock. A shorter timer would spin until the clock moves.
_TICK = 0.001
# In this many seconds, the smoothed utilisation follows about two thirds of a change.
_SMOOTHING = 0.25


class Utilisation:
    def __init__(self, capacity: float, t: float) -> None:
        self._capacity, self._began, self._at = capacity, t, t
        self._share = self._busy = self._smoothed = 0.0

    def set(self, in_use: float, t: float) -> None:
        self._advance(t)
        self._share = min(1, in_use / self._capacity)

    def _advance(self, t: float) -> None:
        passed, self._at = max(0, t - self._at), max(t, self._at)
        self._busy += self._share * passed
        self._smoothed = self._share + (self._smoothed - self._share) * math.exp(-passed / _SMOOTHING)

    def smoothed(self, t: float) -> float:
        self._advance(t)
        return self._smoothed

    def busy_seconds(self, t: float) -> float:
        """One second with half of the capacity in use counts as half a second."""
        self._advance(t)
        return self._busy

    def up_seconds(self, t: float) -> float:
        return t - self._began


class VirtualCores:
    """All requests share the cores equally ("processor sharing"). It takes one timer and no real CPU."""

    def __init__(self, count: float) -> None:
        self._count, self._at = count, now()
        self.utilisation = Utilisation(count, self._at)
        # All requests advance at the same speed, so one figure is enough. Each job holds the figure at which it ends.
        self._progress = 0.0
        self._jobs: list[tuple[float, int, asyncio.Future[None]]] = []
        self._order = itertools.count()
        self._timer: asyncio.TimerHandle | None = None

    async def spend(self, seconds: float) -> None:
        """Takes `seconds` if the request has a whole core, and longer if it has to share one."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._advance()
        heapq.heappush(self._jobs, (self._progress + seconds, next(self._order), done))
        self.utilisation.set(len(self._jobs), self._at)
        self._set_timer()
        await done

    @property
    def _speed(self) -> float:
        return min(1, self._count / len(self._jobs))

    @property
    def _next_end(self) -> float:
        return self._at + (self._jobs[0][0] - self._progress) / self._speed

    def _advance(self) -> None:
        """Steps from one job's end to the next, so that no capacity is lost when the timer is late."""
        until = now()
        while self._jobs and self._next_end <= until:
            self._at = self._next_end
            self._progress, _, done = heapq.heappop(self._jobs)
            self.utilisation.set(len(self._jobs), self._at)
            if not done.cancelled():
                done.set_result(None)
        if self._jobs:
            self._progress += (until - self._at) * self._speed
        self._at = until

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._jobs:
            self._timer = asyncio.get_running_loop().call_later(
                max(_TICK, self._next_end - self._at), self._wake
            )

    def _wake(self) -> None:
        self._advance()
        self._set_timer()


class SlotPool:
    """`async with` holds one slot. Requests wait for a slot in a queue, in order of arrival."""

    def __init__(self, size: int, queue: int | None) -> None:
        self.utilisation = Utilisation(size, now())
        self._free = asyncio.Semaphore(size)
        self.is_bounded = queue is not None
        self._room = math.inf if queue is None else size + queue
        self._inside = 0

    @property
    def is_full(self) -> bool:
        """Whether every slot is taken and the queue is full too."""
        return self._inside >= self._room

    def _count(self, change: int) -> None:
        self._inside += change
        self.utilisation.set(self._inside, now())

    async def __aenter__(self) -> None:
        self._count(+1)
        try:
            await self._free.acquire()
        except asyncio.CancelledError:
            self._count(-1)
            raise

    async def __aexit__(self, *_: object) -> None:
        self._count(-1)
        self._free.release()
