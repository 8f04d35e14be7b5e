"""Runs the load, the faults and the actions, each at its time."""

import math
import threading
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from typing import Any

from chaos.faults.catalogue import recorded_faults
from chaos.faults.fault import Fault, FaultScope
from chaos.judge.evaluate import first_triggered
from chaos.judge.window import Span
from chaos.load.job import TEARDOWN_SECONDS
from chaos.plan.plan import Plan
from chaos.recording.events import ACTION_KINDS, Event, Kind
from chaos.recording.writer import Recorder
from chaos.run.actions import ActionRunner, LiveMeshOperator
from chaos.run.clock import Clock, Interruption
from chaos.run.live_recording import poll_recording
from chaos.run.load_process import LoadProcess
from chaos.run.progress import Listener, Message, Status
from chaos.run.sampler import Sampler
from chaos.runtime.interface import Runtime
from chaos.spec.errors import FaultError

# Extra time for the load to end, after its timeouts have passed.
_GRACE = 5.0
# This is more than a run can use. A thread is created only when none is free.
_MOST_THREADS = 2000


@dataclass
class Timeline:
    plan: Plan
    runtime: Runtime
    load: LoadProcess
    recorder: Recorder
    sampler: Sampler
    clock: Clock
    _unreported: list[Event] = field(default_factory=list)
    _threads: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(_MOST_THREADS))
    # The faults and actions. The run ends only when all of them have ended.
    _tasks: list[Future[None]] = field(default_factory=list)
    _begun: threading.Event = field(default_factory=threading.Event)
    _drained: threading.Event = field(default_factory=threading.Event)

    def __post_init__(self) -> None:
        operator = LiveMeshOperator(self.plan, self.runtime, self.recorder, self.sampler)
        self.actions = ActionRunner(
            self.plan, operator, self.recorder, self.load.live, self.clock, self._record_event
        )

    def run(self, listener: Listener, interruption: Interruption) -> bool:
        """Returns whether the timeline ran to its end. Every fault is undone, whatever happened."""
        faults = [
            (each, self.plan.scope(each, n)) for n, each in enumerate(recorded_faults(self.plan.manifest))
        ]
        # The first reading is expensive. The second one records the stalls that it caused, before 0 s.
        self.sampler.sweep()
        self.sampler.sweep()
        if interruption.by:
            self._record_event("interrupted", detail=interruption.by)
            return False
        with self._threads as threads:
            try:
                in_place = [self._schedule_fault(fault, scope) for fault, scope in faults]
                # A fault at 0 s has to be in place for the first request.
                for (fault, _), placed in zip(faults, in_place, strict=True):
                    if fault.at == 0:
                        placed.wait()
                self.load.begin(self.clock.start(self.load.lead))
                self._begun.set()
                watching = [
                    threads.submit(self.sampler.keep_sampling, self._boundaries()),
                    threads.submit(self._watch_abort_triggers),
                ]
                self._tasks += [
                    threads.submit(self.actions.run_timed),
                    threads.submit(self.actions.run_triggered, self._drained),
                ]
                loading = threads.submit(self._record_load)
                finished = self._watch(loading, watching, listener, interruption)
            finally:
                self.clock.stopped.set()
                self._begun.set()
                self._drained.set()
                # A gap in the samples would look as if the machine was short of CPU.
                self.load.stop(meanwhile=self.sampler.sweep)
        for work in (*self._tasks, *watching, loading):
            work.result()
        self.sampler.last_sweep()
        if finished:
            self._record_event("finished", measured={"requests": self.load.ended})
        self._report(listener)
        return finished

    def _watch(
        self,
        loading: Future[None],
        watching: list[Future[None]],
        listener: Listener,
        interruption: Interruption,
    ) -> bool:
        """Reports progress until the timeline stops, and returns whether it ran to its end."""
        while not self.clock.stopped.is_set():
            manifest = self.recorder.manifest
            overdue = manifest.duration + manifest.load.timeout * (manifest.load.retries + 1) + _GRACE
            overdue += TEARDOWN_SECONDS if manifest.load.locustfile else 0
            now, everything = self.clock.now(), (loading, *watching, *self._tasks)
            if self._is_interrupted(interruption):
                self._record_event("interrupted", detail=interruption.by)
                break
            if any(work.done() and work.exception() for work in everything):
                break
            if loading.done() and now >= manifest.duration:
                self._drained.set()
                if all(work.done() for work in self._tasks):
                    return not self.clock.stopped.is_set()
            elif now > overdue:
                self._record_event("load_failed", detail="Its process hung.")
                break
            self._report(listener)
            pause = manifest.duration - now if 0 < manifest.duration - now < 0.1 else 0.1
            wait([work for work in everything if not work.done()], pause, FIRST_COMPLETED)
        return False

    def _is_interrupted(self, interruption: Interruption) -> bool:
        return bool(interruption.by)

    def _report(self, listener: Listener) -> None:
        while self._unreported:
            listener(event := self._unreported.pop(0))
            if event.kind in ACTION_KINDS:
                said = event.detail if event.kind == "action" else f"{event.kind} {event.detail}".strip()
                listener(Message(f"at {event.t:.1f}s, {event.source}: {said}"))
        listener(Status(self.clock.now(), self.load.ended, self.load.failed, self.sampler.ejections))

    def _record_event(self, kind: Kind, t: float | None = None, **about: Any) -> None:
        event = Event(t=self.clock.now() if t is None else t, kind=kind, **about)
        self._unreported.append(self.recorder.event(event))

    def _record_load(self) -> None:
        reason = self.load.record(self.recorder)
        if report := self.load.report:
            self._record_event("locustfile_ended", report=report)
        if reason:
            if report and report.quit_early and report.exit_code:
                stopped = f"the locustfile set process_exit_code to {report.exit_code} and stopped Locust"
                self._record_event("aborted", detail=stopped)
            else:
                self._record_event("load_failed", detail=reason)
            self.clock.stopped.set()

    def _watch_abort_triggers(self) -> None:
        if not (triggers := self.plan.experiment.abort_when):
            return
        for recording, now in poll_recording(
            self.recorder, self.load.live, self.clock, triggers, self._drained
        ):
            reason = first_triggered(recording, triggers, self.plan.experiment.slo, now)
            if reason and not self.clock.stopped.is_set():
                self._record_event("aborted", detail=reason)
                self.clock.stopped.set()

    def _boundaries(self) -> set[float]:
        """The start and end of each check's window. A fault takes the samples at its own start and end."""
        duration = self.plan.manifest.duration
        spans = [check.during for check in self.plan.experiment.expect if isinstance(check.during, Span)]
        of_faults = {
            t for fault in recorded_faults(self.plan.manifest) for t in (fault.at, fault.ends_at(duration))
        }
        return {duration, *(t for span in spans for t in (span.start, span.to) if t)} - of_faults

    def _schedule_fault(self, fault: Fault, scope: FaultScope) -> threading.Event:
        """The returned event is set when the fault is in place, or when it is clear that it never will be."""
        in_place = threading.Event()
        self._tasks.append(self._threads.submit(self._run_fault, fault, scope, in_place))
        return in_place

    def _end_of(self, fault: Fault, index: int) -> float:
        """Returns the time at which the fault ends. On a game day, this blocks until that is known."""
        return fault.ends_at(self.plan.manifest.duration)

    def _run_fault(self, fault: Fault, scope: FaultScope, in_place: threading.Event) -> None:
        index, doing = scope.index, "could not be applied:"
        try:
            sampled = 0.0
            if fault.at:
                self._begun.wait()
                sampled = self._sample_before(fault.at)
                if self.clock.stopped.is_set():
                    return
            began = self.clock.now()
            with fault.applied(self.runtime, scope) as measured:
                self._record_event(
                    "fault_started", began, fault=index, sampled=sampled, took=self.clock.now() - began
                )
                in_place.set()
                self._begun.wait()
                sampled = self._sample_before(self._end_of(fault, index))
                self._record_event("fault_ending", fault=index, sampled=sampled)
                doing = "was not cleanly undone:"
            self._record_event(
                "fault_ended",
                self.clock.now(),
                fault=index,
                sampled=self.sampler.sweep(),
                measured=measured or {},
            )
        except FaultError as error:
            self._record_event("fault_failed", fault=index, detail=f"{doing} {error}".strip())
            self.clock.stopped.set()
        finally:
            in_place.set()

    def _sample_before(self, t: float) -> float:
        """Waits until `t`, or until the run stops, and returns the time of a sample from just before."""
        if math.isinf(t) or self.clock.zero is None:
            self._drained.wait()
            return self.sampler.sweep()
        sampled = self.sampler.sweep_before(t)
        self.clock.wait_until(t)
        return sampled
