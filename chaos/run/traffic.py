"""Counts the traffic to services before, during and after the load.

The judge compares the counts to tell the load's traffic from that of other clients and background jobs.
"""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Self

from chaos.recording.manifest import Manifest
from chaos.recording.series import Series
from chaos.recording.writer import Recorder
from chaos.run.clock import Clock
from chaos.runtime.http_client import UNANSWERED
from chaos.runtime.interface import Runtime, TrafficCounter
from chaos.runtime.probe import TIMEOUT
from chaos.spec.errors import FaultError

# An older Docker engine answers only at its next round of readings, which comes once a second.
_PERIOD = 0.8
# How many periods are counted before the load starts, and after it has ended.
_PERIODS_BEFORE, _PERIODS_AFTER = 3, 1


class _Meter:
    """Keeps totals that do not fall when a restart sets the counters back to zero."""

    def __init__(self, read: TrafficCounter) -> None:
        self._read = read
        # The times are from time.monotonic().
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


class TrafficCount:
    def __init__(self, manifest: Manifest, runtime: Runtime, is_cancelled: Callable[[], bool]) -> None:
        self._has_other_clients = manifest.capabilities.has_other_clients
        others_could_help = self._has_other_clients and any(
            check.get("at_least") or check["signal"] in ("retry_ratio", "envoy_stat")
            for check in manifest.criteria.get("expect", ())
        )
        is_needed = manifest.faults or manifest.is_game_day or others_could_help
        self._meters = list(map(_Meter, runtime.traffic_counters())) if is_needed else []
        self._is_cancelled, self._stopped = is_cancelled, threading.Event()

    @contextmanager
    def counting(self, recorder: Recorder, clock: Clock) -> Iterator[Self]:
        with ThreadPoolExecutor(2) as threads:
            reading = [threads.submit(meter.keep_reading, self._stopped) for meter in self._meters]
            try:
                yield self
            finally:
                self._stopped.set()
        for meter, work in zip(self._meters, reading, strict=True):
            work.result()
            if clock.zero is not None:
                meter.record(recorder, clock.zero)

    def await_count_before_load(self, say: Callable[[str], None]) -> None:
        if not self._has_other_clients:
            self._await(1, since=0)
            # There is nothing to count yet. A job that starts later shows in the counts that follow.
            if not any(totals.total() for meter in self._meters for _, totals in meter.readings[-1:]):
                return
        if self._meters:
            say("counting background traffic before the load starts")
            self._await(_PERIODS_BEFORE, since=0)

    def await_count_after_load(self) -> None:
        # A background job in the user's code may start with the load, and then only this count can show it.
        self._await(_PERIODS_AFTER if self._has_other_clients else _PERIODS_BEFORE, since=time.monotonic())

    def _await(self, periods: int, since: float) -> None:
        deadline = time.monotonic() + (periods + 1) * (_PERIOD + TIMEOUT)
        while time.monotonic() < deadline and not self._is_cancelled() and not self._stopped.is_set():
            if all(sum(t > since for t, _ in meter.readings) > periods for meter in self._meters):
                return
            time.sleep(0.02)
