"""Follows a locustfile's requests from their start.

Locust's request event alone would miss the worst of them: it is not fired for a request that hangs or is
interrupted, nor for one whose `with` block raises, as `response.json()` does on an error page.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from traceback import walk_stack, walk_tb
from types import FrameType
from typing import Any
from weakref import WeakKeyDictionary

import gevent
import locust
import requests
from locust import TaskSet, User, clients
from locust.contrib import fasthttp
from locust.exception import InterruptTaskSet, RescheduleTask, RescheduleTaskImmediately, StopTest, StopUser
from locust.user.task import LOCUST_STATE_STOPPING

from chaos.load.locustfile.destinations import Destinations
from chaos.load.locustfile.exceptions import Exceptions, owner_of, user_of
from chaos.load.locustfile.ledger import IMPATIENCE, Ending, Flight, Ledger, ending_of
from chaos.recording.locustfile_secrets import masked_name
from chaos.recording.requests import Outcome

UNREPORTED = "(unreported request)"
_NOT_FAILURES = (InterruptTaskSet, RescheduleTask, RescheduleTaskImmediately, StopTest, StopUser)
# What shows which page a response is. Its status does not: a login page has 200 too.
_PAGE_FIELDS = frozenset(("text", "content", "json", "url", "history"))


class Capture:
    """Made before the file is imported, so that its subclasses and listeners come after these hooks."""

    def __init__(
        self, give_up: Callable[[str], None], exceptions: Exceptions, destinations: Destinations
    ) -> None:
        self.ledger: Ledger | None = None
        """Nothing is recorded while there is none."""
        self._give_up, self._exceptions, self._destinations = give_up, exceptions, destinations
        self._is_closed = False
        # By greenlet: the request that its next event reports.
        self._current: dict[object, Flight | None] = {}
        # By response: those that wait for the end of their `with` block.
        self._held: WeakKeyDictionary[object, Flight] = WeakKeyDictionary()
        # When each user last started a task or ended a request.
        self._seen: WeakKeyDictionary[object, float] = WeakKeyDictionary()

        hook: Any = locust.events.request
        hook.add_listener(self._on_request)
        hook.measure = self._following_measure(hook.measure)
        for owner, method, wrap in (
            (clients.HttpSession, "request", self._following_request),
            (fasthttp.FastHttpSession, "request", self._following_request),
            (clients.ResponseContextManager, "__exit__", self._following_exit),
            (fasthttp.ResponseContextManager, "__exit__", self._following_exit),
            (clients.ResponseContextManager, "__getattribute__", self._following_reads),
            (fasthttp.ResponseContextManager, "__getattribute__", self._following_reads),
            (TaskSet, "execute_next_task", self._following_task),
            (User, "start", self._following_start),
        ):
            setattr(owner, method, wrap(getattr(owner, method)))

    def close(self, users: Iterable[Any]) -> None:
        """Records what is still under way in these greenlets, and nothing after that."""
        assert self.ledger
        busy = {flight.user for flight in self.ledger.flights if not flight.held}
        for greenlet in users:
            if greenlet.gr_frame and (user := user_of(greenlet)) not in busy:
                self._record_if_stuck(user, walk_stack(greenlet.gr_frame))
        ledger, self.ledger, self._is_closed = self.ledger, None, True
        ledger.close()

    def _on_request(self, name: object = "", response_time: Any = None, **event: Any) -> None:
        if self._is_closed:
            # Requests in on_stop are no longer recorded, but one that fails still explains an exception.
            self._ended(bool(event.get("exception")))
        if not self.ledger:
            return
        try:
            latency = max(0.0, float(response_time or 0) / 1000)
            ending = ending_of(name, latency, event.get("response"), event.get("exception"))
            flight = self._current.get(gevent.getcurrent())
            if flight and flight in self.ledger.flights:
                self.ledger.settle(flight, ending)
            else:
                self.ledger.record(Flight(monotonic() - latency, str, None), ending)
            self._ended(ending.outcome != Outcome.GOOD)
            self._note(flight.user if flight else user_of(gevent.getcurrent()))
        except Exception as error:
            # Locust would log it and carry on, with a result missing.
            self._give_up(f'the request "{masked_name(str(name))}" could not be recorded: {error!r}')

    def _ended(self, has_failed: bool) -> None:
        self._exceptions.request_ended(owner_of(gevent.getcurrent()), has_failed)

    @contextmanager
    def _reporting(self, flight: Flight) -> Iterator[None]:
        greenlet = gevent.getcurrent()
        outer, self._current[greenlet] = self._current.get(greenlet), flight
        try:
            yield
        finally:
            if outer:
                self._current[greenlet] = outer
            else:
                del self._current[greenlet]

    def _following_request(self, request: Any) -> Any:
        def following(session: Any, method: Any, url: Any, name: Any = None, *more: Any, **keys: Any) -> Any:
            ledger = self.ledger
            if not ledger or session.request_event is not locust.events.request:
                return request(session, method, url, name, *more, **keys)
            given = name or getattr(session, "request_name", None)
            whole_url = str(session._build_url(url.decode() if isinstance(url, bytes) else url))
            verb = str(method).upper()
            self._destinations.request_started(session.user or gevent.getcurrent(), verb, whole_url)
            flight = ledger.open(
                lambda: str(given or _default_name(session, url, keys)), session.user, whole_url, verb
            )
            try:
                with self._reporting(flight):
                    response = request(session, method, url, name, *more, **keys)
            except BaseException as error:
                self._interrupted(ledger, flight, error)
                raise
            if flight in ledger.flights:
                flight.held = _unjudged(response, None)
                self._held[response] = flight
            return response

        return following

    def _interrupted(self, ledger: Ledger, flight: Flight, error: BaseException) -> None:
        is_stopping = getattr(flight.user, "_state", None) == LOCUST_STATE_STOPPING
        if isinstance(error, TypeError | ValueError) and not _came_after_a_response(error):
            # Wrong arguments, so nothing was sent.
            ledger.cut(flight, None)
            self._note(flight.user)
            return
        if isinstance(error, gevent.GreenletExit) and is_stopping:
            # Its user was given a whole timeout to stop, so only a request begun since then is this young.
            ledger.cut(flight, None)
        else:
            ledger.cut(flight, Outcome.TIMEOUT if isinstance(error, IMPATIENCE) else Outcome.BROKEN)
        # If this was in on_start, on_stop may miss what the response would have set.
        self._ended(has_failed=True)
        self._note(flight.user)

    def _following_reads(self, read: Any) -> Any:
        def following(response: Any, field: str) -> Any:
            if field in _PAGE_FIELDS and (flight := self._held.get(response)):
                flight.is_checked = True
            return read(response, field)

        return following

    def _following_exit(self, leave: Any) -> Any:
        def following(response: Any, kind: Any, error: BaseException | None, traceback: Any) -> Any:
            ledger, flight = self.ledger, self._held.pop(response, None)
            if not ledger or not flight:
                return leave(response, kind, error, traceback)
            flight.is_checked |= response._manual_result is True and 300 <= response.status_code < 400
            caller = sys._getframe(1)
            block = (caller.f_code, caller.f_lineno)
            if error is None:
                self._exceptions.block_ended(block, None)
            try:
                with self._reporting(flight):
                    return leave(response, kind, error, traceback)
            finally:
                if flight in ledger.flights:
                    failure = None if isinstance(error, (*_NOT_FAILURES, gevent.GreenletExit)) else error
                    if failure and flight.held and flight.held.outcome == Outcome.GOOD:
                        self._exceptions.block_ended(block, failure)
                    ledger.settle(flight, ending := _unjudged(response, failure))
                    self._ended(ending.outcome != Outcome.GOOD)

        return following

    def _following_measure(self, measure: Any) -> Any:
        @contextmanager
        def following(request_type: str, name: str, *more: Any, **keys: Any) -> Iterator[dict[str, Any]]:
            user = user_of(gevent.getcurrent())
            flight = self.ledger.open(lambda: str(name), user) if self.ledger else Flight(0, str, user)
            with self._reporting(flight), measure(request_type, name, *more, **keys) as event:
                try:
                    yield event
                except (gevent.Timeout, gevent.GreenletExit) as error:
                    # These are no Exceptions, so Locust would report a success.
                    event["exception"] = error
                    raise

        return following

    def _following_start(self, start: Any) -> Any:
        def following(user: User, *arguments: Any, **keys: Any) -> Any:
            self._note(user)
            return start(user, *arguments, **keys)

        return following

    def _following_task(self, execute: Any) -> Any:
        def following(tasks: TaskSet) -> None:
            self._note(tasks.user)
            self._exceptions.task_started(tasks.user)
            try:
                execute(tasks)
            except (gevent.Timeout, gevent.GreenletExit) as error:
                self._record_if_stuck(tasks.user, walk_tb(error.__traceback__))
                raise

        return following

    def _note(self, user: User | None) -> None:
        if user is not None:
            self._seen[user] = monotonic()

    def _record_if_stuck(self, user: User | None, frames: Iterable[tuple[FrameType, int]]) -> None:
        """A custom client's start cannot be seen. A user that waits this long, and not asleep, is in one."""
        if not self.ledger or user not in self._seen:
            return
        start = self._seen[user]
        waited = monotonic() - start
        if waited >= self.ledger.timeout and all(
            each.f_code is not gevent.sleep.__code__ for each, _ in frames
        ):
            self.ledger.record(Flight(start, str, user), Ending(UNREPORTED, waited, Outcome.TIMEOUT))
            self._note(user)
            self._exceptions.request_ended(user, has_failed=True)


def _came_after_a_response(error: BaseException) -> bool:
    """The clients raise ValueError for a server's bad Location or Content-Encoding too."""
    held = (value for frame, _ in walk_tb(error.__traceback__) for value in frame.f_locals.values())
    return any(isinstance(each, requests.Response | fasthttp.FastResponse) for each in held)


def _unjudged(response: Any, error: BaseException | None) -> Ending:
    """How a response ends that the file did not judge."""
    event = response.request_meta
    failure = error or event["exception"] or not 0 < response.status_code < 400
    return ending_of(event["name"], event["response_time"] / 1000, event["response"], failure)


def _default_name(session: Any, url: str | bytes, keys: dict[str, Any]) -> str:
    """The name that the client would have reported."""
    url = url.decode() if isinstance(url, bytes) else url
    if isinstance(session, clients.HttpSession):
        return requests.Request("GET", session._build_url(url), params=keys.get("params")).prepare().path_url
    return url
