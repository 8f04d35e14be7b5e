"""Starts and stops a locustfile's users, and ends the load if they stop by themselves."""

from time import monotonic
from typing import Any

import gevent
from locust.runners import STATE_CLEANUP, STATE_STOPPED, STATE_STOPPING, MasterRunner, WorkerRunner

from chaos.load.channel import JobChannel
from chaos.load.locustfile.exceptions import raised_in
from chaos.load.locustfile.host_guard import HostGuard

_STEP = 0.02


class UserSupervisor:
    def __init__(self, environment: Any, path: str, channel: JobChannel, guard: HostGuard) -> None:
        self._environment = environment
        self._runner = environment.runner
        self._path = path
        self._channel = channel
        self._guard = guard
        self._quitting = gevent.Greenlet(self._runner.quit)
        self.quit_early = False

    def run(self, zero: float) -> None:
        while self._wait_towards(zero):
            pass
        if not self._channel.ended.ready():
            self._start()
        while self._wait_towards(zero + self._channel.job.duration):
            if problem := self._problem():
                self._channel.end(problem)

    def stop_spawning(self) -> None:
        for greenlet in (self._runner.shape_greenlet, self._runner.spawning_greenlet):
            if greenlet is not None:
                greenlet.kill()

    def drain(self, end: float) -> None:
        if not self._channel.ended.ready():
            self._quitting.start()
        last = end + self._environment.stop_timeout
        while not self._quitting.ready() and self._wait_towards(last):
            pass

    def stop(self) -> None:
        self._environment.stop_timeout = 0
        for greenlet in list(self._runner.user_greenlets):
            greenlet.kill(block=False)
        self._quitting.start()
        self._quitting.join()
        if isinstance(self._runner, WorkerRunner):
            # The master's `quitting` listeners read the statistics, and workers send those only every 3 s.
            self._runner._send_stats()

    def _start(self) -> None:
        # Timers count from the loop's own clock, which stood still while the load waited for its start.
        gevent.get_hub().loop.update_now()
        runner, options = self._runner, self._environment.parsed_options
        if isinstance(runner, WorkerRunner):
            # The master tells a worker which users to start.
            return
        if self._environment.shape_class:
            runner.start_shape()
        elif isinstance(runner, MasterRunner):
            runner.spawning_greenlet = gevent.spawn(runner.start, options.num_users, options.spawn_rate)
        else:
            runner.start(options.num_users, options.spawn_rate)

    def _wait_towards(self, moment: float) -> bool:
        """Waits one short step. Returns False once the moment has come or the load has ended."""
        self._channel.ended.wait(min(max(moment - monotonic(), 0), _STEP))
        if self._guard.refusal:
            self._channel.end(self._guard.refusal)
        return monotonic() < moment and not self._channel.ended.ready()

    def _problem(self) -> str | None:
        runner, spawning = self._runner, self._runner.spawning_greenlet
        for greenlet in (spawning, runner.shape_greenlet):
            if greenlet is not None and greenlet.exception:
                return f"the locustfile's users could not be started. {raised_in(self._path, greenlet.exception)}"
        if runner.state in (STATE_CLEANUP, STATE_STOPPING, STATE_STOPPED):
            self.quit_early = True
            return (
                "the locustfile stopped Locust before the end, by its shape or by quitting. "
                "Shorten `duration`, or let it run longer."
            )
        # A master's count of users is only as recent as its workers' reports, so each worker checks its own.
        if isinstance(runner, MasterRunner):
            return None
        if spawning is not None and spawning.ready() and runner.target_user_count and not runner.user_count:
            return "all the locustfile's users stopped before the end."
        return None
