"""Tracks a locustfile's open requests, and writes exactly one result for each, whether or not Locust reports it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from time import monotonic
from typing import Any

import gevent
import requests
from locust import User

from chaos.load.channel import ResultWriter
from chaos.load.job import Job
from chaos.load.locustfile.destinations import Destinations
from chaos.load.locustfile.names import RequestNames
from chaos.recording.requests import OVERDUE, RESULT, Outcome, outcome_of_error
from chaos.spec.headers import DEGRADED_HEADER

# The clients raise these when they stop waiting, and a locustfile uses the last two to make them stop.
TIMEOUT_ERRORS = (TimeoutError, requests.Timeout, gevent.Timeout, gevent.GreenletExit)
_OVERDUE_EVERY = 0.1
_TICK = 0.01


@dataclass(frozen=True, slots=True)
class Completion:
    name: str
    latency: float
    outcome: Outcome
    status: int = 0
    degraded: bool = False
    response: Any = None


@dataclass(eq=False, slots=True)
class OpenRequest:
    """A request that has started and has no result yet."""

    start: float
    name: Callable[[], str]
    user: User | None
    url: str | None = None
    """It is None for the request of a custom client."""
    method: str = "GET"
    provisional: Completion | None = None
    """It is set while the response is in a `with` block, in which the file may still call it a failure or a success."""
    is_checked: bool = False
    """In that block, the file read which page it got, or saw a redirect and called it a success."""
    is_overdue: bool = False


def completion_of(name: object, latency: float, response: Any, failure: object) -> Completion:
    """A custom client may report any object as its response or its failure."""
    status = getattr(response, "status_code", 0)
    status = status if isinstance(status, int) and 0 < status < 1000 else 0
    headers = getattr(response, "headers", None) if status else None
    degraded = hasattr(headers, "__contains__") and DEGRADED_HEADER in headers  # type: ignore[operator]
    causes = [*_causes(failure), *_causes(getattr(response, "error", None))]
    if not failure:
        outcome = Outcome.GOOD
    elif any(isinstance(cause, TIMEOUT_ERRORS) for cause in causes):
        outcome = Outcome.TIMEOUT
    elif status:
        outcome = Outcome.BAD_STATUS
    else:
        outcome = Outcome.UNSENT if Outcome.UNSENT in map(outcome_of_error, causes) else Outcome.BROKEN
    return Completion(str(name), latency, outcome, status, degraded, response)


def _causes(error: object) -> Iterator[BaseException]:
    # gevent gets EAGAIN before each wait, so EAGAIN is the context of any later error without being its cause.
    while isinstance(error, BaseException) and not isinstance(error, BlockingIOError):
        yield error
        error = error.__context__


class _EventLoopLag:
    """Measures how late the event loop runs. A locustfile has no schedule, so this counts as its lateness."""

    def __init__(self, zero: float) -> None:
        self._due = zero
        self._worst = 0.0
        self._was_read = False
        gevent.spawn(self._tick)

    def read(self) -> float:
        """Returns the worst lag since the last reading, so that a stall between two requests shows on the second."""
        self._was_read = True
        return max(self._worst, monotonic() - self._due)

    def _tick(self) -> None:
        while True:
            gevent.sleep(max(self._due - monotonic(), 0))
            now = monotonic()
            self._worst = max(now - self._due, 0.0 if self._was_read else self._worst)
            self._was_read = False
            self._due = now + _TICK


class RequestTracker:
    def __init__(
        self, job: Job, names: RequestNames, destinations: Destinations, zero: float, writer: ResultWriter
    ) -> None:
        self.timeout = job.load.timeout
        self.open_requests: dict[OpenRequest, None] = {}
        self._names = names
        self._destinations = destinations
        self._zero = zero
        self._writer = writer
        self._lag = _EventLoopLag(zero)
        self._overdue_reporter = gevent.spawn(self._report_overdue) if job.reports_overdue else None

    def start(
        self, name: Callable[[], str], user: User | None, url: str | None = None, method: str = "GET"
    ) -> OpenRequest:
        request = OpenRequest(monotonic(), name, user, url, method)
        self.open_requests[request] = None
        return request

    def finish(self, request: OpenRequest, completion: Completion | None) -> None:
        """With no `completion`, nothing is recorded, because it was not a real request."""
        if request in self.open_requests:
            del self.open_requests[request]
            if completion:
                self.record(request, completion)

    def interrupt(self, request: OpenRequest, outcome: Outcome | None) -> None:
        """Ends a request that has no response. `outcome` applies only if its timeout has not yet passed."""
        waited = monotonic() - request.start
        outcome = Outcome.TIMEOUT if waited >= self.timeout else outcome
        self.finish(request, None if outcome is None else Completion(request.name(), waited, outcome))

    def record(self, request: OpenRequest, completion: Completion) -> None:
        outcome = Outcome.TIMEOUT if completion.latency > self.timeout else completion.outcome
        response = completion.response if outcome == Outcome.GOOD and not request.is_checked else None
        entry = self._destinations.classify(
            completion.name, request.url, request.user or gevent.getcurrent(), response, request.method
        )
        due, index, lateness = self._due(request), self._names.index(entry), self._lag.read()
        self._writer.write(
            RESULT.pack(
                due, completion.latency, lateness, index, completion.status, outcome, 1, completion.degraded
            )
        )

    def _due(self, request: OpenRequest) -> float:
        return max(request.start - self._zero, 0.0)

    def _report_overdue(self) -> None:
        while True:
            gevent.sleep(_OVERDUE_EVERY)
            # The requests are in the order in which they started.
            for request in takewhile(
                lambda each: monotonic() - each.start > self.timeout, self.open_requests
            ):
                if not (request.is_overdue or request.provisional):
                    request.is_overdue = True
                    index = self._names.index(self._destinations.classify(request.name(), request.url))
                    self._writer.write(
                        RESULT.pack(
                            self._due(request), self.timeout, 0, index, 0, Outcome.TIMEOUT, OVERDUE, False
                        )
                    )

    def close(self, end: float) -> None:
        if self._overdue_reporter:
            self._overdue_reporter.kill(block=False)
        for request in list(self.open_requests):
            if request.provisional:
                self.finish(request, request.provisional)
            else:
                # A request that a task began after the end of the load is not part of it, and gets no result.
                self.interrupt(request, Outcome.ABANDONED if request.start < end else None)
        self._names.close()
        self._writer.close()
