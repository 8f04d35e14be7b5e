"""The process that carries out one run for another, so that its sampler has an interpreter to itself."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path

from chaos.recording.events import Event
from chaos.recording.manifest import Manifest
from chaos.recording.result import Result
from chaos.run.clock import Interruption, noting_signals
from chaos.run.timeline import Status, Watcher
from chaos.spec.document import shown_path
from chaos.spec.errors import InputError
from chaos.spec.garbage import without_gc
from chaos.suite.digest import drill_digest
from chaos.suite.messages import Assignment, Done, Stop, TurnOver, Unplannable, WantsTurn
from chaos.suite.request import RunRequest, carry_out, plan
from chaos.suite.transcript import Transcript

# How long an orphan has to wind up. After that its guardian does the undoing.
_ORPHAN_SECONDS = 2.5


class _Parent:
    """The audience of this run, which is also asked for a turn to start each mesh."""

    _watcher: Watcher

    def __init__(self, outgoing: Connection, interruption: Interruption) -> None:
        self.transcript = Transcript()
        self._outgoing, self._interruption = outgoing, interruption
        self._has_turn = threading.Event()
        self._has_turn.set()

    def send(self, message: object) -> None:
        with suppress(BrokenPipeError):
            self._outgoing.send(message)

    def listen(self, incoming: Connection, parent: int) -> None:
        # The pipe alone would not do: whatever the parent forked holds it open too.
        with suppress(EOFError, OSError):
            while os.getppid() == parent:
                if not incoming.poll(0.25):
                    continue
                if isinstance(message := incoming.recv(), Stop):
                    self._interruption.by = self._interruption.by or message.by
                else:
                    self._has_turn.set()
        self._interruption.by = self._interruption.by or "the end of the process that asked for it"
        time.sleep(_ORPHAN_SECONDS)
        os.kill(os.getpid(), signal.SIGKILL)

    @contextmanager
    def watching(self, manifest: Manifest) -> Iterator[Watcher]:
        if not self._has_turn.is_set():
            self.send(WantsTurn())
        while not self._has_turn.wait(0.05) and not self._interruption.by:
            pass
        if self._interruption.by:
            raise InputError(f"Interrupted by {self._interruption.by} before it started.")
        with self.transcript.watching(manifest) as self._watcher:
            yield self

    def status(self, status: Status) -> None:
        if self._has_turn.is_set():
            self._has_turn.clear()
            self.send(TurnOver())
        self._watcher.status(status)

    def event(self, event: Event) -> None:
        self._watcher.event(event)

    def say(self, text: str) -> None:
        self._watcher.say(text)

    def judged(self, manifest: Manifest, result: Result) -> None:
        self.transcript.judged(manifest, result)

    def concluded(self, result: Result, folder: Path) -> None:
        self.transcript.concluded(result, folder)


def main(reading: int, writing: int, parent_id: int) -> None:
    with noting_signals() as interruption:
        incoming = Connection(reading, writable=False)
        parent = _Parent(Connection(writing, readable=False), interruption)
        task: Assignment = incoming.recv()
        threading.Thread(target=parent.listen, args=(incoming, parent_id), daemon=True).start()
        try:
            with without_gc():
                (drill,) = plan(str(task.path), task.set, task.options, lambda *_: None)
        except InputError as error:
            parent.send(Unplannable(str(error)))
            return
        if drill_digest(drill) != task.digest:
            why = f"{shown_path(task.path)}, or a file that it names, changed after it was checked. Run it again."
            parent.send(Unplannable(why))
            return
        ending = carry_out(RunRequest(drill, task.set, task.baseline), task.options, parent, interruption)
        parent.send(Done(ending, parent.transcript))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
