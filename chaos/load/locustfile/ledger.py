"""Turns a locustfile's requests into results: exactly one for each, whether or not Locust reports it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from time import monotonic
from typing import Any

import gevent
import requests
from locust import User

from chaos.client.pool import outcome_of_error
from chaos.load.job import Job
from chaos.load.locustfile.destinations import Destinations
from chaos.load.locustfile.lateness import Lateness
from chaos.load.locustfile.names import Names
from chaos.load.output import Sink
from chaos.recording.requests import OVERDUE, RESULT, Outcome
from chaos.spec.headers import DEGRADED_HEADER

# What the clients raise when they stop waiting, and what a file uses to make them.
IMPATIENCE = (TimeoutError, requests.Timeout, gevent.Timeout, gevent.GreenletExit)
_OVERDUE_EVERY = 0.1


@dataclass(frozen=True, slots=True)
class Ending:
    name: str
    latency: float
    outcome: Outcome
    status: int = 0
    degraded: bool = False
    response: Any = None


@dataclass(eq=False, slots=True)
class Flight:
    """A request that has started and has no result yet."""

    start: float
    name: Callable[[], str]
    user: User | None
    url: str | None = None
    """None for a custom client's request."""
    method: str = "GET"
    held: Ending | None = None
    """How it ended, while Locust waits for the file's own judgement in a `with` block."""
    is_checked: bool = False
    """In that block, the file read which page it got, or saw a redirect and called it a success."""
    is_overdue: bool = False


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
        outcome = Outcome.UNSENT if Outcome.UNSENT in map(outcome_of_error, causes) else Outcome.BROKEN
    return Ending(str(name), latency, outcome, status, degraded, response)


def _causes(error: object) -> Iterator[BaseException]:
    # gevent meets EAGAIN before each wait, and what goes wrong next is raised while it handles that.
    while isinstance(error, BaseException) and not isinstance(error, BlockingIOError):
        yield error
        error = error.__context__


class Ledger:
    def __init__(self, job: Job, names: Names, destinations: Destinations, zero: float, output: Sink) -> None:
        self.timeout = job.load.timeout
        self.flights: dict[Flight, None] = {}
        self._names = names
        self._destinations = destinations
        self._zero = zero
        self.end = zero + job.duration
        self._output = output
        self._lateness = Lateness(zero)
        self._watching = gevent.spawn(self._report_overdue) if job.reports_overdue else None

    def open(
        self, name: Callable[[], str], user: User | None, url: str | None = None, method: str = "GET"
    ) -> Flight:
        flight = Flight(monotonic(), name, user, url, method)
        self.flights[flight] = None
        return flight

    def settle(self, flight: Flight, ending: Ending | None) -> None:
        """With no ending, it was no request after all."""
        if flight in self.flights:
            del self.flights[flight]
            if ending:
                self.record(flight, ending)

    def cut(self, flight: Flight, outcome: Outcome | None) -> None:
        """Ends one that has no response. The outcome is for one that is still within its timeout."""
        waited = monotonic() - flight.start
        outcome = Outcome.TIMEOUT if waited >= self.timeout else outcome
        self.settle(flight, None if outcome is None else Ending(flight.name(), waited, outcome))

    def record(self, flight: Flight, ending: Ending) -> None:
        outcome = Outcome.TIMEOUT if ending.latency > self.timeout else ending.outcome
        response = ending.response if outcome == Outcome.GOOD and not flight.is_checked else None
        label = self._destinations.label(
            ending.name, flight.url, flight.user or gevent.getcurrent(), response, flight.method
        )
        due, request, lateness = self._due(flight), self._names.index(label), self._lateness.read()
        self._output.write(
            RESULT.pack(due, ending.latency, lateness, request, ending.status, outcome, 1, ending.degraded)
        )

    def _due(self, flight: Flight) -> float:
        return max(flight.start - self._zero, 0.0)

    def _report_overdue(self) -> None:
        while True:
            gevent.sleep(_OVERDUE_EVERY)
            # They are in the order in which they started.
            for flight in takewhile(lambda each: monotonic() - each.start > self.timeout, self.flights):
                if not (flight.is_overdue or flight.held):
                    flight.is_overdue = True
                    request = self._names.index(self._destinations.label(flight.name(), flight.url))
                    self._output.write(
                        RESULT.pack(
                            self._due(flight), self.timeout, 0, request, 0, Outcome.TIMEOUT, OVERDUE, False
                        )
                    )

    def close(self) -> None:
        if self._watching:
            self._watching.kill(block=False)
        for flight in list(self.flights):
            if flight.held:
                self.settle(flight, flight.held)
            else:
                # What a task began after the end was not asked for, and is not missed.
                self.cut(flight, Outcome.ABANDONED if flight.start < self.end else None)
        self._names.close()
        self._output.close()
