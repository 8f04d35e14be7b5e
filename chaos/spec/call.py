"""A call from one service to another, and the defences that a stand-in can put around it."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from chaos.spec.admission import Admission
from chaos.spec.errors import Refused
from chaos.spec.headers import SAFE_METHODS
from chaos.spec.http import HeaderName, Headers, Method, PortNumber, UrlPath
from chaos.spec.model import Model, shorthand, switch
from chaos.spec.sidecar import SidecarDefences
from chaos.spec.units import Count, Duration, Positive, Share, Time


class Backoff(Model):
    base: Time
    """The longest wait before the first retry. It doubles with each retry, and the wait is a random time up to it."""
    max: Time | None = None
    """The longest wait, at which it stops doubling. Default: ten times `base`."""

    def check(self) -> None:
        if self.max is not None and self.max < self.base:
            raise Refused("cannot be less than `base`.", "max")


class CircuitBreaker(Model):
    failures: Count = 5
    """The breaker opens after this many failures in a row."""
    failure_rate: Annotated[Share, Positive] | None = None
    """Instead of `failures`: it opens when this share of the calls in the `window` has failed."""
    window: Time = 10.0
    min_calls: Count = 20
    """If the `window` has fewer calls than this, the breaker does not open."""
    open_for: Time = 5.0
    """How long it refuses calls at first. That doubles each time that a probe fails."""
    max_open_for: Time | None = None
    """The longest time, at which it stops doubling. Default: ten times `open_for`."""
    probes: Count = 1
    """The calls that it lets through when half-open. It closes if all succeed."""

    def check(self) -> None:
        if self.failure_rate is None:
            message = "applies only to a breaker with a `failure_rate`, such as 50%."
            self.refuse_keys(("min_calls", "window"), message)
        elif "failures" in self.model_fields_set:
            raise Refused("give either `failures` or `failure_rate`, not both.", "failure_rate")
        if self.max_open_for is not None and self.max_open_for < self.open_for:
            raise Refused("cannot be less than `open_for`.", "max_open_for")


class Throttle(Model):
    k: Annotated[float, Field(ge=1, le=1000)] = 2
    """The callee is sent about this many times what it accepts."""
    window: Time = 120.0
    """How long requests and accepts are remembered."""


class Bulkhead(Model):
    limit: Count
    """How many calls to this service a pod may have in progress at once."""
    queue: Annotated[int, Field(ge=0, le=10**6)] = 0
    """How many calls may wait for a free place. The rest are refused."""


class Fallback(Model):
    answer: Literal["fixed", "last_good"] = "fixed"
    max_age: Time = 3600.0
    """How old the last good answer may be."""
    key: HeaderName | None = None
    """A request header. Each of its values has a last good answer of its own."""
    automatic: bool = True
    """Whether it is used when the call fails. If not, only the action `fallback` turns it on."""

    def check(self) -> None:
        if self.answer == "fixed":
            self.refuse_keys(("key", "max_age"), "applies only to `answer: last_good`.")


def _switch_or_values(value: Any) -> Any:
    if isinstance(value, list) and all(type(each) in (str, int) for each in value):
        return list(map(str, value))
    if not isinstance(value, bool):
        raise ValueError("write true, or a list of the values of `key`.")
    return value


class Cache(Model):
    ttl: Time
    key: HeaderName | None = None
    """A request header. Each of its values has an entry of its own. Default: the call has one entry."""
    size: Count = 10_000
    """The entries that a pod keeps."""
    join: bool = True
    """Whether a cache miss waits for an identical call that is in progress, instead of making its own."""
    prewarm: Annotated[bool | list[str], BeforeValidator(_switch_or_values)] = False
    """The entries that a pod starts with: true for the only one, or values of `key`."""

    def check(self) -> None:
        if self.prewarm is True and self.key:
            raise Refused(f"list the values of {self.key} that are warm, such as [hot].", "prewarm")
        if isinstance(self.prewarm, list) and not self.key:
            raise Refused("with no `key` there is only one entry. Write true.", "prewarm")
        if isinstance(self.prewarm, list) and len(set(self.prewarm)) > self.size:
            raise Refused(f"lists more than the cache's `size` of {self.size:,}.", "prewarm")


class CallDefences(Model):
    failover: Annotated[int, Field(ge=0, le=100)] | None = None
    """The application picks the pod. It makes its `retries` on the same pod, and then tries this many others."""
    backoff: Annotated[Backoff, shorthand(Backoff, "base")] | None = None
    """The wait before each of the application's retries. Default: none."""
    no_retry_above: bool = False
    """If it fails, the answer tells the callers above, and their sidecars, not to retry."""
    circuit_breaker: Annotated[CircuitBreaker | None, switch(CircuitBreaker)] = None
    throttle: Annotated[Throttle | None, switch(Throttle)] = None
    """Calls are dropped at the caller once the callee refuses too many."""
    bulkhead: Annotated[Bulkhead, shorthand(Bulkhead, "limit", int)] | None = None
    fallback: Annotated[Fallback | None, shorthand(Fallback, "answer"), switch(str | Fallback)] = None
    """An answer in place of the callee's, which counts as degraded."""
    cache: Annotated[Cache, shorthand(Cache, "ttl")] | None = None


# What to use instead of each defence, for a service that runs a user's own code.
CALL_ALTERNATIVES = {
    "failover": "a VirtualService's `retries`, which go to another pod",
    "backoff": "a VirtualService's `retries.backoff`",
    "no_retry_above": "`retries: {attempts: 0}` in the VirtualServices above it",
    "circuit_breaker": "a DestinationRule's `outlierDetection`",
    "throttle": "`token_bucket` on the service that it calls",
    "bulkhead": "a DestinationRule's `connectionPool`",
    "fallback": "a VirtualService's `directResponse`, put in force by the action `apply`",
    "cache": "a stand-in between the two services, with `cache` on its call",
}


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

    @model_validator(mode="before")
    @classmethod
    def _refuse_keys_of_a_service(cls, data: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if key in Admission.model_fields or key in SidecarDefences.model_fields:
                advice = "Write it beside that service's `replicas` or `latency`."
                raise Refused(f"goes on a service, and not on a call. {advice}", key)
        return data

    def check(self) -> None:
        if self.backoff and self.tries == 1:
            raise Refused(
                "is the wait before a retry, and this call has no retries. Set `retries` or `failover` too.",
                "backoff",
            )
        if self.cache and self.method not in SAFE_METHODS:
            raise Refused(f"a {self.method} has to reach its service, and cannot be cached.", "cache")

    @property
    def tries(self) -> int:
        """The most tries that the application itself makes."""
        return (self.retries + 1) * ((self.failover or 0) + 1)

    @property
    def defences(self) -> list[str]:
        """The keys of the defences that are switched on."""
        given = ((key, getattr(self, key)) for key in CallDefences.model_fields)
        return [key for key, value in given if value is not None and value is not False]

    @property
    def hides_failure(self) -> bool:
        """Whether the caller is sure to answer well even if this call fails."""
        fallback = self.fallback
        return self.optional or bool(fallback and fallback.automatic and fallback.answer == "fixed")


OneCall = Annotated[Call, shorthand(Call, "service")]


class Parallel(Model):
    parallel: Annotated[list[OneCall], Field(min_length=1)]


def _step_kind(value: Any) -> str:
    is_group = isinstance(value, Parallel) or (isinstance(value, dict) and "parallel" in value)
    return "<group>" if is_group else "<call>"


Step = Annotated[
    Annotated[OneCall, Tag("<call>")] | Annotated[Parallel, Tag("<group>")], Discriminator(_step_kind)
]
