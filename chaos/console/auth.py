"""Decides which requests the game day's server accepts, and which role each one has."""

import ipaddress
import secrets
import socket
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args
from urllib.parse import urlsplit

from chaos.spec.errors import InputError

Role = Literal["facilitator", "responder"]


def _new_tokens() -> dict[Role, str]:
    return {role: secrets.token_urlsafe(24) for role in get_args(Role)}


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(
            f"The page cannot be served on {host}, port {port}: {error.strerror}. Change --bind or --port."
        ) from None


def public_origin(url: str) -> str:
    """The origin of `--public-url`, in the form that a browser sends in its Origin header."""
    try:
        parts = urlsplit(url)
        default = {"http": 80, "https": 443}[parts.scheme]
        if parts.hostname and not (parts.path.strip("/") or parts.query or parts.fragment or parts.username):
            netloc = parts.netloc.lower()
            return f"{parts.scheme}://{netloc.rpartition(':')[0] if parts.port == default else netloc}"
    except (KeyError, ValueError):
        pass
    raise InputError(
        f'--public-url: "{url}" is not an address with no path, such as https://drill.example.com.'
    )


@dataclass(frozen=True)
class ConsoleAuth:
    listener: socket.socket
    # The origin of a tunnel or proxy in front of the server.
    public: str | None = None
    tokens: dict[Role, str] = field(default_factory=_new_tokens, repr=False)

    def link(self, role: Role) -> str:
        """A browser never sends the part after #, so the token stays out of the logs of proxies."""
        host, port = self.listener.getsockname()[:2]
        host = "127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host
        own = f"http://{f'[{host}]' if ':' in host else host}:{port}"
        return f"{self.public if self.public and role == 'responder' else own}/#{self.tokens[role]}"

    def admits(self, headers: Mapping[str, str]) -> bool:
        """Whether the request is addressed to this server, and does not come from a page of another site."""
        host = headers.get("Host", "").lower()
        is_public = self.public is not None and host == urlsplit(self.public).netloc
        # The port is not checked, because the local end of a tunnel has a port of its own.
        return (is_public or _cannot_be_rebound(host)) and headers.get("Origin") in (
            None,
            self.public,
            None if is_public else f"http://{host}",
        )

    def role_of(self, headers: Mapping[str, str]) -> Role | None:
        given = headers.get("Authorization", "").encode(errors="replace")
        for role, token in self.tokens.items():
            if secrets.compare_digest(given, f"Bearer {token}".encode()):
                return role
        return None


def _cannot_be_rebound(host: str) -> bool:
    """Guards against DNS rebinding: the owner of a host name could point it at this machine to share our origin."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or bool(ipaddress.ip_address(name))
    except ValueError:
        return False
