"""The `headers` of an HTTP rule or of one of its destinations."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from chaos.policy.istio.block import Block
from chaos.policy.istio.values import HeaderName, OneLine
from chaos.spec.errors import Refused

AUTHORITY = ("host", ":authority")

# Istio hands values to Envoy as format strings. Only variables that describe the request are let through:
# others, such as ENVIRONMENT, would read from the machine that runs the drill.
_VARIABLE = re.compile(
    r"%(?:"
    r"|(?:REQ|RESP)\(:?[-\w]+(?:\?:?[-\w]+)?\)(?::\d{1,4})?"
    r"|START_TIME(?:\((?:%[1-9]?f|%[sYmdHMSzFT]|[-=:./ \w])*\))?"
    r"|(?:DOWNSTREAM_(?:DIRECT_)?|UPSTREAM_)(?:REMOTE|LOCAL)_(?:ADDRESS|ADDRESS_WITHOUT_PORT|PORT)"
    r"|DOWNSTREAM_(?:PEER|LOCAL)_(?:URI_SAN|DNS_SAN|SUBJECT)"
    r"|DOWNSTREAM_PEER_(?:ISSUER|SERIAL|FINGERPRINT_256|FINGERPRINT_1|CERT|CERT_V_START|CERT_V_END)"
    r"|DOWNSTREAM_TLS_(?:VERSION|CIPHER|SESSION_ID)"
    r"|HOSTNAME|PROTOCOL|REQUESTED_SERVER_NAME|ROUTE_NAME|UPSTREAM_HOST|UPSTREAM_CLUSTER|STREAM_ID|TRACE_ID"
    r"|RESPONSE_CODE|RESPONSE_CODE_DETAILS|RESPONSE_FLAGS|DURATION|REQUEST_DURATION|RESPONSE_DURATION"
    r"|BYTES_RECEIVED|BYTES_SENT"
    r")%",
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
    remove: list[HeaderName] = Field(default_factory=list)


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
