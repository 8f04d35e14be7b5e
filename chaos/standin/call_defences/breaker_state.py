"""The states of a circuit breaker, and what moves it between them."""

from collections.abc import Callable

from chaos.spec.defence_names import BreakerState
from chaos.standin.window import Window


class Streak:
    def __init__(self, failures: int) -> None:
        self._needed, self._seen = failures, 0

    def trips(self, has_failed: bool, now: float) -> bool:
        self._seen = self._seen + 1 if has_failed else 0
        return self._seen >= self._needed

    def clear(self) -> None:
        self._seen = 0


class Ratio:
    def __init__(self, failure_rate: float, window: float, min_calls: int) -> None:
        self._rate, self._failures, self._min_calls = failure_rate, Window(window), min_calls

    def trips(self, has_failed: bool, now: float) -> bool:
        self._failures.add(has_failed, now)
        calls, failures = self._failures.sums(now)
        return calls >= self._min_calls and failures / calls >= self._rate

    def clear(self) -> None:
        self._failures.clear()


class Breaker:
    def __init__(
        self,
        trigger: Streak | Ratio,
        open_for: float,
        max_open_for: float,
        probes: int,
        changed: Callable[[BreakerState], None],
    ) -> None:
        self._trigger, self._probes, self._changed = trigger, probes, changed
        self._shortest, self._longest, self._wait = open_for, max_open_for, open_for
        self.state: BreakerState = "closed"
        self._since = 0.0
        # Counts the changes, so that a call from before one cannot pass for a probe after it.
        self._era = 0
        self._sent = self._succeeded = 0

    def open_for(self, now: float) -> float:
        return now - self._since if self.state == "open" else 0

    def _become(self, state: BreakerState, now: float) -> None:
        self.state, self._since, self._era = state, now, self._era + 1
        self._sent = self._succeeded = 0
        self._trigger.clear()
        self._changed(state)

    def permit(self, now: float) -> int | None:
        """What to hand to `ended`, or None if the call is refused."""
        if self.state == "open" and self.open_for(now) >= self._wait:
            self._become("half_open", now)
        if self.state == "open" or (self.state == "half_open" and self._sent >= self._probes):
            return None
        self._sent += 1
        return self._era

    def ended(self, permit: int, is_good: bool | None, now: float) -> None:
        """`is_good` is None for a call that was not sent after all."""
        if permit != self._era:
            return
        if is_good is None:
            self._sent -= 1
        elif self.state == "closed":
            if self._trigger.trips(not is_good, now):
                self._wait = self._shortest
                self._become("open", now)
        elif not is_good:
            self._wait = min(self._longest, 2 * self._wait)
            self._become("open", now)
        else:
            self._succeeded += 1
            if self._succeeded == self._probes:
                self._become("closed", now)
