"""What happened, in order."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from chaos.judge.validity import baseline_window
from chaos.recording.events import Event
from chaos.recording.recording import Recording
from chaos.recording.series import OVERFLOWS, TIMEOUTS
from chaos.report.defences import defence_moments
from chaos.report.faults import played_faults
from chaos.report.figures import Figures, roughly
from chaos.report.impact import Impact
from chaos.report.mesh_defences import mesh_moments
from chaos.report.story import listed
from chaos.spec.units import counted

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
_FIRSTS = {"retry": ("upstream_rq_retry",), "timeout": TIMEOUTS, "overflow": OVERFLOWS}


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


def timeline(figures: Figures, impact: Impact) -> list[Moment]:
    recording = figures.recording
    moments = [*_faults(recording), *_users(figures, impact), *_firsts(recording), *_ejections(recording)]
    of_defences = (*defence_moments(recording), *mesh_moments(recording))
    moments += [Moment(t, label, "mesh", text) for t, label, text in of_defences]
    for event in recording.events:
        if told := _TOLD.get(event.kind):
            who = event.source if told[1] == "team" else None
            moments.append(Moment(event.t, *told, ": ".join(filter(None, [who, event.detail]))))
    moments.sort(key=lambda moment: moment.t)
    end = max([recording.end, *(moment.t for moment in moments)])
    last = "The recording stops here." if figures.is_partial else "The last request has ended."
    return [*moments, Moment(end, "End", "", last)]


def _faults(recording: Recording) -> Iterator[Moment]:
    for fault in played_faults(recording):
        yield Moment(fault.start, "Fault starts", "fault", fault.text)
        if fault.was_undone:
            yield Moment(fault.end, "Fault undone", "fault", fault.text)


def _users(figures: Figures, impact: Impact) -> Iterator[Moment]:
    bad, faults = impact.bad, played_faults(figures.recording)
    began = faults[0].start if faults else 0
    if faults and len(bad):
        bad = bad[bad["due"] >= baseline_window(figures.recording).end.t]
    if not len(bad):
        return
    # The first may have been on its way when the fault began.
    first, last = max(began, float(bad["due"].min())), max(began, float((bad["due"] + bad["latency"]).max()))
    yield Moment(first, "First impact", "bad", "The first request that failed or was too slow for the SLO.")
    if not faults:
        return
    if (early := min(max(fault.end for fault in faults), figures.manifest.duration) - last) >= 1:
        text = f"The last bad request ends. No user notices the other {roughly(early)} of the fault."
        yield Moment(last, "Mitigated", "good", text)
    elif impact.time_to_recover == math.inf:
        yield Moment(
            figures.manifest.duration, "Still down", "bad", "Requests were still bad when the load stopped."
        )
    elif impact.time_to_recover is not None:
        text = "The SLO holds in every second from here on."
        yield Moment(impact.fault_end + impact.time_to_recover, "Recovered", "good", text)


def _firsts(recording: Recording) -> Iterator[Moment]:
    counters = recording.counters
    for what, names in _FIRSTS.items():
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
