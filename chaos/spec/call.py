"""A call from one service to another."""

from typing import Annotated, Any, Self

from pydantic import Discriminator, Field, Tag, model_validator

from chaos.spec.call_defences import CallDefences
from chaos.spec.errors import Refused
from chaos.spec.headers import SAFE_METHODS
from chaos.spec.http import Headers, Method, PortNumber, UrlPath
from chaos.spec.model import Model, shorthand
from chaos.spec.units import Duration, Positive


class Call(CallDefences):
    service: str
    path: UrlPath = "/"
    method: Method = "GET"
    port: PortNumber | None = None
    """Default: the service's first port."""
    headers: Headers = Field(default_factory=dict)
    optional: bool = False
    """If it fails, answer anyway, and mark the answer as degraded."""
    timeout: Annotated[Duration, Positive] | None = None
    """How long the application itself waits for each attempt. Default: for ever."""
    retries: Annotated[int, Field(ge=0, le=100)] = 0
    """How many times the application itself repeats a call that failed."""

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.backoff and self.tries == 1:
            raise Refused("there is no retry to wait before. Set `retries` or `failover` too.", "backoff")
        if self.cache and self.method not in SAFE_METHODS:
            raise Refused(f"a {self.method} has to reach its service, and cannot be cached.", "cache")
        return self

    @property
    def tries(self) -> int:
        """The most that the application itself makes."""
        return (self.retries + 1) * ((self.failover or 0) + 1)

    @property
    def defences(self) -> list[str]:
        """The keys of those that are switched on."""
        given = ((key, getattr(self, key)) for key in CallDefences.model_fields)
        return [key for key, value in given if value is not None and value is not False]

    @property
    def hides_failure(self) -> bool:
        """Whether the caller is sure to answer well even if this call fails."""
        fallback = self.fallback
        return self.optional or bool(fallback and fallback.automatic and fallback.answer == "fixed")


OneCall = Annotated[Call, shorthand(str, "service", schema=str | Call)]


class Parallel(Model):
    parallel: Annotated[list[OneCall], Field(min_length=1)]


def _step_kind(value: Any) -> str:
    is_group = isinstance(value, Parallel) or (isinstance(value, dict) and "parallel" in value)
    return "<group>" if is_group else "<call>"


Step = Annotated[
    Annotated[OneCall, Tag("<call>")] | Annotated[Parallel, Tag("<group>")], Discriminator(_step_kind)
]
