"""A caller's cluster for one port and subset of a service, and a server's cluster for its own application."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from chaos.policy.defaults import (
    CONNECT_TIMEOUT,
    DEFAULT_STREAK,
    ERROR_CODES,
    ON_5XX,
    ON_NO_ANSWER,
    SPLIT,
    TCP,
    UNLIMITED,
)
from chaos.policy.effective.locality import Placement
from chaos.policy.effective.selection import Caller
from chaos.policy.effective.setting import Scalar, Setting
from chaos.policy.effective.traffic import EffectiveTrafficPolicy
from chaos.spec.sidecar import SuccessRateEjection
from chaos.spec.target import Pod

# The default of each field of a connection pool, by block and name.
_POOL: dict[tuple[str, str], Scalar] = {
    ("tcp", "maxConnections"): UNLIMITED,
    ("tcp", "connectTimeout"): CONNECT_TIMEOUT,
    ("http", "http1MaxPendingRequests"): UNLIMITED,
    ("http", "http2MaxRequests"): UNLIMITED,
    ("http", "maxRetries"): UNLIMITED,
    ("http", "maxRequestsPerConnection"): None,
}
OUTLIER_DEFAULTS: dict[str, Scalar] = {
    "consecutiveGatewayErrors": None,
    "interval": 10.0,
    "baseEjectionTime": 30.0,
    "maxEjectionPercent": 10,
    "minHealthPercent": 0,
    "splitExternalLocalOriginErrors": False,
}


class TcpOptions(NamedTuple):
    """The parts of a policy that apply to the caller's listener for a TCP port, and not to its cluster."""

    idle_timeout: float | None
    max_duration: float | None
    hashes_on_source: bool


@dataclass(frozen=True)
class Cluster:
    name: str
    service: str
    port: int
    protocol: str
    subset: str | None
    pods: list[Pod]
    # The ids of the rules that apply to it.
    rules: list[str]
    # The keys are the field names of a DestinationRule. Defaults are included.
    settings: dict[str, Setting]
    placement: Placement
    # The blocks as Istio has them. Only chaos.policy and chaos.envoy may read this.
    traffic: EffectiveTrafficPolicy
    success_rate_ejection: SuccessRateEjection | None = None
    # The name of the cluster that gets the requests which this one refuses.
    gutter: str | None = None

    @property
    def caller(self) -> Caller:
        return self.placement.caller

    @property
    def tcp_options(self) -> TcpOptions | None:
        """It is None if the port is not a TCP port, or if the policy sets none of them."""
        tcp, balancer = self.traffic.tcp, self.traffic.balancer
        by_source = bool(balancer and balancer.consistentHash and balancer.consistentHash.useSourceIp)
        options = TcpOptions(tcp.idleTimeout, tcp.maxConnectionDuration, by_source)
        return options if self.protocol == TCP and options != (None, None, False) else None

    # OLD-JSON
    @property
    def config(self) -> dict[str, Any]:
        from chaos.policy.envoy.clusters import cluster_config

        return cluster_config(self)

    @property
    def tcp_proxy(self) -> dict[str, Any]:
        from chaos.policy.envoy.clusters import tcp_proxy_fields

        return tcp_proxy_fields(self)

    def load_assignment(self, addresses: Mapping[str, tuple[str, int]]) -> dict[str, Any]:
        from chaos.policy.envoy.clusters import load_assignment

        return load_assignment(self, addresses)

    # END-OLD-JSON


@dataclass(frozen=True)
class Inbound:
    """What a pod's sidecar does with the requests that arrive on one port."""

    port: int
    protocol: str
    # How often it retries a request that its application reset before reading it.
    retries: int
    # The blocks as Istio has them. Only chaos.policy and chaos.envoy may read this.
    traffic: EffectiveTrafficPolicy

    @property
    def name(self) -> str:
        return f"inbound|{self.port}||"

    @property
    def settings(self) -> dict[str, Setting]:
        return _pool_settings(self.traffic)

    @property
    def rules(self) -> list[str]:
        return self.traffic.rule_ids("connectionPool", "retryBudget")

    # OLD-JSON
    @property
    def cluster(self) -> dict[str, Any]:
        from chaos.policy.envoy.clusters import inbound_cluster

        return inbound_cluster(self)

    @property
    def route(self) -> dict[str, Any]:
        from chaos.policy.envoy.routes import inbound_route

        return inbound_route(self)

    # END-OLD-JSON


def _pool_settings(traffic: EffectiveTrafficPolicy) -> dict[str, Setting]:
    settings = {
        keys[-1]: traffic.setting("connectionPool", *keys, default=value) for keys, value in _POOL.items()
    }
    if budget := traffic.budget:
        settings["retryBudget"] = Setting(
            budget.percent, budget.where("percent"), is_default="percent" not in budget.model_fields_set
        )
        settings["minRetryConcurrency"] = traffic.setting("retryBudget", "minRetryConcurrency", default=3)
    return settings


def outbound_settings(traffic: EffectiveTrafficPolicy) -> dict[str, Setting]:
    settings = _pool_settings(traffic)
    settings["loadBalancer"] = traffic.setting("loadBalancer", "simple", default="LEAST_REQUEST")
    if balancer := traffic.balancer:
        settings["loadBalancer"] = settings["loadBalancer"]._replace(value=balancer.algorithm)
        if balancer.consistentHash:
            settings["loadBalancer"] = Setting(balancer.algorithm, balancer.where("consistentHash"), False)
    if traffic.outliers:
        settings |= {
            key: traffic.setting("outlierDetection", key, default=value)
            for key, value in OUTLIER_DEFAULTS.items()
        }
        settings[ON_5XX] = traffic.setting(
            "outlierDetection", ON_5XX, default=DEFAULT_STREAK, zero_counts=True
        )
        if settings[SPLIT].value:
            settings[ON_NO_ANSWER] = traffic.setting("outlierDetection", ON_NO_ANSWER, default=DEFAULT_STREAK)
        if codes := ", ".join(map(str, traffic.outliers.outlierDetectionHttpErrorCodes)):
            settings[ERROR_CODES] = Setting(codes, traffic.outliers.where(ERROR_CODES), is_default=False)
    return settings
