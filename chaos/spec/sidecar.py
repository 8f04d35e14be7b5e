"""The defences of a service that are stock Envoy features, and that Istio's resources cannot express."""

import math
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from chaos.spec.http import Method
from chaos.spec.model import Model, shorthand, switch
from chaos.spec.units import SHARE, Duration, Rate, at_least

# The version of the pods that `gutter` adds.
GUTTER = "gutter"
# These are added to the subset in the names of two clusters: the gutter, and the one that tries both pools.
# A user's subset cannot have a + in its name.
GUTTER_MARK, COMPOSITE_MARK = "+gutter", "+composite"
_MOST_GUTTER_PODS = 1000


class Hedge(Model):
    after: Annotated[Duration, at_least(0.001, "1ms")]
    """How long a try may go unanswered before a backup is sent. The first answer wins."""
    methods: Annotated[list[Method], Field(min_length=1)] = Field(default_factory=lambda: ["GET", "HEAD"])
    """The methods whose requests are safe to send twice."""


class SuccessRateEjection(Model):
    interval: Annotated[Duration, at_least(0.1, "100ms")] | None = None
    """How often pods are compared. Default: the DestinationRule's `interval`, or 10s."""
    min_requests: Annotated[int, Field(ge=1, le=10**9)] = 100
    """The tries that one caller has to send a pod in an interval for that pod to be compared."""
    min_pods: Annotated[int, Field(ge=2, le=10**6)] = 5
    """If there are fewer pods than this to compare, none is ejected."""
    deviations: Annotated[float, Field(ge=0.1, le=100)] = 1.9
    """By how many standard deviations a pod's success rate has to lie below the mean."""


class TokenBucket(Model):
    rate: Annotated[Rate, at_least(0.001, "0.001/s")]
    """The rate of requests that each pod accepts. The rest get 429."""
    burst: Annotated[int, Field(ge=1, le=10**9)] | None = None
    """How many requests each pod accepts at once. Default: as many as `rate` allows in one second."""

    @property
    def size(self) -> int:
        return self.burst or math.ceil(self.rate)


def _gutter(value: Any) -> Any:
    is_count = type(value) is int and 0 < value <= _MOST_GUTTER_PODS
    if value is None or is_count:
        return value
    if isinstance(value, str) and (not value.endswith("%") or 0 < SHARE.parse(value) <= 1):
        return value
    raise ValueError(
        f"write a count of 1 to {_MOST_GUTTER_PODS:,} pods, a share such as 10%, or one of the `versions`."
    )


class SidecarDefences(Model):
    hedge: Annotated[Hedge, shorthand(Hedge, "after")] | None = None
    """Callers send a backup of a request that is slow."""
    success_rate_ejection: Annotated[SuccessRateEjection | None, switch(SuccessRateEjection)] = None
    """Callers eject a pod that fails more often than the others."""
    gutter: Annotated[
        int | str | None, BeforeValidator(_gutter), WithJsonSchema({"type": ["integer", "string", "null"]})
    ] = None
    """Pods that get only what the others refuse: a count or a share of extra pods, or one of the `versions`."""
    token_bucket: Annotated[TokenBucket, shorthand(TokenBucket, "rate")] | None = None
    """Each pod's sidecar limits the rate of requests."""

    @property
    def adds_gutter(self) -> bool:
        """Whether the gutter's pods come on top of those that the service lists."""
        return self.gutter is not None and (isinstance(self.gutter, int) or self.gutter.endswith("%"))

    @property
    def gutter_version(self) -> str | None:
        if self.gutter is None:
            return None
        return GUTTER if self.adds_gutter else str(self.gutter)

    def is_gutter(self, variant: str | None) -> bool:
        return variant is not None and variant == self.gutter_version

    def added_gutter_pods(self, others: int) -> int:
        if isinstance(self.gutter, int):
            return self.gutter
        return math.ceil(round(SHARE.parse(self.gutter) * others, 9)) if self.adds_gutter else 0
