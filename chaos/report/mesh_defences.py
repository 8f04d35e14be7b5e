"""What the sidecars' defences and the registry did, for a report's timeline and charts."""

import math
from collections.abc import Iterator
from operator import attrgetter

import numpy as np

from chaos.judge.signals.registry import shortest_lists
from chaos.judge.signals.sidecars import is_hedged, is_to_a_gutter
from chaos.recording.counters import Floats
from chaos.recording.recording import Recording
from chaos.recording.series import TRIES
from chaos.report.curves import Curves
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
