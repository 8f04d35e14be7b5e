"""So many places, with a queue before them."""

import asyncio

from chaos.standin.clock import now
from chaos.standin.usage import Usage


class Pool:
    """`async with` holds one place. Those who wait get theirs in order of arrival."""

    def __init__(self, size: int, queue: int | None) -> None:
        self.usage = Usage(size, now())
        self._free = asyncio.Semaphore(size)
        self._most = None if queue is None else size + queue
        self._inside = 0

    @property
    def is_full(self) -> bool:
        """Whether its queue is, too."""
        return self._most is not None and self._inside >= self._most

    def _count(self, change: int) -> None:
        self._inside += change
        self.usage.set(self._inside, now())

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
