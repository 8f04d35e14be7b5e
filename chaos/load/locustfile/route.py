"""Points a locustfile's clients at the job's server."""

import _socket
import os
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

import locust.clients
from geventhttpclient.client import HTTPClient
from geventhttpclient.connectionpool import SSLConnectionPool

from chaos.load.job import Job


def route(job: Job) -> str:
    """Returns the URL to give Locust as its host."""
    # Not the Host header's name: a client with a resolver of its own would load the real host of that name.
    name = (job.tls_name or job.address).lower()
    _ignore_proxies()
    _resolve_to_the_server(job, name)
    _send_host_header(job, name)
    if job.tls_name:
        _trust(job.ca_file)
    return f"{'https' if job.tls_name else 'http'}://{f'[{name}]' if ':' in name else name}:{job.port}"


def _ignore_proxies() -> None:
    for variable in list(os.environ):
        if variable.lower() in ("http_proxy", "https_proxy", "all_proxy"):
            del os.environ[variable]
    # Or macOS supplies the system's.
    os.environ["no_proxy"] = os.environ["NO_PROXY"] = "*"


def _resolve_to_the_server(job: Job, name: str) -> None:
    # Servers build redirects and links from the Host header.
    public = urlsplit(f"//{job.host}")
    public_port = public.port or (443 if job.tls_name else 80)
    getaddrinfo = _socket.getaddrinfo

    def pinned(host: Any, port: Any, /, *arguments: Any, **keywords: Any) -> Any:
        asked = (host.decode() if isinstance(host, bytes) else host or "").lower()
        if (asked, port) == (public.hostname, public_port):
            host, port = job.address, job.port
        elif asked == name:
            host = job.address
        return getaddrinfo(host, port, *arguments, **keywords)

    _socket.getaddrinfo = pinned  # type: ignore[assignment]


def _send_host_header(job: Job, name: str) -> None:
    """Added per connection: a session's headers would go to other servers too, and would lose its cookies."""
    putrequest, initialise = HTTPConnection.putrequest, HTTPClient.__init__

    def putrequest_with_host(
        self: HTTPConnection,
        method: str,
        url: str,
        skip_host: bool = False,
        skip_accept_encoding: bool = False,
    ) -> None:
        add = not skip_host and (self.host, self.port) == (name, job.port)
        putrequest(self, method, url, skip_host or add, skip_accept_encoding)
        if add:
            self.putheader("Host", job.host)

    def initialise_with_host(self: HTTPClient, *arguments: Any, **keywords: Any) -> None:
        initialise(self, *arguments, **keywords)
        if (self.host.strip("[]"), self.port) == (name, job.port) and "Host" not in self.default_headers:
            self.default_headers["Host"] = job.host

    HTTPConnection.putrequest = putrequest_with_host  # type: ignore[method-assign]
    HTTPClient.__init__ = initialise_with_host  # type: ignore[method-assign]


def _trust(ca_file: str | None) -> None:
    # Left alone, HttpUser knows only the authorities that come with `requests`.
    context = locust.clients._preloaded_ssl_context
    if ca_file:
        context.load_verify_locations(ca_file)
        SSLConnectionPool.default_options["ca_certs"] = ca_file
    else:
        context.load_default_certs()
