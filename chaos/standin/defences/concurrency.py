"""Defences that limit how many requests or calls are in progress at once."""

import math
from collections.abc import Awaitable, Callable

from chaos.standin.capacity import SlotPool
from chaos.standin.clock import now
from chaos.standin.defences.base import NOT_SENT, AdmissionDefence, Defence, In, Out, PodContext
from chaos.standin.defences.window import SlidingWindow
from chaos.standin.messages import CallResult, IncomingRequest, OutgoingCall, Reply, RequestHandler

_OVERLOADED = Reply(503)


class CriticalityShares(AdmissionDefence):
    """Gives a less critical request a smaller share of the limits below, so that it is rejected first."""

    def __init__(self, pod: PodContext, **shares: float) -> None:
        self._shares = shares

    async def handle(self, request: IncomingRequest, proceed: RequestHandler) -> Reply:
        request.share = self._shares.get(request.labels.criticality, 1)
        request.precedence = request.share / self._shares["sheddable"]
        return await proceed(request)


class ConcurrencyLimiter(AdmissionDefence):
    def __init__(self, pod: PodContext, *, limit: int) -> None:
        self._counters, self._limit = pod.counters("concurrency_limit"), limit
        self._in_flight = 0

    async def handle(self, request: IncomingRequest, proceed: RequestHandler) -> Reply:
        self._counters.count("offered", request.labels)
        # Without rounding, 60% of 5 could come to slightly more than 3.
        if self._in_flight >= round(self._limit * request.share, 9):
            return self._reject(request, _OVERLOADED)
        self._in_flight += 1
        try:
            return await proceed(request)
        finally:
            self._in_flight -= 1


class AdaptiveShedder(AdmissionDefence):
    """While the pod is busy, it admits only as many requests as it can serve without a queue, by Little's law."""

    def __init__(self, pod: PodContext, *, utilisation: float, cool_down: float, window: float) -> None:
        assert pod.utilisation
        self._counters, self._utilisation = pod.counters("adaptive_shedding"), pod.utilisation
        self._threshold, self._cool_down = utilisation, cool_down
        self._latencies = SlidingWindow(window)
        self._least_latency = math.inf
        self._in_flight = 0
        self._busy_at = -math.inf
        self._is_shedding = False

    def _limit(self, t: float) -> float:
        if not (buckets := self._latencies.closed(t)):
            # No request succeeded in the whole window. While shedding, admit one at a time to see when that changes.
            return 0 if self._is_shedding else math.inf
        least = min(bucket.total / bucket.count for bucket in buckets)
        # While shedding, latencies include the queue that the limit allows. Using them would raise the limit for ever.
        self._least_latency = min(least, self._least_latency) if self._is_shedding else least
        return max(bucket.count for bucket in buckets) / self._latencies.width * self._least_latency

    async def handle(self, request: IncomingRequest, proceed: RequestHandler) -> Reply:
        self._counters.count("offered", request.labels)
        began = now()
        if is_busy := self._utilisation.smoothed(began) > self._threshold:
            self._busy_at = began
        elif began - self._busy_at > self._cool_down:
            self._is_shedding = False
        # A mere share of this limit would leave cores idle, so more critical requests may exceed it instead.
        if (is_busy or self._is_shedding) and self._in_flight > self._limit(began) * request.precedence:
            self._is_shedding = True
            return self._reject(request, _OVERLOADED)
        self._in_flight += 1
        try:
            reply = await proceed(request)
        finally:
            self._in_flight -= 1
        if reply.status == 200:
            self._latencies.add(now() - began, now())
        return reply


class _PoolLimiter(Defence[In, Out]):
    """Each request or call holds a slot of a pool. It is rejected if the pool's queue is full."""

    _pool: SlotPool
    _rejection: Out

    async def handle(self, message: In, proceed: Callable[[In], Awaitable[Out]]) -> Out:
        if self._pool.is_bounded:
            self._counters.count("offered", message.labels)
            if self._pool.is_full:
                return self._reject(message, self._rejection)
        async with self._pool:
            return await proceed(message)


class WorkerPoolLimiter(_PoolLimiter[IncomingRequest, Reply]):
    """The pod's worker threads. They count as a defence only if their queue has a limit."""

    def __init__(self, pod: PodContext, *, count: int, queue: int | None) -> None:
        self._pool, self._rejection = SlotPool(count, queue), _OVERLOADED
        if self._pool.is_bounded:
            self._counters = pod.counters("queue")
        pod.utilisation = pod.utilisation or self._pool.utilisation


class BulkheadLimiter(_PoolLimiter[OutgoingCall, CallResult]):
    """Limits how many of the pod's requests can wait for one dependency."""

    def __init__(self, pod: PodContext, callee: str, *, limit: int, queue: int) -> None:
        self._pool, self._rejection = SlotPool(limit, queue), NOT_SENT
        self._counters = pod.counters("bulkhead", callee)
