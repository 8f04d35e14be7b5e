"""Requests to the admin ports of a mesh's parts."""

import http.client
import json
import time
from collections.abc import Iterable
from contextlib import closing
from http.client import HTTPException
from typing import Any

from chaos.runtime.layout import Address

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


UNANSWERED = (OSError, http.client.HTTPException)
# Envoy asks the registry for all its clusters at once, by no name. This is the registry's name for them.
CLUSTERS = "clusters"


def ask(address: Address, path: str, body: Any = None, *, timeout: float) -> bytes:
    """A GET, or a PUT of JSON. Raises one of UNANSWERED unless the answer is 200."""
    with closing(http.client.HTTPConnection(*address, timeout=timeout)) as connection:
        connection.request(
            "GET" if body is None else "PUT", path, None if body is None else json.dumps(body).encode()
        )
        return answer(connection)


def answer(connection: http.client.HTTPConnection) -> bytes:
    response = connection.getresponse()
    with response:
        content = whole(iter(lambda: response.read1(PIECE), b""))
    if response.length:
        raise http.client.IncompleteRead(content, response.length)
    if response.status != 200:
        raise http.client.HTTPException(f"{response.status} {content[:200].decode(errors='replace')}")
    return content
