"""The channel of a master. Its parent sees one load, whose results are those of all the workers."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

import gevent
import numpy as np
from gevent.socket import wait_read
from locust.env import Environment
from locust.rpc import Message

from chaos.load.channel import JobChannel, ResultWriter
from chaos.load.job import JOINED, Job
from chaos.load.locustfile.names import NameEntry
from chaos.load.workers.config import offer
from chaos.load.workers.transport import (
    HEARTBEAT,
    MOST_MISSED_HEARTBEATS,
    PREFIX,
    MasterSocket,
    disconnect,
    master_runner,
)
from chaos.recording.locustfile import LocustfileReport
from chaos.recording.recording import RESULT_DTYPE
from chaos.spec.errors import InputError
from chaos.spec.units import DURATION

_STEP = 0.01
# How long workers that are told to stop may take to send their last results.
_STOP_SECONDS = 1.5
# After its last result, a locustfile's worker may be busy with the file's own teardown.
_TEARDOWN_HEARTBEATS = 48


@dataclass
class _JoinedWorker:
    name: str
    missed_heartbeats: int = 0
    # Maps the worker's own index of each request name to the index in the recording.
    name_indexes: list[int] = field(default_factory=list)
    has_sent_all: bool = False
    has_ended: bool = False
    gave_up: str | None = None
    report: LocustfileReport = field(default_factory=LocustfileReport)


class MasterChannel(JobChannel):
    stop_seconds = _STOP_SECONDS + 1

    def __init__(self) -> None:
        super().__init__()
        self._runner: Any = None
        self._has_stopped_workers = False
        self._workers: dict[str, _JoinedWorker] = {}
        self._writer: ResultWriter | None = None
        self.on_change = lambda: self._send_to_all("change", offer(self.job)["job"])
        self._own_report = LocustfileReport()

    def _run_job(self, line: bytes, run: Callable[[], str | None]) -> str | None:
        self.job = job = Job.from_line(line)
        assert job.listen
        self._wait = job.listen.wait
        self._socket = MasterSocket(job.listen.address, job.listen.port, job.listen.key)
        try:
            return run()
        finally:
            if not self._has_stopped_workers:
                self._stop_workers()
            disconnect(self._socket, self._runner)

    def create_runner(self, environment: Environment) -> Any:
        self._offer = offer(self.job)
        self._runner = master_runner(environment, self._socket, self._on_message)
        return self._runner

    def wait_for_start(self) -> tuple[float, ResultWriter] | None:
        """Waits for the workers first."""
        gevent.spawn(self._watch_heartbeats)
        deadline = monotonic() + self._wait
        while len(self._workers) < self.job.workers and not self.ended.ready():
            with suppress(TimeoutError):
                # Before READY, the parent writes nothing more. So any input means that it has gone.
                wait_read(self.input, _STEP, TimeoutError())
                return None
            if monotonic() > deadline:
                ready = f"{len(self._workers)} of {self.job.workers} workers were ready"
                self.end(f"{ready} after {DURATION.spell(self._wait)}.")
        if self.ended.ready():
            raise InputError(str(self.ended.value))
        if started := super().wait_for_start():
            zero, self._writer = started
            self._send_to_all("zero", zero)
        return started

    def collect(self) -> str | None:
        """Waits until the workers have ended. Returns the reason if any results are missing."""
        assert self._writer
        reason = self.ended.get()
        if missing := self._stop_workers():
            # An `abort_when` may have held only because this worker's requests were missing.
            reason = reason or f"{missing[0].name} was lost: it did not answer when it was told to stop."
        self._writer.close()
        return reason or next((worker.gave_up for worker in self._workers.values() if worker.gave_up), None)

    def publish(self, report: LocustfileReport) -> None:
        self._own_report = report
        whole = LocustfileReport.of_all(report, [worker.report for worker in self._workers.values()])
        super().publish(whole.model_copy(update={"doubted": self.names.suspects()}))

    def _stop_workers(self) -> list[_JoinedWorker]:
        """Returns the workers that did not answer. To disconnect at once would lose messages that are unread."""
        self._has_stopped_workers = True
        self._send_to_all("stop")
        deadline = monotonic() + _STOP_SECONDS
        while missing := [worker for worker in self._workers.values() if not worker.has_sent_all]:
            if monotonic() > deadline:
                break
            gevent.sleep(_STEP)
        return missing

    def _send(self, identity: str, kind: str, data: object = None) -> None:
        self._socket.send_to_client(Message(PREFIX + kind, data, identity))  # type: ignore[no-untyped-call]

    def _send_to_all(self, kind: str, data: object = None) -> None:
        for identity in self._runner.clients if self._runner else ():
            self._send(identity, kind, data)

    def _watch_heartbeats(self) -> None:
        while not self.ended.ready():
            gevent.sleep(HEARTBEAT)
            for worker in self._workers.values():
                worker.missed_heartbeats += not worker.has_ended
                most = _TEARDOWN_HEARTBEATS if worker.has_sent_all else MOST_MISSED_HEARTBEATS
                if worker.missed_heartbeats > most:
                    worker.has_sent_all = True
                    silence = DURATION.spell(most * HEARTBEAT)
                    self.end(f"{worker.name} was lost: nothing came from it for {silence}.")

    def _on_message(self, identity: str, message: Message) -> bool:
        clients = self._runner.clients
        is_surplus = identity not in clients and len(clients) >= self.job.workers
        if is_surplus:
            self._send(identity, "full")
        elif message.type.startswith(PREFIX):
            try:
                self._handle(identity, message.type.removeprefix(PREFIX), message.data)
            except Exception as error:
                # Locust would only log the error and continue, with results missing.
                self.end(f"a worker's message could not be handled: {error!r}")
        return is_surplus or bool(message.type.startswith(PREFIX))

    def _handle(self, identity: str, kind: str, data: Any) -> None:
        if worker := self._workers.get(identity):
            worker.missed_heartbeats = 0
        match kind:
            case "ask":
                self._send(identity, "offer", self._offer)
            case "ping":
                self._send(identity, "pong", (data, monotonic()))
            case "ready":
                self._workers[identity] = _JoinedWorker(f"worker {len(self._workers) + 1} on {data['host']}")
                self._announce(JOINED + json.dumps(data).encode() + b"\n")
            case "results" if worker:
                self._forward(worker, data["results"], data["names"])
                worker.has_sent_all = data["is_last"]
            case "report" if worker:
                worker.report = LocustfileReport.model_validate(data)
                self.publish(self._own_report)
            case "ended" if worker:
                worker.has_ended = worker.has_sent_all = True
                if data["reason"]:
                    worker.gave_up = f"{worker.name}: {data['reason']}"
                    self.end(worker.gave_up)
                elif all(each.has_ended for each in self._workers.values()):
                    self.end(None)
            case "ended":
                self.end(f"a worker on {data['host']}: {data['reason']}")

    def _forward(self, worker: _JoinedWorker, packed: bytes, new_names: list[Any]) -> None:
        results = np.frombuffer(packed, RESULT_DTYPE).copy()
        worker.name_indexes += (self.names.index(NameEntry(*each)) for each in new_names)
        if worker.name_indexes:
            results["request"] = np.take(worker.name_indexes, results["request"])
        if self._writer:
            self._writer.write(results.tobytes())
