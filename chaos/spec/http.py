"""The types of the parts of an HTTP request. They are checked so that no text can inject another part."""

import os
import re
from typing import Annotated

from pydantic import AfterValidator, Field

from chaos.spec.errors import Refused
from chaos.spec.model import converting, matching

_TOKEN = r"[-!#$%&'*+.^_`|~0-9A-Za-z]+"
_VALUE = r"[^\x00-\x08\x0a-\x1f\x7f]*"
_SET_ELSEWHERE = {
    "host": "Set it with `load.host`.",
    "content-length": "It is worked out from the body.",
    "transfer-encoding": "Bodies are sent with a length.",
}


def _refuse_framing(headers: dict[str, str]) -> dict[str, str]:
    for name in headers:
        if advice := _SET_ELSEWHERE.get(name.lower()):
            raise Refused(f"this header cannot be given here. {advice}", name)
    return headers


Method = Annotated[str, matching(r"(?!CONNECT$)[A-Z]+", "an HTTP method in capitals, such as GET or POST")]
UrlPath = Annotated[str, matching(r"/[^\s#\x00-\x1f\x7f]*", "a path: start with /, and write a space as %20")]
Host = Annotated[str, matching(r"[A-Za-z0-9]([-.\w]*)(:\d{1,5})?", "a host name, such as shop.example")]
PortNumber = Annotated[int, Field(ge=1, le=65535)]
HeaderName = Annotated[str, matching(_TOKEN, "a header name")]
Status = Annotated[int, Field(ge=200, le=599)]
Headers = Annotated[
    dict[
        HeaderName,
        Annotated[
            str,
            matching(_VALUE, "a header value: it has a line break or control character"),
            converting((int,), str, schema=str | int),
        ],
    ],
    AfterValidator(_refuse_framing),
]
VariableName = Annotated[str, matching(r"[A-Za-z_]\w*", "the name of an environment variable")]
HeadersFromEnv = Annotated[dict[HeaderName, VariableName], AfterValidator(_refuse_framing)]


def read_headers(variables: dict[str, str]) -> dict[str, str]:
    """The headers that `headers_from_env` stands for. A refusal never quotes a value."""
    headers = {}
    for name, variable in variables.items():
        headers[name] = os.environ.get(variable, "").strip()
        if not headers[name]:
            raise Refused(f"the environment variable {variable} is not set.", "headers_from_env", name)
        if not re.fullmatch(_VALUE, headers[name]) or not headers[name].isprintable():
            raise Refused(f"{variable} holds a line break or control character.", "headers_from_env", name)
    return headers


# They are in the order of their numbers.
GRPC_STATUSES = (
    *("OK", "CANCELLED", "UNKNOWN", "INVALID_ARGUMENT", "DEADLINE_EXCEEDED", "NOT_FOUND", "ALREADY_EXISTS"),
    *("PERMISSION_DENIED", "RESOURCE_EXHAUSTED", "FAILED_PRECONDITION", "ABORTED", "OUT_OF_RANGE"),
    *("UNIMPLEMENTED", "INTERNAL", "UNAVAILABLE", "DATA_LOSS", "UNAUTHENTICATED"),
)
