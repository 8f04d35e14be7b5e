"""The list of pods that each caller is given for each cluster, with the registry up or down."""

import math
from collections.abc import Iterable, Sequence

from chaos.envoy.xds import EndpointList, emptied, pods_in, without_pods

# The caller's pod, and the cluster.
Key = tuple[str, str]
EndpointLists = dict[Key, EndpointList]


def without_expired(endpoints: EndpointList, expired: Sequence[str], floor: float) -> EndpointList:
    """Removes expired pods, in their order, for as long as the share `floor` of the list remains."""
    pods = set(pods_in(endpoints))
    spare = len(pods) - math.ceil(round(floor * len(pods), 9))
    gone = set([pod for pod in expired if pod in pods][:spare])
    return without_pods(endpoints, gone) if gone else endpoints


class EndpointDirectory:
    """Each method that changes something returns only the lists that it changed."""

    def __init__(self, floor: float, *, keeps_snapshots: bool) -> None:
        self._floor, self._keeps_snapshots = floor, keeps_snapshots
        self.is_down = False
        self._expired: Sequence[str] = ()
        self._published: EndpointLists = {}
        self._given: EndpointLists = {}
        self._snapshots: EndpointLists = {}

    def __contains__(self, key: Key) -> bool:
        return key in self._published

    def publish(self, lists: EndpointLists) -> EndpointLists:
        self._published.update(lists)
        return self._refresh(lists)

    def set_expired(self, pods: Sequence[str]) -> EndpointLists:
        self._expired = pods
        return self._refresh(self._published)

    def set_down(self, is_down: bool) -> EndpointLists:
        self.is_down = is_down
        return self._refresh(self._published)

    def delivered(self, key: Key) -> None:
        if self._keeps_snapshots and not self.is_down:
            self._snapshots[key] = self._given[key]

    def has_snapshot(self, caller: str) -> bool:
        return any(key[0] == caller for key in self._snapshots)

    def started(self, caller: str) -> EndpointLists:
        """A sidecar that has just started does not have the lists that its last process had."""
        keys = [key for key in self._published if key[0] == caller and self.is_down]
        return self._give({key: self._snapshots.get(key) or emptied(self._published[key]) for key in keys})

    def _refresh(self, keys: Iterable[Key]) -> EndpointLists:
        if self.is_down:
            return self._give({key: emptied(self._published[key]) for key in keys if key not in self._given})
        return self._give(
            {key: without_expired(self._published[key], self._expired, self._floor) for key in keys}
        )

    def _give(self, lists: EndpointLists) -> EndpointLists:
        changed = {key: each for key, each in lists.items() if self._given.get(key) != each}
        self._given.update(changed)
        return changed
