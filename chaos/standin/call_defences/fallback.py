"""A fixed or a last good answer stands in for the callee's."""

from cachetools import TTLCache

from chaos.standin.call_defences.wrapper import Answer, Call, Ending, Sender, Wrapper
from chaos.standin.clock import now
from chaos.standin.surroundings import Surroundings

ANSWERS_KEPT = 10_000


class Fallback(Wrapper):
    def __init__(
        self, pod: Surroundings, callee: str, *, answer: str, max_age: float, key: str | None, automatic: bool
    ) -> None:
        self._tally, self._pod, self._callee = pod.tally("fallback", callee), pod, callee
        self._is_fixed, self._key, self._is_automatic = answer == "fixed", (key or "").lower(), automatic
        self._last_good: TTLCache[str | None, Answer] = TTLCache(ANSWERS_KEPT, max_age, now)

    async def wrap(self, call: Call, proceed: Sender) -> Answer:
        self._tally.count("offered", call.whose)
        key = call.headers.get(self._key)
        if self._callee in self._pod.switched:
            answer = Answer(Ending.NOT_SENT)
        else:
            answer = await proceed(call)
            if answer.ending is Ending.WHOLE and not self._is_fixed:
                self._last_good[key] = answer
            if answer.is_good or not self._is_automatic:
                return answer
        if not self._is_fixed and key not in self._last_good:
            return answer
        self._tally.count("fell_back", call.whose)
        return Answer(Ending.DEGRADED)
