"""Ends what a locustfile leaves running, its own process included. A real thread runs even if no greenlet can."""

import atexit
import ctypes
import math
import os
import sys
from contextlib import suppress
from select import POLLHUP, POLLIN
from time import monotonic
from typing import NoReturn

import psutil
from gevent.monkey import get_original

from chaos.load.parent import Parent, conclude

_STEP = 0.05
_MUCH = 2**28
_PR_SET_CHILD_SUBREAPER = 36
_OUT_OF_MEMORY = (
    "the locustfile held more memory than the machine had left. "
    "Locust's clients keep a whole response, even an endless one, unless they are given `stream=True`."
)


class Watchdog:
    def __init__(self, parent: Parent, reason: str) -> None:
        self._parent = parent
        self._deadline = math.inf
        self.reason: str | None = reason
        """Why the load gave up if the deadline passes. None makes that an ordinary exit."""
        _adopt_orphans()
        # Before the file is imported, so that its own exit handlers run first.
        atexit.register(_end_descendants)
        get_original("_thread", "start_new_thread")(self._watch, ())

    def end_by(self, deadline: float) -> None:
        self._deadline = min(self._deadline, deadline)

    def hurry(self) -> None:
        self.end_by(monotonic() + self._parent.stop_seconds)

    def _watch(self) -> None:
        sleep, the_input = get_original("time", "sleep"), get_original("select", "poll")()
        the_input.register(self._parent.input, POLLIN)
        while monotonic() < self._deadline:
            sleep(_STEP)
            if self._parent.is_out_of_reach() or any(happened & POLLHUP for _, happened in the_input.poll(0)):
                self.hurry()
            if _is_filling_the_memory():
                _exit(_OUT_OF_MEMORY)
        _exit(self.reason)


def _exit(reason: str | None) -> NoReturn:
    _end_descendants()
    os._exit(conclude(reason))


def _adopt_orphans() -> None:
    """A daemon's parent exits, which would take the daemon out of this process's descendants."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def _end_descendants() -> None:
    """The runner ends this process's group only while this process lives, and a worker may have no group."""
    with suppress(OSError, psutil.Error):
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                process.kill()


def _is_filling_the_memory() -> bool:
    # The load may have used up its descriptors.
    with suppress(OSError, psutil.Error):
        return (
            held := psutil.Process().memory_info().rss
        ) > _MUCH and held > psutil.virtual_memory().available
    return False
