"""Counts the traffic to an attached system's services before, during and after the load.

The judge compares the counts to tell the load's traffic from that of other clients.
"""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from urllib.parse import urlencode

from chaos.faults.attribution import PACKETS_RECEIVED, TRIES_SENT
from chaos.faults.failure import FaultError
from chaos.mesh.admin import UNANSWERED, ask
from chaos.mesh.attached import Attached
from chaos.mesh.istio_stats import outbound_clusters
from chaos.mesh.stage import Stage
from chaos.recording.series import TRIES, Series
from chaos.recording.writer import Recorder
from chaos.run.clock import Clock
from chaos.run.probe import TIMEOUT
from chaos.run.stat_names import series_of

# An older engine answers only at its next round of readings, which comes once a second.
_PERIOD = 0.8
# How many periods are counted before the load starts, and after it has ended.
_PERIODS_BEFORE, _PERIODS_AFTER = 3, 1
_TRIES = "/stats?usedonly&" + urlencode({"filter": "|".join(f"{name}$" for name in TRIES)})


class _Meter:
    """Keeps totals that do not fall when a restart sets the counters back to zero."""

    def __init__(self, read: Callable[[], Mapping[Series, int]]) -> None:
        self._read = read
        # By time.monotonic().
        self.readings: list[tuple[float, Counter[Series]]] = []

    def keep_reading(self, stopped: threading.Event) -> None:
        last: dict[Series, int] = {}
        totals: Counter[Series] = Counter()
        while True:
            # The sampler reports a part that does not answer.
            with suppress(FaultError, *UNANSWERED):
                for series, value in self._read().items():
                    rise = value - last.get(series, 0)
                    totals[series] += value if rise < 0 else rise
                    last[series] = value
                self.readings.append((time.monotonic(), totals.copy()))
            if stopped.wait(_PERIOD):
                return

    def record(self, recorder: Recorder, zero: float) -> None:
        for t, totals in self.readings:
            recorder.samples(t - zero, [(series, totals[series]) for series in self.readings[-1][1]])


def _packets(stage: Attached) -> dict[Series, int]:
    return {Series(source=pod, name=PACKETS_RECEIVED): count for pod, count in stage.packets().items()}


def _tries(stage: Attached) -> dict[Series, int]:
    tries: Counter[Series] = Counter()
    for source in stage.sources():
        if stage.is_readable(source.part):
            stats = ask(source.admin, _TRIES, timeout=TIMEOUT).decode(errors="replace")
            current = replace(source, clusters={**source.clusters, **outbound_clusters(stats)})
            for line in stats.splitlines():
                stat, _, value = line.rpartition(": ")
                if (found := series_of(current, stat)).side == "caller" and found.name in TRIES:
                    tries[Series(source=found.source, name=TRIES_SENT, service=found.service)] += int(value)
    return tries


class TrafficCount:
    def __init__(self, stage: Stage, is_cancelled: Callable[[], bool]) -> None:
        assert isinstance(stage, Attached)
        self._is_cancelled = is_cancelled
        self._meters = [
            *([_Meter(lambda: _packets(stage))] if stage.faulted_containers else []),
            *([_Meter(lambda: _tries(stage))] if stage.sources() else []),
        ]

    @contextmanager
    def counting(self, recorder: Recorder, clock: Clock) -> Iterator[None]:
        stopped = threading.Event()
        with ThreadPoolExecutor(2) as threads:
            reading = [threads.submit(meter.keep_reading, stopped) for meter in self._meters]
            try:
                yield
            finally:
                stopped.set()
        for meter, work in zip(self._meters, reading, strict=True):
            work.result()
            if clock.zero is not None:
                meter.record(recorder, clock.zero)

    def await_count_before_load(self, say: Callable[[str], None]) -> None:
        if self._meters:
            say("counting other clients' traffic before the load starts")
        self._await(_PERIODS_BEFORE, since=0)

    def await_count_after_load(self) -> None:
        self._await(_PERIODS_AFTER, since=time.monotonic())

    def _await(self, periods: int, since: float) -> None:
        deadline = time.monotonic() + (periods + 1) * (_PERIOD + TIMEOUT)
        while time.monotonic() < deadline and not self._is_cancelled():
            if all(sum(t > since for t, _ in meter.readings) > periods for meter in self._meters):
                return
            time.sleep(0.02)
