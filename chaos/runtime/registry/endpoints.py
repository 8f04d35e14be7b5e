"""The list of pods that each caller is given for each cluster, with the registry up or down."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

# An Envoy ClusterLoadAssignment.
Listing = dict[str, Any]
# The caller's pod, and the cluster.
Key = tuple[str, str]
Changed = dict[Key, Listing]


def is_listing(resource: dict[str, Any]) -> bool:
    return str(resource.get("@type")).endswith(".ClusterLoadAssignment")


def _name(endpoint: dict[str, Any]) -> str:
    return str(endpoint["endpoint"]["hostname"])


def pods_in(listing: Listing) -> list[str]:
    return [_name(each) for group in listing.get("endpoints", ()) for each in group["lb_endpoints"]]


def without(listing: Listing, silent: Sequence[str], floor: float) -> Listing:
    """Less the first of the silent pods, as many as leave the floor's share of the list."""
    pods = set(pods_in(listing))
    spare = len(pods) - math.ceil(round(floor * len(pods), 9))
    if not (gone := set([pod for pod in silent if pod in pods][:spare])):
        return listing
    groups = [
        group | {"lb_endpoints": [each for each in group["lb_endpoints"] if _name(each) not in gone]}
        for group in listing["endpoints"]
    ]
    return listing | {"endpoints": groups}


class Directory:
    """Each change returns the lists that differ for it, and no other."""

    def __init__(self, floor: float, *, keeps_snapshots: bool) -> None:
        self._floor, self._keeps_snapshots = floor, keeps_snapshots
        self.is_down = False
        self._silent: Sequence[str] = ()
        self._published: Changed = {}
        self._given: Changed = {}
        self._snapshots: Changed = {}

    def __contains__(self, key: Key) -> bool:
        return key in self._published

    def publish(self, listings: Changed) -> Changed:
        self._published.update(listings)
        return self._refresh(listings)

    def silence(self, pods: Sequence[str]) -> Changed:
        self._silent = pods
        return self._refresh(self._published)

    def set_down(self, is_down: bool) -> Changed:
        self.is_down = is_down
        return self._refresh(self._published)

    def delivered(self, key: Key) -> None:
        if self._keeps_snapshots and not self.is_down:
            self._snapshots[key] = self._given[key]

    def has_snapshot(self, caller: str) -> bool:
        return any(key[0] == caller for key in self._snapshots)

    def started(self, caller: str) -> Changed:
        """A new process has lost the lists that the last one held."""
        keys = [key for key in self._published if key[0] == caller and self.is_down]
        return self._give({key: self._snapshots.get(key) or self._empty(key) for key in keys})

    def _empty(self, key: Key) -> Listing:
        return self._published[key] | {"endpoints": []}

    def _refresh(self, keys: Iterable[Key]) -> Changed:
        if self.is_down:
            return self._give({key: self._empty(key) for key in keys if key not in self._given})
        return self._give({key: without(self._published[key], self._silent, self._floor) for key in keys})

    def _give(self, listings: Changed) -> Changed:
        changed = {key: listing for key, listing in listings.items() if self._given.get(key) != listing}
        self._given.update(changed)
        return changed
