"""Reads one part's counters, and its log of ejections, again and again."""

import http.client
import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from chaos.mesh.admin import answer, ask
from chaos.mesh.blueprint import ejection_log
from chaos.mesh.layout import Part
from chaos.mesh.runtime import Runtime
from chaos.recording.events import Event
from chaos.recording.series import Series
from chaos.run.clock import Clock
from chaos.run.stat_names import StatNames

TIMEOUT = 2.0


class Probe:
    def __init__(self, runtime: Runtime, part: Part, wanted: str) -> None:
        self.part = part
        self.deaths = 0
        self._runtime = runtime
        self._wanted = wanted
        self._names = StatNames(runtime.blueprint, part)
        self._connection = http.client.HTTPConnection(*runtime.admin(part), timeout=TIMEOUT)
        self._gauges = set(self._names_of("Gauges", wanted))
        self._cpu = Series(source=part.owner, name="cpu_seconds", part=part.role)
        self._series: dict[bytes, Series] = {}
        self._lines: set[bytes] = set()
        self._log_read = 0
        self._out: dict[tuple[str, str], dict[str, Any]] = {}

    def close(self) -> None:
        self._connection.close()

    def _names_of(self, kind: str, wanted: str) -> list[str]:
        if self.part.role != "sidecar":
            return []
        query = urlencode({"type": kind, "filter": wanted})
        body = ask(self._runtime.admin(self.part), f"/stats?{query}", timeout=TIMEOUT)
        return [line.rpartition(": ")[0] for line in body.decode().splitlines()]

    def every_stat(self) -> list[Series]:
        return [
            self._names.series(name) for kind in ("Counters", "Gauges") for name in self._names_of(kind, ".")
        ]

    def request(self) -> None:
        """Apart from `changes`, so that all parts work on their answers at once."""
        # The first reading lists unused stats too, which shows that they exist.
        self._connection.request(
            "GET", f"/stats?{urlencode({'filter': self._wanted})}{'&usedonly' if self._lines else ''}"
        )

    def changes(self) -> Iterator[tuple[Series, float]]:
        lines = set(answer(self._connection).splitlines())
        for line in lines - self._lines:
            name, _, value = line.rpartition(b": ")
            # A histogram's line has no single value.
            if value[-1:].isdigit():
                if name not in self._series:
                    self._series[name] = self._names.series(
                        name.decode(), is_gauge=name.decode() in self._gauges
                    )
                yield self._series[name], float(value)
        self._lines = lines
        if (seconds := self._runtime.cpu_seconds(self.part)) is not None:
            yield self._cpu, seconds

    def ejections(self, clock: Clock) -> Iterator[Event]:
        if self.part.role != "sidecar":
            return
        with (self._runtime.folder / ejection_log(self.part)).open("rb") as log:
            log.seek(self._log_read)
            lines = log.read().split(b"\n")[:-1]
        for line in lines:
            self._log_read += len(line) + 1
            entry = json.loads(line)
            cluster, pod = entry["cluster_name"], self._names.pods[entry["upstream_url"]]
            t = clock.from_wall(datetime.fromisoformat(entry["timestamp"]).timestamp())
            if entry["action"] == "UNEJECT" and (cluster, pod) in self._out:
                yield Event(t=t, kind="returned", **self._out.pop((cluster, pod)))
            elif entry["enforced"]:
                about = {
                    "source": self.part.owner,
                    "caller": self._names.service,
                    "service": self._names.services[cluster],
                }
                self._out[cluster, pod] = about | {"cluster": cluster, "pod": pod}
                yield Event(t=t, kind="ejected", **self._out[cluster, pod])

    def forget(self, t: float) -> tuple[list[tuple[Series, float]], list[Event]]:
        """For a part that was killed: its counters are back at zero, and it keeps no pod out."""
        self._connection.close()
        self._connection = http.client.HTTPConnection(*self._runtime.admin(self.part), timeout=TIMEOUT)
        self._lines = set()
        returned = [
            Event(t=t, kind="returned", detail="its caller was killed", **about)
            for about in self._out.values()
        ]
        self._out.clear()
        return [(series, 0.0) for series in self._series.values()], returned
