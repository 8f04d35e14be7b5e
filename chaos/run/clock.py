"""The timeline's clock, and the signals that interrupt a timeline."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Clock:
    """Shows 0 until it is started."""

    def __init__(self) -> None:
        self.zero: float | None = None
        self.stopped = threading.Event()

    def start(self, delay: float) -> float:
        """Returns what time.monotonic() will be at 0."""
        self.zero = time.monotonic() + delay
        return self.zero

    def now(self) -> float:
        return 0.0 if self.zero is None else max(0.0, time.monotonic() - self.zero)

    def wait_until(self, t: float) -> bool:
        """Returns False if the run was stopped before `t`."""
        assert self.zero is not None
        return not self.stopped.wait(min(self.zero + t - time.monotonic(), threading.TIMEOUT_MAX))


class Interruption:
    """Holds the name of a signal. An exception could break off the step that applies or undoes a fault."""

    by: str | None = None


@contextmanager
def catching_signals() -> Iterator[Interruption]:
    interruption = Interruption()

    def catch(number: int, _: object) -> None:
        interruption.by = interruption.by or signal.Signals(number).name

    # A run that is suspended with Ctrl-Z would leave its faults in place, and its guardian would wait for it.
    numbers = [signal.SIGINT, signal.SIGTERM, signal.SIGTSTP]
    # Under nohup, a hang-up is meant to be ignored.
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    before = {number: signal.signal(number, catch) for number in numbers}
    try:
        yield interruption
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
