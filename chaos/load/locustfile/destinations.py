"""Where a locustfile's requests really go: to the target, to another server, or on to a login page."""

import re
import sys
from contextlib import suppress
from time import monotonic
from typing import Any
from urllib.parse import SplitResult, urljoin, urlsplit
from weakref import WeakKeyDictionary

import psutil

from chaos.load.job import Job
from chaos.load.locustfile.names import MOST_NAMES, Label, Names
from chaos.load.locustfile.route import public_address, server_name
from chaos.spec.hosts import is_allowed

_LOGIN_PAGE = re.compile(r"[/_-]((log|sign)[_-]?(in|on)|sso|auth|authorize|sessions?/new)(\.\w+)?/?$", re.I)
# These are meant to end at a login page.
_ACCOUNT_PAGE = re.compile(r"(log|sign)[_-]?(in|on|out|off|up)|regist|password|session|\b(sso|o?auth)", re.I)
_LOOK_EVERY = 1.0


class Destinations:
    def __init__(self, job: Job, names: Names) -> None:
        self._names = names
        self._server = (job.address, job.port)
        hosts = [server_name(job), job.address, *(["localhost"] if is_allowed(job.address) else [])]
        self._targets = {public_address(job), *((host, job.port) for host in hosts)}
        self._next_look = 0.0
        # By user: its last request, if that ended at a login page.
        self._sent_to_login: WeakKeyDictionary[object, str] = WeakKeyDictionary()
        self.expected_logins: set[str] = set()
        self.connected = False

    def install(self) -> None:
        sys.addaudithook(self._audit)

    def request_started(self, owner: object, method: str, url: str) -> None:
        name = self._sent_to_login.pop(owner, None)
        is_login = name and method.upper() == "POST" and _ACCOUNT_PAGE.search(_split(url).path)
        if name and is_login and len(self.expected_logins) < MOST_NAMES:
            self.expected_logins.add(self._names.saved_as(name))

    def label(self, name: str, url: str | None, owner: object = None, response: Any = None) -> Label:
        """`url` is None for a custom client's request, and `response` is given for a good one."""
        if url is None:
            self._look_for_a_connection()
            return Label(name, "custom_client")
        asked = _split(url)
        with suppress(ValueError):
            if (asked.hostname, asked.port or (443 if asked.scheme == "https" else 80)) not in self._targets:
                return Label(name, "other_server", f"{asked.scheme}://{asked.netloc.rpartition('@')[2]}")
        page = _landing_page(response) if response is not None else asked.path
        if page != asked.path and _LOGIN_PAGE.search(page) and not _ACCOUNT_PAGE.search(asked.path):
            self._sent_to_login[owner] = name
            return Label(name, "login_page", page)
        return Label(name)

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


def _landing_page(response: Any) -> str:
    """The path at which the redirects ended, or to which one that was not followed points."""
    url = str(getattr(response.request, "url", ""))
    if 300 <= response.status_code < 400:
        with suppress(ValueError):
            url = urljoin(url, response.headers.get("location") or "")
    return _split(url).path.partition(";")[0]
