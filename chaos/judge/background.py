"""Decides whether a fault hit tries of the load, or only those of a background job in a user's own service."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from chaos.faults.attribution import BYTE, BYTES_SENT, TRIES_TO_SERVICE, TRY, compare_traffic, felt_by_users
from chaos.faults.catalogue import fault_from
from chaos.faults.evidence import FaultEvidence
from chaos.judge.attribution import total
from chaos.judge.signals.amplification import own_code_on_the_way
from chaos.judge.window import first_fault_start, window
from chaos.recording.recording import Recording
from chaos.recording.result import Evidence
from chaos.recording.series import CONNECTION_BYTES, POD_CONNECT_FAILURES, POD_CONNECTIONS, POD_TRIES, TRIES
from chaos.spec.headers import DEGRADED_HEADER, DUE_HEADER
from chaos.spec.target import EDGE

# One of these rises with any call, over HTTP or TCP, also while its service is down.
_CALLS = ("responses", *TRIES, CONNECTION_BYTES, POD_CONNECTIONS, POD_CONNECT_FAILURES)
# After the load, the traffic is counted for three times this long, so a job with shorter pauses is seen then.
_LONGEST_PAUSE = 0.8
_FEWEST_SAMPLES, _DEVIATIONS = 4, 3


def only_background_traffic(recording: Recording) -> list[Evidence]:
    faults = (_FaultTraffic(recording, index) for index in recording.fault_periods)
    return [Evidence.invalid("fault", problem) for each in faults if (problem := each.problem())]


@dataclass(frozen=True)
class _FaultTraffic:
    """The traffic to the services of one fault."""

    recording: Recording
    index: int

    def problem(self) -> str | None:
        manifest = self.recording.manifest
        if (
            not self._series(BYTES_SENT)
            or not len(self.recording.results)
            or not any(own_code_on_the_way(manifest, name) for name in self._services)
            or self._was_reached_by_the_edge()
            or felt_by_users(self.recording, self.index, 0)
            or self._had_a_try_of_the_load()
        ):
            return None
        services = ", ".join(sorted(self._services))
        if not self._stopped_with_the_load():
            cause = f"the traffic to {services} did not clearly start and stop with the load"
        elif self._covers_only_some_traffic and not self._got_more_than_the_jobs_send():
            cause = f"before the first fault, its pods got too few tries beyond what {services} gets without the load"
        else:
            return None
        return (
            f"Fault {self.index} may have hit only background calls: users saw no change, and {cause}. "
            "Send more requests that use it and leave 3s before and after the fault, "
            f"or forward the header {DUE_HEADER} in your code, or mark its fallback with {DEGRADED_HEADER}."
        )

    @cached_property
    def _services(self) -> list[str]:
        manifest = self.recording.manifest
        return manifest.services_of(manifest.faults[self.index].pods)

    @cached_property
    def _period(self) -> tuple[float, float]:
        began, *ended = self.recording.happened("fault_started", "fault_ending", fault=self.index)
        return began.t, ended[0].t if ended else math.inf

    def _series(self, *names: str, side: str | None = None) -> list[int]:
        counters = self.recording.counters
        return counters.find(*names, side=side, where=lambda each: each.service in self._services)

    @cached_property
    def _faulted_tries(self) -> list[int]:
        """The callers' counters of tries to the fault's pods, or through its links."""
        manifest = self.recording.manifest
        planned = manifest.faults[self.index]
        links = fault_from(planned.settings).links(manifest.target, planned.pods)
        return FaultEvidence(self.recording, self.index, links).pod_series_of_all_ports(*POD_TRIES)

    @cached_property
    def _covers_only_some_traffic(self) -> bool:
        """The load may use some pods or links of a service, while a job uses others."""
        others = set(self._series(*POD_TRIES)) - set(self._faulted_tries)
        # Earlier tries count too: a TCP connection is one try, and the load may use one that was opened before it.
        return any(self.recording.counters.history(index)[1].any() for index in others)

    def _was_reached_by_the_edge(self) -> bool:
        """Only the load sends requests through the edge."""
        counters = self.recording.counters
        from_edge = [index for index in self._faulted_tries if counters.series[index].source == EDGE]
        return counters.increase(from_edge, *self._period) > 0

    def _had_a_try_of_the_load(self) -> bool:
        """A try that carries the due time of a user request was made for that request."""
        recording, series = self.recording, self._series(*TRIES, side="caller")
        if recording.increments is None:
            return False
        start, end = self._period
        in_fault = in_run = 0
        for due, after in map(recording.increments.history, series):
            is_the_loads = np.isin(due, recording.results["due"])
            is_inside = (due + after >= start) & (due + after < end)
            in_run += int(is_the_loads.sum())
            in_fault += int((is_the_loads & is_inside).sum())
        of_jobs = total(recording, series) - in_run
        if not in_fault or not self._covers_only_some_traffic:
            return in_fault > 0
        if of_jobs <= 0:
            return recording.counters.increase(self._faulted_tries, start, end) > 0
        # A pod's counters are read apart from its service's, so the two never agree exactly.
        return _is_clearly_more(recording.counters.increase(self._faulted_tries), of_jobs)

    def _rate_without_load(self, name: str) -> float:
        results = self.recording.results
        times, counts = self.recording.counters.intervals(self._series(name))
        is_idle = (times[1:] <= 0) | (times[:-1] >= (results["due"] + results["latency"]).max())
        return float((counts / np.diff(times))[is_idle].max(initial=0))

    def _stopped_with_the_load(self) -> bool:
        """A job does not know when the load ends, so traffic that lasts just as long as the load is the load's."""
        recording, series = self.recording, self._series(BYTES_SENT)
        times, counts = recording.counters.intervals(series)
        starts, ends = times[:-1], times[1:]
        expected = self._rate_without_load(BYTES_SENT) * (ends - starts)
        if not expected.any():
            return self._calls_went_on(self._series(*_CALLS, side="caller"))
        # If a job calls too, only the amount shows the load. A fault may change the amount, but it has to come back.
        is_raised = counts > expected + _DEVIATIONS * np.sqrt(BYTE.per_call * expected)
        seen = compare_traffic(recording, self.index, series, BYTE)
        faults = window(recording, "fault")
        is_loaded = (starts >= 0) & (ends <= recording.results["due"].max())
        is_calm = is_loaded & ~faults.holds(starts) & ~faults.holds(ends)
        return bool(
            seen and seen.follows_load and is_raised[is_calm].all() and is_raised[is_loaded][-1:].all()
        )

    def _calls_went_on(self, series: list[int]) -> bool:
        """The calls have to go on during faults too, because a job that a fault stops is also silent afterwards."""
        counters, due = self.recording.counters, np.sort(self.recording.results["due"])
        called = np.unique([t for t, _ in counters.times_risen(series)])
        pauses = np.append(called, due[-1])[np.searchsorted(called, due)] - due
        with_requests = len(np.unique(np.searchsorted(counters.sweeps, due)))
        return len(called) >= max(_FEWEST_SAMPLES, with_requests / 2) and bool(pauses.max() <= _LONGEST_PAUSE)

    def _got_more_than_the_jobs_send(self) -> bool:
        """Only the time before the first fault counts, because a job may call more often once its calls fail."""
        if not self._rate_without_load(BYTES_SENT) and self._calls_went_on(self._faulted_tries):
            return True
        if not self._series(TRIES_TO_SERVICE):
            return False
        counters = self.recording.counters
        until = counters.nearest_sweep(first_fault_start(self.recording).t)
        expected = self._rate_without_load(TRIES_TO_SERVICE) * max(0, until)
        return _is_clearly_more(counters.increase(self._faulted_tries, 0, until), expected)


def _is_clearly_more(tries: float, of_jobs: float) -> bool:
    return tries > of_jobs + max(TRY.fewest, _DEVIATIONS * math.sqrt(of_jobs))
