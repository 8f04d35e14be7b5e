"""Reads one part's counters and logs, again and again, and turns them into series and events."""

import http.client
import json
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any
from urllib.parse import urlencode

from chaos.envoy.access_logs import EjectionRecord, counters_raised_by, read_request_line
from chaos.envoy.stats import (
    StatNames,
    fault_labels,
    goes_with_its_endpoints,
    labels_of,
    outbound_clusters,
    read_stats,
    stats_path,
)
from chaos.recording.events import Event, Kind
from chaos.recording.series import Series
from chaos.runtime.http_client import ask, read_response
from chaos.runtime.layout import REGISTRY_PART, Part
from chaos.spec.defence_names import COUNTER_LABELS, COUNTER_MARK, GAUGES
from chaos.spec.hosts import Address

TIMEOUT = 2.0
# No timeline is this long, so a later due time is a Unix time.
_UNIX_TIMES = 1e9

# The time at which the user request was due, and how much later the counter rose.
Cause = tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class StatsSource(StatNames):
    """A part that has counters."""

    part: Part
    admin: Address
    # Each of these two returns what was logged since the last call.
    ejections: Callable[[], list[EjectionRecord]] | None = None
    requests: Callable[[], list[bytes]] = list
    cpu_counters: Callable[[], dict[str, float]] = dict

    def series(self, stat: str, *, is_gauge: bool = False) -> Series:
        if self.part.role == "sidecar":
            return Series(source=self.part.owner, **labels_of(self, stat, is_gauge=is_gauge))
        return Series(source=self.part.owner, **(fault_labels(stat) or self._own_labels(stat)))

    def _own_labels(self, stat: str) -> dict[str, Any]:
        """For a counter of a stand-in or of the registry."""
        if stat.startswith(f"{COUNTER_MARK};"):
            _, name, *values = stat.split(";")
            given = {label: value for label, value in zip(COUNTER_LABELS, values, strict=True) if value}
            return {"name": name, "service": self.service, "is_gauge": name in GAUGES} | given
        if self.part == REGISTRY_PART:
            name, service, caller = stat.split(";")
            return {"name": name, "service": service or None, "caller": caller or None}
        return {"name": stat, "service": self.service}


def cluster_totals(sidecars: Iterable[StatsSource], stats: Mapping[tuple[str, str], str]) -> Counter[Series]:
    """Adds up stats for each cluster of each sidecar. `stats` maps a stat's side and name to the name of its total."""
    path = stats_path("|".join(f"{stat}$" for _, stat in stats))
    totals: Counter[Series] = Counter()
    for source in sidecars:
        text = ask(source.admin, f"{path}&usedonly", timeout=TIMEOUT).decode(errors="replace")
        # An attached sidecar may have gained clusters.
        current = replace(source, clusters={**outbound_clusters(text), **source.clusters})
        for stat, value in read_stats(text).items():
            found = current.series(stat)
            if name := stats.get((found.side or "", found.name)):
                hop = found.model_dump(include={"source", "caller", "service", "cluster"})
                totals[Series(name=name, **hop)] += int(value)
    return totals


class Probe:
    reads_during_faults = False

    def __init__(self, source: StatsSource, wanted: str) -> None:
        self.source, self.part = source, source.part
        self.deaths = 0
        self.increments = IncrementReader(source)
        self._is_stand_in = self.part.role == "application"
        self._wanted, self._search = wanted, re.compile(wanted.encode()).search
        self._is_wanted = cache(lambda name: self.part.role != "sidecar" or bool(self._search(name)))
        self._connection = http.client.HTTPConnection(*source.admin, timeout=TIMEOUT)
        self._gauges: set[str] = set()
        self._process_series = cache(
            lambda name: Series(source=self.part.owner, name=name, part=self.part.role)
        )
        self._series: dict[bytes, Series] = {}
        self._lines: set[bytes] = set()
        # The pods that are ejected now, by cluster.
        self._ejected_pods: dict[str, list[str]] = {}
        self._returned_at: dict[tuple[str, str], float] = {}
        # The counters of hosts that have gone from a list since ejections were last asked for.
        self._unlisted: list[Series] = []

    def close(self) -> None:
        """The probe connects again when it is next used."""
        self._connection.close()
        self._connection = http.client.HTTPConnection(*self.source.admin, timeout=TIMEOUT)

    def _names_of(self, kind: str, wanted: str) -> list[str]:
        if self.part.role != "sidecar":
            return []
        body = ask(
            self.source.admin, f"/stats?{urlencode({'type': kind, 'filter': wanted})}", timeout=TIMEOUT
        )
        return [line.rpartition(": ")[0] for line in body.decode().splitlines()]

    def every_stat(self) -> list[Series]:
        return [
            self.source.series(name) for kind in ("Counters", "Gauges") for name in self._names_of(kind, ".")
        ]

    def request(self) -> None:
        """Sends the request that `changes` reads the answer to. All parts can so work on their answers at once."""
        if not self._series:
            self._gauges = set(self._names_of("Gauges", self._wanted))
        query = urlencode({"filter": self._wanted})
        # The first reading lists unused stats too, which shows that they exist.
        if self._lines:
            # Envoy compiles the filter anew each time, which costs three times as much as giving all the
            # stats that one of our sidecars uses.
            query = "usedonly"
        self._connection.request("GET", f"/stats?{'increments' if self._is_stand_in else query}")

    def changes(self) -> Iterator[tuple[Series, float]]:
        answered = read_response(self._connection).splitlines()
        if self._is_stand_in:
            self.increments.add_report(answered.pop())
        lines = set(answered)
        changed = dict(line.rpartition(b": ")[::2] for line in lines - self._lines)
        for line in self._lines - lines:
            # Envoy drops the counters of a host or cluster that is removed. They start from zero if it comes back.
            name = line.rpartition(b": ")[0]
            is_gone = name not in changed and name in self._series
            if is_gone and goes_with_its_endpoints(name):
                self._unlisted.append(self._series[name])
                if not line.endswith(b": 0"):
                    changed[name] = b"0"
        for name, value in changed.items():
            # A histogram's line has no single value.
            if value[-1:].isdigit() and self._is_wanted(name):
                if name not in self._series:
                    self._series[name] = self.source.series(
                        name.decode(), is_gauge=name.decode() in self._gauges
                    )
                yield self._series[name], float(value)
        self._lines = lines
        for counter, value_now in self.source.cpu_counters().items():
            yield self._process_series(counter), value_now

    def ejections(self, now: float) -> Iterator[Event]:
        """`now` is the time on the run's timeline."""
        unlisted, self._unlisted = self._unlisted, []
        if self.source.ejections is None:
            return
        zero = time.time() - now
        for record in sorted(self.source.ejections(), key=lambda each: each.unix_time):
            t, cluster, pod = record.unix_time - zero, record.cluster, self.source.pods[record.address]
            if record.is_ejected:
                yield self._ejected(t, cluster, pod)
                # The log is flushed only now and then, so an ejection may be read after Envoy has forgotten it.
                if (back := self._returned_at.get((cluster, pod), t)) > t:
                    yield self._returned(back, cluster, pod)
            else:
                yield from self._note_return(t, cluster, pod)
        # Envoy forgets, and does not log, the ejection of a host that missed its heartbeats.
        for gone in unlisted:
            if gone.cluster and gone.pod:
                yield from self._note_return(now, gone.cluster, gone.pod)

    def _note_return(self, t: float, cluster: str, pod: str) -> Iterator[Event]:
        self._returned_at[cluster, pod] = t
        if pod in self._ejected_pods.get(cluster, ()):
            yield self._returned(t, cluster, pod)

    def _event(self, kind: Kind, t: float, cluster: str, pod: str) -> Event:
        caller, service = self.source.service, self.source.clusters[cluster]
        return Event(
            t=t, kind=kind, source=self.part.owner, caller=caller, service=service, cluster=cluster, pod=pod
        )

    def _ejected(self, t: float, cluster: str, pod: str) -> Event:
        self._ejected_pods.setdefault(cluster, []).append(pod)
        return self._event("ejected", t, cluster, pod)

    def _returned(self, t: float, cluster: str, pod: str) -> Event:
        self._ejected_pods[cluster].remove(pod)
        return self._event("returned", t, cluster, pod)

    def forget(self, t: float) -> tuple[list[tuple[Series, float]], list[Event]]:
        """Call this when the part was killed: its counters are back at zero, and its ejections have ended."""
        self.close()
        self._lines = set()
        return [(series, 0.0) for series in self._series.values()], self._all_returned(t)

    def _all_returned(self, t: float) -> list[Event]:
        return [
            self._returned(t, cluster, pod)
            for cluster, pods in self._ejected_pods.items()
            for pod in list(pods)
        ]


class IncrementReader:
    """Reads which user request caused each rise of a part's counters."""

    def __init__(self, source: StatsSource) -> None:
        self._source = source
        self._series: dict[str, list[Series]] = {}
        self._reported: list[tuple[str, list[tuple[str, float]]]] = []

    def add_report(self, line: bytes) -> None:
        """A stand-in reports its increments together with its counters. A sidecar logs them."""
        self._reported += json.loads(line)

    def take(self, now: float) -> Iterator[tuple[Series, list[Cause]]]:
        unix_now = time.time()
        zero = unix_now - now
        reported, self._reported = self._reported, []
        logged: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for line in self._source.requests():
            with suppress(ValueError):
                due, at, description = read_request_line(line)
                logged[description].append((due, at))
        for key, increments in (*reported, *logged.items()):
            if key not in self._series:
                names = counters_raised_by(key, self._source.routes) if key in logged else [key]
                self._series[key] = [self._source.series(name) for name in names]
            # A container's clock may be ahead of the runner's.
            causes = [_cause(due, min(at, unix_now), zero) for due, at in increments]
            yield from ((series, causes) for series in self._series[key])


def _cause(header: str, at: float, zero: float) -> Cause:
    """`at` and `zero` are the Unix times of the increment and of the timeline's start."""
    try:
        due = float(header)
    except ValueError:
        due = at
    due = max(0, due - zero) if due > _UNIX_TIMES else due
    return due, max(0, at - zero - due)
