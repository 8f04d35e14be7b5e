"""The channel of a worker. Its job, its start time and any changes come from a master, and its results go there."""

import os
import socket
import sys
import uuid
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from time import monotonic
from typing import Any

import gevent
from gevent.event import AsyncResult, Event
from locust.env import Environment
from locust.rpc import Message

from chaos.load.channel import JobChannel, ResultWriter
from chaos.load.job import Job
from chaos.load.locustfile.names import NameEntry
from chaos.load.workers.clock import ClockReading, most_exact
from chaos.load.workers.config import WorkerConfig, accept
from chaos.load.workers.options import KEY_VARIABLE, spell_address
from chaos.load.workers.transport import (
    HEARTBEAT,
    MOST_MISSED_HEARTBEATS,
    PREFIX,
    SILENCE,
    WorkerSocket,
    disconnect,
    worker_runner,
)
from chaos.recording.locustfile import LocustfileReport
from chaos.spec.errors import InputError
from chaos.spec.units import DURATION

_RETRY = 0.1
_FIRST_READINGS = 8
# Clocks drift, so only the recent readings are kept.
_KEPT_READINGS = 20
# The start time and a change of rate are sent only a little before they take effect, and must arrive in time.
_LONGEST_ROUND_TRIP = 0.2
_MOST_DRIFT = 0.05
_FULL = "the master has all the workers that it expects."
_GONE = f"the master is gone: nothing came from it for {DURATION.spell(SILENCE)}."


class WorkerChannel(JobChannel):
    """Its stdin carries one WorkerConfig in place of a job. Closing stdin stops the worker."""

    def __init__(self) -> None:
        super().__init__()
        self._socket: WorkerSocket | None = None
        self._readings: deque[ClockReading] = deque(maxlen=_KEPT_READINGS)
        self._was_read = Event()
        self._missed_heartbeats = 0
        self._zero: AsyncResult[float] = AsyncResult()
        self._offset = 0.0
        self._runner: Any = None
        self._writer: _MasterWriter | None = None

    def _run_job(self, line: bytes, run: Callable[[], str | None]) -> str | None:
        self._config = WorkerConfig.from_line(line)
        gevent.spawn(self._follow_input)
        offered = self._find_master()
        reason: str | None = "its process failed. See the worker's own output for the cause."
        try:
            with ExitStack() as files:
                self.job = accept(offered, self._config, files)
                reason = run()
        except InputError as error:
            reason = str(error)
            raise
        finally:
            self._send("ended", {"host": socket.gethostname(), "reason": reason})
            disconnect(self._socket, self._runner)
        return reason

    def _on_end_of_input(self) -> None:
        self.end("it was stopped on its own machine.")

    def _send(self, kind: str, data: object = None) -> None:
        assert self._socket
        self._socket.send(Message(PREFIX + kind, data, self._socket.identity))  # type: ignore[no-untyped-call]

    def _find_master(self) -> dict[str, Any]:
        master, printed = self._config.master, ""
        where, deadline = spell_address(master.address, master.port), monotonic() + master.wait
        while not self.ended.ready():
            if not isinstance(answer := self._ask_for_job(), str):
                return answer
            if monotonic() > deadline:
                raise InputError(f"No job came from {where} within {DURATION.spell(master.wait)}: {answer}")
            if answer != printed:
                self._print(f"Waiting for a job from {where}: {answer}")
                printed = answer
            self.ended.wait(1 if answer == _FULL else _RETRY)
        raise InputError(str(self.ended.value))

    def _ask_for_job(self) -> dict[str, Any] | str:
        """Returns the master's offer, or the reason why there is none yet."""
        master = self._config.master
        try:
            with socket.create_connection((master.address, master.port), 1) as trial:
                address = trial.getpeername()[0]
        except OSError as error:
            return f"no master is there ({error.strerror or error})."
        identity = f"{socket.gethostname()}_{uuid.uuid4().hex}"
        self._socket = WorkerSocket(address, master.port, master.key, identity)
        self._send("ask")
        answer = gevent.with_timeout(SILENCE, self._socket.recv, timeout_value=None)
        if answer and answer.type == f"{PREFIX}offer":
            return dict(answer.data)
        disconnect(self._socket)
        return _FULL if answer else f"it does not answer. Is {KEY_VARIABLE} the same as the master's?"

    def create_runner(self, environment: Environment) -> Any:
        assert self._socket
        joining = gevent.spawn(worker_runner, environment, self._socket, self._on_message)
        self._wait_for(joining, SILENCE)
        if not joining.ready():
            joining.kill()
            raise InputError(self.ended.value or _GONE)
        self._runner = joining.get()
        return self._runner

    def wait_for_start(self) -> tuple[float, ResultWriter] | None:
        gevent.spawn(self._send_heartbeats)
        while len(self._readings) < _FIRST_READINGS and not self.ended.ready():
            self._was_read.clear()
            self._send("ping", monotonic())
            self._was_read.wait(HEARTBEAT)
        if not self.ended.ready():
            self._send("ready", {"host": socket.gethostname(), "round_trip": self._best_reading().round_trip})
            self._print("Joined the master. The load starts when all the workers have joined.")
        self._wait_for(self._zero)
        if not self._zero.ready():
            raise InputError(self.ended.value or "the master cancelled the run before it began.")
        self._offset = self._best_reading().offset
        self._writer = _MasterWriter(self._send, self.names.listed)
        return float(self._zero.value or 0) + self._offset, self._writer

    def publish(self, report: LocustfileReport) -> None:
        self._send("report", report.model_dump(exclude={"doubted"}))

    def _wait_for(self, awaited: Any, seconds: float | None = None) -> None:
        gevent.wait([awaited, self.ended], seconds, count=1)

    def has_lost_master(self) -> bool:
        if self._writer is None or self._writer.is_closed:
            return False
        return monotonic() - self._readings[-1].received > SILENCE + 1

    def _best_reading(self) -> ClockReading:
        if (best := most_exact(self._readings)).round_trip > _LONGEST_ROUND_TRIP:
            raise InputError(
                f"a round trip to the master takes {DURATION.show(best.round_trip)}. The worker can keep "
                f"time with the master only if it takes at most {DURATION.spell(_LONGEST_ROUND_TRIP)}."
            )
        return best

    def _print(self, text: str) -> None:
        if self._config.limits:
            os.write(sys.stderr.fileno(), f"{text}\n".encode())

    def _send_heartbeats(self) -> None:
        while self._missed_heartbeats <= MOST_MISSED_HEARTBEATS:
            self._missed_heartbeats += 1
            self._send("ping", monotonic())
            gevent.sleep(HEARTBEAT)
        self.end(_GONE)

    def _on_message(self, message: Message) -> None:
        self._missed_heartbeats = 0
        match message.type.removeprefix(PREFIX):
            case "pong":
                self._readings.append(reading := ClockReading(*message.data, monotonic()))  # type: ignore[call-arg]
                self._was_read.set()
                if self._writer and (drift := reading.drift_from(self._offset)) > _MOST_DRIFT:
                    self.end(
                        f"its clock has drifted {DURATION.show(drift)} from the master's. Run NTP on both."
                    )
            case "zero":
                self._zero.set(message.data)
            case "change":
                changed = Job.from_line(message.data)
                self.job = self.job.model_copy(update={"load": changed.load, "duration": changed.duration})
                self.on_change()
            case "full":
                self.end(_FULL)
            case "stop":
                self.end(None)


class _MasterWriter(ResultWriter):
    """Sends every single result to the master, so that percentiles are exact and never merged from summaries."""

    def __init__(self, send: Callable[[str, object], None], names: Sequence[NameEntry]) -> None:
        super().__init__()
        self._send, self._names, self._names_sent = send, names, 0

    def _flush(self) -> None:
        if self._unsent or self.is_closed:
            names = list(self._names[self._names_sent :])
            self._send("results", {"results": bytes(self._unsent), "names": names, "is_last": self.is_closed})
            self._unsent.clear()
            self._names_sent += len(names)
