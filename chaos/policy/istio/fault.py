"""The `fault` of an HTTP rule."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import AfterValidator, model_validator

from chaos.policy.istio.block import Block, Note
from chaos.policy.istio.values import Duration, Percent, WholePercent
from chaos.spec.errors import Refused, suggest
from chaos.spec.http import GRPC_STATUSES, Status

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

    @model_validator(mode="after")
    def _is_fixed(self) -> Self:
        if self.exponentialDelay is not None:
            raise Refused("Istio does not implement it. Use `fixedDelay`.", "exponentialDelay")
        self.at_least_one("fixedDelay")
        return self

    @property
    def share(self) -> float:
        """Of requests, in percent."""
        return self.percentage.value if self.percentage else self.percent

    def idle_parts(self) -> Iterator[Note]:
        if self.percentage is None and not self.percent:
            yield self.note(_NEVER)


class Abort(Block):
    httpStatus: Status | None = None
    grpcStatus: Annotated[str, AfterValidator(_check_grpc_status)] | None = None
    http2Error: Any = None
    percentage: _FaultPercentage | None = None

    @model_validator(mode="after")
    def _is_a_status(self) -> Self:
        if self.http2Error is not None:
            raise Refused("Istio does not implement it. Use `httpStatus`.", "http2Error")
        self.at_most_one("httpStatus", "grpcStatus")
        return self

    def idle_parts(self) -> Iterator[Note]:
        if not self.given("httpStatus", "grpcStatus"):
            yield self.note("with no `httpStatus` or `grpcStatus` it aborts nothing.")
        elif self.percentage is None:
            yield self.note(_NEVER)


class Fault(Block):
    delay: Delay | None = None
    abort: Abort | None = None

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        self.at_least_one("delay", "abort")
        return self
