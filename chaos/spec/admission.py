"""A stand-in's capacity, and the defences that decide whether it takes a request."""

from itertools import pairwise
from typing import Annotated

from pydantic import AfterValidator, Field

from chaos.spec.errors import Refused
from chaos.spec.model import Model, shorthand, switch
from chaos.spec.units import SHARE, Count, Duration, Positive, Rate, Share, Time, at_least

_Part = Annotated[Share, Positive]


class Deadline(Model):
    budget: Time | None = None
    """The most time that a request is given here. Default: only what its caller says is left."""
    min_left: Duration = 0.0
    """A request is dropped if it has less time than this left."""

    def check(self) -> None:
        if self.budget is not None and self.min_left >= self.budget:
            raise Refused("must be less than `budget`, or every request would be dropped.", "min_left")


class Levels(Model):
    """How much of a limit may be in use when a request of each level is let in. critical_plus has all of it."""

    sheddable: _Part = 0.4
    sheddable_plus: _Part = 0.6
    critical: _Part = 0.8

    def check(self) -> None:
        for (lower, less), (higher, more) in pairwise(self):
            if less > more:
                message = (
                    f"{lower} ({SHARE.spell(less)}) cannot have more than {higher} ({SHARE.spell(more)})."
                )
                raise Refused(message, lower if lower in self.model_fields_set else higher)


class FairQuota(Model):
    rate: Annotated[Rate, Positive]
    """The rate for all the service's pods and all tenants together."""
    batch: Count | None = None
    """How many requests a pod leases at a time for one tenant. Default: as many as `rate` allows in 50ms."""


class LeakyBucket(Model):
    rate: Annotated[Rate, Positive]
    """The even pace at which each pod lets requests in."""
    max_wait: Duration = 0.5
    """A request that would have to wait longer gets 429."""


def _can_be_exceeded(share: float) -> float:
    if share > 0.99:
        raise ValueError("must be at most 99%: a smoothed value never exceeds 100%.")
    return share


class AdaptiveShedding(Model):
    utilisation: Annotated[_Part, AfterValidator(_can_be_exceeded)] = 0.8
    """It sheds only once the pod's smoothed utilisation is above this."""
    cool_down: Duration = 1.0
    """How long it continues to shed after utilisation has fallen."""
    window: Annotated[Duration, at_least(1, "1s")] = 5.0
    """How long the highest throughput and the lowest latency are remembered."""


class Admission(Model):
    cores: Annotated[float, Field(ge=0.01, le=10**6)] | None = None
    """Virtual cores that the requests in a pod share, so that overload slows them all. Default: unlimited."""
    workers: Annotated[int, Field(ge=1)] | None = None
    """Requests that a pod works on at once. Default: unlimited."""
    queue: Annotated[int, Field(ge=0)] | None = None
    """Requests that may wait for a worker; the rest get 503. Default: unbounded."""
    deadline: Annotated[Deadline | None, shorthand(Deadline, "budget"), switch(str | Deadline)] = None
    """The time that is left travels with a request, and expired work is dropped."""
    criticality: Annotated[Levels | None, switch(Levels)] = None
    """`concurrency_limit` and `adaptive_shedding` refuse by the header x-criticality, the lowest level first."""
    fair_quota: Annotated[FairQuota, shorthand(FairQuota, "rate")] | None = None
    """A rate for the whole service, divided max-min fairly by the header x-tenant. The rest gets 429."""
    leaky_bucket: Annotated[LeakyBucket, shorthand(LeakyBucket, "rate")] | None = None
    adaptive_shedding: Annotated[AdaptiveShedding | None, switch(AdaptiveShedding)] = None
    """A busy pod answers 503 to more requests at once than it has recently been able to handle."""
    concurrency_limit: Count | None = None
    """Requests that may be in a pod at once; the rest get 503."""
    writes: bool = False
    """Every request but a GET, HEAD or OPTIONS is a write to a store that the pods share."""
    idempotency_key: bool = False
    """A write that arrives again is answered, and not applied again."""

    def check(self) -> None:
        if self.queue is not None and self.workers is None:
            raise Refused("with unlimited workers nothing ever queues. Set `workers` too.", "queue")
        if self.adaptive_shedding and not (self.cores or self.workers):
            raise Refused(
                "with unlimited capacity a pod is never busy. Set `cores` or `workers` too.",
                "adaptive_shedding",
            )
        if self.criticality and not (self.concurrency_limit or self.adaptive_shedding):
            message = "works only with a limit. Set `concurrency_limit` or `adaptive_shedding` too."
            raise Refused(message, "criticality")
        if self.idempotency_key and not self.writes:
            raise Refused(
                "applies only to a service that handles writes. Set `writes: true` too.", "idempotency_key"
            )


ADMISSION_KEYS = (
    "deadline",
    "criticality",
    "fair_quota",
    "leaky_bucket",
    "adaptive_shedding",
    "concurrency_limit",
)
# What to use instead of each key, for a service that runs a user's own code.
SERVICE_ALTERNATIVES = {
    "cores": "the fault `cpu_limit` on Docker",
    "deadline": "a VirtualService's `timeout`",
    "criticality": "subsets, and a VirtualService that routes each level to its own",
    "fair_quota": "`token_bucket`",
    "leaky_bucket": "`token_bucket`",
    "adaptive_shedding": "`token_bucket`, or a DestinationRule's `connectionPool`",
    "concurrency_limit": "a DestinationRule's `connectionPool`",
    "writes": "the signal `amplification`, which counts the tries that it is sent",
    "idempotency_key": "a VirtualService that retries only GET",
}
