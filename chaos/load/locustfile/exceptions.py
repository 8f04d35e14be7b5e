"""Counts a locustfile's exceptions, which Locust and gevent would only log."""

import logging
import sys
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from traceback import walk_tb
from types import SimpleNamespace
from typing import Any
from weakref import WeakKeyDictionary

import gevent
import locust
from locust import User
from locust.exception import StopTest, StopUser

from chaos.recording.locustfile import RaisedException, add_up
from chaos.spec.secrets import masked_message

_STOPS = (gevent.GreenletExit, StopUser, StopTest, SystemExit)
# A task that always raises would write tracebacks as fast as the disk takes them.
_MOST_LOGGED = 20
_LONGEST_MESSAGE = 300
# These attributes are set on an exception, because Locust and gevent may both report the same one.
_COUNTED, _BLOCK = "_meshdrill_counted", "_meshdrill_block"


def raised_in(path: str, error: BaseException) -> RaisedException:
    """Describes the error at its innermost frame that is in the locustfile or in a module beside it."""
    file, line = _place(path, error)
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        file, line, message = error.filename, error.lineno, error.msg
    words = masked_message(message).split()
    if len(message := " ".join(words)) > _LONGEST_MESSAGE:
        # Cut between words, because a part of a secret would not be recognised and removed later.
        message = f"{message[:_LONGEST_MESSAGE].rpartition(' ')[0]} ...".strip()
    file = file.removeprefix(f"{Path(path).parent}/")
    return RaisedException(type=type(error).__name__, file=file, line=line, message=message)


def _place(path: str, error: BaseException) -> tuple[str, int | None]:
    folder = f"{Path(path).parent}/"
    for frame, line in reversed(list(walk_tb(error.__traceback__))):
        file = frame.f_code.co_filename
        is_ours = frame.f_globals.get("__name__", "").startswith("chaos.load.")
        if file.startswith(folder) and "site-packages" not in file.removeprefix(folder) and not is_ours:
            return file, line
    return path, None


def user_of(greenlet: object) -> User | None:
    return next((each for each in getattr(greenlet, "args", ()) if isinstance(each, User)), None)


def owner_of(greenlet: Any) -> object:
    """The user that runs in this greenlet or spawned it, or else the greenlet itself."""
    ancestor = greenlet
    while ancestor is not None:
        if user := user_of(ancestor):
            return user
        spawner = getattr(ancestor, "spawning_greenlet", None)
        ancestor = spawner and spawner()
    return greenlet


@dataclass(slots=True)
class _RecentFailures:
    of_last_request: bool = False
    in_this_task: bool = False


@dataclass(slots=True)
class _ExceptionCount:
    first: RaisedException
    follows_failure: bool
    block: object
    count: int = 0
    users_ended: int = 0


class ExceptionCounter:
    def __init__(self, path: str) -> None:
        self._path = path
        self._failures: WeakKeyDictionary[object, _RecentFailures] = WeakKeyDictionary()
        self._counts: dict[object, _ExceptionCount] = {}
        self._passed_blocks: set[object] = set()
        self._seen = 0
        self.on_new_kind: Callable[[], None] | None = None
        """It is None until the load starts. Before then, an exception is reported as one line with no traceback."""

    def install(self) -> None:
        """Call this before the file is imported."""
        events: Any = locust.events
        events.user_error.add_listener(lambda exception, **_: self._count(exception))
        logging.getLogger("locust.user.task").addFilter(lambda _: self._seen <= _MOST_LOGGED)

        # An exception in a listener, a message handler or a TaskSet's on_stop reaches only `logging.error`.
        # A logging handler is not enough, because the file may switch logging off.
        def log_error(*arguments: Any) -> None:
            if (error := sys.exception()) is not None:
                self._count(error)
            if self.on_new_kind and self._seen <= _MOST_LOGGED:
                logging.error(*arguments)

        for module in ("locust.event", "locust.runners", "locust.user.task"):
            vars(sys.modules[module])["logging"] = SimpleNamespace(**vars(logging) | {"error": log_error})

        hub: Any = gevent.get_hub()
        handle_error, excepthook = hub.handle_error, threading.excepthook

        def handle_greenlet_error(context: Any, kind: Any, error: Any, traceback: Any) -> None:
            if isinstance(error, BaseException) and not self._is_locusts_own(error):
                self._count(error, context)
            handle_error(context, kind, error, traceback)

        def handle_thread_error(failure: threading.ExceptHookArgs) -> None:
            if failure.exc_value:
                self._count(failure.exc_value)
            excepthook(failure)

        hub.handle_error, threading.excepthook = handle_greenlet_error, handle_thread_error

    def task_started(self, user: User) -> None:
        if failures := self._failures.get(user):
            failures.in_this_task = False

    def request_ended(self, owner: object, has_failed: bool) -> None:
        if has_failed:
            self._failures[owner] = _RecentFailures(
                of_last_request=True, in_this_task=isinstance(owner, User)
            )
        elif failures := self._failures.get(owner):
            failures.of_last_request = False

    def block_ended(self, block: object, error: BaseException | None) -> None:
        """A `with` block around a good response ended. If it raised, that made the request a failure.

        The response is to blame only if the block asserts something, or has run to its end on another response.
        """
        if error is None:
            self._passed_blocks.add(block)
        elif not isinstance(error, AssertionError):
            vars(error).setdefault(_BLOCK, block)

    def counted(self) -> list[RaisedException]:
        def total(entry: _ExceptionCount) -> RaisedException:
            follows = entry.block in self._passed_blocks if entry.block else entry.follows_failure
            counts = {"count": entry.count, "after_failed_request": entry.count * follows}
            return entry.first.model_copy(update=counts | {"users_ended": entry.users_ended})

        return add_up(map(total, list(self._counts.values())))

    def _count(self, error: BaseException, ended: object = None) -> None:
        """`ended` is the greenlet that the error ended, if it did."""
        if isinstance(error, _STOPS):
            return
        # A file may raise a stored error again and again, so it is a duplicate only if gevent reported it too.
        entry, was_from_gevent = vars(error).get(_COUNTED, (None, False))
        if is_uncounted := entry is None or not (was_from_gevent or ended is not None):
            entry = self._entry_for(error)
            entry.count += 1
            self._seen += 1
        vars(error)[_COUNTED] = entry, ended is not None
        user = user_of(ended)
        if user and user.greenlet is ended and not any(isinstance(each, _STOPS) for each in _chain(error)):
            entry.users_ended += 1
        if self.on_new_kind and is_uncounted and entry.count == 1:
            self.on_new_kind()

    def _entry_for(self, error: BaseException) -> _ExceptionCount:
        failures = self._failures.get(owner_of(gevent.getcurrent()))
        follows = bool(failures and (failures.of_last_request or failures.in_this_task))
        block = vars(error).get(_BLOCK)
        key = (type(error), _place(self._path, error), follows, block)
        if key not in self._counts:
            self._counts[key] = _ExceptionCount(raised_in(self._path, error), follows, block)
        return self._counts[key]

    def _is_locusts_own(self, error: BaseException) -> bool:
        """For example, Locust's CPU monitor crashes if the load has used up its file descriptors."""
        modules = {frame.f_globals.get("__name__") for frame, _ in walk_tb(error.__traceback__)}
        return "locust.runners" in modules and _place(self._path, error)[1] is None


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__context__
