"""The load's process as a master: to the runner it is one load, whose results are those of all its workers."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

import gevent
import numpy as np
from locust.env import Environment
from locust.rpc import Message

from chaos.load.job import JOINED, Job
from chaos.load.locustfile.names import Label, Names
from chaos.load.output import Output, Sink
from chaos.load.parent import Parent
from chaos.load.workers.config import offer
from chaos.load.workers.runners import master_runner
from chaos.load.workers.wire import BEAT, PREFIX, SILENCE, SILENT_BEATS, MastersEnd, hang_up
from chaos.recording.locustfile import LocustfileReport
from chaos.recording.recording import RESULT_DTYPE
from chaos.spec.errors import InputError
from chaos.spec.units import DURATION

_STEP = 0.01
# For workers that are told to stop to hand in their last results.
_STOP_SECONDS = 1.5
# After its last result, a locustfile's worker may be busy with the file's own teardown.
_TEARDOWN_BEATS = 48


@dataclass
class _Seat:
    name: str
    silent_beats: int = 0
    # For each of a locustfile's names as the worker numbers them, its number in the recording.
    numbers: list[int] = field(default_factory=list)
    has_sent_all: bool = False
    has_ended: bool = False
    gave_up: str | None = None
    report: LocustfileReport = field(default_factory=LocustfileReport)


class Master(Parent):
    stop_seconds = _STOP_SECONDS + 1

    def __init__(self) -> None:
        super().__init__()
        self._runner: Any = None
        self._has_stopped_them = False
        self._seats: dict[str, _Seat] = {}
        self._output: Output | None = None
        self._own_report = LocustfileReport()

    def _work(self, line: bytes, run: Callable[[Any, Job], str | None]) -> str | None:
        self._job = job = Job.from_line(line)
        assert job.listen
        self._wait = job.listen.wait
        self._end = MastersEnd(job.listen.address, job.listen.port, job.listen.key)
        try:
            return run(self, job)
        finally:
            if not self._has_stopped_them:
                self._stop_them()
            hang_up(self._end, self._runner)

    def create_runner(self, environment: Environment) -> Any:
        self._offer, self._names = (
            offer(self._job),
            Names(self._job.names_file, self._job.checked_names, self._job.not_secret),
        )
        self._runner = master_runner(environment, self._end, self._hear)
        return self._runner

    def handshake(self, names: Sequence[Label] = ()) -> tuple[float, Sink] | None:
        """Waits for the workers first."""
        gevent.spawn(self._listen_for_silence)
        deadline = monotonic() + self._wait
        while len(self._seats) < self._job.workers and not self.ended.ready():
            if self._is_input_ready(_STEP):
                return None
            if monotonic() > deadline:
                ready = f"{len(self._seats)} of {self._job.workers} workers were ready"
                self.end(f"{ready} after {DURATION.spell(self._wait)}.")
        if self.ended.ready():
            raise InputError(str(self.ended.value))
        if started := super().handshake():
            assert isinstance(started[1], Output)
            self._output = started[1]
            self._tell_all("zero", started[0])
            self.on_change.append(lambda job: self._tell_all("change", offer(job)["job"]))
        return started

    def collect(self) -> str | None:
        """Returns when the workers have ended, with the reason if the results are not all there."""
        assert self._output
        reason = self.ended.get()
        if missing := self._stop_them():
            # An `abort_when` may have held only because this worker's requests were missing.
            reason = reason or f"{missing[0].name} was lost: it did not answer when it was told to stop."
        output, self._output = self._output, None
        output.close()
        return reason or next((seat.gave_up for seat in self._seats.values() if seat.gave_up), None)

    def publish(self, job: Job, report: LocustfileReport) -> None:
        self._own_report = report
        whole = LocustfileReport.of_all(report, [seat.report for seat in self._seats.values()])
        super().publish(job, whole.model_copy(update={"doubted": self._names.doubted()}))

    def _stop_them(self) -> list[_Seat]:
        """Returns those that did not answer. To hang up at once would lose what they have not yet read."""
        self._has_stopped_them = True
        self._tell_all("stop")
        deadline = monotonic() + _STOP_SECONDS
        while missing := [seat for seat in self._seats.values() if not seat.has_sent_all]:
            if monotonic() > deadline:
                break
            gevent.sleep(_STEP)
        return missing

    def _tell(self, worker: str, kind: str, data: object = None) -> None:
        self._end.send_to_client(Message(PREFIX + kind, data, worker))  # type: ignore[no-untyped-call]

    def _tell_all(self, kind: str, data: object = None) -> None:
        for worker in self._runner.clients if self._runner else ():
            self._tell(worker, kind, data)

    def _listen_for_silence(self) -> None:
        while not self.ended.ready():
            gevent.sleep(BEAT)
            for seat in self._seats.values():
                seat.silent_beats += not seat.has_ended
                if seat.silent_beats > (_TEARDOWN_BEATS if seat.has_sent_all else SILENT_BEATS):
                    seat.has_sent_all = True
                    self.end(f"{seat.name} was lost: nothing came from it for {DURATION.spell(SILENCE)}.")

    def _hear(self, worker: str, message: Message) -> bool:
        clients = self._runner.clients
        is_surplus = worker not in clients and len(clients) >= self._job.workers
        if is_surplus:
            self._tell(worker, "full")
        elif message.type.startswith(PREFIX):
            try:
                self._act_on(worker, message.type.removeprefix(PREFIX), message.data)
            except Exception as error:
                # Locust would log it and carry on, with results missing.
                self.end(f"a worker's message could not be handled: {error!r}")
        return is_surplus or bool(message.type.startswith(PREFIX))

    def _act_on(self, worker: str, kind: str, data: Any) -> None:
        if seat := self._seats.get(worker):
            seat.silent_beats = 0
        match kind:
            case "ask":
                self._tell(worker, "offer", self._offer)
            case "ping":
                self._tell(worker, "pong", (data, monotonic()))
            case "ready":
                self._seats[worker] = _Seat(f"worker {len(self._seats) + 1} on {data['host']}")
                self._announce(JOINED + json.dumps(data).encode() + b"\n")
            case "results" if seat:
                self._pass_on(seat, data["results"], data["names"])
                seat.has_sent_all = data["is_last"]
            case "report" if seat:
                seat.report = LocustfileReport.model_validate(data)
                self.publish(self._job, self._own_report)
            case "ended" if seat:
                seat.has_ended = seat.has_sent_all = True
                if data["reason"]:
                    seat.gave_up = f"{seat.name}: {data['reason']}"
                    self.end(seat.gave_up)
                elif all(each.has_ended for each in self._seats.values()):
                    self.end(None)
            case "ended":
                self.end(f"a worker on {data['host']}: {data['reason']}")

    def _pass_on(self, seat: _Seat, packed: bytes, new_names: list[Any]) -> None:
        results = np.frombuffer(packed, RESULT_DTYPE).copy()
        seat.numbers += (self._names.index(Label(*each)) for each in new_names)
        if seat.numbers:
            results["request"] = np.take(seat.numbers, results["request"])
        if self._output:
            self._output.write(results.tobytes())
