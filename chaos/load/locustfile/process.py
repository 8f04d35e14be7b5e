"""Runs one locustfile's job on a Locust runner."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from locust.runners import WorkerRunner

from chaos.client.tls import checked_tls
from chaos.load.job import TEARDOWN_SECONDS, Job
from chaos.load.locustfile.capture import Capture
from chaos.load.locustfile.destinations import Destinations
from chaos.load.locustfile.exceptions import Exceptions, raised_in
from chaos.load.locustfile.guard import Guard
from chaos.load.locustfile.ledger import Ledger
from chaos.load.locustfile.names import Names
from chaos.load.locustfile.route import route
from chaos.load.locustfile.script import in_full, prepare
from chaos.load.locustfile.users import Users
from chaos.load.locustfile.watchdog import Watchdog
from chaos.load.parent import Parent
from chaos.recording.locustfile import LocustfileReport, RaisedException, SuspectRequests
from chaos.recording.locustfile_digest import FilesRead
from chaos.spec.errors import InputError

if TYPE_CHECKING:
    from chaos.load.workers.master import Master

_HOGGED = "it kept the load's process from running: a task or listener computes or blocks for ever."


def send_load(parent: Parent, job: Job) -> str | None:
    file = _File(parent, job, Names(job.names_file, job.checked_names, job.not_secret))
    started = None if file.guard.refusal else parent.handshake(file.names.listed)
    if started is None:
        return file.guard.refusal
    zero, output = started
    # Only now, since a connection that the file made and closed on import is no part of the load.
    file.destinations.install()
    ledger = file.capture.ledger = Ledger(job, file.names, file.destinations, zero, output)
    parent.on_change.append(lambda changed: setattr(ledger, "end", zero + changed.duration))
    file.play(zero, drain=True)
    # A master that is stopped waits only for the last results, so this has to come before them.
    file.publish()
    file.capture.close(file.environment.runner.user_greenlets)
    return file.tear_down(parent.ended.value)


def lead_workers(master: "Master", job: Job) -> str | None:
    file = _File(master, job, Names(None))
    started = None if file.guard.refusal else master.handshake()
    if started is None:
        return file.guard.refusal
    file.play(started[0], drain=False)
    file.users.stop_spawning()
    return file.tear_down(master.collect())


class _File:
    """The locustfile, imported under guard."""

    def __init__(self, parent: Parent, job: Job, names: Names) -> None:
        assert job.load.locustfile is not None
        self._parent, self._job, self._path = parent, job, str(Path(job.load.locustfile).absolute())
        parent.on_change.append(lambda changed: setattr(self, "_job", changed))
        checked_tls(job.tls_name, job.ca_file, (job.address, job.port))
        self.names, self.destinations = names, Destinations(job, names)
        self._exceptions = Exceptions(self._path)
        self.capture = Capture(parent.end, self._exceptions, self.destinations)
        self.guard = Guard([job.address, *job.allowed_hosts])
        self.guard.install()
        self._exceptions.install()
        self._watchdog = Watchdog(parent, f"{self._path}: the load was stopped before the file was ready.")
        # The fields of the report that are known only at certain steps.
        self._outcome: dict[str, Any] = {}
        # Building these on first use would show as lateness.
        for model in (RaisedException, SuspectRequests, LocustfileReport):
            model.model_rebuild()
        # A full collection that had to walk Locust itself would show as lateness.
        gc.freeze()
        gc.enable()
        self._files = FilesRead(self._path)
        try:
            self.environment: Any = prepare(job, self._path, route(job), parent.create_runner)
            for raised in self._exceptions.counted():
                raise InputError(in_full(raised, self._path))
        except InputError:
            if not self.guard.refusal:
                raise

    def play(self, zero: float, drain: bool) -> None:
        parent, path = self._parent, self._path
        self._watchdog.reason = f"{path}: {_HOGGED}"
        self._watchdog.end_by(zero + self._job.duration + self._job.load.timeout + TEARDOWN_SECONDS)
        self.users = Users(self.environment, path, parent, self.guard)
        self._exceptions.on_new_kind = self.publish
        try:
            self.users.play(zero, lambda: zero + self._job.duration)
            if drain:
                self.users.drain(zero + self._job.duration)
        except SystemExit as error:
            parent.end(f"the locustfile ended the load early. {raised_in(path, error)}")
        if parent.ended.ready():
            self._watchdog.hurry()

    def tear_down(self, reason: str | None) -> str | None:
        """Returns why the load fell short: for this reason, or for one of the guard's."""
        watchdog, environment = self._watchdog, self.environment
        watchdog.reason = self.guard.refusal or reason
        # The watchdog may end the process at any step, so each is published before it begins.
        self.publish(gave_up=watchdog.reason, quitting_is_pending=_has_quitting_listener(environment))
        with self._taking_exit_code():
            self.users.stop()
        before_quitting = self._exit_code()
        self.publish()
        with self._taking_exit_code():
            environment.events.quitting.fire(environment=environment, reverse=True)
        if isinstance(environment.runner, WorkerRunner):
            self._outcome |= {"exit_code": before_quitting, "worker_exit_code": self._exit_code()}
        self.publish(quitting_is_pending=False)
        with self._taking_exit_code():
            environment.events.quit.fire(exit_code=self._exit_code())
        watchdog.reason = self.guard.refusal or watchdog.reason
        self.publish(gave_up=watchdog.reason)
        return watchdog.reason

    def publish(self, **outcome: object) -> None:
        self._outcome |= outcome
        fields: dict[str, Any] = {
            "exceptions": self._exceptions.counted(),
            "doubted": self.names.doubted(),
            "expected_logins": sorted(self.destinations.expected_logins),
            "connected": self.destinations.connected,
            "files_read": sorted(self._files.hashes),
            "exit_code": self._exit_code(),
            "quit_early": self.users.quit_early,
        }
        self._parent.publish(self._job, LocustfileReport(**fields | self._outcome))

    def _exit_code(self) -> int:
        """As Python reads the argument of `sys.exit`."""
        code = self.environment.process_exit_code
        return int(code) if isinstance(code, int) else int(code is not None)

    @contextmanager
    def _taking_exit_code(self) -> Iterator[None]:
        """A listener that calls `sys.exit` sets Locust's exit code too."""
        try:
            yield
        except SystemExit as exiting:
            self.environment.process_exit_code = exiting.code


def _has_quitting_listener(environment: Any) -> bool:
    modules = (getattr(each, "__module__", None) or "" for each in environment.events.quitting._handlers)
    return any(not module.startswith("locust.") for module in modules)
