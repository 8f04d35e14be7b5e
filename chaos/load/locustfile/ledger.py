"""Turns a locustfile's requests into results: exactly one for each, whether or not Locust reports it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from time import monotonic
from typing import Any

import gevent
import requests
from locust import User

from chaos.client.blame import blame
from chaos.load.job import Job
from chaos.load.locustfile.lateness import Lateness
from chaos.load.locustfile.names import Names
from chaos.load.output import Sink
from chaos.recording.results import RESULT, Outcome
from chaos.spec.headers import DEGRADED_HEADER

# What the clients raise when they stop waiting, and what a file uses to make them.
IMPATIENCE = (TimeoutError, requests.Timeout, gevent.Timeout, gevent.GreenletExit)


@dataclass(frozen=True, slots=True)
class Ending:
    name: str
    latency: float
    outcome: Outcome
    status: int = 0
    degraded: bool = False


@dataclass(eq=False, slots=True)
class Flight:
    """A request that has started and has no result yet."""

    start: float
    name: Callable[[], str]
    user: User | None
    held: Ending | None = None
    """How it ended, while Locust waits for the file's own judgement in a `with` block."""


def ending_of(name: object, latency: float, response: Any, failure: object) -> Ending:
    """Custom clients report whatever they like as their response and their failure."""
    status = getattr(response, "status_code", 0)
    status = status if isinstance(status, int) and 0 < status < 1000 else 0
    headers = getattr(response, "headers", None) if status else None
    degraded = hasattr(headers, "__contains__") and DEGRADED_HEADER in headers  # type: ignore[operator]
    causes = [*_causes(failure), *_causes(getattr(response, "error", None))]
    if not failure:
        outcome = Outcome.GOOD
    elif any(isinstance(cause, IMPATIENCE) for cause in causes):
        outcome = Outcome.TIMEOUT
    elif status:
        outcome = Outcome.BAD_STATUS
    else:
        outcome = Outcome.UNSENT if Outcome.UNSENT in map(blame, causes) else Outcome.BROKEN
    return Ending(str(name), latency, outcome, status, degraded)


def _causes(error: object) -> Iterator[BaseException]:
    # gevent meets EAGAIN before each wait, and what goes wrong next is raised while it handles that.
    while isinstance(error, BaseException) and not isinstance(error, BlockingIOError):
        yield error
        error = error.__context__


class Ledger:
    def __init__(self, job: Job, names: Names, zero: float, output: Sink) -> None:
        self.timeout = job.load.timeout
        self.flights: dict[Flight, None] = {}
        self.recorded = 0
        self._names = names
        self._zero = zero
        self.end = zero + job.duration
        self._output = output
        self._lateness = Lateness(zero)

    def open(self, name: Callable[[], str], user: User | None) -> Flight:
        flight = Flight(monotonic(), name, user)
        self.flights[flight] = None
        return flight

    def settle(self, flight: Flight, ending: Ending | None) -> None:
        """With no ending, it was no request after all."""
        if flight in self.flights:
            del self.flights[flight]
            if ending:
                self.record(flight.start, ending)

    def cut(self, flight: Flight, outcome: Outcome | None) -> None:
        """Ends one that has no response. The outcome is for one that is still within its timeout."""
        waited = monotonic() - flight.start
        outcome = Outcome.TIMEOUT if waited >= self.timeout else outcome
        self.settle(flight, None if outcome is None else Ending(flight.name(), waited, outcome))

    def record(self, start: float, ending: Ending) -> None:
        outcome = Outcome.TIMEOUT if ending.latency > self.timeout else ending.outcome
        due, request = max(start - self._zero, 0.0), self._names.index(ending.name)
        lateness = self._lateness.read()
        self._output.write(
            RESULT.pack(due, ending.latency, lateness, request, ending.status, outcome, 1, ending.degraded)
        )
        self.recorded += 1

    def close(self) -> None:
        for flight in list(self.flights):
            if flight.held:
                self.settle(flight, flight.held)
            else:
                # What a task began after the end was not asked for, and is not missed.
                self.cut(flight, Outcome.ABANDONED if flight.start < self.end else None)
        self._names.close()
        self._output.close()
