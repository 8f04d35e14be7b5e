"""The `headers` of an HTTP rule or of one of its destinations."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from chaos.policy.istio.block import Block
from chaos.policy.istio.values import HeaderName, OneLine
from chaos.spec.errors import Refused
from chaos.spec.model import empty_list

AUTHORITY = ("host", ":authority")

# Istio hands values to Envoy as format strings. Only variables that describe the request are let through:
# others, such as ENVIRONMENT, would read from the machine that runs the drill.
PLAIN_VARIABLES = (
    *(
        f"{end}_ADDRESS{suffix}"
        for end in ("DOWNSTREAM_REMOTE", "DOWNSTREAM_DIRECT_REMOTE", "DOWNSTREAM_LOCAL", "UPSTREAM_REMOTE")
        for suffix in ("", "_WITHOUT_PORT")
    ),
    *(
        f"DOWNSTREAM_PEER_{part}"
        for part in ("URI_SAN", "SUBJECT", "ISSUER", "SERIAL", "FINGERPRINT_256", "CERT")
    ),
    *("DOWNSTREAM_LOCAL_PORT", "DOWNSTREAM_REMOTE_PORT", "DOWNSTREAM_TLS_VERSION", "DOWNSTREAM_TLS_CIPHER"),
    *("HOSTNAME", "PROTOCOL", "REQUESTED_SERVER_NAME", "ROUTE_NAME", "UPSTREAM_HOST", "UPSTREAM_CLUSTER"),
    *("RESPONSE_CODE", "RESPONSE_CODE_DETAILS", "RESPONSE_FLAGS", "DURATION", "STREAM_ID", "TRACE_ID"),
)
_VARIABLE = re.compile(
    rf"%(?:|{'|'.join(PLAIN_VARIABLES)}"
    r"|(?:REQ|RESP)\(:?[-\w]+(?:\?:?[-\w]+)?\)(?::\d{1,4})?"
    r"|START_TIME(?:\((?:%[1-9]?f|%[sYmdHMSzFT]|[-=:./ \w])*\))?)%",
    re.ASCII,
)


def _check_variables(value: str) -> str:
    if len(value.encode()) > 16384:
        raise ValueError("longer than Envoy's limit of 16 KiB.")
    rest = _VARIABLE.sub("", value)
    if unknown := re.search(r"%[^%]*%?", rest):
        raise ValueError(
            f'Envoy reads % as the start of a variable, and "{unknown[0][:60]}" is not a supported one. '
            "For a percent sign, write %%."
        )
    return value


_Values = Annotated[
    dict[HeaderName, Annotated[OneLine, AfterValidator(_check_variables)]], Field(max_length=250)
]


class Operations(Block):
    set: _Values = Field(default_factory=dict)
    add: _Values = Field(default_factory=dict)
    remove: list[HeaderName] = empty_list()


class Headers(Block):
    request: Operations | None = None
    response: Operations | None = None

    @model_validator(mode="after")
    def _leaves_pseudo_headers_alone(self) -> Self:
        for side in self.given("request", "response"):
            for verb in ("set", "add", "remove"):
                for name in getattr(getattr(self, side), verb):
                    sets_authority = side == "request" and verb != "remove" and name.lower() in AUTHORITY
                    if (name.startswith(":") or name.lower() == "host") and not sets_authority:
                        raise Refused(f'the header "{name}" cannot be changed here.', side, verb, name)
        return self

    @property
    def authority(self) -> str | None:
        values = [*self.request.set.items(), *self.request.add.items()] if self.request else []
        return next((value for name, value in reversed(values) if name.lower() in AUTHORITY), None)
