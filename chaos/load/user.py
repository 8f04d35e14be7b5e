"""The open-loop Locust user: it sends on schedule whatever the server does."""

from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic
from typing import Any, ClassVar

from gevent import sleep
from gevent.event import AsyncResult
from locust import User, task
from locust.env import Environment
from locust.exception import StopUser

from chaos.client.http1 import EncodedRequest, Response
from chaos.client.pool import Client
from chaos.load.job import Job
from chaos.load.output import Sink
from chaos.load.pacer import MOST_SECONDS_BEHIND, Pacer
from chaos.load.schedule import Arrival, arrivals
from chaos.recording.requests import RESULT, Outcome
from chaos.spec.headers import DEGRADED_HEADER, DUE_HEADER

# sleep(0) would only run other greenlets. Any real wait polls the sockets too.
_ONE_POLL = 1e-9
_DRAIN_STEP = 0.01
_DEGRADED, _DUE = DEGRADED_HEADER.encode(), DUE_HEADER.encode()
_RELOADED = (Outcome.BAD_STATUS, Outcome.TIMEOUT, Outcome.BROKEN)


class OpenLoopUser(User):
    """Stands for all users at once. It fires no request event: Locust's statistics are rounded, and never read."""

    abstract = True
    job: Job
    client: ClassVar[Client]
    messages: ClassVar[list[EncodedRequest]]
    """One for each of the job's requests."""
    started: ClassVar["AsyncResult[tuple[float, Sink]]"]
    """Set by the caller: the monotonic time at which the timeline starts, and where results go."""
    on_change: ClassVar[list[Callable[[Job], None]]]
    """The caller tells each of these of a changed job."""
    end: Callable[[str | None], None]
    """Called by the user: with None if it sent everything, or else with why it gave up."""

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        load = self.job.load
        self.timeout, self.retries = load.timeout, load.retries
        self.sends_due_time = self.job.attached_host is None
        self.good_statuses = [request.good_statuses for request in load.requests]
        self._pacer = Pacer(self._own_share(self.job, 0), partial(_Visit, self))
        self.on_change.append(lambda job: self._pacer.follow(self._own_share(job, self._pacer.sent)))

    def _own_share(self, job: Job, sent: int) -> Iterator[Arrival]:
        """What is left of it."""
        worker = self.environment.runner.worker_index
        return arrivals(job.load, job.duration, job.seed, worker, job.workers, skip=sent * job.workers)

    @task
    def send_on_schedule(self) -> None:
        started = self.started.get()
        assert started is not None
        zero, output = started
        self.record = output.write
        behind = self._pacer.run(zero) or self._drain()
        self.end(
            f"the load fell {behind:.1f}s behind its schedule. "
            "Lower the rate, or run it on a machine that is less busy."
            if behind
            else None
        )
        raise StopUser

    def on_stop(self) -> Any:
        self.client.abandon()

    def _drain(self) -> float:
        """Returns 0 once all have ended, or the lateness at which it gave up."""
        moment = monotonic()
        while self.client.busy:
            moment += _DRAIN_STEP
            sleep(max(moment - monotonic(), _ONE_POLL))
            # A pause of this process must not pass for a slow server, even after the last send.
            if (lateness := monotonic() - moment) > MOST_SECONDS_BEHIND:
                return lateness
        return 0.0


class _Visit:
    """One user request, from its first attempt, which starts at once, to the end of its last."""

    __slots__ = ("_attempts", "_due", "_lateness", "_moment", "_request", "_user")

    def __init__(self, user: OpenLoopUser, request: int, due: float, moment: float, lateness: float) -> None:
        self._user = user
        self._request = request
        self._due = due
        self._moment = moment
        self._lateness = lateness
        self._attempts = 0
        self._attempt(moment)

    def _attempt(self, start: float) -> None:
        user = self._user
        self._attempts += 1
        message = user.messages[self._request]
        if user.sends_due_time:
            message = message.with_header(_DUE, b"%r" % self._due)
        user.client.send(message, start + user.timeout, self._attempt_ended)

    def _attempt_ended(self, ending: Response | Outcome) -> None:
        now = monotonic()
        user, request = self._user, self._request
        if isinstance(ending, Response):
            status, degraded = ending.status, _DEGRADED in ending.headers
            outcome = Outcome.GOOD if status in user.good_statuses[request] else Outcome.BAD_STATUS
        else:
            status, degraded, outcome = 0, False, ending
        if self._attempts <= user.retries and outcome in _RELOADED:
            self._attempt(now)
        else:
            latency = now - self._moment
            user.record(
                RESULT.pack(
                    self._due, latency, self._lateness, request, status, outcome, self._attempts, degraded
                )
            )
