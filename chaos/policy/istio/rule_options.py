"""The `retries`, `fault` and `headers` of a VirtualService's HTTP rule."""

import re
from collections.abc import Iterator
from http import HTTPStatus
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from chaos.policy.istio.base import Block, Count, Duration, HeaderName, Note, OneLine, Percent, WholePercent
from chaos.spec.errors import Refused, suggest
from chaos.spec.http import GRPC_STATUSES, Status
from chaos.spec.model import empty_list

_NEVER = "with no `percentage` it affects 0% of requests."


def _check_grpc_status(name: str) -> str:
    if name not in GRPC_STATUSES:
        raise ValueError(f'"{name[:80]}" is not a gRPC status. {suggest(name, GRPC_STATUSES)}')
    return name


class Percentage(Block):
    value: Percent = 0


def _check_resolution(percentage: Percentage) -> Percentage:
    if 0 < percentage.value < 0.0001:
        raise Refused("must be 0 or at least 0.0001.", "value")
    return percentage


_FaultPercentage = Annotated[Percentage, AfterValidator(_check_resolution)]


class Delay(Block):
    fixedDelay: Duration | None = None
    exponentialDelay: Any = None
    percentage: _FaultPercentage | None = None
    percent: WholePercent = 0

    def check(self) -> None:
        if self.exponentialDelay is not None:
            raise Refused("Istio does not implement it. Use `fixedDelay`.", "exponentialDelay")
        self.at_least_one("fixedDelay")

    @property
    def share(self) -> float:
        """The percentage of requests that are delayed."""
        return self.percentage.value if self.percentage else self.percent

    def idle_parts(self) -> Iterator[Note]:
        if self.percentage is None and not self.percent:
            yield self.note(_NEVER)


class Abort(Block):
    httpStatus: Status | None = None
    grpcStatus: Annotated[str, AfterValidator(_check_grpc_status)] | None = None
    http2Error: Any = None
    percentage: _FaultPercentage | None = None

    def check(self) -> None:
        if self.http2Error is not None:
            raise Refused("Istio does not implement it. Use `httpStatus`.", "http2Error")
        self.at_most_one("httpStatus", "grpcStatus")

    def idle_parts(self) -> Iterator[Note]:
        if not self.given("httpStatus", "grpcStatus"):
            yield self.note("with no `httpStatus` or `grpcStatus` it aborts nothing.")
        elif self.percentage is None:
            yield self.note(_NEVER)


class FaultInjection(Block):
    delay: Delay | None = None
    abort: Abort | None = None

    def check(self) -> None:
        self.at_least_one("delay", "abort")


_CONDITIONS = (
    *("5xx", "gateway-error", "reset", "reset-before-request", "connect-failure", "retriable-4xx"),
    *("refused-stream", "retriable-status-codes", "retriable-headers", "envoy-ratelimited"),
    *("http3-post-connect-failure", "cancelled", "deadline-exceeded", "internal", "resource-exhausted"),
    "unavailable",
)
STATUSES = {str(status.value) for status in HTTPStatus}


def _check_conditions(retry_on: str) -> str:
    for token in retry_on.split(",") if retry_on else ():
        if token != token.strip():
            raise ValueError(f'Istio does not trim "{token}". Take the spaces out.')
        if token.isdecimal() and token not in STATUSES:
            raise ValueError(f"Istio takes only registered HTTP statuses, and {token} is not one. Use 5xx.")
        if token not in _CONDITIONS and token not in STATUSES:
            raise ValueError(f'"{token[:80]}" is not a retry condition. {suggest(token, _CONDITIONS)}')
    return retry_on


class Retries(Block):
    attempts: Count = 0
    perTryTimeout: Duration | None = None
    retryOn: Annotated[str, AfterValidator(_check_conditions)] = ""
    retryRemoteLocalities: bool | None = None
    retryIgnorePreviousHosts: bool | None = None
    backoff: Duration | None = None

    def check(self) -> None:
        if not self.attempts and (
            self.perTryTimeout or self.retryOn or self.retryRemoteLocalities is not None
        ):
            raise Refused(
                "with no attempts retries are off, and Istio refuses perTryTimeout, retryOn and "
                "retryRemoteLocalities. Set `attempts` to 1 or more, or take those out.",
                "attempts",
            )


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

    def check(self) -> None:
        for side in self.given("request", "response"):
            for verb in ("set", "add", "remove"):
                for name in getattr(getattr(self, side), verb):
                    sets_authority = side == "request" and verb != "remove" and name.lower() in AUTHORITY
                    if (name.startswith(":") or name.lower() == "host") and not sets_authority:
                        raise Refused(f'the header "{name}" cannot be changed here.', side, verb, name)

    @property
    def authority(self) -> str | None:
        values = [*self.request.set.items(), *self.request.add.items()] if self.request else []
        return next((value for name, value in reversed(values) if name.lower() in AUTHORITY), None)
