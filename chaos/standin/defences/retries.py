"""The application's own retries, and the defences against the harm that retries do."""

import asyncio
import itertools
from collections.abc import Iterator

from chaos.spec.headers import CALL_HEADER, POD_HEADER, SAFE_METHODS
from chaos.standin.clock import now
from chaos.standin.defences.base import AdmissionDefence, CallDefence, PodContext
from chaos.standin.messages import (
    CallOutcome,
    CallResult,
    CallSender,
    IncomingRequest,
    OutgoingCall,
    Reply,
    RequestHandler,
)


def longest_waits(base: float, most: float | None) -> Iterator[float]:
    """The upper bound of the backoff before each retry."""
    most = most or 10 * base
    while True:
        yield base
        base = min(most, 2 * base)


class Retrier(CallDefence):
    """Retries on the pod that the mesh picks. With `failover`, it retries on one pod and then moves to the next."""

    def __init__(
        self,
        pod: PodContext,
        callee: str,
        *,
        retries: int,
        failover: int | None = None,
        pods: list[str] | None = None,
        base: float = 0,
        max: float | None = None,
    ) -> None:
        self._counters, self._random = pod.counters("retries", callee), pod.random
        self._tries_per_pod, self._failovers, self._pods = retries + 1, failover or 0, pods
        self._backoff = base, max
        # Callers begin at different pods. Otherwise they would all move from one pod to the next together.
        self._turns = itertools.count(pod.random.randrange(len(pods)) if pods else 0)

    def _tries(self, call: OutgoingCall) -> Iterator[OutgoingCall]:
        first = next(self._turns)
        for turn in range(first, first + self._failovers + 1):
            aimed = call.with_header(POD_HEADER, self._pods[turn % len(self._pods)]) if self._pods else call
            yield from itertools.repeat(aimed, self._tries_per_pod)

    async def handle(self, call: OutgoingCall, proceed: CallSender) -> CallResult:
        self._counters.count("offered", call.labels)
        tries = self._tries(call)
        result = await proceed(next(tries))
        for retry, longest in zip(tries, longest_waits(*self._backoff), strict=False):
            if result.is_good or result.forbids_retry or result.outcome is CallOutcome.NOT_SENT:
                break
            # This is "full jitter": callers that failed together do not retry together.
            wait = self._random.uniform(0, longest)
            if now() + wait >= call.deadline:
                break
            if wait:
                await asyncio.sleep(wait)
            self._counters.count("retried", call.labels)
            result = await proceed(retry)
        return result


class NoRetryAbove(CallDefence):
    """Marks a failed call, so that the callers of this service do not retry it again."""

    def __init__(self, pod: PodContext, callee: str) -> None:
        pass

    async def handle(self, call: OutgoingCall, proceed: CallSender) -> CallResult:
        result = await proceed(call)
        return result._replace(forbids_retry=not result.is_good)


class CallNumbering(CallDefence):
    """Numbers the calls of one user request, so that a callee can tell a retry from a different call."""

    def __init__(self, pod: PodContext, callee: str, *, number: int) -> None:
        self._number = number

    async def handle(self, call: OutgoingCall, proceed: CallSender) -> CallResult:
        numbers = f"{call.headers.get(CALL_HEADER, '')}/{self._number}"
        return await proceed(call.with_header(CALL_HEADER, numbers))


class DuplicateWriteDetector(AdmissionDefence):
    """Applies each write to the store that the service's pods share, which shows the writes that came twice."""

    def __init__(self, pod: PodContext, *, idempotency_key: bool) -> None:
        self._counters, self._store, self._is_idempotent = pod.counters("writes"), pod.store, idempotency_key
        self._in_flight = 0
        self._counters.add_gauge("under_way", lambda: self._in_flight)

    async def handle(self, request: IncomingRequest, proceed: RequestHandler) -> Reply:
        if request.method in SAFE_METHODS:
            return await proceed(request)
        self._counters.count("offered", request.labels)
        self._in_flight += 1
        reply = await proceed(request)
        if reply.status == 200:
            key = " ".join(request.headers.get(name, "") for name in ("x-request-id", CALL_HEADER))
            match await self._store.write(key):
                case None:
                    outcomes = ["store_unreachable"]
                case True:
                    outcomes = ["applied"]
                case False:
                    outcomes = ["deduplicated"] if self._is_idempotent else ["applied", "duplicated"]
            for outcome in outcomes:
                self._counters.count(outcome, request.labels)
        self._in_flight -= 1
        return reply
