"""Whether the load left on time and every process had enough CPU, so that the run measured the mesh."""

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
from chaos.spec.units import DURATION, SHARE, counted

# Lateness is part of every latency, so these limit how much the load generator can distort a percentile.
LATE_P99, LATE_MAX = 0.05, 0.25
# How long a process may wait for the CPU: at a time, and in total as a share of the run.
STALL_MAX, STALL_SHARE = 0.25, 0.05
SAMPLE_GAP_MAX = 1.0
# Each process does its work in one thread. Near a whole core, it queues requests whatever the policy says.
BUSY_SHARE = 0.9

_REDUCE_LOAD = "Lower the rate, or stop other work on this machine."


def load_evidence(recording: Recording) -> Evidence:
    for event in recording.happened("finished"):
        if (recorded := round(event.measured.get("requests", 0))) > (kept := len(recording.results)):
            text = f"The recording is damaged: it holds {kept:,} of the {recorded:,} requests that were sent."
            return Evidence.invalid("run", text)
    if problem := _load_problem(recording):
        return Evidence.invalid("load", f"The load was not sent on time: {problem}")
    sent, late = len(recording.results), DURATION.show(_lateness(recording)[0])
    text = f"All {sent:,} requests were sent on schedule (99% within {late})."
    if recording.manifest.load.locustfile:
        text = f"The locustfile sent {sent:,} requests. It is closed-loop, so it sent fewer when responses were slow."
    if workers := len(recording.manifest.workers):
        text += f" They came from {counted(workers, 'worker')}, and no worker was lost."
    return Evidence(about="load", holds=True, text=text)


def _load_problem(recording: Recording) -> str | None:
    results, scheduled = recording.results, recording.manifest.scheduled
    sent = f"{len(results):,}{f' of {scheduled:,}' if scheduled else ''} requests were sent"
    for event in recording.happened("load_failed"):
        return f"{sent}. {event.detail}"
    if not len(results):
        return f"{sent}."
    if unsent := np.count_nonzero(results["outcome"] == Outcome.UNSENT):
        requests = counted(int(unsent), "request")
        return f"there was no free socket for {requests}. Raise `ulimit -Hn`, or lower the rate or timeout."
    is_whole = scheduled in (None, len(results)) and not np.any(results["outcome"] == Outcome.ABANDONED)
    if not is_whole and not recording.happened("aborted"):
        return f"{sent}, and the load stopped before all of them had ended."
    p99, latest = _lateness(recording)
    if p99 > LATE_P99 or latest > LATE_MAX:
        return (
            f"1% of requests were at least {DURATION.show(p99)} late, and the worst was {DURATION.show(latest)} late. "
            f"The limits are {DURATION.show(LATE_P99)} and {DURATION.show(LATE_MAX)}. {_REDUCE_LOAD}"
        )
    return None


def _judged_until(recording: Recording) -> float:
    """Nothing after an abort is judged, because undoing the faults takes CPU from the load."""
    return min((event.t for event in recording.happened("aborted")), default=math.inf)


def _lateness(recording: Recording) -> tuple[float, float]:
    """The 99th percentile and the maximum."""
    results, until = recording.results, _judged_until(recording)
    # If a request was still waiting to be sent at an abort, only the wait until then counts.
    lateness = np.minimum(results["lateness"], until - results["due"])[results["due"] < until]
    return (percentile(lateness, 0.99), percentile(lateness, 1)) if len(lateness) else (0, 0)


def crashes(recording: Recording) -> list[Evidence]:
    return [
        Evidence.invalid("rig", f"At {event.t:.1f}s {event.detail}")
        for event in recording.happened("died", "unreadable")
    ]


def process_evidence(recording: Recording) -> Evidence:
    if problem := _process_problem(recording):
        return Evidence.invalid("rig", problem)
    return Evidence(about="rig", holds=True, text="No process was short of CPU or exited unexpectedly.")


def _process_problem(recording: Recording) -> str | None:
    counters, manifest = recording.counters, recording.manifest
    if why := _stalled(recording) or _saturated(recording):
        return f"A process was short of CPU: {why}. {_REDUCE_LOAD}"
    if unsent := counters.first_rise(counters.find("unsent_calls")):
        return (
            f"At {unsent[0]:.1f}s {unsent[1].source} had no free socket for a call, so the call looked refused. "
            "Raise `ulimit -Hn`, or lower the rate."
        )
    answered = int(np.count_nonzero(recording.results["status"]))
    at_edge = counters.increase(counters.find("responses", source=EDGE))
    if at_edge < answered and manifest.capabilities.owns_mesh and not manifest.load.locustfile:
        return f"The counters are incomplete: users got {answered:,} responses, but the edge counted {at_edge:,.0f}."
    return None


def _caused_by_a_fault(recording: Recording, pod: str, times: Floats) -> NDArray[np.bool_]:
    """Which of a pod's stalls a fault caused on purpose. A stall is reported only when the pod runs again."""
    planned: NDArray[np.bool_] = times <= 0
    for index, fault in enumerate(recorded_faults(recording.manifest)):
        if fault.stalls_pods and pod in pods_under(recording.manifest, index):
            events = recording.happened("fault_started", "fault_ended", fault=index)
            if events:
                planned |= (times >= events[0].t) & (times <= events[-1].t + 0.5)
    return planned


def unplanned_rises(recording: Recording, name: str) -> Iterator[tuple[str, Floats, Floats]]:
    """For each pod: when a counter of its waits rose and by how much, without what a fault or an abort caused."""
    counters, until = recording.counters, _judged_until(recording)
    for index in counters.find(name):
        (times, rises), pod = counters.rises(index), counters.series[index].source
        yield pod, times, np.where(_caused_by_a_fault(recording, pod, times) | (times > until), 0, rises)


def _stalled(recording: Recording) -> str | None:
    counters, until = recording.counters, _judged_until(recording)
    for pod, times, stalls in unplanned_rises(recording, "stalled_seconds"):
        if stalls.max(initial=0) > STALL_MAX:
            when = times[stalls.argmax()]
            return f"{pod} could not run for {DURATION.show(stalls.max())} at {when:.1f}s"
        if stalls.sum() > max(STALL_MAX, STALL_SHARE * recording.end):
            return f"{pod} could not run for {SHARE.show(stalls.sum() / recording.end)} of the run"
    # How quickly sidecars on other machines respond says nothing about this one.
    for index in counters.find(SWEEP) if recording.manifest.capabilities.runs_on_this_machine else []:
        times, waits = counters.history(index)
        # The first sample is taken before the load begins, while processes may still be starting.
        waits = np.where((times > 0) & (times <= until), waits, 0)
        if waits.max(initial=0) > STALL_MAX:
            when = times[waits.argmax()]
            return f"reading its counters took {DURATION.show(waits.max())} at {when:.1f}s"
    gaps = np.diff(counters.sweeps, prepend=0, append=recording.end)
    if gaps.max() > SAMPLE_GAP_MAX:
        return f"no counter was sampled for {DURATION.show(gaps.max())}"
    return None


def _saturated(recording: Recording) -> str | None:
    counters = recording.counters
    for index in counters.find("cpu_seconds"):
        times, used = counters.rises(index)
        # The first sample includes the CPU that start-up used.
        busy = np.bincount(times[1:].astype(int), used[1:], minlength=2)
        # The mean of two seconds, because all of a sample's CPU counts in the second in which it was read.
        pairs = (busy[1:] + busy[:-1]) / 2
        if pairs.max() > BUSY_SHARE:
            series = counters.series[index]
            return f"the {series.part} of {series.source} used a whole core, starting at {pairs.argmax()}s"
    return None
