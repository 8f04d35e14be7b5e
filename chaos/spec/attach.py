"""Addresses of things that already run: a system to attach to, and a Prometheus to ask."""

from typing import Annotated
from urllib.parse import SplitResult, urlsplit

from pydantic import AfterValidator, Field

from chaos.spec.http import HeadersFromEnv
from chaos.spec.model import Model, converting, matching
from chaos.spec.units import Duration, Positive

# Compose and Toxiproxy allow more kinds of name than Kubernetes does.
OUTSIDE_NAME = r"\w[-\w.:]{0,252}"
OutsideName = Annotated[str, matching(OUTSIDE_NAME, "a valid name: use letters, digits, -, _ and .")]


def _url(*schemes: str, with_path: bool = False) -> AfterValidator:
    def check(text: str) -> str:
        # The text is never quoted back: it may hold a password.
        try:
            url = urlsplit(text)
            is_whole = url.scheme in schemes and url.hostname and url.port != 0 and text.isascii()
        except ValueError:
            is_whole = False
        if not is_whole or any(char.isspace() or char == "\\" for char in text):
            raise ValueError(f"write a URL such as {schemes[-1]}://localhost:8080.")
        if "@" in url.netloc:
            raise ValueError("a user or password here would be saved with the run. Use `headers_from_env`.")
        if url.query or url.fragment or (url.path.strip("/") and not with_path):
            raise ValueError("give only the scheme, host and port. Paths belong in `load.requests`.")
        return text

    return AfterValidator(check)


def address_of(url: str) -> tuple[str, int]:
    parts: SplitResult = urlsplit(url)
    return parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80)


ApiUrl = Annotated[str, _url("http")]


class Attach(Model):
    url: Annotated[str, _url("https", "http")]
    """Where the load is sent."""
    ca_file: str | None = None
    """For https: the authorities to trust instead of the system's, relative to this file."""
    compose_project: OutsideName | None = None
    """The faults `outage`, `crash` and `cpu_limit` can be applied to its running services."""
    toxiproxy: ApiUrl | None = None
    """The URL of its API. The fault `toxic` can be applied to its proxies, with the proxy's name as `service`."""
    envoy_admin: dict[
        OutsideName,
        Annotated[
            list[ApiUrl],
            Field(min_length=1),
            converting((str,), lambda url: [url], schema=str | list[str]),
        ],
    ] = Field(default_factory=dict)
    """For each calling service, the admin URLs of its sidecars."""


class Prometheus(Model):
    url: Annotated[str, _url("https", "http", with_path=True)]
    scrape_interval: Annotated[Duration, Positive] = 15.0
    """How often it scrapes. A `promql` window needs two scrapes, and the run waits for its last one."""
    headers_from_env: HeadersFromEnv = Field(default_factory=dict)
    ca_file: str | None = None
