"""Whether the load and the rig did their own jobs, so that what was measured is the mesh."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from chaos.faults.catalogue import pods_under, recorded_faults
from chaos.judge.signals.users import percentile
from chaos.recording.counters import Floats
from chaos.recording.recording import Recording
from chaos.recording.requests import Outcome
from chaos.recording.result import Evidence
from chaos.recording.series import SWEEP
from chaos.spec.target import EDGE
from chaos.spec.units import DURATION, SHARE

# Lateness is part of every latency, so these bound how far the load itself can move a percentile.
LATE_P99, LATE_MAX = 0.05, 0.25
# How long a part may be kept from running: at one go, and as a share of the run.
STALL_MAX, STALL_SHARE = 0.25, 0.05
SAMPLE_GAP_MAX = 1.0
# Each part has one thread for its work. Near a whole core, it queues requests whatever the policy says.
BUSY_SHARE = 0.9

_EASE_OFF = "Lower the rate, or give the machine less else to do."


def load_evidence(recording: Recording) -> Evidence:
    for event in recording.happened("finished"):
        if (recorded := round(event.measured.get("requests", 0))) > (kept := len(recording.results)):
            text = f"The recording is damaged: it holds {kept:,} of the {recorded:,} requests that were sent."
            return Evidence(about="run", holds=False, text=text)
    if problem := _load_problem(recording):
        return Evidence(about="load", holds=False, text=f"The load was not sent on time: {problem}")
    sent, late = len(recording.results), DURATION.show(_lateness(recording)[0])
    text = f"All {sent:,} requests left on schedule (99% within {late})."
    if recording.manifest.load.locustfile:
        text = (
            f"The locustfile sent {sent:,} requests, closed-loop: it sent fewer whenever answers were slow."
        )
    if workers := len(recording.manifest.workers):
        text += f" They came from {workers} worker{'s' * (workers > 1)}, and none was lost."
    return Evidence(about="load", holds=True, text=text)


def _load_problem(recording: Recording) -> str | None:
    results, scheduled = recording.results, recording.manifest.scheduled
    sent = f"{len(results):,}{f' of {scheduled:,}' if scheduled else ''} requests were sent"
    for event in recording.happened("load_failed"):
        return f"{sent}. {event.detail}"
    if not len(results):
        return f"{sent}."
    if unsent := np.count_nonzero(results["outcome"] == Outcome.UNSENT):
        return (
            f"there was no socket for {unsent:,} requests. Raise `ulimit -Hn`, or lower the rate or timeout."
        )
    is_whole = scheduled in (None, len(results)) and not np.any(results["outcome"] == Outcome.ABANDONED)
    if not is_whole and not recording.happened("aborted"):
        return f"{sent}, and the load stopped before all had ended."
    p99, latest = _lateness(recording)
    if p99 > LATE_P99 or latest > LATE_MAX:
        return (
            f"1% of requests left {DURATION.show(p99)} late or more, and one {DURATION.show(latest)} late; "
            f"the limits are {DURATION.show(LATE_P99)} and {DURATION.show(LATE_MAX)}. {_EASE_OFF}"
        )
    return None


def _judged_until(recording: Recording) -> float:
    """After an abort, undoing the faults competes with the load, and nothing that follows is judged."""
    return min((event.t for event in recording.happened("aborted")), default=math.inf)


def _lateness(recording: Recording) -> tuple[float, float]:
    """The 99th percentile, and the most."""
    results, until = recording.results, _judged_until(recording)
    # Of a request that was still waiting to be sent at an abort, only the wait until then counts.
    lateness = np.minimum(results["lateness"], until - results["due"])[results["due"] < until]
    return (percentile(lateness, 0.99), percentile(lateness, 1)) if len(lateness) else (0, 0)


def deaths(recording: Recording) -> list[Evidence]:
    return [
        Evidence(about="rig", holds=False, text=f"At {event.t:.1f}s {event.detail}")
        for event in recording.happened("died", "unreadable")
    ]


def rig_evidence(recording: Recording) -> Evidence:
    if starved := _stalled(recording) or _saturated(recording):
        return Evidence(about="rig", holds=False, text=f"The rig was starved: {starved}. {_EASE_OFF}")
    counters, manifest = recording.counters, recording.manifest
    if unsent := counters.first_rise(counters.find("unsent_calls")):
        text = (
            f"At {unsent[0]:.1f}s {unsent[1].source} had no socket for a call, which then looked like a refusal. "
            "Raise `ulimit -Hn`, or lower the rate."
        )
        return Evidence(about="rig", holds=False, text=text)
    answered = int(np.count_nonzero(recording.results["status"]))
    counted = counters.increase(counters.find("responses", source=EDGE))
    if counted < answered and not (manifest.target.attach or manifest.load.locustfile):
        text = (
            f"The counters are incomplete: users got {answered:,} responses, the edge counted {counted:,.0f}."
        )
        return Evidence(about="rig", holds=False, text=text)
    return Evidence(about="rig", holds=True, text="No part of the rig was starved, and none died unasked.")


def _was_held_back(recording: Recording, pod: str, times: Floats) -> NDArray[np.bool_]:
    """Which of a pod's stalls a fault asked for. They are reported once the pod runs again."""
    asked: NDArray[np.bool_] = times <= 0
    for index, fault in enumerate(recorded_faults(recording.manifest)):
        if fault.stalls_pods and pod in pods_under(recording.manifest, index):
            events = recording.happened("fault_started", "fault_ended", fault=index)
            if events:
                asked |= (times >= events[0].t) & (times <= events[-1].t + 0.5)
    return asked


def unasked_rises(recording: Recording, name: str) -> Iterator[tuple[str, Floats, Floats]]:
    """For each pod, the times and rises of a counter of its waiting, less what a fault or an abort caused."""
    counters, until = recording.counters, _judged_until(recording)
    for index in counters.find(name):
        (times, rises), pod = counters.rises(index), counters.series[index].source
        yield pod, times, np.where(_was_held_back(recording, pod, times) | (times > until), 0, rises)


def _stalled(recording: Recording) -> str | None:
    counters, until = recording.counters, _judged_until(recording)
    for pod, times, stalls in unasked_rises(recording, "stalled_seconds"):
        if stalls.max(initial=0) > STALL_MAX:
            when = times[stalls.argmax()]
            return f"{pod} was kept from running for {DURATION.show(stalls.max())} at {when:.1f}s"
        if stalls.sum() > max(STALL_MAX, STALL_SHARE * recording.end):
            return f"{pod} was kept from running for {SHARE.show(stalls.sum() / recording.end)} of the run"
    # How quickly someone else's sidecars answer says nothing about this machine.
    for index in [] if recording.manifest.target.attach else counters.find(SWEEP):
        times, waits = counters.history(index)
        # The first sample is taken before the load begins, while parts may still be settling.
        waits = np.where((times > 0) & (times <= until), waits, 0)
        if waits.max(initial=0) > STALL_MAX:
            when = times[waits.argmax()]
            return f"a part took {DURATION.show(waits.max())} to give its counters at {when:.1f}s"
    gaps = np.diff(counters.sweeps, prepend=0, append=recording.end)
    if gaps.max() > SAMPLE_GAP_MAX:
        return f"no counter was sampled for {DURATION.show(gaps.max())}"
    return None


def _saturated(recording: Recording) -> str | None:
    counters = recording.counters
    for index in counters.find("cpu_seconds"):
        times, used = counters.rises(index)
        # The first sample holds the start-up.
        busy = np.bincount(times[1:].astype(int), used[1:], minlength=2)
        # Two seconds at a time, since a sample's CPU is booked to the second in which it was read.
        pairs = (busy[1:] + busy[:-1]) / 2
        if pairs.max() > BUSY_SHARE:
            series = counters.series[index]
            return f"the {series.part} of {series.source} used a whole core from {pairs.argmax()}s"
    return None
