"""Runs one locustfile's job on a Locust runner."""

import gc
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

import gevent
from locust.runners import STATE_CLEANUP, STATE_STOPPED

from chaos.load.job import Job
from chaos.load.locustfile.capture import Capture
from chaos.load.locustfile.guard import Guard
from chaos.load.locustfile.ledger import Ledger
from chaos.load.locustfile.names import Names
from chaos.load.locustfile.route import route
from chaos.load.locustfile.script import describe, prepare
from chaos.load.locustfile.watchdog import Watchdog
from chaos.load.parent import Parent
from chaos.load.tls import checked_tls
from chaos.spec.errors import InputError

_STEP = 0.02
# For on_stop and the file's last listeners, after the last result.
_TEARDOWN_SECONDS = 10.0


def main() -> int:
    return Parent().serve(_run)


def _run(parent: Parent, job: Job) -> str | None:
    path = job.load.locustfile
    assert path is not None
    checked_tls(job)
    names = Names(job.names_file)
    guard = Guard([job.address, *job.allowed_hosts])
    guard.install()
    capture = Capture(parent.end)
    # A full collection that had to walk Locust itself would show as lateness.
    gc.freeze()
    gc.enable()
    try:
        environment = prepare(job, path, route(job))
    except InputError:
        if not guard.refusal:
            raise
    started = None if guard.refusal else parent.handshake()
    if started is None:
        return guard.refusal

    zero, output = started
    watchdog = Watchdog(
        parent.input.fileno(),
        zero + job.duration + job.load.timeout + _TEARDOWN_SECONDS,
        f"{path}: it kept the load's process from running: a task or listener computes or blocks for ever.",
    )
    ledger = capture.ledger = Ledger(job, names, zero, output)
    parent.on_change.append(lambda changed: setattr(ledger, "end", zero + changed.duration))
    users = _Users(environment, path, parent, guard)
    try:
        users.play(zero, lambda: ledger.end)
    except SystemExit as error:
        parent.end(f"the locustfile ended the load early. {describe(error, path)}")
    if parent.ended.ready():
        watchdog.hurry()
    capture.close(environment.runner.user_greenlets)  # type: ignore[union-attr]
    if users.error and not ledger.recorded:
        parent.end(f"the locustfile made no request, because its tasks raised. {users.error}")
    watchdog.reason = guard.refusal or parent.ended.value
    with suppress(SystemExit):
        users.tear_down()
    watchdog.reason = guard.refusal or watchdog.reason
    return watchdog.reason


class _Users:
    """Starts and stops the file's users, and ends the load if they stop by themselves."""

    def __init__(self, environment: Any, path: str, parent: Parent, guard: Guard) -> None:
        self._environment = environment
        self._runner = environment.runner
        self._path = path
        self._parent = parent
        self._guard = guard
        self._quitting = gevent.Greenlet(self._runner.quit)
        self.error: str | None = None
        """The last exception in a user's task."""
        environment.events.user_error.add_listener(self._on_error)

    def play(self, zero: float, end: Callable[[], float]) -> None:
        while self._wait_towards(zero):
            pass
        if not self._parent.ended.ready():
            self._start()
        while self._wait_towards(end()):
            if problem := self._problem():
                self._parent.end(problem)
        if not self._parent.ended.ready():
            self._quitting.start()
        last = end() + self._environment.stop_timeout
        while not self._quitting.ready() and self._wait_towards(last):
            pass

    def tear_down(self) -> None:
        self._environment.stop_timeout = 0
        for greenlet in list(self._runner.user_greenlets):
            greenlet.kill(block=False)
        self._quitting.start()
        self._quitting.join()
        self._environment.events.quitting.fire(environment=self._environment, reverse=True)
        self._environment.events.quit.fire(exit_code=0)

    def _start(self) -> None:
        # Timers count from the loop's own clock, which stood still during the handshake.
        gevent.get_hub().loop.update_now()
        if self._environment.shape_class:
            self._runner.start_shape()
        else:
            options = self._environment.parsed_options
            self._runner.start(options.num_users, options.spawn_rate)

    def _wait_towards(self, moment: float) -> bool:
        """Waits one step. False once the moment has come or the load has ended."""
        self._parent.ended.wait(min(max(moment - monotonic(), 0), _STEP))
        if self._guard.refusal:
            self._parent.end(self._guard.refusal)
        return monotonic() < moment and not self._parent.ended.ready()

    def _problem(self) -> str | None:
        runner, spawning = self._runner, self._runner.spawning_greenlet
        for greenlet in (spawning, runner.shape_greenlet):
            if greenlet is not None and greenlet.exception:
                return (
                    f"the locustfile's users could not be started. {describe(greenlet.exception, self._path)}"
                )
        if runner.state in (STATE_CLEANUP, STATE_STOPPED):
            return (
                "the locustfile stopped Locust before the end, by its shape or by quitting. "
                "Shorten `duration`, or let it run longer."
            )
        if spawning is not None and spawning.ready() and runner.target_user_count and not runner.user_count:
            return f"all the locustfile's users stopped before the end. {self.error or ''}".strip()
        return None

    def _on_error(self, exception: BaseException, **_: object) -> None:
        self.error = describe(exception, self._path)
