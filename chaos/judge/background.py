"""Whether the tries that a fault hit came from the load, or only from a background job in a user's own service."""

import math

import numpy as np

from chaos.faults.attribution import BYTE, BYTES_SENT, compare_traffic, felt_by_users
from chaos.judge.signals.amplification import own_code_on_the_way
from chaos.judge.window import window
from chaos.recording.recording import Recording
from chaos.recording.result import Evidence
from chaos.recording.series import TRIES
from chaos.spec.headers import DEGRADED_HEADER, DUE_HEADER

# One of these rises with any call, over HTTP or TCP, also while its service is down.
_CALLS = ("responses", *TRIES, "upstream_cx_tx_bytes_total", "cx_total", "cx_connect_fail")
# The traffic is counted for three times as long after the load, so a job that pauses for less shows there.
_LONGEST_PAUSE = 0.8
_FEWEST_SAMPLES, _DEVIATIONS = 4, 3


def only_background_traffic(recording: Recording) -> list[Evidence]:
    evidence = (_of_fault(recording, began.fault or 0) for began in recording.happened("fault_started"))
    return [each for each in evidence if each]


def _had_a_try_of_the_load(recording: Recording, index: int, services: set[str]) -> bool:
    """A try that carries the due time of a user request was made for that request."""
    if recording.increments is None:
        return False
    began, ended = (recording.happened(kind, fault=index) for kind in ("fault_started", "fault_ending"))
    series = recording.counters.find(*TRIES, side="caller", where=lambda each: each.service in services)
    for due, after in map(recording.increments.history, series):
        is_inside = (due + after >= began[0].t) & (due + after < (ended[0].t if ended else math.inf))
        if np.isin(due[is_inside], recording.results["due"]).any():
            return True
    return False


def _calls_went_on(recording: Recording, services: set[str]) -> bool:
    """Through the whole load, faults included: a job that a fault has stopped is silent afterwards too."""
    counters, due = recording.counters, np.sort(recording.results["due"])
    series = counters.find(*_CALLS, side="caller", where=lambda each: each.service in services)
    called = np.unique([t for t, _ in counters.times_risen(series)])
    pauses = np.append(called, due[-1])[np.searchsorted(called, due)] - due
    with_requests = len(np.unique(np.searchsorted(counters.sweeps, due)))
    return len(called) >= max(_FEWEST_SAMPLES, with_requests / 2) and bool(pauses.max() <= _LONGEST_PAUSE)


def _stopped_with_the_load(recording: Recording, index: int, services: set[str], series: list[int]) -> bool:
    """A job does not know when the load ends, so traffic that lasts just that long is the load's."""
    results, histories = recording.results, list(map(recording.counters.history, series))
    times = min((times for times, _ in histories), key=len)
    counts = np.diff(np.sum([values[: len(times)] for _, values in histories], axis=0))
    starts, ends = times[:-1], times[1:]
    is_idle = (ends <= 0) | (starts >= (results["due"] + results["latency"]).max())
    expected = (counts / (ends - starts))[is_idle].max(initial=0) * (ends - starts)
    if not expected.any():
        return _calls_went_on(recording, services)
    # Beside a job's calls, only the amount shows the load's. A fault may change it, but it has to come back.
    is_raised = counts > expected + _DEVIATIONS * np.sqrt(BYTE.per_call * expected)
    faults, seen = window(recording, "fault"), compare_traffic(recording, index, series, BYTE)
    is_loaded = (starts >= 0) & (ends <= results["due"].max())
    is_calm = is_loaded & ~faults.holds(starts) & ~faults.holds(ends)
    return bool(seen and seen.follows_load and is_raised[is_calm].all() and is_raised[is_loaded][-1:].all())


def _of_fault(recording: Recording, index: int) -> Evidence | None:
    manifest = recording.manifest
    services = {pod.service for pod in manifest.target.pods if pod.name in manifest.faults[index].pods}
    series = recording.counters.find(BYTES_SENT, where=lambda each: each.service in services)
    if (
        not series
        or not len(recording.results)
        or manifest.target.entry_service in services
        or not any(own_code_on_the_way(manifest, name) for name in services)
        or felt_by_users(recording, index, 0)
        or _had_a_try_of_the_load(recording, index, services)
        or _stopped_with_the_load(recording, index, services, series)
    ):
        return None
    text = (
        f"Fault {index} may have hit only background calls: users saw no change, and the traffic to "
        f"{', '.join(sorted(services))} did not clearly start and stop with the load. "
        "Send more requests that use it and leave 3s before and after the fault, "
        f"or forward the header {DUE_HEADER} in your code, or mark its fallback with {DEGRADED_HEADER}."
    )
    return Evidence(about="fault", holds=False, text=text)
