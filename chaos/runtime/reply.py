"""The body of a reply from a server that may be anything at all: the user gave its address."""

import time
from collections.abc import Iterable
from http.client import HTTPException
from typing import Any

_MOST_BYTES = 128 * 2**20
_MOST_SECONDS = 30.0
PIECE = 16 * 1024


class Endless(HTTPException):
    pass


def whole(pieces: Iterable[bytes]) -> bytes:
    """A socket's timeout bounds each read, and not how many there are."""
    body, deadline = bytearray(), time.monotonic() + _MOST_SECONDS
    for piece in pieces:
        body += piece
        if len(body) > _MOST_BYTES or time.monotonic() > deadline:
            raise Endless("its reply does not end")
    return bytes(body)


def read_whole(response: Any, **_: object) -> None:
    """A response hook for `requests`."""
    with response:
        response._content = whole(response.iter_content(PIECE))
