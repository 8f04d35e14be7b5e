"""Writes are applied to a store that a service's pods share, which shows those that came twice."""

from chaos.spec.headers import CALL_HEADER, SAFE_METHODS
from chaos.standin.admission.gate import Gate, Handler
from chaos.standin.request import Reply, Request
from chaos.standin.surroundings import Surroundings


class Writes(Gate):
    def __init__(self, pod: Surroundings, *, idempotency_key: bool) -> None:
        self._tally, self._store, self._is_idempotent = pod.tally("writes"), pod.store, idempotency_key
        self._under_way = 0
        self._tally.watch("under_way", lambda: self._under_way)

    async def admit(self, request: Request, proceed: Handler) -> Reply:
        if request.method in SAFE_METHODS:
            return await proceed(request)
        self._tally.count("offered", request.whose)
        self._under_way += 1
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
                self._tally.count(outcome, request.whose)
        self._under_way -= 1
        return reply
