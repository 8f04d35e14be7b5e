"""A busy pod takes no more at once than Little's law says that it can pass without a queue."""

import math

from chaos.standin.admission.gate import Gate, Handler, refused
from chaos.standin.clock import now
from chaos.standin.request import Reply, Request
from chaos.standin.surroundings import Surroundings
from chaos.standin.window import Window


class AdaptiveShedding(Gate):
    def __init__(self, pod: Surroundings, *, utilisation: float, cool_down: float, window: float) -> None:
        assert pod.usage
        self._tally, self._usage = pod.tally("adaptive_shedding"), pod.usage
        self._threshold, self._cool_down = utilisation, cool_down
        self._latencies = Window(window)
        self._least_latency = math.inf
        self._in_flight = 0
        self._busy_at = -math.inf
        self._is_shedding = False

    def _limit(self, t: float) -> float:
        if not (buckets := self._latencies.closed(t)):
            # Nothing has passed for a whole window. If it is shedding, one at a time shows when that changes.
            return 0 if self._is_shedding else math.inf
        least = min(bucket.total / bucket.count for bucket in buckets)
        # Latencies under the limit include the queue that it allows. To learn from them would raise it for ever.
        self._least_latency = min(least, self._least_latency) if self._is_shedding else least
        return max(bucket.count for bucket in buckets) / self._latencies.width * self._least_latency

    async def admit(self, request: Request, proceed: Handler) -> Reply:
        self._tally.count("offered", request.whose)
        began = now()
        if is_busy := self._usage.smoothed(began) > self._threshold:
            self._busy_at = began
        elif began - self._busy_at > self._cool_down:
            self._is_shedding = False
        # The limit leaves no slack to divide: a share of it would leave cores idle. So higher levels may exceed it.
        if (is_busy or self._is_shedding) and self._in_flight > self._limit(began) * request.precedence:
            self._is_shedding = True
            return refused(self._tally, request, 503)
        self._in_flight += 1
        try:
            reply = await proceed(request)
        finally:
            self._in_flight -= 1
        if reply.status == 200:
            self._latencies.add(now() - began, now())
        return reply
