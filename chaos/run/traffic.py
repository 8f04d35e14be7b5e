"""Counts the traffic to services before, during and after the load.

The judge compares the counts to tell the load's traffic from that of other clients and background jobs.
"""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Self
from urllib.parse import urlencode

from chaos.envoy.istio_stats import outbound_clusters
from chaos.faults.attribution import (
    BYTES_SENT,
    CALLS_REFUSED,
    PACKETS_RECEIVED,
    TRIES_RECEIVED,
    TRIES_SENT,
)
from chaos.recording.manifest import Manifest
from chaos.recording.series import OVERFLOWS, RUNNER, TRIES, Series
from chaos.recording.writer import Recorder
from chaos.run.clock import Clock
from chaos.run.probe import TIMEOUT
from chaos.run.stat_names import series_of
from chaos.runtime.http_client import UNANSWERED, ask
from chaos.runtime.interface import Runtime
from chaos.spec.errors import FaultError

if TYPE_CHECKING:
    from chaos.runtime.attached.runtime import AttachedRuntime

# An older engine answers only at its next round of readings, which comes once a second.
_PERIOD = 0.8
# How many periods are counted before the load starts, and after it has ended.
_PERIODS_BEFORE, _PERIODS_AFTER = 3, 1
# By the side and the name of Envoy's stat: the series that it is added to.
_OF_OWN_MESH = {("caller", "upstream_cx_tx_bytes_total"): BYTES_SENT}
_OF_ATTACHED = {
    **{("caller", stat): TRIES_SENT for stat in TRIES},
    **{("caller", stat): CALLS_REFUSED for stat in OVERFLOWS},
    **{("server", stat): TRIES_RECEIVED for stat in (*TRIES, *OVERFLOWS)},
}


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


def _packets(runtime: "AttachedRuntime") -> dict[Series, int]:
    return {Series(source=pod, name=PACKETS_RECEIVED): count for pod, count in runtime.packets().items()}


def _sent(runtime: Runtime, stats: Mapping[tuple[str, str], str]) -> dict[Series, int]:
    """The sum of some of Envoy's cluster stats, for each sidecar and each of its clusters."""
    query = urlencode({"filter": "|".join(f"{stat}$" for _, stat in stats)})
    sent: Counter[Series] = Counter()
    for source in runtime.sources():
        if source.part.role == "sidecar" and runtime.is_readable(source.part):
            text = ask(source.admin, f"/stats?usedonly&{query}", timeout=TIMEOUT).decode(errors="replace")
            # An attached sidecar may have gained clusters.
            current = replace(source, clusters={**outbound_clusters(text), **source.clusters})
            for line in text.splitlines():
                stat, _, value = line.rpartition(": ")
                found = series_of(current, stat)
                if name := stats.get((found.side or "", found.name)):
                    hop = found.model_dump(include={"source", "caller", "service", "cluster"})
                    sent[Series(name=name, **hop)] += int(value)
    return sent


def _bytes(runtime: Runtime, services: Iterable[str]) -> dict[Series, int]:
    """For every service, also one that was never called."""
    sent = dict.fromkeys(services, 0)
    for series, count in _sent(runtime, _OF_OWN_MESH).items():
        if series.service in sent:
            sent[series.service] += count
    return {Series(source=RUNNER, name=BYTES_SENT, service=name): count for name, count in sent.items()}


def _meters(manifest: Manifest, runtime: Runtime) -> list[_Meter]:
    target = manifest.target
    others_could_help = any(
        check.get("at_least") or check["signal"] in ("retry_ratio", "envoy_stat")
        for check in manifest.criteria.get("expect", ())
    )
    if not (manifest.faults or manifest.is_game_day or (target.attach and others_could_help)):
        return []
    if not target.attach:
        # A stand-in makes no call that a request did not cause.
        has_own_caller = any(each.is_own and target.callees(name) for name, each in target.services.items())
        return [_Meter(partial(_bytes, runtime, target.services))] if has_own_caller else []
    from chaos.runtime.attached.runtime import AttachedRuntime

    assert isinstance(runtime, AttachedRuntime)
    return [
        *([_Meter(partial(_packets, runtime))] if runtime.faulted_containers else []),
        *([_Meter(partial(_sent, runtime, _OF_ATTACHED))] if runtime.sources() else []),
    ]


class TrafficCount:
    def __init__(self, manifest: Manifest, runtime: Runtime, is_cancelled: Callable[[], bool]) -> None:
        self._meters, self._is_cancelled = _meters(manifest, runtime), is_cancelled
        self._is_attached = manifest.target.attach is not None
        self._stopped = threading.Event()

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
        if not self._is_attached:
            self._await(1, since=0)
            # There is nothing to count yet. A job that starts later shows in the counts that follow.
            if not any(totals.total() for meter in self._meters for _, totals in meter.readings[-1:]):
                return
        if self._meters:
            say("counting background traffic before the load starts")
            self._await(_PERIODS_BEFORE, since=0)

    def await_count_after_load(self) -> None:
        # A job of own code may start with the load, and then only this count can show it.
        self._await(_PERIODS_AFTER if self._is_attached else _PERIODS_BEFORE, since=time.monotonic())

    def _await(self, periods: int, since: float) -> None:
        deadline = time.monotonic() + (periods + 1) * (_PERIOD + TIMEOUT)
        while time.monotonic() < deadline and not self._is_cancelled() and not self._stopped.is_set():
            if all(sum(t > since for t, _ in meter.readings) > periods for meter in self._meters):
                return
            time.sleep(0.02)
