"""The built-in load. It is an open loop: it sends on schedule, whatever the server does."""

import gc
import logging
from collections.abc import Callable, Iterator
from time import monotonic
from typing import TYPE_CHECKING, Any, NamedTuple

import gevent
from gevent.event import AsyncResult
from locust import User, task
from locust.env import Environment
from locust.exception import StopUser
from locust.runners import LocalRunner

from chaos.client.pool import Callback
from chaos.load.channel import JobChannel
from chaos.load.http1 import HttpSender
from chaos.load.pacer import MOST_SECONDS_BEHIND, Pacer
from chaos.load.schedule import Arrival, arrivals

if TYPE_CHECKING:
    from chaos.load.workers.master import MasterChannel

_NEVER = 2**31 - 1
# sleep(0) would only run other greenlets. Any real wait polls the sockets too.
_ONE_POLL = 1e-9
_DRAIN_STEP = 0.01
_READ, _WRITE = 1, 2


def lead_workers(channel: "MasterChannel") -> str | None:
    channel.create_runner(Environment())
    return channel.collect() if channel.wait_for_start() else None


def send_load(channel: JobChannel) -> str | None:
    """Returns the reason if the load gave up."""
    sender = HttpSender(channel.job, _GeventLoop())
    zero: Any = AsyncResult()

    class OpenLoopUser(User):
        """Stands for all users. It fires no request event, since Locust's statistics are rounded and never read."""

        @task
        def send_on_schedule(self) -> None:
            if behind := pacer.run(zero.get()) or _drain(sender):
                channel.end(
                    f"the load fell {behind:.1f}s behind its schedule. "
                    "Lower the rate, or run it on a machine that is less busy."
                )
            else:
                channel.end(None)
            raise StopUser

        def on_stop(self) -> Any:
            sender.client.abandon()

    def own_share(sent: int) -> Iterator[Arrival]:
        job, worker = channel.job, runner.worker_index
        return arrivals(job.load, job.duration, job.seed, worker, job.workers, skip=sent * job.workers)

    runner = channel.create_runner(Environment(user_classes=[OpenLoopUser], catch_exceptions=False))
    if isinstance(runner, LocalRunner):
        # Its CPU monitor opens files, and would crash a load that has used up its file descriptors.
        runner.greenlet.kill()
    pacer = Pacer(own_share(0), sender.send)
    channel.on_change = lambda: pacer.follow(own_share(pacer.sent))
    runner.spawn_users({OpenLoopUser.__name__: 1})
    # A full collection would make requests late, most of all when a stalled server holds many connections.
    gc.freeze()
    gc.set_threshold(700, 10, _NEVER)
    gc.enable()

    if not (started := channel.wait_for_start()):
        return None
    moment, writer = started
    sender.record = writer.write
    zero.set(moment)

    reason = channel.ended.get()
    runner.quit()
    writer.close()
    return reason


def _drain(sender: HttpSender) -> float:
    """Returns 0 once all requests have ended. If it gives up, it returns how many seconds it was behind."""
    moment = monotonic()
    while sender.client.busy:
        moment += _DRAIN_STEP
        gevent.sleep(max(moment - monotonic(), _ONE_POLL))
        # A pause of this process must not be mistaken for a slow server, even after the last request was sent.
        if (lateness := monotonic() - moment) > MOST_SECONDS_BEHIND:
            return lateness
    return 0.0


class _RaiseErrors(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        raise RuntimeError(record.getMessage())


def make_every_error_fatal() -> None:
    """By default gevent prints an exception and Locust logs it, and both continue with results missing."""
    hub: Any = gevent.get_hub()
    hub.SYSTEM_ERROR = (BaseException,)
    logging.getLogger().addHandler(_RaiseErrors(logging.ERROR))


class _GeventTimer(NamedTuple):
    cancel: Callable[[], None]


class _GeventLoop:
    """Gives gevent's event loop the methods of asyncio's that the client uses."""

    def __init__(self) -> None:
        self._loop: Any = gevent.get_hub().loop
        self._watchers: dict[tuple[int, int], Any] = {}

    def _watch(self, fd: int, event: int, callback: Callback) -> None:
        self._watchers[fd, event] = watcher = self._loop.io(fd, event)
        watcher.start(callback)

    def add_reader(self, fd: int, callback: Callback) -> None:
        self._watch(fd, _READ, callback)

    def add_writer(self, fd: int, callback: Callback) -> None:
        self._watch(fd, _WRITE, callback)

    def remove_reader(self, fd: int) -> None:
        self._watchers.pop((fd, _READ)).close()

    def remove_writer(self, fd: int) -> None:
        self._watchers.pop((fd, _WRITE)).close()

    def call_later(self, delay: float, callback: Callback) -> _GeventTimer:
        timer = self._loop.timer(delay)
        timer.start(callback, update=True)
        return _GeventTimer(timer.close)
