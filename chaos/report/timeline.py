"""What happened, in order."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from chaos.judge.signals.hops import is_hedged, is_to_a_gutter
from chaos.judge.signals.registry import shortest_lists
from chaos.judge.validity import baseline_window
from chaos.recording.counters import Floats
from chaos.recording.events import Event
from chaos.recording.recording import Recording
from chaos.recording.series import OVERFLOWS, TIMEOUTS, TRIES, Series
from chaos.report.curves import Curves
from chaos.report.impact import Impact
from chaos.report.metrics import Metrics, played_faults, roughly
from chaos.report.summary import listed
from chaos.spec.units import counted

# A list that flaps for an hour must not bury what people did.
_CHANGES_MAX = 12


def _counters(recording: Recording) -> dict[str, list[int]]:
    find = recording.counters.find
    return {
        "backup": find("slow_retries", where=is_hedged),
        "try to the gutter": find(*TRIES, where=is_to_a_gutter),
    }


def _lists(recording: Recording) -> Iterator[tuple[str, Floats, Floats]]:
    """For each service whose shortest list changed: the times of the samples, and its length at each."""
    counters = recording.counters
    for service in recording.manifest.target.services:
        if all(
            len(counters.history(each)[0]) < 2 for each in counters.find("membership_total", service=service)
        ):
            continue
        sizes = shortest_lists(counters, -math.inf, math.inf, service=service)
        if len(set(sizes[known := np.isfinite(sizes)])) > 1:
            yield service, counters.sweeps[known], sizes[known]


def mesh_moments(recording: Recording) -> Iterator[tuple[float, str, str]]:
    """Each with the time of the sample that first shows it, its label and its text."""
    counters = recording.counters
    for what, indexes in _counters(recording).items():
        for t, series in counters.times_risen(indexes)[:1]:
            yield t, f"First {what}", f"Sent by {series.source}, on a call to {series.service}."
    for t, series in counters.times_risen(counters.find("expirations"))[:1]:
        yield t, "First expiry", f"A pod of {series.service} has missed too many heartbeats."
    for t, series in counters.times_risen(counters.find("snapshot_loads"))[:_CHANGES_MAX]:
        yield t, "Snapshot loaded", f"A pod of {series.caller} starts from it, as the registry is down."
    for service, times, sizes in _lists(recording):
        changes = np.flatnonzero(np.diff(sizes)) + 1
        for at in changes[:_CHANGES_MAX]:
            label = "List shrinks" if sizes[at] < sizes[at - 1] else "List grows"
            yield (
                float(times[at]),
                label,
                f"The shortest list of {service} has {counted(int(sizes[at]), 'pod')}.",
            )
        if len(rest := changes[_CHANGES_MAX:]):
            text = f"That of {service} changes {counted(len(rest), 'more time')}. The chart shows how."
            yield float(times[rest[0]]), "Lists", text


def mesh_charts(recording: Recording, curves: Curves) -> Iterator[tuple[str, str, dict[str, Floats]]]:
    """Each with its title, its unit and its lines."""
    backups, to_the_gutter = _counters(recording).values()
    yield "Backup requests", "/s", curves.rates(backups, attrgetter("service"))
    yield "Tries to the gutter", "/s", curves.rates(to_the_gutter, attrgetter("service"))
    lengths = {
        service: sizes[np.maximum(np.searchsorted(times, curves.times, side="right") - 1, 0)]
        for service, times, sizes in _lists(recording)
    }
    yield "Listed pods", "", lengths


# A breaker that flaps for an hour must not bury what people did.
_BREAKER_CHANGES_MAX = 30

# By the name of its counter.
DEEDS = {
    "fell_back": "fallbacks",
    "cached": "cache hits",
    "joined": "joined calls",
    "retried": "own retries",
    "deduplicated": "deduplicated writes",
}
LOSSES = {"expired": "expired work", "wasted": "wasted work", "duplicated": "duplicate writes"}
_FIRSTS = {
    "rejected": "First rejection",
    "fell_back": "First fallback",
    "expired": "First expired work",
    "wasted": "First wasted work",
    "duplicated": "First duplicate",
}
_CHANGES = {"open": "Breaker opens", "half_open": "Breaker probes", "closed": "Breaker closes"}
_ON_CALLS = ("circuit_breaker", "throttle", "bulkhead", "fallback", "cache", "retries")


def whose_defence(series: Series) -> str:
    """Such as `bulkhead, web to api` or `leaky_bucket, api`."""
    where = f"{series.caller} to {series.service}" if series.defence in _ON_CALLS else series.service
    return f"{series.defence}, {where}" if series.defence else f"{where}"


def defence_moments(recording: Recording) -> Iterator[tuple[float, str, str]]:
    """Each with its time, which is that of the sample that first shows it, its label and its text."""
    counters = recording.counters
    told: set[tuple[str, str]] = set()
    for t, series in counters.times_risen(counters.find(*_FIRSTS)):
        if (key := (series.name, whose_defence(series))) not in told:
            told.add(key)
            yield t, _FIRSTS[series.name], f"Counted by {series.source} ({key[1]})."
    # Within one sample a probe comes before what it leads to.
    changes = sorted(
        counters.times_risen(counters.find("became")), key=lambda each: (each[0], each[1].kind != "half_open")
    )
    for t, series in changes[:_BREAKER_CHANGES_MAX]:
        yield t, _CHANGES[series.kind or ""], f"In {series.source}, for calls to {series.service}."
    if rest := changes[_BREAKER_CHANGES_MAX:]:
        yield rest[0][0], "Breakers", f"At least {len(rest):,} more changes follow. The chart shows them."


# A pod that flaps for an hour must not bury what people did.
_EJECTIONS_MAX = 60
# Callers that eject a pod within this time of each other share a line.
_TOGETHER = 1.0

# By kind of event: its label and its tone.
_TOLD = {
    "action": ("Action", "team"),
    "action_failed": ("Action failed", "bad"),
    "note": ("Note", "team"),
    "detected": ("Detected", "team"),
    "resolved": ("Resolved", "team"),
    "fault_failed": ("Fault failed", "bad"),
    "died": ("Rig failed", "bad"),
    "unreadable": ("Rig failed", "bad"),
    "load_failed": ("Load failed", "bad"),
    "interrupted": ("Interrupted", "bad"),
    "aborted": ("Aborted", "bad"),
    "left_behind": ("Left behind", "bad"),
}
_ENVOY_FIRSTS = {"retry": ("upstream_rq_retry",), "timeout": TIMEOUTS, "overflow": OVERFLOWS}


@dataclass(frozen=True)
class Moment:
    t: float
    label: str
    tone: str
    text: str

    @property
    def clock(self) -> str:
        minutes, seconds = divmod(round(self.t, 1), 60)
        return f"{self.t:.2f}s" if self.t < 120 else f"{minutes:.0f}m {seconds:04.1f}s"


def timeline(metrics: Metrics, impact: Impact) -> list[Moment]:
    recording = metrics.recording
    moments = [*_faults(recording), *_users(metrics, impact), *_firsts(recording), *_ejections(recording)]
    of_defences = (*defence_moments(recording), *mesh_moments(recording))
    moments += [Moment(t, label, "mesh", text) for t, label, text in of_defences]
    for event in recording.events:
        if told := _TOLD.get(event.kind):
            who = event.source if told[1] == "team" else None
            moments.append(Moment(event.t, *told, ": ".join(filter(None, [who, event.detail]))))
    moments.sort(key=lambda moment: moment.t)
    end = max([recording.end, *(moment.t for moment in moments)])
    last = "The recording stops here." if metrics.is_partial else "The last request has ended."
    return [*moments, Moment(end, "End", "", last)]


def _faults(recording: Recording) -> Iterator[Moment]:
    for fault in played_faults(recording):
        yield Moment(fault.start, "Fault starts", "fault", fault.text)
        if fault.was_undone:
            yield Moment(fault.end, "Fault undone", "fault", fault.text)


def _users(metrics: Metrics, impact: Impact) -> Iterator[Moment]:
    bad, faults = impact.bad, played_faults(metrics.recording)
    began = faults[0].start if faults else 0
    if faults and len(bad):
        bad = bad[bad["due"] >= baseline_window(metrics.recording).end.t]
    if not len(bad):
        return
    # The first may have been on its way when the fault began.
    first, last = max(began, float(bad["due"].min())), max(began, float((bad["due"] + bad["latency"]).max()))
    yield Moment(first, "First impact", "bad", "The first request that failed or was too slow for the SLO.")
    if not faults:
        return
    if (early := min(max(fault.end for fault in faults), metrics.manifest.duration) - last) >= 1:
        text = f"The last bad request ends. No user notices the other {roughly(early)} of the fault."
        yield Moment(last, "Mitigated", "good", text)
    elif impact.time_to_recover == math.inf:
        yield Moment(
            metrics.manifest.duration, "Still down", "bad", "Requests were still bad when the load stopped."
        )
    elif impact.time_to_recover is not None:
        text = "The SLO holds in every second from here on."
        yield Moment(impact.fault_end + impact.time_to_recover, "Recovered", "good", text)


def _firsts(recording: Recording) -> Iterator[Moment]:
    counters = recording.counters
    for what, names in _ENVOY_FIRSTS.items():
        if first := counters.first_rise(counters.find(*names)):
            t, series = first
            # An overflow is more often what an ejection leads to.
            if what != "overflow":
                t = _not_after_its_ejection(recording, t, series.service)
            yield Moment(
                t, f"First {what}", "mesh", f"Counted by {series.source}, on calls to {series.service}."
            )


def _not_after_its_ejection(recording: Recording, sampled: float, service: str | None) -> float:
    """A counter shows a failed try only at the next sample. The ejection that it led to has its true time."""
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
        by = listed(callers) if len(callers) <= 4 else counted(len(callers), "caller")
        label, verb = ("Ejected", "taken out") if group[0].kind == "ejected" else ("Returned", "put back")
        yield Moment(group[0].t, label, "mesh", f"{group[0].pod} is {verb} by {by}.")
    if rest := groups[_EJECTIONS_MAX:]:
        text = f"{sum(map(len, rest)):,} more ejections and returns follow. events.jsonl has each."
        yield Moment(rest[0][0].t, "Ejected", "mesh", text)
