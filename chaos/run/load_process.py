"""Starts the Locust process, and records the results that it reports."""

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
from chaos.run.load_workers import LocalWorkers, joining_instructions, send_line, start_load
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
        """Create this early, so that the process imports Locust while the mesh starts."""
        self._processes, self._ports, self._workers = processes, ports, workers
        role = ["master"] if workers.has_master else []
        self._process = start_load(processes, _NAME, load, *role)
        self._local = LocalWorkers(processes, load, workers.count if role and not workers.listen else 0)
        assert self._process.stdin is not None and self._process.stdout is not None
        self._input, self._output = self._process.stdin, self._process.stdout
        self._was_stopped = False
        # How long the load needs to receive its start time.
        self.lead = _LEAD_OF_WORKERS if role else _LEAD
        # The machine of each worker.
        self.joined: list[str] = []
        self.ended = 0
        self.failed = 0
        # A locustfile's report, without secrets. It is set when the load has ended.
        self.report: LocustfileReport | None = None
        # The raw report may hold secrets, so it is not in the run's folder.
        self._report_file = processes.journal.folder / "locustfile.json"

    def prepare(self, job: Job, say: Callable[[str], None], is_cancelled: Callable[[], bool]) -> None:
        job = job.model_copy(update={"report_file": str(self._report_file), "reports_overdue": True})
        self._job = self._with_workers(job, say) if self._workers.has_master else job
        self.live = LiveRequests(job.checked_names)
        send_line(self._process, self._job.to_line())
        seconds = _START_SECONDS + (self._workers.wait if self._workers.has_master else 0)
        deadline = time.monotonic() + seconds
        with selectors.DefaultSelector() as selector:
            selector.register(self._output, selectors.EVENT_READ)
            while True:
                if selector.select(0.1):
                    if (mark := self._output.read(1)) != JOINED:
                        break
                    self._add_worker(json.loads(self._output.readline()), say)
                elif log := self._local.failure():
                    # The master knows which worker was the first to give up.
                    self._processes.has_ended(self._process, _STOP_STEP * _STOP_STEPS_OF_WORKERS)
                    raise InputError(f"The load did not start.\n{self._processes.log_tail(_NAME) or log}")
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
            for line in joining_instructions(workers, job):
                say(line)
        else:
            listen = self._local.send_config(self._ports.take(), workers.wait)
        return job.model_copy(update={"workers": workers.count, "listen": listen})

    def _add_worker(self, worker: dict[str, Any], say: Callable[[str], None]) -> None:
        self.joined.append(worker["host"])
        if self._workers.listen:
            away = f"a round trip of {DURATION.show(worker['round_trip'])} away"
            say(f"worker {len(self.joined)} of {self._workers.count} has joined: {worker['host']}, {away}")

    def begin(self, zero: float) -> None:
        send_line(self._process, f"{zero!r}\n".encode())

    def change(self, load: Load, duration: float) -> None:
        """Changes only the requests that are not yet due."""
        # The pipe is closed once the run has stopped.
        with suppress(ValueError):
            send_line(
                self._process, self._job.model_copy(update={"load": load, "duration": duration}).to_line()
            )

    def record(self, recorder: Recorder) -> str | None:
        """Records results until the load ends. Returns the reason if the load ended early by itself."""
        pending = b""
        while chunk := self._output.read(1 << 20):
            pending += chunk
            results = np.frombuffer(pending, RESULT_DTYPE, len(pending) // RESULT_DTYPE.itemsize)
            pending, results = pending[results.nbytes :], self.live.take_from(results)
            recorder.results(results.tobytes())
            self.ended += len(results)
            outcomes = results["outcome"]
            self.failed += int(np.count_nonzero((outcomes != Outcome.GOOD) & (outcomes != Outcome.ABANDONED)))
        code = self._process.wait()
        died = self._local.failure()
        if self._report_file.exists():
            report = LocustfileReport.model_validate_json(self._report_file.read_bytes())
            salt = (recorder.manifest.locustfile_digest or "")[:32]
            self.report = report.redacted(recorder.without_secrets, salt)
        # A master that is stopped still has to say whether it had lost a worker by then.
        if not code or (self._was_stopped and not self._workers.has_master):
            return None
        log = self._processes.log_tail(_NAME)
        if self.report and code == GAVE_UP:
            # The lines before the reason are whatever the file printed.
            log = self.report.gave_up or log.rpartition("\n")[2]
        log += f"\n{died}" if died and "was lost" in log else ""
        return (
            log if code == GAVE_UP else f"Its process exited unexpectedly (exit code {code}).\n{log}".strip()
        )

    def stop(self, meanwhile: Callable[[], object]) -> None:
        """Calls `meanwhile` twice a second until the process has stopped."""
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
        """The master does not wait for a locustfile's teardown in its workers, so this does."""
        if self._job.load.locustfile:
            self._local.let_finish(_STOP_STEP * _STOP_STEPS)
