"""Ends the process when a locustfile will not let it end. A real thread runs even if no greenlet can."""

import os
from select import POLLHUP, POLLIN
from time import monotonic

from gevent.monkey import get_original

from chaos.load.parent import conclude

_STEP = 0.05
_STOP_SECONDS = 1.0


class Watchdog:
    def __init__(self, input_fd: int, deadline: float, reason: str) -> None:
        self._input_fd = input_fd
        self._deadline = deadline
        self.reason: str | None = reason
        """Why the load gave up if the deadline passes. None makes that an ordinary exit."""
        get_original("_thread", "start_new_thread")(self._watch, ())

    def hurry(self) -> None:
        self._deadline = min(self._deadline, monotonic() + _STOP_SECONDS)

    def _watch(self) -> None:
        sleep, the_input = get_original("time", "sleep"), get_original("select", "poll")()
        the_input.register(self._input_fd, POLLIN)
        while monotonic() < self._deadline:
            sleep(_STEP)
            if any(happened & POLLHUP for _, happened in the_input.poll(0)):
                self.hurry()
        os._exit(conclude(self.reason))
