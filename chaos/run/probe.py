"""Reads one part's counters, and its ejections, again and again."""

import http.client
import json
import re
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from urllib.parse import urlencode

from chaos.recording.events import Event
from chaos.recording.series import Series
from chaos.run.clock import Clock
from chaos.run.increments import IncrementReader
from chaos.run.stat_names import series_of
from chaos.runtime.http_client import answer, ask
from chaos.runtime.interface import StatsSource

TIMEOUT = 2.0


def _logged_at(entry: dict[str, str]) -> float:
    return datetime.fromisoformat(entry["timestamp"]).timestamp()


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
        self._of_the_process = cache(
            lambda name: Series(source=self.part.owner, name=name, part=self.part.role)
        )
        self._series: dict[bytes, Series] = {}
        self._lines: set[bytes] = set()
        # By cluster: the pods that are out.
        self._out: dict[str, list[str]] = {}
        self._put_back_at: dict[tuple[str, str], float] = {}
        # The counters of hosts that have gone from a list since ejections were last asked for.
        self._unlisted: list[Series] = []

    def close(self) -> None:
        """It connects again if it is asked again."""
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
            series_of(self.source, name)
            for kind in ("Counters", "Gauges")
            for name in self._names_of(kind, ".")
        ]

    def request(self) -> None:
        """Apart from `changes`, so that all parts work on their answers at once."""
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
        answered = answer(self._connection).splitlines()
        if self._is_stand_in:
            self.increments.add_report(answered.pop())
        lines = set(answered)
        changed = dict(line.rpartition(b": ")[::2] for line in lines - self._lines)
        for line in self._lines - lines:
            # A host's counters go when it is unlisted, and start again from zero if it comes back.
            # So do a cluster's, of which this one shows that it has a list.
            name = line.rpartition(b": ")[0]
            is_gone = name not in changed and name in self._series
            if is_gone and (b".endpoint." in name or name.endswith(b".update_success")):
                self._unlisted.append(self._series[name])
                if not line.endswith(b": 0"):
                    changed[name] = b"0"
        for name, value in changed.items():
            # A histogram's line has no single value.
            if value[-1:].isdigit() and self._is_wanted(name):
                if name not in self._series:
                    self._series[name] = series_of(
                        self.source, name.decode(), is_gauge=name.decode() in self._gauges
                    )
                yield self._series[name], float(value)
        self._lines = lines
        for counter, value_now in self.source.cpu_counters().items():
            yield self._of_the_process(counter), value_now

    def ejections(self, clock: Clock) -> Iterator[Event]:
        unlisted, self._unlisted = self._unlisted, []
        if self.source.ejections is None:
            return
        for entry in sorted(map(json.loads, self.source.ejections()), key=_logged_at):
            cluster, pod = entry["cluster_name"], self.source.pods[entry["upstream_url"]]
            t = clock.from_wall(_logged_at(entry))
            if entry["action"] == "UNEJECT":
                yield from self._put_back(t, cluster, pod)
            elif entry["enforced"]:
                yield self._ejected(t, cluster, pod)
                # The log is flushed only now and then, so an ejection may be read after Envoy has forgotten it.
                if (back := self._put_back_at.get((cluster, pod), t)) > t:
                    yield self._returned(back, cluster, pod)
        # Envoy forgets, and does not log, the ejection of a host that missed its heartbeats.
        for gone in unlisted:
            if gone.cluster and gone.pod:
                yield from self._put_back(clock.now(), gone.cluster, gone.pod)

    def _put_back(self, t: float, cluster: str, pod: str) -> Iterator[Event]:
        self._put_back_at[cluster, pod] = t
        if pod in self._out.get(cluster, ()):
            yield self._returned(t, cluster, pod)

    def _about(self, cluster: str, pod: str) -> dict[str, str]:
        source = self.source
        return {
            "source": self.part.owner,
            "caller": source.service,
            "service": source.clusters[cluster],
            "cluster": cluster,
            "pod": pod,
        }

    def _ejected(self, t: float, cluster: str, pod: str) -> Event:
        self._out.setdefault(cluster, []).append(pod)
        return Event.model_validate({"t": t, "kind": "ejected", **self._about(cluster, pod)})

    def _returned(self, t: float, cluster: str, pod: str) -> Event:
        self._out[cluster].remove(pod)
        return Event.model_validate({"t": t, "kind": "returned", **self._about(cluster, pod)})

    def forget(self, t: float) -> tuple[list[tuple[Series, float]], list[Event]]:
        """For a part that was killed: its counters are back at zero, and it keeps no pod out."""
        self.close()
        self._lines = set()
        return [(series, 0.0) for series in self._series.values()], self._all_returned(t)

    def _all_returned(self, t: float) -> list[Event]:
        return [self._returned(t, cluster, pod) for cluster, pods in self._out.items() for pod in list(pods)]
