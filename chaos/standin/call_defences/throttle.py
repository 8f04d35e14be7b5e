"""A caller drops calls itself once the callee turns too many away."""

from chaos.standin.call_defences.wrapper import Answer, Call, Ending, Sender, Wrapper, refused
from chaos.standin.clock import now
from chaos.standin.surroundings import Surroundings
from chaos.standin.window import Window

_NOT_ACCEPTED = (Ending.TURNED_AWAY, Ending.TIMED_OUT)


def chance_of_dropping(requests: float, accepts: float, k: float) -> float:
    return max(0, (requests - k * accepts) / (requests + 1))


class Throttle(Wrapper):
    def __init__(self, pod: Surroundings, callee: str, *, k: float, window: float) -> None:
        self._tally, self._random, self._k = pod.tally("throttle", callee), pod.random, k
        # A call is counted as it ends, or a slow and healthy callee would seem to accept nothing at first.
        self._accepts = Window(window)

    async def wrap(self, call: Call, proceed: Sender) -> Answer:
        self._tally.count("offered", call.whose)
        if self._random.random() < chance_of_dropping(*self._accepts.sums(now()), self._k):
            self._accepts.add(False, now())
            return refused(self._tally, call)
        answer = await proceed(call)
        if answer.ending is not Ending.NOT_SENT:
            self._accepts.add(answer.ending not in _NOT_ACCEPTED, now())
        return answer
