"""A pod remembers whole answers, and joins calls that are identical."""

import asyncio

from cachetools import TTLCache

from chaos.standin.call_defences.wrapper import Answer, Call, Ending, Sender, Wrapper
from chaos.standin.clock import now
from chaos.standin.surroundings import Surroundings


class Cache(Wrapper):
    def __init__(
        self,
        pod: Surroundings,
        callee: str,
        *,
        ttl: float,
        key: str | None,
        size: int,
        join: bool,
        prewarm: bool | list[str],
    ) -> None:
        self._tally, self._key, self._joins = pod.tally("cache", callee), (key or "").lower(), join
        self._entries: TTLCache[str | None, Answer] = TTLCache(size, ttl, now)
        # They age from their first use: how long a mesh takes to start is no part of a drill.
        self._warm: set[str | None] = {None} if prewarm is True else set(prewarm or ())
        self._under_way: dict[str | None, asyncio.Future[Answer]] = {}

    async def wrap(self, call: Call, proceed: Sender) -> Answer:
        self._tally.count("offered", call.whose)
        key = call.headers.get(self._key)
        if key in self._warm:
            self._warm.remove(key)
            self._entries[key] = Answer(Ending.WHOLE)
        if kept := self._entries.get(key):
            self._tally.count("cached", call.whose)
            return kept
        if not self._joins:
            return await self._fetch(key, call, proceed)
        if key in self._under_way:
            self._tally.count("joined", call.whose)
        else:
            self._under_way[key] = asyncio.ensure_future(self._fetch(key, call, proceed))
        return await self._under_way[key]

    async def _fetch(self, key: str | None, call: Call, proceed: Sender) -> Answer:
        try:
            answer = await proceed(call)
        finally:
            self._under_way.pop(key, None)
        if answer.ending is Ending.WHOLE:
            self._entries[key] = answer
        return answer
