"""A request as it goes on the wire (RFC 9112)."""

from dataclasses import dataclass
from urllib.parse import quote

from chaos import __version__
from chaos.spec.load import Request

# What RFC 3986 lets a path and query hold, and the brackets that browsers leave alone too.
_KEPT_AS_WRITTEN = "!$%&'()*+,/:;=?@[]"
_METHODS_WITH_CONTENT = ("POST", "PUT", "PATCH")


@dataclass(frozen=True, slots=True)
class Message:
    data: bytes
    is_head: bool
    closes: bool
    """It says `Connection: close`, so nothing may follow it on its connection."""


def encode(request: Request, host: str) -> Message:
    given = {name.lower(): value for name, value in request.headers.items()}
    body = request.body.encode()
    headers = {"Host": host, **request.headers}
    if "user-agent" not in given:
        headers["User-Agent"] = f"meshdrill/{__version__}"
    if body or request.method in _METHODS_WITH_CONTENT:
        headers["Content-Length"] = str(len(body))
    head = f"{request.method} {quote(request.path, safe=_KEPT_AS_WRITTEN)} HTTP/1.1\r\n"
    head += "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    options = [option.strip() for option in given.get("connection", "").lower().split(",")]
    return Message(f"{head}\r\n".encode() + body, request.method == "HEAD", "close" in options)
