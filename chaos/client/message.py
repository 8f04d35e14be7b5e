"""A request as it goes on the wire (RFC 9112)."""

from collections.abc import Mapping
from typing import NamedTuple

_METHODS_WITH_CONTENT = ("POST", "PUT", "PATCH")


class Message(NamedTuple):
    data: bytes
    is_head: bool
    closes: bool
    """It says `Connection: close`, so nothing may follow it on its connection."""

    def with_header(self, name: bytes, value: bytes) -> "Message":
        line, _, rest = self.data.partition(b"\r\n")
        return Message(b"%b\r\n%b: %b\r\n%b" % (line, name, value, rest), self.is_head, self.closes)


def encode(method: str, target: str, headers: Mapping[str, str], body: bytes = b"") -> Message:
    """Nothing is checked or quoted here. Bytes of a received header that are not UTF-8 go out as they came."""
    head, closes = f"{method} {target} HTTP/1.1\r\n", False
    for name, value in headers.items():
        head += f"{name}: {value}\r\n"
        if name.lower() == "connection":
            closes |= "close" in map(str.strip, value.lower().split(","))
    if body or method in _METHODS_WITH_CONTENT:
        head += f"Content-Length: {len(body)}\r\n"
    return Message(f"{head}\r\n".encode(errors="surrogateescape") + body, method == "HEAD", closes)
