"""The runner's end of the load: starts Locust's process and records what it reports."""

import selectors
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from chaos.load.job import GAVE_UP, READY, Job
from chaos.mesh.processes import Processes, python_module
from chaos.recording.reader import RESULT_DTYPE
from chaos.recording.results import Outcome
from chaos.recording.writer import Recorder
from chaos.spec.errors import InputError
from chaos.spec.load import Load

_NAME = "load"
_START_SECONDS = 60
_STOP_SECONDS = 1.5


class LoadProcess:
    def __init__(self, processes: Processes, load: Load) -> None:
        """Started early, so that it imports Locust while the mesh comes up."""
        self._processes = processes
        self._process = processes.start(
            _NAME, python_module("chaos.load.locustfile" if load.locustfile else "chaos.load"), piped=True
        )
        assert self._process.stdin is not None and self._process.stdout is not None
        self._input, self._output = self._process.stdin, self._process.stdout
        self._was_stopped = False
        self.ended = 0
        self.failed = 0

    def _tell(self, line: bytes) -> None:
        # If it has died, its output ends, and that is where it is reported.
        with suppress(BrokenPipeError):
            self._input.write(line)

    def prepare(self, job: Job, is_cancelled: Callable[[], bool] = lambda: False) -> None:
        self._job = job
        self._tell(job.to_line())
        deadline = time.monotonic() + _START_SECONDS
        with selectors.DefaultSelector() as selector:
            selector.register(self._output, selectors.EVENT_READ)
            while not selector.select(0.1):
                if is_cancelled() or time.monotonic() > deadline:
                    raise InputError(
                        f"The load was not ready after {_START_SECONDS} s.\n{self._processes.log_tail(_NAME)}"
                    )
        if self._output.read(1) != READY:
            raise InputError(f"The load did not start.\n{self._processes.log_tail(_NAME)}")

    def begin(self, zero: float) -> None:
        self._tell(f"{zero!r}\n".encode())

    def change(self, load: Load, duration: float) -> None:
        """Only in what is not yet due."""
        # It is closed once the run has stopped.
        with suppress(ValueError):
            self._tell(self._job.model_copy(update={"load": load, "duration": duration}).to_line())

    def record(self, recorder: Recorder) -> str | None:
        """Returns when the load has ended, with the reason if it ended early by itself."""
        pending = b""
        while chunk := self._output.read(1 << 20):
            pending += chunk
            results = np.frombuffer(pending, RESULT_DTYPE, len(pending) // RESULT_DTYPE.itemsize)
            recorder.results(pending[: results.nbytes])
            self.ended += len(results)
            self.failed += int(
                np.count_nonzero(
                    (results["outcome"] != Outcome.GOOD) & (results["outcome"] != Outcome.ABANDONED)
                )
            )
            pending = pending[results.nbytes :]
        code = self._process.wait()
        if not code or self._was_stopped:
            return None
        said = self._processes.log_tail(_NAME)
        return said if code == GAVE_UP else f"Its process died unasked (exit code {code}).\n{said}".strip()

    def stop(self) -> None:
        if self._process.poll() is not None:
            return
        self._was_stopped = True
        self._input.close()
        try:
            self._process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
