"""Runs one job on a Locust runner, speaking the protocol in `job`."""

import gc
import logging
import os
import sys
from typing import Any

import gevent
from gevent.event import AsyncResult
from gevent.socket import wait_read
from locust.env import Environment
from locust.event import EventHook

from chaos.load.job import GAVE_UP, READY, Job
from chaos.load.output import Output
from chaos.load.user import OpenLoopUser

_STDIN, _STDOUT = 0, 1
_NEVER = 2**31 - 1


def main() -> int:
    _make_every_error_fatal()
    line = sys.stdin.buffer.readline()
    if not line.endswith(b"\n"):
        return 0

    class Users(OpenLoopUser):
        job = Job.from_line(line)
        zero = AsyncResult()
        ended = AsyncResult()

    def end(reason: str | None) -> None:
        if not Users.ended.ready():
            Users.ended.set(reason)

    environment = Environment(user_classes=[Users], catch_exceptions=False)
    runner: Any = environment.create_local_runner()
    # Its CPU monitor opens files, and would crash a load that has used up its descriptors.
    runner.greenlet.kill()
    # Locust's own listener keeps rounded statistics that nobody reads and that grow with every second.
    environment.events.request = requests = EventHook()  # type: ignore[no-untyped-call]
    runner.start(user_count=1, spawn_rate=1)
    runner.spawning_greenlet.join()
    # A full collection would make sends late, most of all when a stalled server holds many connections.
    gc.freeze()
    gc.set_threshold(700, 10, _NEVER)
    gc.enable()

    zero = _handshake()
    if zero is None:
        return 0
    output = Output(_STDOUT, end)
    requests.add_listener(output.on_request)  # type: ignore[no-untyped-call]
    gevent.spawn(_read_to_the_end, _STDIN).link(lambda _: end(None))
    Users.zero.set(zero)

    reason = Users.ended.get()
    runner.quit()
    if reason:
        print(reason, file=sys.stderr)
    output.close()
    return GAVE_UP if reason else 0


def _handshake() -> float | None:
    """The timeline's zero, or None if the parent has gone."""
    try:
        os.write(_STDOUT, READY)
    except ConnectionError:
        return None
    line = sys.stdin.buffer.readline()
    return float(line) if line.endswith(b"\n") else None


def _read_to_the_end(fd: int) -> None:
    while True:
        wait_read(fd)
        if not os.read(fd, 4096):
            return


class _RaiseErrors(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        raise RuntimeError(record.getMessage())


def _make_every_error_fatal() -> None:
    """Left alone, gevent prints an exception and Locust logs it, and both carry on with results missing."""
    hub: Any = gevent.get_hub()
    hub.SYSTEM_ERROR = (BaseException,)
    logging.getLogger().addHandler(_RaiseErrors(logging.ERROR))
