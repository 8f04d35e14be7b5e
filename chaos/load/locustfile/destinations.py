"""Finds where a locustfile's requests really go: to the target, to another server, or by redirect to another page."""

import re
import sys
from contextlib import suppress
from time import monotonic
from typing import Any
from urllib.parse import SplitResult, parse_qsl, unquote, urljoin, urlsplit
from weakref import WeakKeyDictionary

import psutil

from chaos.load.job import Job
from chaos.load.locustfile.client_setup import public_address, server_name
from chaos.load.locustfile.names import MOST_NAMES, NameEntry, RequestNames
from chaos.recording.requests import REDIRECTS
from chaos.spec.hosts import is_allowed

_LOGIN_PAGE = re.compile(r"[/_-]((log|sign)[_-]?(in|on)|sso|auth|authorize|sessions?/new)(\.\w+)?/?$", re.I)
# It is normal for a form on one of these pages to redirect to a login page.
_ACCOUNT_PAGE = re.compile(
    r"(log|sign)[_-]?(in|on|out|off|up)|register|registration|password|session|\b(sso|o?auth)", re.I
)
_INDEX_PAGE = re.compile(r"/index\.\w+$")
_MOST_PAGES = 10
_LOOK_EVERY = 1.0


class Destinations:
    def __init__(self, job: Job, names: RequestNames) -> None:
        self._names = names
        self._server = (job.address, job.port)
        hosts = [server_name(job), job.address, *(["localhost"] if is_allowed(job.address) else [])]
        self._targets = {public_address(job), *((host, job.port) for host in hosts)}
        self._next_look = 0.0
        # The name of each user's last request, if that was redirected to another page.
        self._redirected: WeakKeyDictionary[object, str] = WeakKeyDictionary()
        self._pages: set[str] = set()
        # The paths that the file has requested directly, and not through a redirect.
        self._visited: set[str] = set()
        self.expected_logins: set[str] = set()
        self.connected = False

    def install(self) -> None:
        sys.addaudithook(self._audit)

    def request_started(self, owner: object, method: str, url: str) -> None:
        if method == "GET" and len(self._visited) < MOST_NAMES:
            self._visited.add(_split(url).path)
        name = self._redirected.pop(owner, None)
        is_login = name and method == "POST" and _LOGIN_PAGE.search(_split(url).path)
        if name and is_login and len(self.expected_logins) < MOST_NAMES:
            self.expected_logins.add(self._names.saved_as(name))

    def classify(
        self, name: str, url: str | None, owner: object = None, response: Any = None, method: str = "GET"
    ) -> NameEntry:
        """`url` is None for a custom client's request. Pass `response` only if it was good and not checked."""
        if url is None:
            self._look_for_a_connection()
            return NameEntry(name, "custom_client")
        asked = _split(url)
        if self._is_elsewhere(asked):
            return NameEntry(name, "other_server", _origin(asked))
        if response is None or (page := self._other_page(response, method)) is None:
            return NameEntry(name)
        self._redirected[owner] = name
        # Each page uses up a name, and every request could lead to a different page.
        if len(self._pages) < _MOST_PAGES:
            self._pages.add(page)
        return NameEntry(name, "redirected", page if page in self._pages else "")

    def _is_elsewhere(self, url: SplitResult) -> bool:
        with suppress(ValueError):
            return (url.hostname, url.port or (443 if url.scheme == "https" else 80)) not in self._targets
        return False

    def _other_page(self, response: Any, method: str) -> str | None:
        """Returns the page that a redirect led or points to, unless that is the page that was requested."""
        history = getattr(response, "history", None)
        if not history and response.status_code not in REDIRECTS:
            return None
        first, url = history[0] if history else response, response.request.url
        if response.status_code in REDIRECTS:
            with suppress(ValueError):
                url = urljoin(url, response.headers.get("location") or "")
        # FastHttpUser changes its `request` as it follows redirects, and keeps the original in `_request`.
        asked, page = _split(getattr(first, "_request", first.request).url), _split(url)
        origin = _origin(page) if self._is_elsewhere(page) else ""
        if not origin and _resource(asked) == _resource(page):
            return None
        if method not in ("GET", "HEAD") and self._answers_a_form(first.status_code, asked, page):
            return None
        return origin + page.path.partition(";")[0]

    def _answers_a_form(self, status: int, asked: SplitResult, page: SplitResult) -> bool:
        """A form is normally answered by a redirect. A login page can have any name, so only a known page counts."""
        leads_back = asked.path != "/" and any(
            _split(each).path == asked.path for _, each in parse_qsl(page.query)
        )
        is_login = leads_back or _LOGIN_PAGE.search(page.path.partition(";")[0])
        is_known = not self._is_elsewhere(page) and (
            page.path in self._visited or _is_about_the_same(asked.path, page.path)
        )
        return status in (301, 302, 303) and bool(
            (is_known and not is_login) or _ACCOUNT_PAGE.search(asked.path)
        )

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "socket.connect" and arguments[1][1:2] == self._server[1:]:
            self.connected = self.connected or arguments[1][:2] in self._targets

    def _look_for_a_connection(self) -> None:
        """A client in C, such as gRPC's, makes no audit event, but it keeps its connections open."""
        if self.connected or monotonic() < self._next_look:
            return
        self._next_look = monotonic() + _LOOK_EVERY
        with suppress(OSError, psutil.Error):
            peers = (each.raddr for each in psutil.Process().net_connections() if each.raddr)
            self.connected = any((ip.removeprefix("::ffff:"), port) == self._server for ip, port in peers)


def _split(url: str) -> SplitResult:
    """The file's own client reports a URL that is not valid."""
    try:
        return urlsplit(url)
    except ValueError:
        return urlsplit("")


def _origin(url: SplitResult) -> str:
    return f"{url.scheme}://{url.netloc.rpartition('@')[2]}"


def _resource(url: SplitResult) -> object:
    """It is equal for URLs that differ only in case, encoding, slashes, an index page or a session parameter."""
    path = _INDEX_PAGE.sub("", unquote(url.path.partition(";")[0]).lower())
    return [part for part in path.split("/") if part], sorted(parse_qsl(url.query, keep_blank_values=True))


def _is_about_the_same(form: str, page: str) -> bool:
    """Whether the page is a parent of the form (/cart for /cart/add) or an item that it made (/orders/7)."""
    form, page = form.rstrip("/"), page.rstrip("/")
    return bool(form and page) and (form.startswith(f"{page}/") or page.startswith((f"{form}/", f"{form}s/")))
