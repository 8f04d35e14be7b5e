"""Whether the tries that a fault hit came from the load, or only from a background job in a user's own service."""

import math

import numpy as np

from chaos.faults.attribution import BYTE, BYTES_SENT, traffic
from chaos.faults.from_outside import felt_by_users
from chaos.judge.own_code import own_code_on_the_way
from chaos.judge.result import Evidence
from chaos.recording.reader import Recording
from chaos.recording.series import TRIES
from chaos.spec.headers import DUE_HEADER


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


def _of_fault(recording: Recording, index: int) -> Evidence | None:
    manifest, counters = recording.manifest, recording.counters
    services = {pod.service for pod in manifest.target.pods if pod.name in manifest.faults[index].pods}
    series = counters.find(BYTES_SENT, where=lambda each: each.service in services)
    seen = traffic(recording, index, series, BYTE)
    if not seen or seen.follows_load:
        return None
    # A job with a long period may make its only calls while the load runs.
    may_have_a_rare_job = seen.had_baseline and all(
        name != manifest.target.entry_service and own_code_on_the_way(manifest, name) for name in services
    )
    if not seen.without_load and not may_have_a_rare_job:
        return None
    if felt_by_users(recording, index, 0) or _had_a_try_of_the_load(recording, index, services):
        return None
    text = (
        f"Fault {index} may have hit only background calls: users saw no change, and the traffic to "
        f"{', '.join(sorted(services))} did not clearly rise with the load: {seen}. "
        "Send more requests that use it, and leave 3s before the fault, "
        f"or forward the header {DUE_HEADER} in your code."
    )
    return Evidence(about="fault", holds=False, text=text)
