"""Hooks into Locust's clients, to follow each request of a locustfile from its start.

Locust's request event alone would miss the worst failures. It is not fired for a request that hangs or is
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
from chaos.load.locustfile.exceptions import ExceptionCounter, owner_of, user_of
from chaos.load.locustfile.request_tracker import (
    TIMEOUT_ERRORS,
    Completion,
    OpenRequest,
    RequestTracker,
    completion_of,
)
from chaos.recording.requests import Outcome
from chaos.spec.secrets import masked_name

UNREPORTED = "(unreported request)"
_NOT_FAILURES = (InterruptTaskSet, RescheduleTask, RescheduleTaskImmediately, StopTest, StopUser)
# These fields show which page a response is. Its status does not, because a login page has 200 too.
_PAGE_FIELDS = frozenset(("text", "content", "json", "url", "history"))


class RequestHooks:
    """Create it before the file is imported, so that the file's subclasses and listeners come after these hooks."""

    def __init__(
        self, give_up: Callable[[str], None], exceptions: ExceptionCounter, destinations: Destinations
    ) -> None:
        self.tracker: RequestTracker | None = None
        """Nothing is recorded while this is None."""
        self._give_up, self._exceptions, self._destinations = give_up, exceptions, destinations
        self._is_closed = False
        # For each greenlet, the request that its next event will report.
        self._current: dict[object, OpenRequest | None] = {}
        # The requests that wait for the end of their `with` block, by their response.
        self._held: WeakKeyDictionary[object, OpenRequest] = WeakKeyDictionary()
        # When each user last started a task or ended a request.
        self._last_active: WeakKeyDictionary[object, float] = WeakKeyDictionary()

        hook: Any = locust.events.request
        hook.add_listener(self._on_request)
        hook.measure = self._wrap_measure(hook.measure)
        for owner, method, wrap in (
            (clients.HttpSession, "request", self._wrap_request),
            (fasthttp.FastHttpSession, "request", self._wrap_request),
            (clients.ResponseContextManager, "__exit__", self._wrap_exit),
            (fasthttp.ResponseContextManager, "__exit__", self._wrap_exit),
            (clients.ResponseContextManager, "__getattribute__", self._wrap_reads),
            (fasthttp.ResponseContextManager, "__getattribute__", self._wrap_reads),
            (TaskSet, "execute_next_task", self._wrap_task),
            (User, "start", self._wrap_start),
        ):
            setattr(owner, method, wrap(getattr(owner, method)))

    def close(self, users: Iterable[Any], end: float) -> None:
        """Records what is still in progress in the users' greenlets, and then stops recording."""
        assert self.tracker
        busy = {request.user for request in self.tracker.open_requests if not request.provisional}
        for greenlet in users:
            if greenlet.gr_frame and (user := user_of(greenlet)) not in busy:
                self._record_if_stuck(user, walk_stack(greenlet.gr_frame))
        tracker, self.tracker, self._is_closed = self.tracker, None, True
        tracker.close(end)

    def _on_request(self, name: object = "", response_time: Any = None, **event: Any) -> None:
        if self._is_closed:
            # Requests in on_stop are no longer recorded, but one that fails still explains an exception.
            self._ended(bool(event.get("exception")))
        if not self.tracker:
            return
        try:
            latency = max(0.0, float(response_time or 0) / 1000)
            completion = completion_of(name, latency, event.get("response"), event.get("exception"))
            request = self._current.get(gevent.getcurrent())
            if request and request in self.tracker.open_requests:
                self.tracker.finish(request, completion)
            else:
                self.tracker.record(OpenRequest(monotonic() - latency, str, None), completion)
            self._ended(completion.outcome != Outcome.GOOD)
            self._note_activity(request.user if request else user_of(gevent.getcurrent()))
        except Exception as error:
            # Locust would only log the error and continue, with a result missing.
            self._give_up(f'the request "{masked_name(str(name))}" could not be recorded: {error!r}')

    def _ended(self, has_failed: bool) -> None:
        self._exceptions.request_ended(owner_of(gevent.getcurrent()), has_failed)

    @contextmanager
    def _reporting(self, request: OpenRequest) -> Iterator[None]:
        greenlet = gevent.getcurrent()
        outer, self._current[greenlet] = self._current.get(greenlet), request
        try:
            yield
        finally:
            if outer:
                self._current[greenlet] = outer
            else:
                del self._current[greenlet]

    def _wrap_request(self, send: Any) -> Any:
        def wrapped(session: Any, method: Any, url: Any, name: Any = None, *more: Any, **keys: Any) -> Any:
            tracker = self.tracker
            if not tracker or session.request_event is not locust.events.request:
                return send(session, method, url, name, *more, **keys)
            given = name or getattr(session, "request_name", None)
            whole_url = str(session._build_url(url.decode() if isinstance(url, bytes) else url))
            verb = str(method).upper()
            self._destinations.request_started(session.user or gevent.getcurrent(), verb, whole_url)
            request = tracker.start(
                lambda: str(given or _default_name(session, url, keys)), session.user, whole_url, verb
            )
            try:
                with self._reporting(request):
                    response = send(session, method, url, name, *more, **keys)
            except BaseException as error:
                self._interrupted(tracker, request, error)
                raise
            if request in tracker.open_requests:
                request.provisional = _unjudged(response, None)
                self._held[response] = request
            return response

        return wrapped

    def _interrupted(self, tracker: RequestTracker, request: OpenRequest, error: BaseException) -> None:
        is_stopping = getattr(request.user, "_state", None) == LOCUST_STATE_STOPPING
        if isinstance(error, TypeError | ValueError) and not _came_after_a_response(error):
            # The arguments were wrong, so nothing was sent.
            tracker.interrupt(request, None)
            self._note_activity(request.user)
            return
        if isinstance(error, gevent.GreenletExit) and is_stopping:
            # The user had a whole timeout to stop. A request that has not timed out began after that, and is dropped.
            tracker.interrupt(request, None)
        else:
            tracker.interrupt(
                request, Outcome.TIMEOUT if isinstance(error, TIMEOUT_ERRORS) else Outcome.BROKEN
            )
        # If this was in on_start, on_stop may miss what the response would have set.
        self._ended(has_failed=True)
        self._note_activity(request.user)

    def _wrap_reads(self, read: Any) -> Any:
        def wrapped(response: Any, field: str) -> Any:
            if field in _PAGE_FIELDS and (request := self._held.get(response)):
                request.is_checked = True
            return read(response, field)

        return wrapped

    def _wrap_exit(self, leave: Any) -> Any:
        def wrapped(response: Any, kind: Any, error: BaseException | None, traceback: Any) -> Any:
            tracker, request = self.tracker, self._held.pop(response, None)
            if not tracker or not request:
                return leave(response, kind, error, traceback)
            request.is_checked |= response._manual_result is True and 300 <= response.status_code < 400
            caller = sys._getframe(1)
            block = (caller.f_code, caller.f_lineno)
            if error is None:
                self._exceptions.block_ended(block, None)
            try:
                with self._reporting(request):
                    return leave(response, kind, error, traceback)
            finally:
                if request in tracker.open_requests:
                    failure = None if isinstance(error, (*_NOT_FAILURES, gevent.GreenletExit)) else error
                    if failure and request.provisional and request.provisional.outcome == Outcome.GOOD:
                        self._exceptions.block_ended(block, failure)
                    tracker.finish(request, completion := _unjudged(response, failure))
                    self._ended(completion.outcome != Outcome.GOOD)

        return wrapped

    def _wrap_measure(self, measure: Any) -> Any:
        @contextmanager
        def wrapped(request_type: str, name: str, *more: Any, **keys: Any) -> Iterator[dict[str, Any]]:
            user = user_of(gevent.getcurrent())
            request = (
                self.tracker.start(lambda: str(name), user) if self.tracker else OpenRequest(0, str, user)
            )
            with self._reporting(request), measure(request_type, name, *more, **keys) as event:
                try:
                    yield event
                except (gevent.Timeout, gevent.GreenletExit) as error:
                    # These are not subclasses of Exception, so Locust would report a success.
                    event["exception"] = error
                    raise

        return wrapped

    def _wrap_start(self, start: Any) -> Any:
        def wrapped(user: User, *arguments: Any, **keys: Any) -> Any:
            self._note_activity(user)
            return start(user, *arguments, **keys)

        return wrapped

    def _wrap_task(self, execute: Any) -> Any:
        def wrapped(tasks: TaskSet) -> None:
            self._note_activity(tasks.user)
            self._exceptions.task_started(tasks.user)
            try:
                execute(tasks)
            except (gevent.Timeout, gevent.GreenletExit) as error:
                self._record_if_stuck(tasks.user, walk_tb(error.__traceback__))
                raise

        return wrapped

    def _note_activity(self, user: User | None) -> None:
        if user is not None:
            self._last_active[user] = monotonic()

    def _record_if_stuck(self, user: User | None, frames: Iterable[tuple[FrameType, int]]) -> None:
        """A custom client reports a request only at its end. A user that is blocked this long must be in one."""
        if not self.tracker or user not in self._last_active:
            return
        start = self._last_active[user]
        waited = monotonic() - start
        if waited >= self.tracker.timeout and not _is_asleep(frames):
            timed_out = Completion(UNREPORTED, waited, Outcome.TIMEOUT)
            self.tracker.record(OpenRequest(start, str, user), timed_out)
            self._note_activity(user)
            self._exceptions.request_ended(user, has_failed=True)


def _is_asleep(frames: Iterable[tuple[FrameType, int]]) -> bool:
    return any(frame.f_code is gevent.sleep.__code__ for frame, _ in frames)


def _came_after_a_response(error: BaseException) -> bool:
    """The clients raise ValueError for a server's bad Location or Content-Encoding too."""
    held = (value for frame, _ in walk_tb(error.__traceback__) for value in frame.f_locals.values())
    return any(isinstance(each, requests.Response | fasthttp.FastResponse) for each in held)


def _unjudged(response: Any, error: BaseException | None) -> Completion:
    """The result of a response that the file called neither a success nor a failure."""
    event = response.request_meta
    failure = error or event["exception"] or not 0 < response.status_code < 400
    return completion_of(event["name"], event["response_time"] / 1000, event["response"], failure)


def _default_name(session: Any, url: str | bytes, keys: dict[str, Any]) -> str:
    """The name that the client would have reported."""
    url = url.decode() if isinstance(url, bytes) else url
    if isinstance(session, clients.HttpSession):
        return requests.Request("GET", session._build_url(url), params=keys.get("params")).prepare().path_url
    return url
