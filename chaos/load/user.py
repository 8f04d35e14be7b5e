"""The open-loop Locust user: it sends on schedule whatever the server does."""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from time import monotonic
from typing import Any, ClassVar

from gevent import sleep
from gevent.event import AsyncResult
from locust import User, task
from locust.env import Environment
from locust.exception import StopUser

from chaos.load.client import Client
from chaos.load.job import Job
from chaos.load.message import Message
from chaos.load.response import Response
from chaos.load.schedule import arrivals
from chaos.recording.results import Outcome
from chaos.spec.headers import DEGRADED_HEADER

_MOST_SECONDS_BEHIND = 2.0
# While catching up, responses are read after this many sends, which frees their connections for the next.
_BURST = 32
# sleep(0) would only run other greenlets. Any real wait polls the sockets too.
_ONE_POLL = 1e-9
# Waking costs more than sending, so requests due closer together than this leave together.
_SHORTEST_WAIT = 0.0003
_DRAIN_STEP = 0.01
# However slow the load, a change of its job is seen this soon.
_LONGEST_WAIT = 0.05
_DEGRADED = DEGRADED_HEADER.encode()
_RELOADED = (Outcome.BAD_STATUS, Outcome.TIMEOUT, Outcome.BROKEN)


class OpenLoopUser(User):
    """Stands for all users at once. Each request event carries the fields of its RESULT as `result`."""

    abstract = True
    job: ClassVar[Job]
    client: ClassVar[Client]
    messages: ClassVar[list[Message]]
    """One for each of the job's requests."""
    zero: ClassVar["AsyncResult[float]"]
    """Set by the caller: the monotonic time at which the timeline starts."""
    end: Callable[[str | None], None]
    """Called by the user: with None if it sent everything, or else with why it gave up."""

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        load = self.job.load
        self.timeout, self.retries = load.timeout, load.retries
        self.good_statuses = [request.good_statuses for request in load.requests]
        self.names = [(request.method, request.label) for request in load.requests]
        self._sent = 0
        schedule = self._own_share()
        # Drawing the first is slow, so it is done before the clock starts.
        self._arrivals: Iterator[tuple[float, int]] = chain(list(islice(schedule, 1)), schedule)

    def _own_share(self) -> Iterator[tuple[float, int]]:
        """What is left of it."""
        job = self._drawn_for = self.job
        worker = self.environment.runner.worker_index
        return arrivals(job.load, job.duration, job.seed, worker, job.workers, skip=self._sent * job.workers)

    @classmethod
    def change(cls, job: Job) -> None:
        cls.job = job

    def _send(self, zero: float) -> bool:
        """False if the job changed before all were sent."""
        job, burst = self._drawn_for, 0
        for due, request in self._arrivals:
            moment = zero + due
            burst += 1
            while (wait := moment - monotonic()) > 0 or burst > _BURST:
                sleep(min(max(wait, _SHORTEST_WAIT), _LONGEST_WAIT) if wait > 0 else _ONE_POLL)
                burst = 0
                if self.job is not job:
                    return False
            _Visit(self, request, due, moment, self._lateness(moment)).attempt(moment)
            self._sent += 1
        return True

    @task
    def send_on_schedule(self) -> None:
        zero = self.zero.get()
        assert zero is not None
        while not self._send(zero):
            self._arrivals = self._own_share()
        moment = monotonic()
        while self.client.busy:
            moment += _DRAIN_STEP
            sleep(max(moment - monotonic(), _ONE_POLL))
            # A pause of this process must not pass for a slow server, even after the last send.
            self._lateness(moment)
        self.end(None)
        raise StopUser

    def on_stop(self) -> Any:
        self.client.abandon()

    def _lateness(self, moment: float) -> float:
        lateness = monotonic() - moment
        if lateness > _MOST_SECONDS_BEHIND:
            self.end(
                f"the load fell {lateness:.1f}s behind its schedule. "
                "Lower the rate, or run it on a machine that is less busy."
            )
            raise StopUser
        return lateness


class _Visit:
    """One user request, from when it was due to the end of its last attempt."""

    __slots__ = ("_attempts", "_due", "_lateness", "_moment", "_request", "_user")

    def __init__(self, user: OpenLoopUser, request: int, due: float, moment: float, lateness: float) -> None:
        self._user = user
        self._request = request
        self._due = due
        self._moment = moment
        self._lateness = lateness
        self._attempts = 0

    def attempt(self, start: float) -> None:
        user = self._user
        self._attempts += 1
        user.client.send(user.messages[self._request], start + user.timeout, self._attempt_ended)

    def _attempt_ended(self, ending: Response | Outcome) -> None:
        now = monotonic()
        user, request = self._user, self._request
        if isinstance(ending, Response):
            status, length, degraded = ending.status, ending.length, _DEGRADED in ending.headers
            outcome = Outcome.GOOD if status in user.good_statuses[request] else Outcome.BAD_STATUS
        else:
            status, length, degraded, outcome = 0, 0, False, ending
        if self._attempts <= user.retries and outcome in _RELOADED:
            self.attempt(now)
            return
        latency = now - self._moment
        method, name = user.names[request]
        user.environment.events.request.fire(
            request_type=method,
            name=name,
            response_time=latency * 1000,
            response_length=length,
            exception=Exception(outcome.name) if outcome else None,
            context={},
            result=(self._due, latency, self._lateness, request, status, outcome, self._attempts, degraded),
        )
