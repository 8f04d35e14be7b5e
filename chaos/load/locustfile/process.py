"""Runs one locustfile's job on a Locust runner."""

import gc
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from chaos.load.handshake import checked_tls
from chaos.load.job import TEARDOWN_SECONDS, Job
from chaos.load.locustfile.capture import Capture
from chaos.load.locustfile.guard import Guard
from chaos.load.locustfile.ledger import Ledger
from chaos.load.locustfile.names import Names
from chaos.load.locustfile.route import route
from chaos.load.locustfile.script import describe, prepare
from chaos.load.locustfile.users import Users
from chaos.load.locustfile.watchdog import Watchdog
from chaos.load.parent import Parent
from chaos.load.roles import serve
from chaos.spec.errors import InputError

if TYPE_CHECKING:
    from chaos.load.workers.master import Master

_HOGGED = "it kept the load's process from running: a task or listener computes or blocks for ever."


def main() -> int:
    return serve(_send, _direct)


def _send(parent: Parent, job: Job) -> str | None:
    names, capture = Names(job.names_file), Capture(parent.end)
    file = _File(parent, job)
    started = None if file.guard.refusal else parent.handshake(names.listed)
    if started is None:
        return file.guard.refusal
    zero, output = started
    ledger = capture.ledger = Ledger(job, names, zero, output)
    parent.on_change.append(lambda changed: setattr(ledger, "end", zero + changed.duration))
    file.play(zero, drain=True)
    capture.close(file.environment.runner.user_greenlets)
    if file.users.error and not ledger.recorded:
        parent.end(f"the locustfile made no request, because its tasks raised. {file.users.error}")
    return file.tear_down(parent.ended.value)


def _direct(master: "Master", job: Job) -> str | None:
    file = _File(master, job)
    started = None if file.guard.refusal else master.handshake()
    if started is None:
        return file.guard.refusal
    file.play(started[0], drain=False)
    file.users.stop_spawning()
    return file.tear_down(master.collect())


class _File:
    """The locustfile, imported under guard."""

    def __init__(self, parent: Parent, job: Job) -> None:
        assert job.load.locustfile is not None
        self._parent, self._job, self._path = parent, job, job.load.locustfile
        parent.on_change.append(lambda changed: setattr(self, "_job", changed))
        checked_tls(job)
        self.guard = Guard([job.address, *job.allowed_hosts])
        self.guard.install()
        self._watchdog = Watchdog(parent, f"{self._path}: the load was stopped before the file was ready.")
        # A full collection that had to walk Locust itself would show as lateness.
        gc.freeze()
        gc.enable()
        try:
            self.environment: Any = prepare(job, self._path, route(job), parent.create_runner)
        except InputError:
            if not self.guard.refusal:
                raise

    def play(self, zero: float, drain: bool) -> None:
        parent, path = self._parent, self._path
        self._watchdog.reason = f"{path}: {_HOGGED}"
        self._watchdog.end_by(zero + self._job.duration + self._job.load.timeout + TEARDOWN_SECONDS)
        self.users = Users(self.environment, path, parent, self.guard)
        try:
            self.users.play(zero, lambda: zero + self._job.duration)
            if drain:
                self.users.drain(zero + self._job.duration)
        except SystemExit as error:
            parent.end(f"the locustfile ended the load early. {describe(error, path)}")
        if parent.ended.ready():
            self._watchdog.hurry()

    def tear_down(self, reason: str | None) -> str | None:
        """Returns why the load fell short: for this reason, or for one of the guard's."""
        watchdog = self._watchdog
        watchdog.reason = self.guard.refusal or reason
        with suppress(SystemExit):
            self.users.tear_down()
        watchdog.reason = self.guard.refusal or watchdog.reason
        return watchdog.reason
