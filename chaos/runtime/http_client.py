"""HTTP for control traffic: admin ports, the registry and readiness checks.

It uses `http.client`, which ignores proxies in the environment, is cheap enough for the sampler, and is there in our
containers. `requests` is the only other library for control traffic, because the Docker and Toxiproxy clients are built
on it. The user may have given the address of any server at all, so the size and time of every reply are limited.
"""

import json
import time
from collections.abc import Iterable
from contextlib import closing
from http.client import HTTPConnection, HTTPException, IncompleteRead
from typing import Any

from chaos.spec.hosts import Address

UNANSWERED = (OSError, HTTPException)
_MOST_BYTES = 128 * 2**20
_MOST_SECONDS = 30.0
_CHUNK_BYTES = 16 * 1024


class Endless(HTTPException):
    """The reply is too long, or takes too long."""


def ask(address: Address, path: str, body: Any = None, *, timeout: float) -> bytes:
    """Sends a GET, or a PUT if there is a body for JSON. Raises one of UNANSWERED unless the status is 200."""
    with closing(HTTPConnection(*address, timeout=timeout)) as connection:
        connection.request(
            "GET" if body is None else "PUT", path, None if body is None else json.dumps(body).encode()
        )
        return read_response(connection)


def read_response(connection: HTTPConnection) -> bytes:
    with connection.getresponse() as response:
        content = _join(iter(lambda: response.read1(_CHUNK_BYTES), b""))
    if response.length:
        raise IncompleteRead(content, response.length)
    if response.status != 200:
        raise HTTPException(f"{response.status} {content[:200].decode(errors='replace')}")
    return content


def read_whole(response: Any, **_: object) -> None:
    """A response hook that gives `requests` the same limits."""
    with response:
        response._content = _join(response.iter_content(_CHUNK_BYTES))


def _join(chunks: Iterable[bytes]) -> bytes:
    """A socket's timeout limits each read, but not the number of reads."""
    body, deadline = bytearray(), time.monotonic() + _MOST_SECONDS
    for chunk in chunks:
        body += chunk
        if len(body) > _MOST_BYTES or time.monotonic() > deadline:
            raise Endless("its reply does not end")
    return bytes(body)
