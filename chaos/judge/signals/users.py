"""Signals about what users saw: requests, failures, availability and latency."""

import math
from functools import partial

import numpy as np

from chaos.judge.signals.signal import USER, Reading, signal
from chaos.judge.view import View
from chaos.recording.recording import Recording, Results
from chaos.recording.requests import Outcome
from chaos.spec.headers import DEGRADED_HEADER
from chaos.spec.units import DURATION, RATE, SHARE

PERCENTILES = {"p50": 0.5, "p90": 0.9, "p95": 0.95, "p99": 0.99, "p999": 0.999, "max": 1.0}


def count_good(results: Results) -> int:
    return int(np.count_nonzero(results["outcome"] == Outcome.GOOD))


def percentile(values: Results, share: float) -> float:
    """By the nearest-rank method: the smallest value that is at or above this share of the values."""
    rank = max(1, math.ceil(round(share * len(values), 9))) - 1
    return float(np.partition(values, rank)[rank])


@signal(filters=USER)
def requests(view: View) -> float:
    return len(view.results)


@signal(filters=USER)
def failures(view: View) -> float:
    return len(view.results) - count_good(view.results)


@signal(SHARE, filters=USER, maximum=1)
def availability(view: View) -> Reading:
    return Reading(count_good(view.results) / len(view.results), len(view.results))


@signal(RATE, filters=USER)
def throughput(view: View) -> float:
    return count_good(view.results) / view.seconds


@signal(SHARE, filters=USER, maximum=1)
def degraded(view: View) -> Reading:
    share = int(np.count_nonzero(view.results["degraded"])) / len(view.results)
    return Reading(share, len(view.results), why_untested=_why_degraded_cannot_show(view.recording))


def _why_degraded_cannot_show(recording: Recording) -> str:
    if recording.results["degraded"].any():
        return ""
    target, counters = recording.manifest.target, recording.counters
    advice = f"Send the header {DEGRADED_HEADER} with a degraded response, and pass it on to callers."
    unmarked = "no response in the whole run was marked as degraded"
    if not recording.manifest.capabilities.owns_mesh:
        return f"{unmarked}, so the system may never mark one. {advice}"
    called = {
        name: service
        for name, service in target.services.items()
        if name == target.entry_service or counters.increase(counters.find("responses", service=name))
    }
    for name, service in called.items():
        if service.is_own and any(service.every_call()):
            return f"{unmarked}, and {name} runs your own code, which may never mark one. {advice}"
    if any(call.optional or call.fallback for service in called.values() for call, _ in service.every_call()):
        return ""
    return "no response could be degraded: no service that was called has an `optional` call or a `fallback`."


def _latency(share: float, view: View) -> Reading:
    # With fewer requests, the percentile would simply be the slowest request.
    needed = round(1 / (1 - share)) if share < 1 else 1
    return Reading(percentile(view.results["latency"], share), requests_needed=needed)


for _name, _share in PERCENTILES.items():
    signal(DURATION, filters=USER, name=f"latency_{_name}")(partial(_latency, _share))
