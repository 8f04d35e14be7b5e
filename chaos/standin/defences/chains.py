"""The order in which a request or a call passes the defences. A defence that is off is left out, and costs nothing."""

import json
from collections.abc import Callable
from functools import partial

from chaos.standin.config import CallConfig, Defences
from chaos.standin.defences import caching, circuit_breaker, concurrency, deadlines, rate_limits, retries
from chaos.standin.defences.base import AdmissionDefence, CallDefence, PodContext
from chaos.standin.messages import CallSender, RequestHandler

# Rate limits come before concurrency limits, so that a request holds no slot while it waits for its turn.
_ADMISSION_ORDER: list[tuple[str, Callable[..., AdmissionDefence]]] = [
    ("deadline", deadlines.StartDeadline),
    ("criticality", concurrency.CriticalityShares),
    ("fair_quota", rate_limits.FairQuotaLimiter),
    ("leaky_bucket", rate_limits.LeakyBucketLimiter),
    ("adaptive_shedding", concurrency.AdaptiveShedder),
    ("concurrency_limit", concurrency.ConcurrencyLimiter),
    ("workers", concurrency.WorkerPoolLimiter),
    ("deadline", deadlines.DropExpired),
    ("writes", retries.DuplicateWriteDetector),
]
# From the outside in. A circuit breaker sees each try and its timeout, and the timeout covers the wait in a bulkhead.
_CALL_ORDER: list[tuple[str, Callable[..., CallDefence]]] = [
    ("numbering", retries.CallNumbering),
    ("no_retry_above", retries.NoRetryAbove),
    ("fallback", caching.FallbackResponder),
    ("cache", caching.ResponseCache),
    ("retries", retries.Retrier),
    ("circuit_breaker", circuit_breaker.CallBreaker),
    ("throttle", rate_limits.ClientThrottle),
    ("timeout", deadlines.CallTimeout),
    ("bulkhead", concurrency.BulkheadLimiter),
    ("deadline", deadlines.PropagateDeadline),
]
# All calls to one service share these if the settings are equal. Only identical calls share any other defence.
_SHARED_BY_CALLEE = ("circuit_breaker", "throttle", "bulkhead")


class DefenceChains:
    def __init__(self, pod: PodContext) -> None:
        self._pod = pod
        self._shared: dict[str, CallDefence] = {}

    def around_handler(self, handler: RequestHandler, defences: Defences) -> RequestHandler:
        for key, create in reversed(_ADMISSION_ORDER):
            if key in defences:
                handler = partial(create(self._pod, **defences[key]).handle, proceed=handler)
        return handler

    def around_call(self, send: CallSender, call: CallConfig) -> CallSender:
        for key, create in reversed(_CALL_ORDER):
            if (settings := call["defences"].get(key)) is not None:
                scope = call["service"] if key in _SHARED_BY_CALLEE else call | {"defences": {}}
                if (identity := json.dumps([key, settings, scope])) not in self._shared:
                    self._shared[identity] = create(self._pod, call["service"], **settings)
                send = partial(self._shared[identity].handle, proceed=send)
        return send
