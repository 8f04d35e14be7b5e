"""Runs a locustfile on a Locust runner, from its import to its last listener, and reports what it did."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

import gevent
from locust.runners import STATE_CLEANUP, STATE_STOPPED, STATE_STOPPING, MasterRunner, WorkerRunner

from chaos.client.tls import checked_tls
from chaos.load.channel import JobChannel
from chaos.load.job import TEARDOWN_SECONDS
from chaos.load.locustfile.client_setup import point_clients_at_target
from chaos.load.locustfile.destinations import Destinations
from chaos.load.locustfile.exceptions import ExceptionCounter, raised_in
from chaos.load.locustfile.host_guard import HostGuard
from chaos.load.locustfile.loader import load_environment, with_full_path
from chaos.load.locustfile.request_hooks import RequestHooks
from chaos.load.locustfile.request_tracker import RequestTracker
from chaos.load.locustfile.watchdog import Watchdog
from chaos.recording.locustfile import LocustfileReport, RaisedException, SuspectRequests
from chaos.recording.locustfile_digest import FilesRead
from chaos.spec.errors import InputError

if TYPE_CHECKING:
    from chaos.load.workers.master import MasterChannel

_STEP = 0.02
_BLOCKED = (
    "it kept the load's process from running: a task or listener is stuck in a loop or a blocking call."
)


def send_load(channel: JobChannel) -> str | None:
    """Returns the reason if the load gave up."""
    file = _LocustfileRun(channel)
    if file.guard.refusal or not (started := channel.wait_for_start()):
        return file.guard.refusal
    zero, writer = started
    # This comes only now, because a connection that the file made and closed on import is not part of the load.
    file.destinations.install()
    file.hooks.tracker = RequestTracker(channel.job, channel.names, file.destinations, zero, writer)
    file.run(zero, drain=True)
    # A master that is told to stop waits only for the last results, so the report has to come before them.
    file.publish()
    file.hooks.close(file.environment.runner.user_greenlets, zero + channel.job.duration)
    return file.tear_down(channel.ended.value)


def lead_workers(channel: "MasterChannel") -> str | None:
    file = _LocustfileRun(channel)
    if file.guard.refusal or not (started := channel.wait_for_start()):
        return file.guard.refusal
    file.run(started[0], drain=False)
    file.users.stop_spawning()
    return file.tear_down(channel.collect())


class _LocustfileRun:
    """One run of the locustfile. Creating it installs the hooks and the host guard, and then imports the file."""

    def __init__(self, channel: JobChannel) -> None:
        job = channel.job
        assert job.load.locustfile is not None
        self._channel, self._path = channel, str(Path(job.load.locustfile).absolute())
        self.destinations = Destinations(job, channel.names)
        checked_tls(job.tls_name, job.ca_file, (job.address, job.port))
        self._exceptions = ExceptionCounter(self._path)
        self.hooks = RequestHooks(channel.end, self._exceptions, self.destinations)
        self.guard = HostGuard([job.address, *job.allowed_hosts])
        self.guard.install()
        self._exceptions.install()
        self._watchdog = Watchdog(channel, f"{self._path}: the load was stopped before the file was ready.")
        # These fields of the report become known during the teardown.
        self._final_fields: dict[str, Any] = {}
        # If pydantic built these models on first use, it would make requests late.
        for model in (RaisedException, SuspectRequests, LocustfileReport):
            model.model_rebuild()
        # A full garbage collection that had to visit all of Locust's objects would make requests late.
        gc.freeze()
        gc.enable()
        self._files = FilesRead(self._path)
        try:
            self.environment: Any = load_environment(
                job, self._path, point_clients_at_target(job), channel.create_runner
            )
            for raised in self._exceptions.counted():
                raise InputError(with_full_path(raised, self._path))
        except InputError:
            if not self.guard.refusal:
                raise

    def run(self, zero: float, drain: bool) -> None:
        channel, path = self._channel, self._path
        self._watchdog.reason = f"{path}: {_BLOCKED}"
        self._watchdog.end_by(zero + channel.job.duration + channel.job.load.timeout + TEARDOWN_SECONDS)
        self.users = _UserSupervisor(self.environment, path, channel, self.guard)
        self._exceptions.on_new_kind = self.publish
        try:
            self.users.run(zero)
            if drain:
                self.users.drain(zero + channel.job.duration)
        except SystemExit as error:
            channel.end(f"the locustfile ended the load early. {raised_in(path, error)}")
        if channel.ended.ready():
            self._watchdog.end_soon()

    def tear_down(self, reason: str | None) -> str | None:
        """Returns why the load gave up. A refusal by the host guard takes priority over `reason`."""
        watchdog, environment = self._watchdog, self.environment
        watchdog.reason = self.guard.refusal or reason
        # The watchdog may end the process at any step, so the report is published before each.
        self.publish(gave_up=watchdog.reason, quitting_is_pending=_has_quitting_listener(environment))
        with self._catching_exit():
            self.users.stop()
        before_quitting = self._exit_code()
        self.publish()
        with self._catching_exit():
            environment.events.quitting.fire(environment=environment, reverse=True)
        if isinstance(environment.runner, WorkerRunner):
            self._final_fields |= {"exit_code": before_quitting, "worker_exit_code": self._exit_code()}
        self.publish(quitting_is_pending=False)
        with self._catching_exit():
            environment.events.quit.fire(exit_code=self._exit_code())
        watchdog.reason = self.guard.refusal or watchdog.reason
        self.publish(gave_up=watchdog.reason)
        return watchdog.reason

    def publish(self, **final_fields: object) -> None:
        self._final_fields |= final_fields
        fields: dict[str, Any] = {
            "exceptions": self._exceptions.counted(),
            "doubted": self._channel.names.suspects(),
            "expected_logins": sorted(self.destinations.expected_logins),
            "connected": self.destinations.connected,
            "files_read": sorted(self._files.hashes),
            "exit_code": self._exit_code(),
            "quit_early": self.users.quit_early,
        }
        self._channel.publish(LocustfileReport(**fields | self._final_fields))

    def _exit_code(self) -> int:
        """Interprets Locust's `process_exit_code` as Python interprets the argument of `sys.exit`."""
        code = self.environment.process_exit_code
        return int(code) if isinstance(code, int) else int(code is not None)

    @contextmanager
    def _catching_exit(self) -> Iterator[None]:
        """A listener that calls `sys.exit` sets Locust's exit code too."""
        try:
            yield
        except SystemExit as exiting:
            self.environment.process_exit_code = exiting.code


def _has_quitting_listener(environment: Any) -> bool:
    modules = (getattr(each, "__module__", None) or "" for each in environment.events.quitting._handlers)
    return any(not module.startswith("locust.") for module in modules)


class _UserSupervisor:
    """Starts and stops the file's users, and ends the load if they stop by themselves."""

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
                "the locustfile stopped Locust before the end: its LoadTestShape ended, or it quit the runner. "
                "Shorten `duration`, or let it run longer."
            )
        # A master's count of users is only as recent as its workers' reports, so each worker checks its own.
        if isinstance(runner, MasterRunner):
            return None
        if spawning is not None and spawning.ready() and runner.target_user_count and not runner.user_count:
            return "all the locustfile's users stopped before the end."
        return None
