"""Defences that answer a call in the callee's place: a cache, and a fallback."""

import asyncio

from cachetools import TTLCache

from chaos.standin.clock import now
from chaos.standin.defences.base import NOT_SENT, CallDefence, PodContext
from chaos.standin.messages import CallOutcome, CallResult, CallSender, OutgoingCall

_MOST_LAST_GOOD_RESULTS = 10_000


class ResponseCache(CallDefence):
    """Keeps good results that are not degraded. With `join`, calls with the same key share one fetch."""

    def __init__(
        self,
        pod: PodContext,
        callee: str,
        *,
        ttl: float,
        key: str | None,
        size: int,
        join: bool,
        prewarm: bool | list[str],
    ) -> None:
        self._counters, self._key, self._joins = pod.counters("cache", callee), (key or "").lower(), join
        self._entries: TTLCache[str | None, CallResult] = TTLCache(size, ttl, now)
        # These entries age from their first use, so that the mesh's start-up time has no effect on a drill.
        self._prewarmed: set[str | None] = {None} if prewarm is True else set(prewarm or ())
        self._fetches: dict[str | None, asyncio.Future[CallResult]] = {}

    async def handle(self, call: OutgoingCall, proceed: CallSender) -> CallResult:
        self._counters.count("offered", call.labels)
        key = call.headers.get(self._key)
        if key in self._prewarmed:
            self._prewarmed.remove(key)
            self._entries[key] = CallResult(CallOutcome.OK)
        if cached := self._entries.get(key):
            self._counters.count("cached", call.labels)
            return cached
        if not self._joins:
            return await self._fetch(key, call, proceed)
        if key in self._fetches:
            self._counters.count("joined", call.labels)
        else:
            self._fetches[key] = asyncio.ensure_future(self._fetch(key, call, proceed))
        return await self._fetches[key]

    async def _fetch(self, key: str | None, call: OutgoingCall, proceed: CallSender) -> CallResult:
        try:
            result = await proceed(call)
        finally:
            self._fetches.pop(key, None)
        if result.outcome is CallOutcome.OK:
            self._entries[key] = result
        return result


class FallbackResponder(CallDefence):
    """Gives a fixed result or the last good one, when the call fails or an operator has switched the fallback on."""

    def __init__(
        self, pod: PodContext, callee: str, *, answer: str, max_age: float, key: str | None, automatic: bool
    ) -> None:
        self._counters, self._pod, self._callee = pod.counters("fallback", callee), pod, callee
        self._is_fixed, self._key, self._is_automatic = answer == "fixed", (key or "").lower(), automatic
        self._last_good: TTLCache[str | None, CallResult] = TTLCache(_MOST_LAST_GOOD_RESULTS, max_age, now)

    async def handle(self, call: OutgoingCall, proceed: CallSender) -> CallResult:
        self._counters.count("offered", call.labels)
        key = call.headers.get(self._key)
        if self._callee in self._pod.switched:
            result = NOT_SENT
        else:
            result = await proceed(call)
            if result.outcome is CallOutcome.OK and not self._is_fixed:
                self._last_good[key] = result
            if result.is_good or not self._is_automatic:
                return result
        if not self._is_fixed and key not in self._last_good:
            return result
        self._counters.count("fell_back", call.labels)
        return CallResult(CallOutcome.DEGRADED)
