"""Samples every part's counters: up to five times a second, and at each window's boundary."""

import heapq
import itertools
import time
from collections.abc import Collection

from chaos.envoy.binary import LOG_FLUSH_SECONDS
from chaos.envoy.stats import stats_filter
from chaos.plan.plan import Plan
from chaos.recording.events import Event, Kind
from chaos.recording.series import RUNNER, SWEEP, Series
from chaos.recording.writer import Recorder
from chaos.run.clock import Clock
from chaos.runtime.http_client import UNANSWERED
from chaos.runtime.interface import Runtime
from chaos.runtime.layout import Part
from chaos.runtime.process.file_limit import file_limit_advice
from chaos.spec.errors import FaultError

PERIOD = 0.2
_DRAIN_SECONDS = 0.5
_SWEEP = Series(source=RUNNER, name=SWEEP)


class Sampler:
    """A sweep reads the counters of every part once."""

    def __init__(self, runtime: Runtime, recorder: Recorder, clock: Clock, plan: Plan) -> None:
        self._runtime, self._recorder, self._clock = runtime, recorder, clock
        has_tcp = any(
            "tcp" in service.protocols.values() for service in plan.manifest.target.services.values()
        )
        wanted = stats_filter(
            (check.stat for _, check in plan.experiment.each_watched_check() if check.stat),
            connections=has_tcp or bool(plan.links),
        )
        self.probes = runtime.probes(wanted)
        self.latest: dict[Series, float] = {}
        self._lost: set[Part] = set()
        self._before: dict[float, float] = {}
        # How long the last sweep took.
        self.took = 0.0
        # The shorter of the last two sweeps, so that one stall does not change it.
        self._usual = 0.0
        # The times at which faults wait to start or end.
        self._awaited: list[float] = []
        self.ejections = 0
        # Whether the last reading of the request logs found anything.
        self._has_logged = False

    def close(self) -> None:
        for probe in self.probes:
            probe.close()

    def keep_sampling(self, boundaries: Collection[float]) -> None:
        # The ticks are half a period away from round times, so that they do not delay a fault.
        ticks, last = itertools.count(PERIOD / 2, PERIOD), 0.0
        for t in heapq.merge(ticks, sorted(boundaries)):
            if t < self._clock.now() - PERIOD:
                continue
            if not self._clock.wait_until(t - self.took / 2):
                return
            # A sweep of a large mesh takes most of a period. With no pause between them they would take
            # the pods' CPU, and one that is close to a fault would delay it.
            now = self._clock.now()
            is_near_fault = any(-self._usual < at - now < 2 * self._usual for at in self._awaited)
            if t in boundaries or not (is_near_fault or now < last + 2 * min(self._usual, PERIOD)):
                last = self.sweep()

    def sweep_before(self, t: float) -> float:
        """Takes a sample that ends just before `t`. Faults at the same time share one sample."""
        self._awaited.append(t)
        # It waits in two steps, so that the second uses a recent measure of how long a sweep takes.
        self._clock.wait_until(t - self._usual - 0.15)
        self._clock.wait_until(t - max(self._usual, min(self.took, PERIOD / 2)) - 0.002)
        with self._runtime.reading:
            if t not in self._before:
                self._before[t] = self._sweep()
            return self._before[t]

    def sweep(self) -> float:
        """Returns the time under which the sample is recorded."""
        with self._runtime.reading:
            return self._sweep()

    def last_sweep(self) -> None:
        """Waits until the sidecars have flushed their logs, and reads all of them."""
        if any(probe.source.ejections for probe in self.probes):
            time.sleep(LOG_FLUSH_SECONDS + 0.02)
        self.sweep()
        # Lines that did not fit into a pipe arrive as it is read. A background job may never stop logging.
        deadline = time.monotonic() + _DRAIN_SECONDS
        while self._has_logged and time.monotonic() < deadline:
            time.sleep(0.005)
            self._record_increments()

    def _sweep(self) -> float:
        t, began = self._clock.now(), time.monotonic()
        values: list[tuple[Series, float]] = []
        events: list[Event] = []
        for probe in self.probes:
            if probe.deaths != self._runtime.deaths[probe.part]:
                probe.deaths = self._runtime.deaths[probe.part]
                events += probe.ejections(self._clock.now())
                zeros, returned = probe.forget(t)
                values += zeros
                events += returned
        self._look_for_deaths()
        asked = []
        for probe in self.probes:
            if not (probe.reads_during_faults or self._runtime.is_readable(probe.part)):
                probe.close()
            elif probe.part not in self._lost:
                try:
                    probe.request()
                    asked.append(probe)
                except UNANSWERED as error:
                    self._unanswered(probe.part, error)
        longest_wait = 0.0
        for probe in asked:
            waiting_since = time.monotonic()
            try:
                values += probe.changes()
            except UNANSWERED as error:
                self._unanswered(probe.part, error)
            longest_wait = max(longest_wait, time.monotonic() - waiting_since)
            events += probe.ejections(self._clock.now())
        took = time.monotonic() - began
        self.took, self._usual = took, min(took, self.took)
        self.latest.update(values)
        self._recorder.samples(t, [*values, (_SWEEP, longest_wait)])
        self._record_increments()
        for event in events:
            self._recorder.event(event)
            self.ejections += event.kind == "ejected"
        return t

    def _record_increments(self) -> None:
        self._has_logged = False
        for probe in self.probes:
            for series, causes in probe.increments.take(self._clock.now()):
                self._has_logged = True
                # Increments from before the timeline come from calls that the user's code made at start-up.
                if self._clock.zero is not None:
                    self._recorder.increments(series, causes)

    def _look_for_deaths(self) -> None:
        driver = self._runtime.driver
        for part in self._runtime.up - self._lost:
            try:
                if driver.state(part) == "dead":
                    self._lose(part, "died", f"{part} exited unexpectedly.\n{driver.log_tail(part)}")
                elif driver.is_short_of_files(part):
                    # The connections that it cannot take would count as the mesh's failures.
                    self._lose(part, "unreadable", f"{part} ran out of open files. {file_limit_advice()}")
            except FaultError as error:
                self._lose(part, "unreadable", str(error))
                return

    def _unanswered(self, part: Part, error: Exception) -> None:
        # A process that is dying closes its sockets a moment before it shows as dead.
        time.sleep(0.05)
        self._look_for_deaths()
        if part not in self._lost:
            self._lose(
                part,
                "unreadable",
                f"{part} stopped answering ({error}). It may be short of CPU, or something else stopped it.",
            )

    def _lose(self, part: Part, kind: Kind, detail: str) -> None:
        """Stops the run, because it can no longer give a verdict."""
        self._lost.add(part)
        self._recorder.event(Event(t=self._clock.now(), kind=kind, source=part.owner, detail=detail.strip()))
        self._clock.stopped.set()
