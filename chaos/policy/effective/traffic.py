"""The traffic policy in force for one port and subset. Istio replaces blocks whole, never field by field."""

from typing import Any, NamedTuple

from chaos.policy.effective.setting import Scalar, Setting
from chaos.policy.istio.balancer import ConsistentHash, LoadBalancer
from chaos.policy.istio.block import Block, setting
from chaos.policy.istio.destination_rule import (
    PORT_BLOCKS,
    ConnectionPool,
    DestinationRule,
    HttpPool,
    OutlierDetection,
    Policy,
    RetryBudget,
    Subset,
    TcpPool,
    TrafficPolicy,
)
from chaos.policy.resource import Resource

Rules = list[Resource[DestinationRule]]


class EffectiveTrafficPolicy(NamedTuple):
    # For each block in force, the policy that it is written in and that policy's rule id.
    owners: dict[str, tuple[Policy, str]]
    # Where a block that is missing would have to be written.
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
        """Of the policies that give these blocks, or any."""
        return list(
            dict.fromkeys(rule for name, (_, rule) in self.owners.items() if name in blocks or not blocks)
        )

    def setting(self, block: str, *keys: str, default: Scalar, zero_counts: bool = False) -> Setting:
        if block in self.owners:
            return setting(self.owners[block][0], block, *keys, default=default, zero_counts=zero_counts)
        return Setting(default, self.innermost.where() if self.innermost else None, is_default=True)


def find_subset(rules: Rules, name: str) -> Subset | None:
    return next((each for rule in rules for each in rule.spec.subsets if each.name == name), None)


def _layers(rules: Rules, subset: str) -> list[tuple[Resource[DestinationRule], TrafficPolicy]]:
    """The top-level policy and then the subset's, where there are such."""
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
    """The key that a route hashes on. Unlike a cluster's blocks, it is inherited past a policy with none."""
    for _, layer in reversed(_layers(rules, subset)):
        for policy in (layer.for_port(port), layer):
            if policy and policy.loadBalancer and policy.loadBalancer.consistentHash:
                return policy.loadBalancer.consistentHash
    return None
