"""Requests to the admin ports of a mesh's parts."""

import http.client
import json
from contextlib import closing
from typing import Any

from chaos.runtime.layout import Address
from chaos.runtime.reply import PIECE, whole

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
