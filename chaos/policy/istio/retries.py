"""The `retries` of an HTTP rule."""

from http import HTTPStatus
from typing import Annotated, Self

from pydantic import AfterValidator, model_validator

from chaos.policy.istio.block import Block
from chaos.policy.istio.values import Count, Duration
from chaos.spec.errors import Refused, suggest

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

    @model_validator(mode="after")
    def _has_attempts(self) -> Self:
        if not self.attempts and (
            self.perTryTimeout or self.retryOn or self.retryRemoteLocalities is not None
        ):
            raise Refused(
                "with no attempts retries are off, and Istio refuses perTryTimeout, retryOn and "
                "retryRemoteLocalities. Set `attempts` to 1 or more, or take those out.",
                "attempts",
            )
        return self
