"""A caller's cluster for one port and subset of a service, and a server's cluster for its own application."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from chaos.policy.defaults import (
    CONNECT_TIMEOUT,
    DEFAULT_STREAK,
    EJECTION_CAP,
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
from chaos.policy.istio.base import Block
from chaos.policy.istio.destination_rule import (
    PORT_BLOCKS,
    ConnectionPool,
    ConsistentHash,
    DestinationRule,
    HttpPool,
    LoadBalancer,
    OutlierDetection,
    Policy,
    RetryBudget,
    Subset,
    TcpPool,
    TrafficPolicy,
)
from chaos.policy.resource import Resource
from chaos.spec.sidecar import SuccessRateEjection
from chaos.spec.target import Pod

Rules = list[Resource[DestinationRule]]


def setting_at(block: Block | None, *keys: str, default: Scalar, zero_counts: bool = False) -> Setting:
    """The value at `keys` below a block. In most of Istio's fields, 0 means the same as not set."""
    value: Any = block
    for key in keys:
        value = None if value is None else getattr(value, key)
    is_default = value is None or not (value or zero_counts)
    return Setting(default if is_default else value, block.where(*keys) if block else None, is_default)


class EffectiveTrafficPolicy(NamedTuple):
    """The blocks that apply to one port and subset. Istio replaces whole blocks, never single fields."""

    # For each block that applies, the policy that it is written in and the id of that rule.
    owners: dict[str, tuple[Policy, str]]
    # A missing block would have to be written here.
    innermost: Block | None

    def _block(self, name: str) -> Any:
        return getattr(self.owners[name][0], name) if name in self.owners else None

    @property
    def pool(self) -> ConnectionPool | None:
        return self._block("connectionPool")  # type: ignore[no-any-return]

    @property
    def tcp(self) -> TcpPool:
        return (self.pool and self.pool.tcp) or TcpPool.unwritten()

    @property
    def http(self) -> HttpPool:
        return (self.pool and self.pool.http) or HttpPool.unwritten()

    @property
    def budget(self) -> RetryBudget | None:
        return self._block("retryBudget")  # type: ignore[no-any-return]

    @property
    def outliers(self) -> OutlierDetection | None:
        return self._block("outlierDetection")  # type: ignore[no-any-return]

    @property
    def balancer(self) -> LoadBalancer | None:
        return self._block("loadBalancer")  # type: ignore[no-any-return]

    def rule_ids(self, *blocks: str) -> list[str]:
        """The ids of the rules that these blocks come from. With no arguments, all blocks count."""
        return list(
            dict.fromkeys(rule for name, (_, rule) in self.owners.items() if name in blocks or not blocks)
        )

    def setting(self, block: str, *keys: str, default: Scalar, zero_counts: bool = False) -> Setting:
        if block in self.owners:
            return setting_at(self.owners[block][0], block, *keys, default=default, zero_counts=zero_counts)
        return Setting(default, self.innermost.where() if self.innermost else None, is_default=True)


def find_subset(rules: Rules, name: str) -> Subset | None:
    return next((each for rule in rules for each in rule.spec.subsets if each.name == name), None)


def _layers(rules: Rules, subset: str) -> list[tuple[Resource[DestinationRule], TrafficPolicy]]:
    """The top-level traffic policy and then that of the subset, if they exist."""
    layers = [(rule, rule.spec.trafficPolicy) for rule in rules if rule.spec.trafficPolicy][:1]
    for rule in rules:
        if found := find_subset([rule], subset):
            return [*layers, (rule, found.trafficPolicy)] if found.trafficPolicy else layers
    return layers


def traffic_for(rules: Rules, port: int, subset: str = "") -> EffectiveTrafficPolicy:
    owners: dict[str, tuple[Policy, str]] = {}
    innermost: Block | None = rules[0].spec if rules else None
    for rule, layer in _layers(rules, subset):
        policy: Policy = layer
        if entry := layer.for_port(port):
            policy = entry
            owners = {name: owner for name, owner in owners.items() if name not in PORT_BLOCKS}
        owners |= dict.fromkeys(policy.blocks, (policy, rule.rule_id(policy)))
        innermost = policy
    return EffectiveTrafficPolicy(owners, innermost)


def hash_for(rules: Rules, port: int | None, subset: str = "") -> ConsistentHash | None:
    """The key that a route hashes on. Unlike a cluster's blocks, it is inherited if a policy has none."""
    for _, layer in reversed(_layers(rules, subset)):
        for policy in (layer.for_port(port), layer):
            if policy and policy.loadBalancer and policy.loadBalancer.consistentHash:
                return policy.loadBalancer.consistentHash
    return None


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
    "maxEjectionPercent": EJECTION_CAP,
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
