"""The spec of a DestinationRule."""

import math
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from chaos.policy.istio.base import (
    Block,
    Count,
    DnsLabel,
    Duration,
    DurationOrZero,
    ExportTo,
    HeaderName,
    Host,
    Labels,
    Note,
    OneLine,
    Percent,
    UnsignedCount,
    WholePercent,
    keys_only,
)
from chaos.policy.istio.virtual_service import PortSelector
from chaos.spec.errors import Location, Refused
from chaos.spec.model import empty_list, matching, refuse_repeats

# These are the labels for region, zone and subzone, in that order.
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

    def check(self) -> None:
        if any(self.tableSize % divisor == 0 for divisor in range(2, math.isqrt(self.tableSize) + 1)):
            raise Refused("must be a prime number, such as 65537.", "tableSize")


class ConsistentHash(Block):
    httpHeaderName: HeaderName | None = None
    httpCookie: Cookie | None = None
    useSourceIp: bool | None = None
    httpQueryParameterName: _Name | None = None
    ringHash: RingHash | None = None
    maglev: Maglev | None = None
    minimumRingSize: _RingSize | None = None

    def check(self) -> None:
        self.at_most_one("httpHeaderName", "httpCookie", "useSourceIp", "httpQueryParameterName")
        self.at_most_one("ringHash", "maglev", *(["minimumRingSize"] if self.minimumRingSize else []))


class Warmup(Block):
    duration: Duration
    minimumPercent: Percent = 10
    aggression: Annotated[float, Field(gt=0)] = 1


def locality_parts(pattern: str) -> tuple[str, ...]:
    """The parts of a locality pattern that are not *."""
    return tuple(part for part in pattern.split("/") if part != "*")


def _refuse_overlap(patterns: list[str], key: str) -> None:
    for index, pattern in enumerate(patterns):
        for earlier in patterns[:index]:
            if all(a == b for a, b in zip(locality_parts(pattern), locality_parts(earlier), strict=False)):
                raise Refused(f'the localities "{earlier}" and "{pattern}" overlap. Keep one.', key)


class Distribute(Block):
    origin: _Locality = Field(alias="from")
    to: dict[_Locality, Annotated[int, Field(ge=1, le=100)]]

    def check(self) -> None:
        if (total := sum(self.to.values())) != 100:
            raise Refused(f"the weights add up to {total}, and must add up to 100.", "to")
        _refuse_overlap(list(self.to), "to")


class Failover(Block):
    origin: _Region = Field(alias="from")
    to: _Region

    def check(self) -> None:
        if self.origin == self.to:
            raise Refused("must be another region than `from`.", "to")


class LocalitySetting(Block):
    enabled: bool = True
    distribute: list[Distribute] = empty_list()
    failover: list[Failover] = empty_list()
    failoverPriority: list[str] = empty_list()

    def check(self) -> None:
        self.at_most_one("distribute", "failover")
        _refuse_overlap([each.origin for each in self.distribute], "distribute")
        for index, label in enumerate(self.failoverPriority):
            if self.failover and label in TOPOLOGY_LABELS:
                raise Refused("`failover` already ranks by locality. Keep one.", "failoverPriority", index)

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

    def check(self) -> None:
        self.at_most_one("simple", "consistentHash")
        self.at_most_one("warmup", "warmupDurationSecs")

    @property
    def algorithm(self) -> str:
        """The name of the algorithm in Envoy."""
        if self.consistentHash:
            return "MAGLEV" if self.consistentHash.maglev else "RING_HASH"
        return self.simple if self.simple in ("ROUND_ROBIN", "RANDOM") else "LEAST_REQUEST"

    @property
    def can_warm_up(self) -> bool:
        return self.algorithm in ("ROUND_ROBIN", "LEAST_REQUEST")

    def idle_parts(self) -> Iterator[Note]:
        for key in [] if self.can_warm_up else self.given("warmup", "warmupDurationSecs"):
            yield self.note("only ROUND_ROBIN and LEAST_REQUEST warm pods up.", key)


PORT_BLOCKS = ("connectionPool", "outlierDetection", "loadBalancer", "tls")
BLOCKS = (*PORT_BLOCKS, "retryBudget", "tunnel", "proxyProtocol")
_TLS_KEYS = keys_only(
    *("mode", "clientCertificate", "privateKey", "caCertificates", "caCrl", "credentialName"),
    *("subjectAltNames", "sni", "insecureSkipVerify"),
)


class TcpKeepalive(Block):
    probes: UnsignedCount = 0
    time: Duration | None = None
    interval: Duration | None = None


class TcpPool(Block):
    maxConnections: Count = 0
    connectTimeout: Duration | None = None
    tcpKeepalive: TcpKeepalive | None = None
    maxConnectionDuration: Duration | None = None
    idleTimeout: DurationOrZero | None = None


class Http2KeepAlive(Block):
    interval: Duration
    timeout: Duration


class HttpPool(Block):
    http1MaxPendingRequests: Count = 0
    http2MaxRequests: Count = 0
    maxRequestsPerConnection: Count = 0
    maxRetries: Count = 0
    idleTimeout: Duration | None = None
    h2UpgradePolicy: Literal["DEFAULT", "DO_NOT_UPGRADE", "UPGRADE"] = "DEFAULT"
    useClientProtocol: bool = False
    maxConcurrentStreams: Count = 0
    http2KeepAlive: Http2KeepAlive | None = None

    def check(self) -> None:
        if self.useClientProtocol and self.h2UpgradePolicy == "UPGRADE":
            raise Refused("cannot be true with `h2UpgradePolicy: UPGRADE`. Keep one.", "useClientProtocol")


class ConnectionPool(Block):
    tcp: TcpPool | None = None
    http: HttpPool | None = None

    def check(self) -> None:
        self.at_least_one("tcp", "http")


class RetryBudget(Block):
    percent: Percent = 20
    minRetryConcurrency: UnsignedCount = 0
    budgetInterval: DurationOrZero | None = None


class OutlierDetection(Block):
    NOT_APPLIED: ClassVar = {"consecutiveErrors": "Istio ignores it. Use `consecutive5xxErrors`."}

    consecutiveErrors: Count | None = None
    consecutive5xxErrors: UnsignedCount | None = None
    consecutiveGatewayErrors: UnsignedCount | None = None
    splitExternalLocalOriginErrors: bool = False
    consecutiveLocalOriginFailures: UnsignedCount = 0
    interval: Duration | None = None
    baseEjectionTime: Duration | None = None
    maxEjectionPercent: WholePercent = 0
    minHealthPercent: WholePercent = 0
    outlierDetectionHttpErrorCodes: list[Annotated[int, Field(ge=100, le=599)]] = empty_list()

    def check(self) -> None:
        if self.consecutiveLocalOriginFailures and not self.splitExternalLocalOriginErrors:
            raise Refused("needs `splitExternalLocalOriginErrors: true`.", "consecutiveLocalOriginFailures")


class Policy(Block):
    """The blocks that both a traffic policy and one of its port entries can have."""

    NOT_APPLIED: ClassVar = {
        "tls": "pods talk in plain text.",
        "tunnel": "it applies to TCP and TLS routes only.",
        "proxyProtocol": "it only passes on the caller's address.",
    }

    connectionPool: ConnectionPool | None = None
    outlierDetection: OutlierDetection | None = None
    loadBalancer: LoadBalancer | None = None
    tls: Annotated[dict[str, Any], _TLS_KEYS] | None = None

    @property
    def locality(self) -> LocalitySetting | None:
        return self.loadBalancer.localityLbSetting if self.loadBalancer else None

    @property
    def blocks(self) -> list[str]:
        return [name for name in BLOCKS if self.__dict__.get(name) is not None]


class PortPolicy(Policy):
    port: PortSelector

    def check(self) -> None:
        self.at_least_one(*PORT_BLOCKS)


class TrafficPolicy(Policy):
    retryBudget: RetryBudget | None = None
    portLevelSettings: list[PortPolicy] = empty_list()
    tunnel: Annotated[dict[str, Any], keys_only("protocol", "targetHost", "targetPort")] | None = None
    proxyProtocol: Annotated[dict[str, Any], keys_only("version")] | None = None

    def check(self) -> None:
        self.at_least_one(*BLOCKS, "portLevelSettings")

    def for_port(self, port: int | None) -> PortPolicy | None:
        return next((entry for entry in self.portLevelSettings if entry.port.number == port), None)

    def idle_parts(self) -> Iterator[Note]:
        pool = self.connectionPool
        if self.retryBudget and pool and pool.http and pool.http.maxRetries:
            yield self.note("`retryBudget` takes its place.", "connectionPool", "http", "maxRetries")


class Subset(Block):
    name: DnsLabel
    labels: Labels = Field(default_factory=dict)
    trafficPolicy: TrafficPolicy | None = None


class WorkloadSelector(Block):
    matchLabels: Labels = Field(default_factory=dict)


class DestinationRule(Block):
    host: Host
    trafficPolicy: TrafficPolicy | None = None
    subsets: list[Subset] = empty_list()
    exportTo: ExportTo = empty_list()
    workloadSelector: WorkloadSelector | None = None

    def check(self) -> None:
        names = (each.name for each in self.subsets)
        refuse_repeats(names, 'a second subset named "{}". Rename one.', "subsets", None, "name")

    @property
    def hosts(self) -> list[str]:
        return [self.host]

    def where_host(self, host: str) -> Location:
        """The line of one of `hosts`."""
        return self.where("host")

    @property
    def selector(self) -> Labels | None:
        """The labels that a caller must have to get this rule."""
        return self.workloadSelector.matchLabels if self.workloadSelector else None

    def policies(self) -> Iterator[tuple[Policy, Subset | None]]:
        """Every traffic policy and port entry that sets something, with the subset that it is for."""
        for subset in (None, *self.subsets):
            if policy := (subset or self).trafficPolicy:
                yield from ((each, subset) for each in (policy, *policy.portLevelSettings) if each.blocks)
