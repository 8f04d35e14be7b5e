"""The load process's end of the protocol in `job`: where its job comes from, and where its results go."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import gevent
from gevent.event import AsyncResult
from gevent.socket import wait_read
from locust.env import Environment

from chaos.load.job import GAVE_UP, NOT_STARTED, READY, Job
from chaos.load.locustfile.names import RequestNames
from chaos.recording.locustfile import LocustfileReport
from chaos.spec.errors import InputError

_STDIN, _STDOUT, _STDERR = 0, 1, 2
_WRITABLE = 2
_FLUSH_EVERY = 0.05
_MOST_UNSENT_BYTES = 64 * 1024 * 1024


class ResultWriter(ABC):
    """Buffers packed results and flushes them on a timer, so that the load never waits for their reader."""

    def __init__(self) -> None:
        self._unsent = bytearray()
        self.is_closed = False
        self._loop: Any = gevent.get_hub().loop
        self._timer = self._loop.timer(_FLUSH_EVERY, _FLUSH_EVERY)
        self._timer.start(self._flush)

    def write(self, packed: bytes) -> None:
        self._unsent += packed

    def close(self) -> None:
        self._timer.close()
        self.is_closed = True
        self._flush()

    @abstractmethod
    def _flush(self) -> None: ...


class _PipeWriter(ResultWriter):
    """Calls `end` with None if the reader has gone, and with a reason if the reader has stopped reading."""

    def __init__(self, fd: int, end: Callable[[str | None], None]) -> None:
        super().__init__()
        self._fd, self._end = fd, end
        os.set_blocking(fd, False)
        self._writable = self._loop.io(fd, _WRITABLE)

    def close(self) -> None:
        """Waits until the reader has taken everything, or has gone."""
        os.set_blocking(self._fd, True)
        while self._unsent:
            self._write_to_pipe()
        super().close()
        self._writable.close()

    def _flush(self) -> None:
        if self._unsent:
            self._write_to_pipe()
        if self._unsent:
            self._writable.start(self._flush)
        else:
            self._writable.stop()
        if len(self._unsent) > _MOST_UNSENT_BYTES:
            self._end("the load's results are not being read as fast as it writes them.")

    def _write_to_pipe(self) -> None:
        try:
            with suppress(BlockingIOError):
                del self._unsent[: os.write(self._fd, self._unsent)]
        except ConnectionError:
            self._unsent.clear()
            self._end(None)


class JobChannel:
    """The channel of a load that has no workers. `MasterChannel` and `WorkerChannel` extend it.

    It takes stdin and stdout for itself, so that a locustfile can neither read the job nor write among the results.
    """

    # How long the process may take to end once it is told to.
    stop_seconds = 1.0
    job: Job
    """The current job. It is replaced when the parent changes the rate or the duration."""

    def __init__(self) -> None:
        self.input, self._unread = os.dup(_STDIN), bytearray()
        self._results = os.dup(_STDOUT)
        with open(os.devnull, "rb") as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), _STDIN)
        os.dup2(_STDERR, _STDOUT)
        sys.stdout = sys.stderr
        self.ended: AsyncResult[str | None] = AsyncResult()
        """The reason why the load gave up, or None if it finished or was told to stop."""
        self.on_change: Callable[[], object] = lambda: None

    @cached_property
    def names(self) -> RequestNames:
        return RequestNames(self.job.names_file, self.job.checked_names, self.job.not_secret)

    def serve(self, run: Callable[[Self], str | None]) -> int:
        """Runs the job and returns the exit code. `run` returns the reason if it gave up."""
        line = self._read_line()
        try:
            return report_exit(self._run_job(line, lambda: run(self)) if line else None)
        except InputError as error:
            return report_exit(str(error), NOT_STARTED)

    def _run_job(self, line: bytes, run: Callable[[], str | None]) -> str | None:
        self.job = Job.from_line(line)
        return run()

    def create_runner(self, environment: Environment) -> Any:
        return environment.create_local_runner()

    def wait_for_start(self) -> tuple[float, ResultWriter] | None:
        """Says that the load is ready. Returns the timeline's zero and the writer, or None if the parent has gone."""
        if not self._announce(READY) or not (line := self._read_line()):
            return None
        gevent.spawn(self._follow_input)
        return float(line), _PipeWriter(self._results, self.end)

    def publish(self, report: LocustfileReport) -> None:
        """Replaces the previous report."""
        if self.job.report_file:
            # The load may have used up its file descriptors. The next report will have all that this one has.
            with suppress(OSError):
                draft = Path(f"{self.job.report_file}.draft")
                draft.write_text(report.model_dump_json(), encoding="utf-8")
                draft.replace(self.job.report_file)

    def end(self, reason: str | None) -> None:
        if not self.ended.ready():
            self.ended.set(reason)

    def has_lost_master(self) -> bool:
        """Any thread may call this."""
        return False

    def _announce(self, data: bytes) -> bool:
        with suppress(ConnectionError):
            return bool(os.write(self._results, data))
        return False

    def _on_end_of_input(self) -> None:
        self.end(None)

    def _read_line(self) -> bytes | None:
        """Returns None at the end of the input. Other greenlets run while it waits."""
        chunk = bytes(self._unread)
        while b"\n" not in chunk:
            wait_read(self.input)
            if not (chunk := os.read(self.input, 1 << 16)):
                return None
            self._unread += chunk
        line, _, self._unread = self._unread.partition(b"\n")
        return bytes(line)

    def _follow_input(self) -> None:
        while line := self._read_line():
            self.job = Job.from_line(line)
            self.on_change()
        self._on_end_of_input()


def report_exit(reason: str | None, code: int = GAVE_UP) -> int:
    """Prints the reason, if there is one, and returns the exit code. It takes no lock, so any thread may call it."""
    if not reason:
        return 0
    os.write(_STDERR, f"{reason}\n".encode(errors="replace"))
    return code
