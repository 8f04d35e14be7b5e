"""Defences that limit how long a request or a call may take."""

import asyncio
import math
import re

from chaos.spec.headers import DEADLINE_HEADER
from chaos.standin.clock import now
from chaos.standin.defences.base import NOT_SENT, AdmissionDefence, CallDefence, PodContext
from chaos.standin.messages import (
    CallOutcome,
    CallResult,
    CallSender,
    IncomingRequest,
    OutgoingCall,
    Reply,
    RequestHandler,
)


class DropExpired(AdmissionDefence):
    """Answers 504 to a request that has too little time left, and does no work on it."""

    def __init__(self, pod: PodContext, *, budget: float | None, min_left: float) -> None:
        self._counters, self._budget, self._min_left = pod.counters("deadline"), budget or math.inf, min_left

    async def handle(self, request: IncomingRequest, proceed: RequestHandler) -> Reply:
        if request.deadline - now() <= self._min_left:
            self._counters.count("expired", request.labels)
            return Reply(504)
        return await proceed(request)


class StartDeadline(DropExpired):
    """Sets a request's deadline from its header or from the pod's own budget, whichever is shorter."""

    async def handle(self, request: IncomingRequest, proceed: RequestHandler) -> Reply:
        header = request.headers.get(DEADLINE_HEADER, "")
        left = min(self._budget, int(header) / 1000 if re.fullmatch(r"[0-9]{1,15}", header) else math.inf)
        # A request with no deadline can never expire, so it does not test this defence.
        if left < math.inf:
            self._counters.count("offered", request.labels)
        request.deadline = now() + left
        return await super().handle(request, proceed)


class CallTimeout(CallDefence):
    """Ends a try at its own timeout or at the request's deadline, whichever comes first."""

    def __init__(self, pod: PodContext, callee: str, *, seconds: float | None) -> None:
        self._seconds = seconds or math.inf

    async def handle(self, call: OutgoingCall, proceed: CallSender) -> CallResult:
        deadline = min(call.deadline, now() + self._seconds)
        try:
            async with asyncio.timeout_at(deadline if deadline < math.inf else None):
                return await proceed(call._replace(deadline=deadline))
        except TimeoutError:
            return CallResult(CallOutcome.TIMED_OUT)


class PropagateDeadline(CallDefence):
    """Tells the callee how much time is left, and does not send a call that has none."""

    def __init__(self, pod: PodContext, callee: str) -> None:
        self._counters = pod.counters("deadline")

    async def handle(self, call: OutgoingCall, proceed: CallSender) -> CallResult:
        if call.deadline == math.inf:
            return await proceed(call)
        if (left := round((call.deadline - now()) * 1000)) <= 0:
            self._counters.count("expired", call.labels)
            return NOT_SENT
        return await proceed(call.with_header(DEADLINE_HEADER, str(left)))
