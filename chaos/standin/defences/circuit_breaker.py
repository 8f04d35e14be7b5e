"""A circuit breaker rejects calls to a failing service at once, until a probe shows that it has recovered."""

from collections.abc import Callable

from chaos.spec.defence_names import BreakerState
from chaos.standin.clock import now
from chaos.standin.defences.base import NOT_SENT, CallDefence, PodContext
from chaos.standin.defences.window import SlidingWindow
from chaos.standin.messages import CallOutcome, CallResult, CallSender, OutgoingCall


class FailureStreak:
    def __init__(self, failures: int) -> None:
        self._needed, self._seen = failures, 0

    def trips(self, has_failed: bool, t: float) -> bool:
        self._seen = self._seen + 1 if has_failed else 0
        return self._seen >= self._needed

    def clear(self) -> None:
        self._seen = 0


class FailureRatio:
    def __init__(self, failure_rate: float, window: float, min_calls: int) -> None:
        self._rate, self._failures, self._min_calls = failure_rate, SlidingWindow(window), min_calls

    def trips(self, has_failed: bool, t: float) -> bool:
        self._failures.add(has_failed, t)
        calls, failures = self._failures.sums(t)
        return calls >= self._min_calls and failures / calls >= self._rate

    def clear(self) -> None:
        self._failures.clear()


class BreakerStateMachine:
    def __init__(
        self,
        trigger: FailureStreak | FailureRatio,
        open_for: float,
        max_open_for: float,
        probes: int,
        on_change: Callable[[BreakerState], None],
    ) -> None:
        self._trigger, self._probes, self._on_change = trigger, probes, on_change
        self._shortest, self._longest, self._wait = open_for, max_open_for, open_for
        self.state: BreakerState = "closed"
        self._since = 0.0
        # Counts the changes of state, so that a call from before a change is not mistaken for a probe after it.
        self._generation = 0
        self._sent = self._succeeded = 0

    def open_for(self, t: float) -> float:
        return t - self._since if self.state == "open" else 0

    def _become(self, state: BreakerState, t: float) -> None:
        self.state, self._since, self._generation = state, t, self._generation + 1
        self._sent = self._succeeded = 0
        self._trigger.clear()
        self._on_change(state)

    def permit(self, t: float) -> int | None:
        """Returns the value to pass to `ended` after the call, or None if the call is rejected."""
        if self.state == "open" and self.open_for(t) >= self._wait:
            self._become("half_open", t)
        if self.state == "open" or (self.state == "half_open" and self._sent >= self._probes):
            return None
        self._sent += 1
        return self._generation

    def ended(self, permit: int, is_good: bool | None, t: float) -> None:
        """`is_good` is None if the call was not sent after all."""
        if permit != self._generation:
            return
        if is_good is None:
            self._sent -= 1
        elif self.state == "closed":
            if self._trigger.trips(not is_good, t):
                self._wait = self._shortest
                self._become("open", t)
        elif not is_good:
            self._wait = min(self._longest, 2 * self._wait)
            self._become("open", t)
        else:
            self._succeeded += 1
            if self._succeeded == self._probes:
                self._become("closed", t)


class CallBreaker(CallDefence):
    def __init__(
        self,
        pod: PodContext,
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
        self._counters = counters = pod.counters("circuit_breaker", callee)
        self._breaker = breaker = BreakerStateMachine(
            FailureRatio(failure_rate, window, min_calls) if failure_rate else FailureStreak(failures),
            open_for,
            max_open_for or 10 * open_for,
            probes,
            lambda state: counters.count("became", kind=state),
        )
        counters.add_gauge("open", lambda: int(breaker.state != "closed"))
        counters.add_gauge("open_for", lambda: breaker.open_for(now()), max)

    async def handle(self, call: OutgoingCall, proceed: CallSender) -> CallResult:
        self._counters.count("offered", call.labels)
        if (permit := self._breaker.permit(now())) is None:
            return self._reject(call, NOT_SENT)
        result = await proceed(call)
        was_sent = result.outcome is not CallOutcome.NOT_SENT
        self._breaker.ended(permit, result.is_good if was_sent else None, now())
        if was_sent:
            failure = "timeout" if result.outcome is CallOutcome.TIMED_OUT else "failure"
            self._counters.count("ended", call.labels, kind="success" if result.is_good else failure)
        return result
