"""The `loadBalancer` of a traffic policy."""

import math
from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from chaos.policy.istio.block import Block, Note
from chaos.policy.istio.values import Duration, DurationOrZero, HeaderName, OneLine, Percent
from chaos.spec.errors import Refused
from chaos.spec.model import empty_list, matching

# Region, zone and subzone, in that order.
TOPOLOGY_LABELS = (
    "topology.kubernetes.io/region",
    "topology.kubernetes.io/zone",
    "topology.istio.io/subzone",
)

_RingSize = Annotated[int, Field(ge=0, le=8 * 2**20)]
_Name = Annotated[OneLine, Field(min_length=1, max_length=4096)]
_Region = Annotated[str, matching(r"[^/*]+", "a region: write one name, with no / or *")]
_Locality = Annotated[
    str,
    matching(
        r"([^/*]+/){0,2}([^/*]+|\*)", "a locality: write region/zone/subzone, with * only as the last part"
    ),
]


class CookieAttribute(Block):
    name: _Name
    value: OneLine = ""


class Cookie(Block):
    name: _Name
    path: OneLine | None = None
    ttl: DurationOrZero | None = None
    attributes: list[CookieAttribute] = empty_list()


class RingHash(Block):
    minimumRingSize: _RingSize = 0


class Maglev(Block):
    tableSize: Annotated[int, Field(ge=2, lt=5_000_011)]

    @model_validator(mode="after")
    def _is_prime(self) -> Self:
        if any(self.tableSize % divisor == 0 for divisor in range(2, math.isqrt(self.tableSize) + 1)):
            raise Refused("must be a prime number, such as 65537.", "tableSize")
        return self


class ConsistentHash(Block):
    httpHeaderName: HeaderName | None = None
    httpCookie: Cookie | None = None
    useSourceIp: bool | None = None
    httpQueryParameterName: _Name | None = None
    ringHash: RingHash | None = None
    maglev: Maglev | None = None
    minimumRingSize: _RingSize | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        self.at_most_one("httpHeaderName", "httpCookie", "useSourceIp", "httpQueryParameterName")
        self.at_most_one("ringHash", "maglev", *(["minimumRingSize"] if self.minimumRingSize else []))
        return self


class Warmup(Block):
    duration: Duration
    minimumPercent: Percent = 10
    aggression: Annotated[float, Field(gt=0)] = 1


def locality_parts(pattern: str) -> tuple[str, ...]:
    """The parts that a locality pattern fixes."""
    return tuple(part for part in pattern.split("/") if part != "*")


def _refuse_overlap(patterns: list[str], key: str) -> None:
    for index, pattern in enumerate(patterns):
        for earlier in patterns[:index]:
            if all(a == b for a, b in zip(locality_parts(pattern), locality_parts(earlier), strict=False)):
                raise Refused(f'the localities "{earlier}" and "{pattern}" overlap. Keep one.', key)


class Distribute(Block):
    origin: _Locality = Field(alias="from")
    to: dict[_Locality, Annotated[int, Field(ge=1, le=100)]]

    @model_validator(mode="after")
    def _shares_out_everything(self) -> Self:
        if (total := sum(self.to.values())) != 100:
            raise Refused(f"the weights add up to {total}, and must add up to 100.", "to")
        _refuse_overlap(list(self.to), "to")
        return self


class Failover(Block):
    origin: _Region = Field(alias="from")
    to: _Region

    @model_validator(mode="after")
    def _leads_elsewhere(self) -> Self:
        if self.origin == self.to:
            raise Refused("must be another region than `from`.", "to")
        return self


class LocalitySetting(Block):
    enabled: bool = True
    distribute: list[Distribute] = empty_list()
    failover: list[Failover] = empty_list()
    failoverPriority: list[str] = empty_list()

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        self.at_most_one("distribute", "failover")
        _refuse_overlap([each.origin for each in self.distribute], "distribute")
        for index, label in enumerate(self.failoverPriority):
            if self.failover and label in TOPOLOGY_LABELS:
                raise Refused("`failover` already ranks by locality. Keep one.", "failoverPriority", index)
        return self

    @property
    def entries(self) -> list[tuple[Block, list[str]]]:
        """Each entry of `distribute` or `failover`, with the zones that it names. Its `from` is first."""
        return [
            *((each, [each.origin, *each.to]) for each in self.distribute),
            *((each, [each.origin, each.to]) for each in self.failover),
        ]

    def idle_parts(self) -> Iterator[Note]:
        if self.distribute and self.failoverPriority:
            yield self.note("`distribute` takes its place.", "failoverPriority")


class LoadBalancer(Block):
    UNSUPPORTED: ClassVar = {
        "zoneAwareLbSetting": "Use `localityLbSetting` in a copy of the file.",
        "backendUtilization": "The stand-in reports no load, so use `simple` in a copy of the file.",
    }

    simple: (
        Literal["UNSPECIFIED", "LEAST_CONN", "LEAST_REQUEST", "ROUND_ROBIN", "RANDOM", "PASSTHROUGH"] | None
    ) = None
    consistentHash: ConsistentHash | None = None
    localityLbSetting: LocalitySetting | None = None
    warmup: Warmup | None = None
    warmupDurationSecs: Duration | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        self.at_most_one("simple", "consistentHash")
        self.at_most_one("warmup", "warmupDurationSecs")
        return self

    @property
    def algorithm(self) -> str:
        """By Envoy's name."""
        if self.consistentHash:
            return "MAGLEV" if self.consistentHash.maglev else "RING_HASH"
        return self.simple if self.simple in ("ROUND_ROBIN", "RANDOM") else "LEAST_REQUEST"

    @property
    def can_warm_up(self) -> bool:
        return self.algorithm in ("ROUND_ROBIN", "LEAST_REQUEST")

    def idle_parts(self) -> Iterator[Note]:
        for key in [] if self.can_warm_up else self.given("warmup", "warmupDurationSecs"):
            yield self.note("only ROUND_ROBIN and LEAST_REQUEST warm pods up.", key)
