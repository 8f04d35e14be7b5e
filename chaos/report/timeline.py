"""A report's timeline: faults, their effect on users, and what the mesh and the team did, in order."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from chaos.judge.signals.hops import is_hedged, is_to_a_gutter
from chaos.judge.window import baseline_window
from chaos.recording.events import Event
from chaos.recording.recording import Recording
from chaos.recording.series import OVERFLOWS, RETRIES, TIMEOUTS, TRIES
from chaos.report.impact import Impact
from chaos.report.metrics import Metrics, changing_pod_lists, describe_defence, roughly
from chaos.report.summary import join_with_and
from chaos.spec.units import counted

# A pod, a breaker or a list of pods that flaps for an hour must not hide what people did.
_EJECTIONS_MAX, _BREAKER_CHANGES_MAX, _REGISTRY_CHANGES_MAX = 60, 30, 12
# Callers that eject a pod within this many seconds of each other share a line.
_TOGETHER = 1.0

# The label and the tone of each kind of event.
_EVENTS = {
    "action": ("Action", "team"),
    "action_failed": ("Action failed", "bad"),
    "note": ("Note", "team"),
    "detected": ("Detected", "team"),
    "resolved": ("Resolved", "team"),
    "fault_failed": ("Fault failed", "bad"),
    "died": ("Process failed", "bad"),
    "unreadable": ("Process failed", "bad"),
    "load_failed": ("Load failed", "bad"),
    "interrupted": ("Interrupted", "bad"),
    "aborted": ("Aborted", "bad"),
    "left_behind": ("Left behind", "bad"),
}
_ENVOY_FIRSTS = {"retry": (RETRIES,), "timeout": TIMEOUTS, "overflow": OVERFLOWS}
# By the name of a stand-in's counter.
_DEFENCE_FIRSTS = {
    "rejected": "First rejection",
    "fell_back": "First fallback",
    "expired": "First expired work",
    "wasted": "First wasted work",
    "duplicated": "First duplicate",
}
_BREAKER_CHANGES = {"open": "Breaker opens", "half_open": "Breaker probes", "closed": "Breaker closes"}


@dataclass(frozen=True)
class Moment:
    t: float
    label: str
    text: str
    # The CSS class that colours it.
    tone: str = "mesh"

    @property
    def clock(self) -> str:
        minutes, seconds = divmod(round(self.t, 1), 60)
        return f"{self.t:.2f}s" if self.t < 120 else f"{minutes:.0f}m {seconds:04.1f}s"


def timeline(metrics: Metrics, impact: Impact) -> list[Moment]:
    recording = metrics.recording
    moments = [*_faults(metrics), *_users(metrics, impact), *_firsts(recording), *_ejections(recording)]
    moments += [*_defences(recording), *_registry(recording)]
    for event in recording.events:
        if event.kind in _EVENTS:
            label, tone = _EVENTS[event.kind]
            who = event.source if tone == "team" else None
            moments.append(Moment(event.t, label, ": ".join(filter(None, [who, event.detail])), tone))
    moments.sort(key=lambda moment: moment.t)
    end = max([recording.end, *(moment.t for moment in moments)])
    last = "The recording stops here." if metrics.is_partial else "The last request has ended."
    return [*moments, Moment(end, "End", last, "")]


def _faults(metrics: Metrics) -> Iterator[Moment]:
    for fault in metrics.faults:
        yield Moment(fault.start, "Fault starts", fault.text, "fault")
        if fault.was_undone:
            yield Moment(fault.end, "Fault undone", fault.text, "fault")


def _users(metrics: Metrics, impact: Impact) -> Iterator[Moment]:
    bad, faults = impact.bad, metrics.faults
    began = faults[0].start if faults else 0
    if faults and len(bad):
        bad = bad[bad["due"] >= baseline_window(metrics.recording).end.t]
    if not len(bad):
        return
    # The first bad request may have been in flight when the fault began.
    first, last = max(began, float(bad["due"].min())), max(began, float((bad["due"] + bad["latency"]).max()))
    yield Moment(first, "First impact", "The first request fails or is too slow for the SLO.", "bad")
    if not faults:
        return
    if (early := min(max(fault.end for fault in faults), metrics.manifest.duration) - last) >= 1:
        text = f"The last bad request ends. Users do not notice the remaining {roughly(early)} of the fault."
        yield Moment(last, "Mitigated", text, "good")
    elif impact.time_to_recover == math.inf:
        text = "Requests were still bad when the load stopped."
        yield Moment(metrics.manifest.duration, "Still down", text, "bad")
    elif impact.time_to_recover is not None:
        text = "The SLO is met in every second from here on."
        yield Moment(impact.fault_end + impact.time_to_recover, "Recovered", text, "good")


def _firsts(recording: Recording) -> Iterator[Moment]:
    counters = recording.counters
    for what, names in _ENVOY_FIRSTS.items():
        if first := counters.first_rise(counters.find(*names)):
            t, series = first
            # An overflow is usually the result of an ejection, and not its cause.
            if what != "overflow":
                t = _not_after_its_ejection(recording, t, series.service)
            yield Moment(t, f"First {what}", f"Counted by {series.source}, on calls to {series.service}.")


def _not_after_its_ejection(recording: Recording, sampled: float, service: str | None) -> float:
    """A counter shows a failed try only at the next sample. The ejection that it caused has an exact time."""
    sweeps = recording.counters.sweeps
    before = sweeps[sweeps < sampled].max(initial=0)
    ejections = (event.t for event in recording.happened("ejected") if event.service == service)
    return next((t for t in ejections if before < t < sampled), sampled)


def _ejections(recording: Recording) -> Iterator[Moment]:
    groups: list[list[Event]] = []
    latest: dict[tuple[str | None, ...], list[Event]] = {}
    for event in recording.happened("ejected", "returned"):
        group = latest.get((event.service, event.pod))
        if group is None or group[0].kind != event.kind or event.t - group[0].t > _TOGETHER:
            group = latest[event.service, event.pod] = []
            groups.append(group)
        group.append(event)
    for group in groups[:_EJECTIONS_MAX]:
        callers = list(dict.fromkeys(event.source or "a proxy" for event in group))
        by = join_with_and(callers) if len(callers) <= 4 else counted(len(callers), "caller")
        label, verb = ("Ejected", "ejected") if group[0].kind == "ejected" else ("Returned", "put back")
        yield Moment(group[0].t, label, f"{group[0].pod} is {verb} by {by}.")
    if rest := groups[_EJECTIONS_MAX:]:
        text = f"{sum(map(len, rest)):,} more ejections and returns follow. events.jsonl lists them all."
        yield Moment(rest[0][0].t, "Ejected", text)


def _defences(recording: Recording) -> Iterator[Moment]:
    """Each has the time of the first sample that shows it."""
    counters, seen = recording.counters, set[tuple[str, str]]()
    for t, series in counters.times_risen(counters.find(*_DEFENCE_FIRSTS)):
        if (key := (series.name, describe_defence(series))) not in seen:
            seen.add(key)
            yield Moment(t, _DEFENCE_FIRSTS[series.name], f"Counted by {series.source} ({key[1]}).")
    # Within one sample, a probe comes before the change that it leads to.
    changes = counters.times_risen(counters.find("became"))
    changes.sort(key=lambda each: (each[0], each[1].kind != "half_open"))
    for t, series in changes[:_BREAKER_CHANGES_MAX]:
        yield Moment(
            t, _BREAKER_CHANGES[series.kind or ""], f"In {series.source}, for calls to {series.service}."
        )
    if rest := changes[_BREAKER_CHANGES_MAX:]:
        yield Moment(
            rest[0][0], "Breakers", f"At least {len(rest):,} more changes follow. The chart shows them."
        )
    for what, indexes in (
        ("backup", counters.find("slow_retries", where=is_hedged)),
        ("try to the gutter", counters.find(*TRIES, where=is_to_a_gutter)),
    ):
        for t, series in counters.times_risen(indexes)[:1]:
            yield Moment(t, f"First {what}", f"Sent by {series.source}, on a call to {series.service}.")


def _registry(recording: Recording) -> Iterator[Moment]:
    counters = recording.counters
    for t, series in counters.times_risen(counters.find("expirations"))[:1]:
        yield Moment(t, "First expiry", f"A pod of {series.service} has missed too many heartbeats.")
    for t, series in counters.times_risen(counters.find("snapshot_loads"))[:_REGISTRY_CHANGES_MAX]:
        text = f"A pod of {series.caller} starts from the snapshot, because the registry is down."
        yield Moment(t, "Snapshot loaded", text)
    for service, times, sizes in changing_pod_lists(recording):
        changes = np.flatnonzero(np.diff(sizes)) + 1
        for at in changes[:_REGISTRY_CHANGES_MAX]:
            label = "List shrinks" if sizes[at] < sizes[at - 1] else "List grows"
            text = f"The caller with the shortest list knows {counted(int(sizes[at]), 'pod')} of {service}."
            yield Moment(float(times[at]), label, text)
        if len(rest := changes[_REGISTRY_CHANGES_MAX:]):
            text = f"The list of {service} changes {counted(len(rest), 'more time')}. The chart shows how."
            yield Moment(float(times[rest[0]]), "Lists", text)
