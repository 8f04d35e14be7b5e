"""The load's process as a worker: its job, its zero and its changes come from a master, and its results go there."""

import os
import socket
import sys
import uuid
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from time import monotonic
from typing import Any

import gevent
from gevent.event import AsyncResult, Event
from locust.env import Environment
from locust.rpc import Message

from chaos.load.job import Job
from chaos.load.locustfile.names import Label
from chaos.load.output import FLUSH_EVERY, Sink
from chaos.load.parent import Parent
from chaos.load.workers.clock import Reading, Readings
from chaos.load.workers.config import WorkerConfig, accept
from chaos.load.workers.options import KEY_VARIABLE, spell_address
from chaos.load.workers.runners import worker_runner
from chaos.load.workers.wire import BEAT, PREFIX, SILENCE, SILENT_BEATS, WorkersEnd, hang_up
from chaos.recording.locustfile import LocustfileReport
from chaos.spec.errors import InputError
from chaos.spec.units import DURATION

_RETRY = 0.1
_FIRST_READINGS = 8
# The zero, and a change of rate, are sent only so long before they take effect.
_LONGEST_ROUND_TRIP = 0.2
_MOST_DRIFT = 0.05
_FULL = "the master has all the workers that it expects."
_GONE = f"the master is gone: nothing came from it for {DURATION.spell(SILENCE)}."


class Worker(Parent):
    """Its standard input brings a WorkerConfig in place of a job, and after that only its end."""

    def __init__(self) -> None:
        super().__init__()
        self._end: WorkersEnd | None = None
        self._readings, self._was_read = Readings(), Event()
        self._silent_beats = 0
        self._zero: AsyncResult[float] = AsyncResult()
        self._offset = 0.0
        self._runner: Any = None
        self._report: _Report | None = None

    def _work(self, line: bytes, run: Callable[[Any, Job], str | None]) -> str | None:
        self._posting = WorkerConfig.from_line(line)
        gevent.spawn(self._follow_the_input)
        offered = self._find_the_master()
        reason: str | None = "its process failed. Its own output says how."
        try:
            with ExitStack() as files:
                self._job = accept(offered, self._posting, files)
                reason = run(self, self._job)
        except InputError as error:
            reason = str(error)
            raise
        finally:
            self.tell("ended", {"host": socket.gethostname(), "reason": reason})
            hang_up(self._end, self._runner)
        return reason

    def _on_end_of_input(self) -> None:
        self.end("it was stopped on its own machine.")

    def tell(self, kind: str, data: object = None) -> None:
        assert self._end
        self._end.send(Message(PREFIX + kind, data, self._end.identity))  # type: ignore[no-untyped-call]

    def _find_the_master(self) -> dict[str, Any]:
        posting, said = self._posting, ""
        where, deadline = spell_address(posting.master, posting.port), monotonic() + posting.wait
        while not self.ended.ready():
            if not isinstance(answer := self._ask(), str):
                return answer
            if monotonic() > deadline:
                raise InputError(f"No job from {where} within {DURATION.spell(posting.wait)}: {answer}")
            if answer != said and posting.limits:
                self._say(f"Waiting for a job from {where}: {(said := answer)}")
            self.ended.wait(1 if answer == _FULL else _RETRY)
        raise InputError(str(self.ended.value))

    def _ask(self) -> dict[str, Any] | str:
        """The master's offer, or why there is none yet."""
        posting = self._posting
        try:
            with socket.create_connection((posting.master, posting.port), 1) as trial:
                address = trial.getpeername()[0]
        except OSError as error:
            return f"no master is there ({error.strerror or error})."
        self._end = WorkersEnd(
            address, posting.port, posting.key, f"{socket.gethostname()}_{uuid.uuid4().hex}"
        )
        self.tell("ask")
        answer = gevent.with_timeout(SILENCE, self._end.recv, timeout_value=None)
        if answer and answer.type == f"{PREFIX}offer":
            return dict(answer.data)
        hang_up(self._end)
        return _FULL if answer else f"it does not answer. Is {KEY_VARIABLE} the same as the master's?"

    def create_runner(self, environment: Environment) -> Any:
        assert self._end
        joining = gevent.spawn(worker_runner, environment, self._end, self._hear)
        self._wait_for(joining, SILENCE)
        if not joining.ready():
            joining.kill()
            raise InputError(self.ended.value or _GONE)
        self._runner = joining.get()
        return self._runner

    def handshake(self, names: Sequence[Label] = ()) -> tuple[float, Sink] | None:
        gevent.spawn(self._beat)
        while len(self._readings.recent) < _FIRST_READINGS and not self.ended.ready():
            self._was_read.clear()
            self.tell("ping", monotonic())
            self._was_read.wait(BEAT)
        if not self.ended.ready():
            self.tell("ready", {"host": socket.gethostname(), "round_trip": self._reading().round_trip})
            self._say("Joined the master. The load starts when all its workers have.")
        self._wait_for(self._zero)
        if not self._zero.ready():
            raise InputError(self.ended.value or "the master gave the run up before it began.")
        self._offset = self._reading().offset
        self._report = _Report(self.tell, names)
        return float(self._zero.value or 0) + self._offset, self._report

    def publish(self, job: Job, report: LocustfileReport) -> None:
        self.tell("report", report.model_dump(exclude={"doubted"}))

    def _wait_for(self, awaited: Any, seconds: float | None = None) -> None:
        gevent.wait([awaited, self.ended], seconds, count=1)

    def is_out_of_reach(self) -> bool:
        if self._report is None or self._report.is_closed:
            return False
        return monotonic() - self._readings.recent[-1].heard > SILENCE + 1

    def _reading(self) -> Reading:
        if (best := self._readings.best).round_trip > _LONGEST_ROUND_TRIP:
            raise InputError(
                f"a round trip to the master takes {DURATION.show(best.round_trip)}, and to keep time with it "
                f"that may be at most {DURATION.spell(_LONGEST_ROUND_TRIP)}."
            )
        return best

    def _say(self, text: str) -> None:
        if self._posting.limits:
            os.write(sys.stderr.fileno(), f"{text}\n".encode())

    def _beat(self) -> None:
        while self._silent_beats <= SILENT_BEATS:
            self._silent_beats += 1
            self.tell("ping", monotonic())
            gevent.sleep(BEAT)
        self.end(_GONE)

    def _hear(self, message: Message) -> None:
        self._silent_beats = 0
        match message.type.removeprefix(PREFIX):
            case "pong":
                self._readings.recent.append(reading := Reading(*message.data, monotonic()))  # type: ignore[call-arg]
                self._was_read.set()
                if self._report and (drift := reading.refutes(self._offset)) > _MOST_DRIFT:
                    self.end(
                        f"its clock has drifted {DURATION.show(drift)} from the master's. Run NTP on both."
                    )
            case "zero":
                self._zero.set(message.data)
            case "change":
                changed = Job.from_line(message.data)
                self._change(
                    self._job.model_copy(update={"load": changed.load, "duration": changed.duration})
                )
            case "full":
                self.end(_FULL)
            case "stop":
                self.end(None)


class _Report:
    """Every result goes to the master as it is, so that no percentile has to be pieced together."""

    def __init__(self, tell: Callable[[str, object], None], names: Sequence[Label]) -> None:
        self._tell, self._names = tell, names
        self._unsent, self._names_sent = bytearray(), 0
        self.is_closed = False
        loop: Any = gevent.get_hub().loop
        self._timer = loop.timer(FLUSH_EVERY, FLUSH_EVERY)
        self._timer.start(self._flush)

    def write(self, packed: bytes) -> None:
        self._unsent += packed

    def close(self) -> None:
        self._timer.close()
        self.is_closed = True
        self._flush()

    def _flush(self) -> None:
        if self._unsent or self.is_closed:
            names = list(self._names[self._names_sent :])
            self._tell("results", {"results": bytes(self._unsent), "names": names, "is_last": self.is_closed})
            self._unsent.clear()
            self._names_sent += len(names)
