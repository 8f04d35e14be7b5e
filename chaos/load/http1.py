"""Sends the built-in load's requests over HTTP/1.1, and records one result for each."""

from collections.abc import Callable
from functools import partial
from time import monotonic

from gevent.monkey import get_original

from chaos import __version__
from chaos.client.http1 import EncodedRequest, Response, encode
from chaos.client.pool import Client, EventLoop
from chaos.client.tls import checked_tls
from chaos.load.job import Job
from chaos.recording.requests import RESULT, Outcome
from chaos.spec.errors import InputError, Refused, spell_path
from chaos.spec.headers import DEGRADED_HEADER, DUE_HEADER
from chaos.spec.load import Request
from chaos.spec.url_paths import encoded

_DEGRADED, _DUE = DEGRADED_HEADER.encode(), DUE_HEADER.encode()
_RETRIED = (Outcome.BAD_STATUS, Outcome.TIMEOUT, Outcome.BROKEN)


def message_of(request: Request, host: str) -> EncodedRequest:
    headers = {"Host": host, **request.headers}
    if "user-agent" not in map(str.lower, headers):
        headers["User-Agent"] = f"meshdrill/{__version__}"
    return encode(request.method, encoded(request.path), headers, request.body.encode())


class HttpSender:
    record: Callable[[bytes], None]
    """Takes each packed result. Set it before the first request is sent."""

    def __init__(self, job: Job, loop: EventLoop) -> None:
        load, server = job.load, (job.address, job.port)
        try:
            self.messages = [message_of(request.with_secrets(), job.host) for request in load.requests]
        except Refused as refusal:
            raise InputError(f"{spell_path(refusal.at)}: {refusal}") from None
        tls = checked_tls(job.tls_name, job.ca_file, server)
        self.client = Client(loop, server, tls, get_original("select", "poll"))
        self.timeout, self.retries = load.timeout, load.retries
        self.sends_due_time = job.attached_host is None
        self.good_statuses = [request.good_statuses for request in load.requests]
        self.send = partial(_UserRequest, self)


class _UserRequest:
    """One user request with its retries. Creating it sends the first attempt."""

    __slots__ = ("_attempts", "_due", "_lateness", "_moment", "_request", "_sender")

    def __init__(self, sender: HttpSender, request: int, due: float, moment: float, lateness: float) -> None:
        self._sender = sender
        self._request = request
        self._due = due
        self._moment = moment
        self._lateness = lateness
        self._attempts = 0
        self._attempt(moment)

    def _attempt(self, start: float) -> None:
        sender = self._sender
        self._attempts += 1
        message = sender.messages[self._request]
        if sender.sends_due_time:
            message = message.with_header(_DUE, b"%r" % self._due)
        sender.client.send(message, start + sender.timeout, self._attempt_ended)

    def _attempt_ended(self, response: Response | Outcome) -> None:
        now = monotonic()
        sender, request = self._sender, self._request
        if isinstance(response, Response):
            status, degraded = response.status, _DEGRADED in response.headers
            outcome = Outcome.GOOD if status in sender.good_statuses[request] else Outcome.BAD_STATUS
        else:
            status, degraded, outcome = 0, False, response
        if self._attempts <= sender.retries and outcome in _RETRIED:
            self._attempt(now)
        else:
            latency = now - self._moment
            sender.record(
                RESULT.pack(
                    self._due, latency, self._lateness, request, status, outcome, self._attempts, degraded
                )
            )
