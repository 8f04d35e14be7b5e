"""The runner's end of the load: starts Locust's process and records what it reports."""

import json
import selectors
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from chaos.load.job import GAVE_UP, JOINED, READY, Job, MasterAddress
from chaos.load.workers.options import WorkerOptions, shared_key
from chaos.recording.locustfile import LocustfileReport
from chaos.recording.recording import RESULT_DTYPE
from chaos.recording.requests import Outcome
from chaos.recording.writer import Recorder
from chaos.run.live_recording import LiveRequests
from chaos.run.load_workers import LocalWorkers, invitation, start_load
from chaos.runtime.process.ports import Ports
from chaos.runtime.process.processes import Processes
from chaos.spec.errors import InputError
from chaos.spec.load import Load
from chaos.spec.units import DURATION

_NAME = "load"
_START_SECONDS = 60
_STOP_STEP = 0.5
_STOP_STEPS, _STOP_STEPS_OF_WORKERS = 3, 6
_LEAD, _LEAD_OF_WORKERS = 0.03, 0.25


class LoadProcess:
    def __init__(self, processes: Processes, load: Load, ports: Ports, workers: WorkerOptions) -> None:
        """Started early, so that it imports Locust while the mesh comes up."""
        self._processes, self._ports, self._workers = processes, ports, workers
        role = ["master"] if workers.has_master else []
        self._process = start_load(processes, _NAME, load, *role)
        self._local = LocalWorkers(processes, load, workers.count if role and not workers.listen else 0)
        assert self._process.stdin is not None and self._process.stdout is not None
        self._input, self._output = self._process.stdin, self._process.stdout
        self._was_stopped = False
        # Time for it to hear when zero is.
        self.lead = _LEAD_OF_WORKERS if role else _LEAD
        # The machine of each worker.
        self.joined: list[str] = []
        self.ended = 0
        self.failed = 0
        self.report: LocustfileReport | None = None
        """A locustfile's, without secrets, once the load has ended."""
        # Not in the run's folder, since it may hold secrets.
        self._report_file = processes.journal.folder / "locustfile.json"

    def _tell(self, line: bytes) -> None:
        # If it has died, its output ends, and that is where it is reported.
        with suppress(BrokenPipeError):
            self._input.write(line)

    def prepare(self, job: Job, say: Callable[[str], None], is_cancelled: Callable[[], bool]) -> None:
        job = job.model_copy(update={"report_file": str(self._report_file), "reports_overdue": True})
        self._job = self._with_workers(job, say) if self._workers.has_master else job
        self.live = LiveRequests(job.checked_names)
        self._tell(self._job.to_line())
        seconds = _START_SECONDS + (self._workers.wait if self._workers.has_master else 0)
        deadline = time.monotonic() + seconds
        with selectors.DefaultSelector() as selector:
            selector.register(self._output, selectors.EVENT_READ)
            while True:
                if selector.select(0.1):
                    if (mark := self._output.read(1)) != JOINED:
                        break
                    self._welcome(json.loads(self._output.readline()), say)
                elif said := self._local.last_words():
                    # The master knows which worker was the first to give up.
                    self._processes.has_ended(self._process, _STOP_STEP * _STOP_STEPS_OF_WORKERS)
                    raise InputError(f"The load did not start.\n{self._processes.log_tail(_NAME) or said}")
                elif is_cancelled() or time.monotonic() > deadline:
                    raise InputError(
                        f"The load was not ready after {seconds:g} s.\n{self._processes.log_tail(_NAME)}"
                    )
        if mark != READY:
            raise InputError(f"The load did not start.\n{self._processes.log_tail(_NAME)}")

    def _with_workers(self, job: Job, say: Callable[[str], None]) -> Job:
        workers = self._workers
        if workers.listen:
            listen = MasterAddress(
                address=workers.listen[0], port=workers.listen[1], key=shared_key(), wait=workers.wait
            )
            for line in invitation(workers, job):
                say(line)
        else:
            listen = self._local.post(self._ports.take(), workers.wait)
        return job.model_copy(update={"workers": workers.count, "listen": listen})

    def _welcome(self, worker: dict[str, Any], say: Callable[[str], None]) -> None:
        self.joined.append(worker["host"])
        if self._workers.listen:
            away = f"a round trip of {DURATION.show(worker['round_trip'])} away"
            say(f"worker {len(self.joined)} of {self._workers.count} has joined: {worker['host']}, {away}")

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
            pending, results = pending[results.nbytes :], self.live.take_from(results)
            recorder.results(results.tobytes())
            self.ended += len(results)
            self.failed += int(
                np.count_nonzero(
                    (results["outcome"] != Outcome.GOOD) & (results["outcome"] != Outcome.ABANDONED)
                )
            )
        code = self._process.wait()
        died = self._local.last_words()
        if self._report_file.exists():
            report = LocustfileReport.model_validate_json(self._report_file.read_bytes())
            salt = (recorder.manifest.locustfile_digest or "")[:32]
            self.report = report.redacted(recorder.without_secrets, salt)
        # A master that is stopped still has to say whether it had lost a worker by then.
        if not code or (self._was_stopped and not self._workers.has_master):
            return None
        said = self._processes.log_tail(_NAME)
        if self.report and code == GAVE_UP:
            # The lines before the reason are whatever the file printed.
            said = self.report.gave_up or said.rpartition("\n")[2]
        said += f"\n{died}" if died and "was lost" in said else ""
        return said if code == GAVE_UP else f"Its process died unasked (exit code {code}).\n{said}".strip()

    def stop(self, meanwhile: Callable[[], object]) -> None:
        """`meanwhile` is called twice a second for as long as it takes."""
        if self._process.poll() is not None:
            return
        self._was_stopped = True
        self._input.close()
        try:
            for _ in range(_STOP_STEPS_OF_WORKERS if self._workers.has_master else _STOP_STEPS):
                if self._processes.has_ended(self._process, _STOP_STEP):
                    break
                meanwhile()
        finally:
            self._process.kill()

    def let_workers_finish(self) -> None:
        """A master does not wait for the teardown of a locustfile's workers that it has told to stop."""
        if self._job.load.locustfile:
            self._local.let_finish(_STOP_STEP * _STOP_STEPS)
