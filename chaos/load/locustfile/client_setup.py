"""Points a locustfile's clients at the job's server."""

import _socket
import os
import re
import ssl
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

import locust.clients
import requests
from geventhttpclient.client import HTTPClient
from geventhttpclient.connectionpool import SSLConnectionPool
from geventhttpclient.useragent import CompatRequest
from locust.contrib.fasthttp import insecure_ssl_context_factory

from chaos.load.job import Job


def point_clients_at_target(job: Job) -> str:
    """Returns the URL to give Locust as its host."""
    name = server_name(job)
    url = f"{'https' if job.tls_name else 'http'}://{f'[{name}]' if ':' in name else name}:{job.port}"
    _ignore_proxies()
    _resolve_to_the_server(job, name)
    _send_host_header(job, name)
    _keep_cookies_on_redirects(job, url)
    if job.tls_name:
        _trust(job.ca_file)
        _verify_fast_clients(job, name)
    return url


def server_name(job: Job) -> str:
    # With the Host header's name, a client that has its own resolver would send load to the real host of that name.
    return (job.tls_name or job.address).lower()


def public_address(job: Job) -> tuple[str | None, int]:
    """The host and port in the redirects and links that a server builds from the Host header."""
    public = urlsplit(f"//{job.host}")
    return public.hostname, public.port or (443 if job.tls_name else 80)


def _ignore_proxies() -> None:
    for variable in list(os.environ):
        if variable.lower() in ("http_proxy", "https_proxy", "all_proxy"):
            del os.environ[variable]
    # Otherwise macOS supplies the system's proxies.
    os.environ["no_proxy"] = os.environ["NO_PROXY"] = "*"


def _resolve_to_the_server(job: Job, name: str) -> None:
    public, getaddrinfo = public_address(job), _socket.getaddrinfo

    def pinned(host: Any, port: Any, /, *arguments: Any, **keywords: Any) -> Any:
        asked = (host.decode() if isinstance(host, bytes) else host or "").lower()
        if (asked, port) == public:
            host, port = job.address, job.port
        elif asked == name:
            host = job.address
        return getaddrinfo(host, port, *arguments, **keywords)

    _socket.getaddrinfo = pinned  # type: ignore[assignment]


def _send_host_header(job: Job, name: str) -> None:
    """Sets it for each connection. As a session's header it would go to other servers too, and break cookies."""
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


def _keep_cookies_on_redirects(job: Job, url: str) -> None:
    """The clients keep the target's cookies under `url`, and would not send them to the Host header's name."""
    public = re.compile(rf"^({urlsplit(url).scheme}:)?//{re.escape(job.host)}(?=[/?#]|$)", re.IGNORECASE)
    get_target, redirect = requests.Session.get_redirect_target, CompatRequest.redirect

    def get_target_at_url(self: requests.Session, response: requests.Response) -> str | None:
        location = get_target(self, response)
        return location and public.sub(url, location)

    def redirect_to_url(self: CompatRequest, code: int, location: str) -> None:
        redirect(self, code, public.sub(url, location))

    requests.Session.get_redirect_target = get_target_at_url  # type: ignore[assignment,method-assign]
    CompatRequest.redirect = redirect_to_url  # type: ignore[method-assign]


def _verify_fast_clients(job: Job, name: str) -> None:
    """FastHttpUser verifies nothing by default."""
    # All users share one context, because loading the authorities is slow enough to make requests late.
    context, initialise = ssl.create_default_context(cafile=job.ca_file), HTTPClient.__init__

    def initialise_verifying(self: HTTPClient, host: str, port: Any = None, *more: Any, **keys: Any) -> None:
        is_target = (host.strip("[]"), port or 443) in ((name, job.port), public_address(job))
        if is_target and keys.get("ssl") and keys.get("ssl_context_factory") is insecure_ssl_context_factory:
            options = {"server_hostname": name, **(keys.get("ssl_options") or {})}
            keys |= {"insecure": False, "ssl_context_factory": lambda cafile: context, "ssl_options": options}
        initialise(self, host, port, *more, **keys)

    HTTPClient.__init__ = initialise_verifying  # type: ignore[method-assign]


def _trust(ca_file: str | None) -> None:
    # By default, HttpUser knows only the authorities that come with `requests`.
    context = locust.clients._preloaded_ssl_context
    if ca_file:
        context.load_verify_locations(ca_file)
        SSLConnectionPool.default_options["ca_certs"] = ca_file
    else:
        context.load_default_certs()
