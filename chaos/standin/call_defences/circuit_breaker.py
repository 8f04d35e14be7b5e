"""Calls to a service that keeps failing are refused at once, until a probe shows that it is back."""

from chaos.standin.call_defences.breaker_state import Breaker, Ratio, Streak
from chaos.standin.call_defences.wrapper import Answer, Call, Ending, Sender, Wrapper, refused
from chaos.standin.clock import now
from chaos.standin.surroundings import Surroundings


class CircuitBreaker(Wrapper):
    def __init__(
        self,
        pod: Surroundings,
        callee: str,
        *,
        failures: int,
        failure_rate: float | None,
        window: float,
        min_calls: int,
        open_for: float,
        max_open_for: float | None,
        probes: int,
    ) -> None:
        self._tally = tally = pod.tally("circuit_breaker", callee)
        self._breaker = breaker = Breaker(
            Ratio(failure_rate, window, min_calls) if failure_rate else Streak(failures),
            open_for,
            max_open_for or 10 * open_for,
            probes,
            lambda state: tally.count("became", kind=state),
        )
        tally.watch("open", lambda: int(breaker.state != "closed"))
        tally.watch("open_for", lambda: breaker.open_for(now()), max)

    async def wrap(self, call: Call, proceed: Sender) -> Answer:
        self._tally.count("offered", call.whose)
        if (permit := self._breaker.permit(now())) is None:
            return refused(self._tally, call)
        answer = await proceed(call)
        was_sent = answer.ending is not Ending.NOT_SENT
        self._breaker.ended(permit, answer.is_good if was_sent else None, now())
        if was_sent:
            failure = "timeout" if answer.ending is Ending.TIMED_OUT else "failure"
            self._tally.count("ended", call.whose, kind="success" if answer.is_good else failure)
        return answer
