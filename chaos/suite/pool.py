"""Carries out runs in worker processes, several at a time."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Literal

import psutil

from chaos.runtime.journal import guardians_of
from chaos.runtime.process.capacity import meshes_to_start, pods_side_by_side
from chaos.runtime.process.processes import LOG_TAIL_LINES, is_alive, python_module
from chaos.suite.claims import can_join
from chaos.suite.digest import drill_digest
from chaos.suite.messages import Assignment, Done, Stop, Turn, TurnOver, Unplannable, WantsTurn
from chaos.suite.options import Options
from chaos.suite.request import Ending, RunRequest, not_run
from chaos.suite.transcript import Transcript

# How long the guardian of a worker that died is given to undo its faults and see containers healthy again.
_GUARDIAN_SECONDS = 180.0


class _Worker:
    def __init__(self, number: int, order: RunRequest, options: Options, folder: Path) -> None:
        self.number, self.order = number, order
        self.state: Literal["starting", "playing", "waiting"] = "starting"
        self.is_connected = True
        self._done: Done | None = None
        self._guardians: list[psutil.Process] = []
        self._give_up_at = 0.0
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        (its_in, our_out), (our_in, its_out) = os.pipe(), os.pipe()
        self.incoming = Connection(our_in, writable=False)
        self._outgoing = Connection(our_out, readable=False)
        try:
            # In a session of its own: a kill of our whole group must leave it to wind up.
            self._process = subprocess.Popen(
                python_module("chaos.suite.worker", str(its_in), str(its_out), str(os.getpid())),
                stdin=subprocess.DEVNULL,
                stdout=self._log,
                stderr=self._log,
                pass_fds=(its_in, its_out),
                start_new_session=True,
                cwd=folder,
            )
        finally:
            os.close(its_in)
            os.close(its_out)
        self.send(
            Assignment(
                folder / order.drill.path, order.set, order.baseline, options, drill_digest(order.drill)
            )
        )

    def send(self, message: object) -> None:
        with suppress(BrokenPipeError):
            self._outgoing.send(message)

    def receive(self) -> None:
        try:
            message = self.incoming.recv()
        except (EOFError, OSError):
            self.is_connected, self._give_up_at = False, time.monotonic() + _GUARDIAN_SECONDS
            self._guardians = guardians_of(self._process.pid)
            return
        match message:
            case WantsTurn():
                self.state = "waiting"
            case TurnOver():
                self.state = "playing"
            case Unplannable(why):
                self._done = Done(Ending(not_run(self.order.manifest, why), was_refused=True), Transcript())
            case Done():
                self._done = message

    @property
    def is_over(self) -> bool:
        """If it died, not before its guardian has finished: the next run may be on the same system."""
        if self.is_connected:
            return False
        return (
            bool(self._done) or time.monotonic() > self._give_up_at or not any(map(is_alive, self._guardians))
        )

    def hang_up(self) -> None:
        """It then winds up by itself, within seconds."""
        self.incoming.close()
        self._outgoing.close()

    def reaped(self) -> Done:
        self.hang_up()
        code = self._process.wait()
        with self._log:
            self._log.seek(0)
            said = self._log.read().decode(errors="replace").splitlines()[-LOG_TAIL_LINES:]
        why = "\n".join([f"The process that ran it died unasked (exit code {code}).", *said])
        return self._done or Done(Ending(not_run(self.order.manifest, why)), Transcript())


class Pool:
    def __init__(
        self,
        orders: Sequence[RunRequest],
        options: Options,
        started: Callable[[int], None],
        ended: Callable[[int, Done], None],
        is_wanted: Callable[[int], bool] = lambda _: True,
    ) -> None:
        """The callbacks are given the index of an order. One that is no longer wanted is never started."""
        self._is_wanted = is_wanted
        # May be lowered as it runs.
        self.jobs = options.jobs
        self._waiting = dict(enumerate(orders))
        self._options, self._started, self._ended = options, started, ended
        self._workers: list[_Worker] = []
        self._room, self._folder = pods_side_by_side(), Path.cwd()

    def run(self, interrupted_by: Callable[[], str | None]) -> None:
        """Returns, or raises, only when no worker is left."""
        by = None
        try:
            while (self._waiting or self._workers) and not (by := interrupted_by()):
                self._give_turns()
                self._listen()
        except BaseException as error:
            by = type(error).__name__
            raise
        finally:
            self._stop(by or "")

    def _stop(self, by: str) -> None:
        try:
            for worker in self._workers:
                worker.send(Stop(by))
            while self._workers:
                self._listen()
        finally:
            # Only after a second Ctrl-C, or a callback that raises again.
            for worker in self._workers:
                worker.hang_up()
            for worker in self._workers:
                worker.reaped()

    def _give_turns(self) -> None:
        turns = meshes_to_start()
        while sum(worker.state == "starting" for worker in self._workers) < turns:
            if worker := next((each for each in self._workers if each.state == "waiting"), None):
                worker.state = "starting"
                worker.send(Turn())
            elif (number := self._next()) is not None:
                self._workers.append(_Worker(number, self._waiting.pop(number), self._options, self._folder))
                self._started(number)
            else:
                return

    def _next(self) -> int | None:
        self._waiting = {n: order for n, order in self._waiting.items() if self._is_wanted(n)}
        running = [worker.order.drill for worker in self._workers]
        if len(running) >= self.jobs:
            return None
        return next(
            (n for n, order in self._waiting.items() if can_join(order.drill, running, self._room)), None
        )

    def _listen(self) -> None:
        ready = wait([worker.incoming for worker in self._workers if worker.is_connected], 0.1)
        for worker in list(self._workers):
            if worker.incoming in ready:
                worker.receive()
            if worker.is_over:
                self._workers.remove(worker)
                self._ended(worker.number, worker.reaped())
