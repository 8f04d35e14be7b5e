"""Ends a locustfile's process if it hangs or fills the memory, and ends the processes that the file started."""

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

from chaos.load.channel import JobChannel, report_exit

_STEP = 0.05
_HARMLESS_BYTES = 2**28
_PR_SET_CHILD_SUBREAPER = 36
_OUT_OF_MEMORY = (
    "the locustfile held more memory than the machine had left. "
    "Locust's clients keep a whole response, even an endless one, unless they are given `stream=True`."
)


class Watchdog:
    """It uses a real thread, which runs even when no greenlet can."""

    def __init__(self, channel: JobChannel, reason: str) -> None:
        self._channel = channel
        self._deadline = math.inf
        self.reason: str | None = reason
        """The reason that is reported if the deadline passes. If it is None, the process then exits with 0."""
        _adopt_orphans()
        # This is registered before the file is imported, so that the file's own exit handlers run first.
        atexit.register(_end_descendants)
        get_original("_thread", "start_new_thread")(self._watch, ())

    def end_by(self, deadline: float) -> None:
        self._deadline = min(self._deadline, deadline)

    def end_soon(self) -> None:
        self.end_by(monotonic() + self._channel.stop_seconds)

    def _watch(self) -> None:
        sleep, the_input = get_original("time", "sleep"), get_original("select", "poll")()
        the_input.register(self._channel.input, POLLIN)
        while monotonic() < self._deadline:
            sleep(_STEP)
            is_input_closed = any(events & POLLHUP for _, events in the_input.poll(0))
            if is_input_closed or self._channel.has_lost_master():
                self.end_soon()
            if _is_filling_the_memory():
                _exit(_OUT_OF_MEMORY)
        _exit(self.reason)


def _exit(reason: str | None) -> NoReturn:
    _end_descendants()
    os._exit(report_exit(reason))


def _adopt_orphans() -> None:
    """Keeps a daemon among this process's descendants after the daemon's own parent has exited."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def _end_descendants() -> None:
    """The runner ends this process's group only while this process lives, and a worker may have no group."""
    with suppress(OSError, psutil.Error):
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                process.kill()


def _is_filling_the_memory() -> bool:
    # The load may have used up its file descriptors.
    with suppress(OSError, psutil.Error):
        held = psutil.Process().memory_info().rss
        return held > _HARMLESS_BYTES and held > psutil.virtual_memory().available
    return False
