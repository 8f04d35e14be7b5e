"""Reads the sidecar of an attached system, which may gain clusters or restart at any time."""

import http.client
import math
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, replace

from chaos.envoy.stats import outbound_clusters, read_server_info, read_stats, stats_path
from chaos.recording.events import Event
from chaos.recording.series import EJECTED_PODS, ENVOY_RELEASE, Series
from chaos.runtime.http_client import UNANSWERED, read_response
from chaos.runtime.probe import Probe, StatsSource

# How long a sweep waits for a sidecar that a fault may have frozen. A later answer goes into a later sweep.
_WAIT_DURING_FAULT = 0.05
# How long Envoy may take to listen again after its container has started.
_STARTUP_SECONDS = 10.0


@dataclass(frozen=True)
class _StatsReading:
    values: dict[str, float]
    gauges: frozenset[str]
    clusters: dict[str, str]
    has_restarted: bool


class AttachedProbe(Probe):
    """Nothing says which container the sidecar is in, so it is also read while its service has a fault."""

    reads_during_faults = True

    def __init__(self, source: StatsSource, wanted: str, is_fault_free: Callable[[], bool]) -> None:
        super().__init__(source, wanted)
        self._is_fault_free = is_fault_free
        self._thread = ThreadPoolExecutor(1)
        self._pending: Future[_StatsReading] | None = None
        self._asked_at = 0.0
        # The last time at which a fault was seen, unless the sidecar has answered since the fault ended.
        self._fault_seen_at = -math.inf
        self._started_by = math.inf
        self._release = 0
        self._last = _StatsReading({}, frozenset(), {}, has_restarted=False)
        self._known: dict[str, Series] = {}
        self._last_read_at = 0.0
        # By cluster: how many hosts Envoy's gauge says are ejected.
        self._active: dict[str, int] = {}
        self._restarted_after: float | None = None

    def close(self) -> None:
        self._thread.shutdown()
        super().close()

    def request(self) -> None:
        self._asked_at = time.monotonic()
        if not self._is_fault_free():
            self._fault_seen_at = self._asked_at
        self._pending = self._pending or self._thread.submit(self._read)

    def changes(self) -> Iterator[tuple[Series, float]]:
        if self._fault_seen_at == self._asked_at:
            assert self._pending is not None
            if wait([self._pending], self._asked_at + _WAIT_DURING_FAULT - time.monotonic()).done:
                with suppress(*UNANSWERED):
                    yield from self._take()
            return
        if self._fault_seen_at == -math.inf:
            yield from self._take()
            return
        # The first of these may have been asked for during the fault, and so be out of date.
        with suppress(*UNANSWERED):
            yield from self._take()
        self.request()
        try:
            yield from self._take()
            self._fault_seen_at = -math.inf
        except ConnectionError:
            if self._asked_at > self._fault_seen_at + _STARTUP_SECONDS:
                raise

    def _take(self) -> Iterator[tuple[Series, float]]:
        pending, self._pending = self._pending, None
        assert pending is not None
        reading, before = pending.result(), self._last.values
        if reading.has_restarted:
            if self._fault_seen_at == -math.inf:
                raise http.client.HTTPException("it restarted, and its counters were reset")
            yield from ((self._known[name], 0.0) for name in before)
            before, self._restarted_after = {}, self._last_read_at
            self._active.clear()
        self.source = replace(self.source, clusters={**self.source.clusters, **reading.clusters})
        # A cluster that was removed counts from zero if it comes back.
        for name, value in (dict.fromkeys(before, 0.0) | reading.values).items():
            if value != before.get(name):
                if name not in self._known:
                    self._known[name] = self.source.series(name, is_gauge=name in reading.gauges)
                series = self._known[name]
                if series.name == EJECTED_PODS and series.cluster:
                    self._active[series.cluster] = int(value)
                yield series, value
        self._last, self._last_read_at = reading, time.time()
        if self._release and not before:
            yield Series(source=self.part.owner, name=ENVOY_RELEASE, is_gauge=True), self._release

    def _get(self, path: str) -> str:
        self._connection.request("GET", path)
        return read_response(self._connection).decode(errors="replace")

    def _read(self) -> _StatsReading:
        """Runs on the probe's own thread."""
        stats, last = stats_path(self._wanted), self._last
        try:
            # A large mesh has many stats that nothing uses, so all are listed only when the set has changed.
            if self._connection.sock and last.values:
                used = read_stats(self._get(f"{stats}&usedonly"))
                has_fallen = any(
                    used.get(name, 0) < value
                    for name, value in last.values.items()
                    if name not in used or name not in last.gauges
                )
                if used.keys() <= last.values.keys() and not has_fallen:
                    return _StatsReading(last.values | used, last.gauges, {}, has_restarted=False)
            everything = self._get(stats)
            gauges = frozenset(read_stats(self._get(f"{stats}&type=Gauges")))
            return _StatsReading(
                read_stats(everything), gauges, outbound_clusters(everything), self._has_restarted()
            )
        except UNANSWERED:
            super().close()
            raise

    def _has_restarted(self) -> bool:
        """The counters cannot show a restart, because they may have passed their old values by the next reading."""
        asked = time.monotonic()
        try:
            self._release, uptime = read_server_info(self._get("/server_info"))
        except ValueError:
            raise http.client.HTTPException("/server_info gives no uptime") from None
        # Envoy gives its uptime in whole seconds.
        has_restarted = asked - uptime - 1 > self._started_by
        self._started_by = time.monotonic() - uptime
        return has_restarted

    def ejections(self, now: float) -> Iterator[Event]:
        """The sidecar shows how many hosts are ejected, but not which, nor exactly when."""
        if self._restarted_after is not None:
            yield from self._all_returned(now - (time.time() - self._restarted_after))
            self._restarted_after = None
        for cluster, active in self._active.items():
            out = self._ejected_pods.setdefault(cluster, [])
            while len(out) < active:
                yield self._ejected(now, cluster, f"host {len(out) + 1}")
            while len(out) > active:
                yield self._returned(now, cluster, out[-1])
