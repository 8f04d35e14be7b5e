"""Ends the process when a locustfile will not let it end. A real thread runs even if no greenlet can."""

import os
from contextlib import suppress
from select import POLLHUP, POLLIN
from time import monotonic

import psutil
from gevent.monkey import get_original

from chaos.load.parent import Parent, conclude

_STEP = 0.05
_MUCH = 2**28
_OUT_OF_MEMORY = (
    "the locustfile held more memory than the machine had left. "
    "Locust's clients keep a whole response, even an endless one, unless they are given `stream=True`."
)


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
            if _is_filling_the_memory():
                os._exit(conclude(_OUT_OF_MEMORY))
        os._exit(conclude(self.reason))


def _is_filling_the_memory() -> bool:
    # The load may have used up its descriptors.
    with suppress(OSError, psutil.Error):
        return (
            held := psutil.Process().memory_info().rss
        ) > _MUCH and held > psutil.virtual_memory().available
    return False
