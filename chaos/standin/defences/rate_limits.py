"""Defences that limit how many requests or calls pass each second."""

import asyncio
import math
from collections import defaultdict
from dataclasses import dataclass, field

from chaos.standin.clock import now
from chaos.standin.defences.base import NOT_SENT, AdmissionDefence, CallDefence, PodContext
from chaos.standin.defences.window import SlidingWindow
from chaos.standin.messages import (
    CallOutcome,
    CallResult,
    CallSender,
    IncomingRequest,
    OutgoingCall,
    Reply,
    RequestHandler,
)

_TOO_MANY_REQUESTS = Reply(429)
_NOT_ACCEPTED = (CallOutcome.REJECTED, CallOutcome.TIMED_OUT)


class LeakyBucketLimiter(AdmissionDefence):
    """Admits requests at an even pace, however unevenly they arrive."""

    def __init__(self, pod: PodContext, *, rate: float, max_wait: float) -> None:
        self._counters, self._gap, self._max_wait = pod.counters("leaky_bucket"), 1 / rate, max_wait
        self._next_turn = -math.inf

    async def handle(self, request: IncomingRequest, proceed: RequestHandler) -> Reply:
        self._counters.count("offered", request.labels)
        arrived = now()
        turn = max(arrived, self._next_turn)
        if round(turn - arrived, 6) > self._max_wait:
            return self._reject(request, _TOO_MANY_REQUESTS)
        self._next_turn = turn + self._gap
        if turn > arrived:
            await asyncio.sleep(turn - arrived)
        return await proceed(request)


@dataclass
class _Lease:
    left: int = 0
    retry_at: float = -math.inf
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class FairQuotaLimiter(AdmissionDefence):
    """Leases the service's quota from the store, in batches and for each tenant separately."""

    def __init__(self, pod: PodContext, *, rate: float, batch: int | None, pods: int) -> None:
        self._counters, self._store = pod.counters("fair_quota"), pod.store
        self._rate, self._batch = rate, batch or math.ceil(rate / 20)
        # A bucket this deep lets every pod lease at once, and does not overflow while a pod waits to ask again.
        self._depth = self._batch * (pods + 2)
        self._leases: defaultdict[str, _Lease] = defaultdict(_Lease)

    async def handle(self, request: IncomingRequest, proceed: RequestHandler) -> Reply:
        self._counters.count("offered", request.labels)
        lease = self._leases[request.labels.tenant]
        async with lease.lock:
            if not lease.left and now() >= lease.retry_at:
                await self._renew(lease, request)
            if not lease.left:
                return self._reject(request, _TOO_MANY_REQUESTS)
            lease.left -= 1
        return await proceed(request)

    async def _renew(self, lease: _Lease, request: IncomingRequest) -> None:
        granted = await self._store.lease(request.labels.tenant, self._batch, self._rate, self._depth)
        if granted is False:
            lease.retry_at = now() + self._batch / self._rate
            return
        # The quota fails open: if the store cannot be reached, the batch is granted.
        self._counters.count("leased" if granted else "store_unreachable", request.labels)
        lease.left = self._batch


def chance_of_dropping(requests: float, accepts: float, k: float) -> float:
    return max(0, (requests - k * accepts) / (requests + 1))


class ClientThrottle(CallDefence):
    """Drops some calls in the caller once the callee rejects too many."""

    def __init__(self, pod: PodContext, callee: str, *, k: float, window: float) -> None:
        self._counters, self._random, self._k = pod.counters("throttle", callee), pod.random, k
        # A call is counted when it ends. Otherwise a slow but healthy callee would seem to accept nothing at first.
        self._accepts = SlidingWindow(window)

    async def handle(self, call: OutgoingCall, proceed: CallSender) -> CallResult:
        self._counters.count("offered", call.labels)
        if self._random.random() < chance_of_dropping(*self._accepts.sums(now()), self._k):
            self._accepts.add(False, now())
            return self._reject(call, NOT_SENT)
        result = await proceed(call)
        if result.outcome is not CallOutcome.NOT_SENT:
            self._accepts.add(result.outcome not in _NOT_ACCEPTED, now())
        return result
