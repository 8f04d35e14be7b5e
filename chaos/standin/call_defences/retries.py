"""The application's own retries: on whichever pod the mesh picks, or on the same and then the next."""

import asyncio
import itertools
from collections.abc import Iterator

from chaos.spec.headers import POD_HEADER
from chaos.standin.call_defences.wrapper import Answer, Call, Ending, Sender, Wrapper
from chaos.standin.clock import now
from chaos.standin.surroundings import Surroundings


def longest_waits(base: float, most: float | None) -> Iterator[float]:
    most = most or 10 * base
    while True:
        yield base
        base = min(most, 2 * base)


class Retries(Wrapper):
    def __init__(
        self,
        pod: Surroundings,
        callee: str,
        *,
        retries: int,
        failover: int | None = None,
        pods: list[str] | None = None,
        base: float = 0,
        max: float | None = None,
    ) -> None:
        self._tally, self._random = pod.tally("retries", callee), pod.random
        self._each, self._moves, self._pods = retries + 1, failover or 0, pods
        self._backoff = base, max
        # Callers begin at different pods, or they would all move from one to the next together.
        self._turns = itertools.count(pod.random.randrange(len(pods)) if pods else 0)

    def _tries(self, call: Call) -> Iterator[Call]:
        first = next(self._turns)
        for turn in range(first, first + self._moves + 1):
            aimed = call.with_header(POD_HEADER, self._pods[turn % len(self._pods)]) if self._pods else call
            yield from itertools.repeat(aimed, self._each)

    async def wrap(self, call: Call, proceed: Sender) -> Answer:
        self._tally.count("offered", call.whose)
        tries = self._tries(call)
        answer = await proceed(next(tries))
        for retry, longest in zip(tries, longest_waits(*self._backoff), strict=False):
            if answer.is_good or answer.is_final or answer.ending is Ending.NOT_SENT:
                break
            # Full jitter: callers that failed together do not come back together.
            wait = self._random.uniform(0, longest)
            if now() + wait >= call.until:
                break
            if wait:
                await asyncio.sleep(wait)
            self._tally.count("retried", call.whose)
            answer = await proceed(retry)
        return answer


class NoRetryAbove(Wrapper):
    def __init__(self, pod: Surroundings, callee: str) -> None:
        pass

    async def wrap(self, call: Call, proceed: Sender) -> Answer:
        answer = await proceed(call)
        return answer._replace(is_final=not answer.is_good)
