"""Reads, for one part, which user request caused each rise of its counters."""

import json
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from chaos.envoy.request_log import counters_raised_by
from chaos.recording.series import Series
from chaos.run.clock import Clock
from chaos.run.stat_names import series_of
from chaos.runtime.interface import StatsSource

# The time at which the user request was due, and how much later the counter rose.
Cause = tuple[float, float]

# No timeline is this long, so a later due time is a Unix time.
_UNIX_TIMES = 1e9


class IncrementReader:
    def __init__(self, source: StatsSource) -> None:
        self._source = source
        self._series: dict[str, list[Series]] = {}
        self._reported: list[tuple[str, list[tuple[str, float]]]] = []

    def add_report(self, line: bytes) -> None:
        """A stand-in reports its increments together with its counters. A sidecar logs them."""
        self._reported += json.loads(line)

    def take(self, clock: Clock) -> Iterator[tuple[Series, list[Cause]]]:
        now = time.time()
        zero = now - clock.now()
        reported, self._reported = self._reported, []
        logged: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for line in self._source.requests():
            with suppress(ValueError):
                due, start, milliseconds, description = line.decode().split("\t", 3)
                # Envoy rounds a duration down.
                at = float(start) + (1 if milliseconds == "-" else int(milliseconds) + 1) / 1000
                logged[description].append((due, at))
        for key, increments in (*reported, *logged.items()):
            if key not in self._series:
                names = counters_raised_by(key, self._source.routes) if key in logged else [key]
                self._series[key] = [series_of(self._source, name) for name in names]
            # A container's clock may be ahead of the runner's.
            causes = [_cause(due, min(at, now), zero) for due, at in increments]
            yield from ((series, causes) for series in self._series[key])


def _cause(header: str, at: float, zero: float) -> Cause:
    """`at` and `zero` are the Unix times of the increment and of the timeline's start."""
    try:
        due = float(header)
    except ValueError:
        due = at
    due = max(0, due - zero) if due > _UNIX_TIMES else due
    return due, max(0, at - zero - due)
