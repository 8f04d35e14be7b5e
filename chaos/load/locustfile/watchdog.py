"""Ends the process when a locustfile will not let it end. A real thread runs even if no greenlet can."""

import os
from select import POLLHUP, POLLIN
from time import monotonic

from gevent.monkey import get_original

from chaos.load.parent import Parent, conclude

_STEP = 0.05


class Watchdog:
    def __init__(self, parent: Parent, deadline: float, reason: str) -> None:
        self._parent = parent
        self._deadline = deadline
        self.reason: str | None = reason
        """Why the load gave up if the deadline passes. None makes that an ordinary exit."""
        get_original("_thread", "start_new_thread")(self._watch, ())

    def hurry(self) -> None:
        self._deadline = min(self._deadline, monotonic() + self._parent.stop_seconds)

    def _watch(self) -> None:
        sleep, the_input = get_original("time", "sleep"), get_original("select", "poll")()
        the_input.register(self._parent.input.fileno(), POLLIN)
        while monotonic() < self._deadline:
            sleep(_STEP)
            if self._parent.is_out_of_reach() or any(happened & POLLHUP for _, happened in the_input.poll(0)):
                self.hurry()
        os._exit(conclude(self.reason))
