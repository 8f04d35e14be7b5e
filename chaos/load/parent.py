"""The load's end of the protocol in `job`."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import gevent
from gevent.event import AsyncResult
from gevent.socket import wait_read
from locust.env import Environment

from chaos.load.job import GAVE_UP, NOT_STARTED, READY, Job
from chaos.load.locustfile.names import Label
from chaos.load.output import Output, Sink
from chaos.recording.locustfile import LocustfileReport
from chaos.spec.errors import InputError

_STDIN, _STDOUT, _STDERR = 0, 1, 2


class Parent:
    """Takes stdin and stdout for itself, so that no other code can read the one or write to the other."""

    # How long it may take to end once it is told to.
    stop_seconds = 1.0

    def __init__(self) -> None:
        self.input, self._unread = os.dup(_STDIN), bytearray()
        self._results = os.dup(_STDOUT)
        with open(os.devnull, "rb") as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), _STDIN)
        os.dup2(_STDERR, _STDOUT)
        sys.stdout = sys.stderr
        self.ended: AsyncResult[str | None] = AsyncResult()
        """None if the load is over or was told to stop, or else why it gave up."""
        self.on_change: list[Callable[[Job], None]] = []

    def serve(self, run: Callable[[Self, Job], str | None]) -> int:
        """Runs the job and returns the exit code. `run` returns the reason if it gave up."""
        line = self._read_line()
        try:
            return conclude(self._work(line, run) if line else None)
        except InputError as error:
            return conclude(str(error), NOT_STARTED)

    def _work(self, line: bytes, run: Callable[[Any, Job], str | None]) -> str | None:
        return run(self, Job.from_line(line))

    def create_runner(self, environment: Environment) -> Any:
        return environment.create_local_runner()

    def handshake(self, names: Sequence[Label] = ()) -> tuple[float, Sink] | None:
        """The timeline's zero and where results go, or None if the parent has gone.

        `names` is the growing list of a locustfile's names, for a parent that cannot read their file.
        """
        if not self._announce(READY):
            return None
        line = self._read_line()
        if not line:
            return None
        gevent.spawn(self._follow_the_input)
        return float(line), Output(self._results, self.end)

    def publish(self, job: Job, report: LocustfileReport) -> None:
        """Replaces the report before it."""
        if job.report_file:
            # The load may have used up its descriptors. A later report has all that this one has.
            with suppress(OSError):
                draft = Path(f"{job.report_file}.draft")
                draft.write_text(report.model_dump_json(), encoding="utf-8")
                draft.replace(job.report_file)

    def end(self, reason: str | None) -> None:
        if not self.ended.ready():
            self.ended.set(reason)

    def is_out_of_reach(self) -> bool:
        """Whether it is gone although the input is still open. Any thread may ask."""
        return False

    def _announce(self, data: bytes) -> bool:
        with suppress(ConnectionError):
            return bool(os.write(self._results, data))
        return False

    def _is_input_ready(self, within: float) -> bool:
        with suppress(TimeoutError):
            wait_read(self.input, within, TimeoutError())
            return True
        return False

    def _on_end_of_input(self) -> None:
        self.end(None)

    def _read_line(self) -> bytes | None:
        """None at the end of the input. Other greenlets run while it waits."""
        chunk = bytes(self._unread)
        while b"\n" not in chunk:
            wait_read(self.input)
            if not (chunk := os.read(self.input, 1 << 16)):
                return None
            self._unread += chunk
        line, _, self._unread = self._unread.partition(b"\n")
        return bytes(line)

    def _follow_the_input(self) -> None:
        while line := self._read_line():
            self._change(Job.from_line(line))
        self._on_end_of_input()

    def _change(self, job: Job) -> None:
        for listener in self.on_change:
            listener(job)


def conclude(reason: str | None, code: int = GAVE_UP) -> int:
    """Says the reason, if there is one, and returns the exit code. It takes no lock, so any thread may."""
    if not reason:
        return 0
    os.write(_STDERR, f"{reason}\n".encode(errors="replace"))
    return code
