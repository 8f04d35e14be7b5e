"""The spec of a DestinationRule."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from chaos.policy.istio.balancer import LoadBalancer
from chaos.policy.istio.block import Block, Note, keys_only
from chaos.policy.istio.values import (
    Count,
    DnsLabel,
    Duration,
    DurationOrZero,
    ExportTo,
    Host,
    Labels,
    Percent,
    UnsignedCount,
    WholePercent,
)
from chaos.policy.istio.virtual_service import PortSelector
from chaos.spec.errors import Location, Refused
from chaos.spec.model import empty_list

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

    @model_validator(mode="after")
    def _has_one_protocol(self) -> Self:
        if self.useClientProtocol and self.h2UpgradePolicy == "UPGRADE":
            raise Refused("cannot be true with `h2UpgradePolicy: UPGRADE`. Keep one.", "useClientProtocol")
        return self


class ConnectionPool(Block):
    tcp: TcpPool | None = None
    http: HttpPool | None = None

    @model_validator(mode="after")
    def _is_not_empty(self) -> Self:
        self.at_least_one("tcp", "http")
        return self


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

    @model_validator(mode="after")
    def _splits_local_failures(self) -> Self:
        if self.consecutiveLocalOriginFailures and not self.splitExternalLocalOriginErrors:
            raise Refused("needs `splitExternalLocalOriginErrors: true`.", "consecutiveLocalOriginFailures")
        return self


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
    def blocks(self) -> list[str]:
        return [name for name in BLOCKS if self.__dict__.get(name) is not None]


class PortPolicy(Policy):
    port: PortSelector

    @model_validator(mode="after")
    def _is_not_empty(self) -> Self:
        self.at_least_one(*PORT_BLOCKS)
        return self


class TrafficPolicy(Policy):
    retryBudget: RetryBudget | None = None
    portLevelSettings: list[PortPolicy] = empty_list()
    tunnel: Annotated[dict[str, Any], keys_only("protocol", "targetHost", "targetPort")] | None = None
    proxyProtocol: Annotated[dict[str, Any], keys_only("version")] | None = None

    @model_validator(mode="after")
    def _is_not_empty(self) -> Self:
        self.at_least_one(*BLOCKS, "portLevelSettings")
        return self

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

    @model_validator(mode="after")
    def _names_each_subset_once(self) -> Self:
        seen: set[str] = set()
        for index, subset in enumerate(self.subsets):
            if subset.name in seen:
                raise Refused(f'a second subset named "{subset.name}".', "subsets", index, "name")
            seen.add(subset.name)
        return self

    @property
    def hosts(self) -> list[str]:
        return [self.host]

    def where_host(self, host: str) -> Location:
        """Of one of `hosts`."""
        return self.where("host")

    @property
    def selector(self) -> Labels | None:
        """The labels of the callers that it is for."""
        return self.workloadSelector.matchLabels if self.workloadSelector else None

    def policies(self) -> Iterator[tuple[Policy, Subset | None]]:
        """Every traffic policy and port entry that sets something, with the subset that it is for."""
        for subset in (None, *self.subsets):
            if policy := (subset or self).trafficPolicy:
                yield from ((each, subset) for each in (policy, *policy.portLevelSettings) if each.blocks)
