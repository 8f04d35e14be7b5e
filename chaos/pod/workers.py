"""A pool of workers with a queue before it."""

import asyncio


class QueueFull(Exception):
    pass


class Workers:
    """`async with` holds one worker. Those who wait are served in order of arrival."""

    def __init__(self, count: int | None, queue: int | None) -> None:
        self._free = asyncio.Semaphore(count) if count else None
        self._room = queue
        self._waiting = 0

    async def __aenter__(self) -> None:
        if self._free is None:
            return
        if self._room is not None and self._free.locked() and self._waiting >= self._room:
            raise QueueFull
        self._waiting += 1
        try:
            await self._free.acquire()
        finally:
            self._waiting -= 1

    async def __aexit__(self, *_: object) -> None:
        if self._free is not None:
            self._free.release()
