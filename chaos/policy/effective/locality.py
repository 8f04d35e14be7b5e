"""The priorities and weights that one caller gives the pods of a cluster, by where they run."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from chaos.policy.effective.selection import Caller
from chaos.policy.istio.destination_rule import TOPOLOGY_LABELS, LocalitySetting, locality_parts
from chaos.spec.target import Pod

_NETWORK_LABEL = "topology.istio.io/network"

Locality = tuple[str, str, str]


def locality_of(zone: str) -> Locality:
    """Splits a zone into region, zone and subzone. If it names no region, its region is empty."""
    region, zone, subzone, *_ = [*(zone if "/" in zone else f"/{zone}").split("/"), ""]
    return region, zone, subzone


def is_within(zone: str | None, pattern: str) -> bool:
    """The first part of a pattern is a region, so only * matches a zone that has none."""
    parts = locality_parts(pattern)
    return (locality_of(zone) if zone else ())[: len(parts)] == parts


def topology_labels(labels: Mapping[str, str], zone: str | None) -> dict[str, str]:
    return {**dict(zip(TOPOLOGY_LABELS, locality_of(zone) if zone else (), strict=False)), **labels}


class LocalityGroup(NamedTuple):
    zone: str
    priority: int
    weight: int
    pods: list[Pod]


class Placement(NamedTuple):
    caller: Caller
    # It is None if the DestinationRule has no setting. The mesh's default then applies: enabled, with no entries.
    written: LocalitySetting | None
    detects_outliers: bool

    @property
    def _setting(self) -> LocalitySetting:
        return self.written or LocalitySetting.unwritten()

    @property
    def has_priorities(self) -> bool:
        return self._setting.enabled and self.detects_outliers and not self._setting.distribute

    @property
    def weighs_localities(self) -> bool:
        setting = self._setting
        is_explicit = bool(setting.failover or setting.failoverPriority)
        return (setting.enabled and bool(setting.distribute)) or (self.has_priorities and is_explicit)

    def groups(self, pods: Iterable[Pod]) -> list[LocalityGroup]:
        setting, has_priorities = self._setting, self.has_priorities
        members: dict[tuple[int, str], list[Pod]] = defaultdict(list)
        for pod in pods:
            members[self._rank(pod, setting) if has_priorities else 0, pod.zone].append(pod)
        ranks = sorted({rank for rank, _ in members})
        groups = [
            LocalityGroup(zone, ranks.index(rank), len(of), of)
            for (rank, zone), of in sorted(members.items())
        ]
        for entry in setting.distribute if setting.enabled else ():
            if is_within(self.caller.zone, entry.origin):
                return _distributed(groups, entry.to)
        return groups

    def shares(self, pods: Iterable[Pod]) -> list[tuple[Pod, float]]:
        """The share of requests that each pod gets while all are healthy."""
        first = [group for group in self.groups(pods) if group.priority == 0]
        total = sum(group.weight for group in first)
        return [(pod, group.weight / total / len(group.pods)) for group in first for pod in group.pods]

    def _rank(self, pod: Pod, setting: LocalitySetting) -> int:
        by_labels = self._label_rank(pod, setting.failoverPriority)
        if setting.failoverPriority and not setting.failover:
            return by_labels
        return by_labels * 5 + self._locality_rank(pod, setting)

    def _locality_rank(self, pod: Pod, setting: LocalitySetting) -> int:
        if self.caller.zone is None:
            return 3
        ours, theirs = locality_of(self.caller.zone), locality_of(pod.zone)
        rank = next((3 - index for index in range(3) if ours[index] != theirs[index]), 0)
        entry = next((each for each in setting.failover if is_within(self.caller.zone, each.origin)), None)
        if entry and not is_within(pod.zone, entry.origin):
            return 3 if is_within(pod.zone, entry.to) else 4
        return rank

    def _label_rank(self, pod: Pod, priority: list[str]) -> int:
        ours, theirs = (
            topology_labels(self.caller.labels, self.caller.zone),
            topology_labels(pod.labels, pod.zone),
        )
        rank = 0
        for index, entry in enumerate(priority):
            label, has_value, value = entry.partition("=")
            if (value if has_value else ours.get(label, "")) != theirs.get(label, ""):
                rank += len(priority) - index
                if index or label != _NETWORK_LABEL:
                    break
        return rank


def _distributed(groups: list[LocalityGroup], weights: Mapping[str, int]) -> list[LocalityGroup]:
    """Localities that are not listed get nothing, not even when the others fail."""
    kept = []
    for pattern, weight in weights.items():
        matched = [group for group in groups if is_within(group.zone, pattern)]
        total = sum(group.weight for group in matched)
        kept += [group._replace(weight=math.ceil(group.weight * weight / total)) for group in matched]
    return kept


def unknown_localities(patterns: Iterable[str], zones: Sequence[str]) -> list[str]:
    """The patterns that match none of the zones."""
    return [each for each in patterns if not any(is_within(zone, each) for zone in zones)]
