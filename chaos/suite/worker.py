"""The process that does one run for the pool, so that the run's sampler has an interpreter to itself."""

import io
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from pydantic import BaseModel

from chaos.run.clock import Interruption, catching_signals
from chaos.run.progress import Progress, RecordingStarted, Status
from chaos.run.record import RunContext
from chaos.runtime.undo.cleanup import clean_up
from chaos.spec.errors import InputError
from chaos.spec.without_gc import without_gc
from chaos.suite.pool import Stop, WorkerState
from chaos.suite.runner import run_request

# How long a worker has to stop after its parent has gone. After that, its guardian undoes the faults.
_ORPHAN_SECONDS = 2.5


class PlanUnpickler(pickle.Unpickler):
    """Builds each model that the plan uses. Models are built on first use, and unpickling does not count."""

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        if isinstance(found, type) and issubclass(found, BaseModel):
            found.model_rebuild()
        return found


class _PoolConnection:
    """Collects the run's progress events, and asks the pool before it starts each mesh."""

    def __init__(self, outgoing: Connection, interruption: Interruption) -> None:
        # They are sent at the end, because a full pipe must not delay the timeline.
        self.events: list[Progress] = []
        self._outgoing, self._interruption = outgoing, interruption
        self._next_status = 0
        self._may_start = threading.Event()
        self._may_start.set()

    def send(self, message: WorkerState | list[Progress]) -> None:
        with suppress(BrokenPipeError):
            self._outgoing.send(message)

    def listen(self, incoming: Connection, parent: int) -> None:
        # The pipe may stay open after the parent has gone, because the processes that it forked hold it too.
        with suppress(EOFError, OSError):
            while os.getppid() == parent:
                if not incoming.poll(0.25):
                    continue
                if isinstance(message := incoming.recv(), Stop):
                    self._interruption.by = self._interruption.by or message.by
                else:
                    self._may_start.set()
        self._interruption.by = self._interruption.by or "the end of the process that asked for it"
        time.sleep(_ORPHAN_SECONDS)
        os.kill(os.getpid(), signal.SIGKILL)

    def collect(self, event: Progress) -> None:
        if isinstance(event, RecordingStarted):
            self._wait_until_allowed_to_start()
            self._next_status = 0
        elif isinstance(event, Status):
            if self._may_start.is_set():
                self._may_start.clear()
                self.send("running")
            # One status a second is enough for a log.
            if event.t < self._next_status:
                return
            self._next_status = int(event.t) + 1
        self.events.append(event)

    def _wait_until_allowed_to_start(self) -> None:
        if not self._may_start.is_set():
            self.send("waiting")
        while not self._may_start.wait(0.05) and not self._interruption.by:
            pass
        if self._interruption.by:
            raise InputError(f"Interrupted by {self._interruption.by} before it started.")


def main(reading: int, writing: int, parent: int) -> None:
    with catching_signals() as interruption:
        incoming = Connection(reading, writable=False)
        pool = _PoolConnection(Connection(writing, readable=False), interruption)
        assignment = incoming.recv_bytes()
        threading.Thread(target=pool.listen, args=(incoming, parent), daemon=True).start()
        with without_gc():
            index, request, options = PlanUnpickler(io.BytesIO(assignment)).load()
        if not request.manifest.capabilities.owns_mesh:
            # The previous run on this system may have been killed together with its guardian.
            clean_up(containers=False)
        ended = run_request(index, request, RunContext(options, pool.collect, interruption))
        pool.send([*pool.events, ended])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
