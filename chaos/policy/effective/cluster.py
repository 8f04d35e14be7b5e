"""One caller's view of one port and subset of a service, and a server's view of its own application."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from chaos.policy.defaults import (
    CONNECT_TIMEOUT,
    DEFAULT_STREAK,
    ERROR_CODES,
    ON_5XX,
    ON_NO_ANSWER,
    SPLIT,
    UNLIMITED,
    Config,
    IstioVersion,
)
from chaos.policy.effective.locality import Placement, locality_of
from chaos.policy.effective.setting import Scalar, Setting
from chaos.policy.effective.traffic import EffectiveTrafficPolicy
from chaos.policy.envoy.clusters import inbound_cluster
from chaos.policy.envoy.proto import message
from chaos.policy.envoy.retries import inbound_retry_policy
from chaos.spec.target import Pod

# For each block, its fields and their defaults.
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


@dataclass(frozen=True)
class Cluster:
    name: str
    service: str
    port: int
    subset: str | None
    pods: list[Pod]
    # The ids of the rules that shape it.
    rules: list[str]
    # All of the Envoy Cluster but "type" and "eds_cluster_config".
    config: Config
    # By Istio's field names, defaults included.
    settings: dict[str, Setting]
    placement: Placement
    # For a TCP port: the fields that its policy gives the caller's TcpProxy filter.
    tcp_proxy: Config = field(default_factory=dict)
    # The name of the cluster that takes what this one refuses.
    gutter: str | None = None

    def load_assignment(self, addresses: Mapping[str, tuple[str, int]]) -> Config:
        """The ClusterLoadAssignment of those pods that have an address."""
        endpoints = [
            {
                "locality": dict(zip(("region", "zone", "sub_zone"), locality_of(group.zone), strict=True)),
                "priority": group.priority,
                "load_balancing_weight": group.weight,
                "lb_endpoints": [_endpoint(pod.name, *addresses[pod.name]) for pod in group.pods],
            }
            for group in self.placement.groups(pod for pod in self.pods if pod.name in addresses)
        ]
        return {"cluster_name": self.name, "endpoints": endpoints}


def _endpoint(name: str, address: str, port: int) -> Config:
    socket = {"socket_address": {"address": address, "port_value": port}}
    return {"endpoint": {"address": socket, "hostname": name}, "load_balancing_weight": 1}


class Inbound(NamedTuple):
    # All of the Envoy Cluster but "type" and "load_assignment".
    cluster: Config
    route: Config
    settings: dict[str, Setting]
    rules: list[str]


def build_inbound(
    traffic: EffectiveTrafficPolicy, port: int, protocol: str, version: IstioVersion, *, retries: bool = True
) -> Inbound:
    name, retry_policy = f"inbound|{port}||", inbound_retry_policy(version, protocol) if retries else None
    action = message(cluster=name, timeout="0s", retry_policy=retry_policy)
    route = {"name": "default", "match": {"prefix": "/"}, "route": action}
    rules = traffic.rule_ids("connectionPool", "retryBudget")
    return Inbound(inbound_cluster(name, traffic, protocol), route, _pool_settings(traffic), rules)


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
