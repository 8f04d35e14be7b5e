"""Signals about what users saw, such as availability and latency, and what that means for their SLO."""

import math
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from chaos.judge.signals.signal import USER, Reading, signal
from chaos.judge.view import NoData, View
from chaos.judge.window import Window, last_fault_end, window
from chaos.recording.recording import Recording, Results
from chaos.recording.requests import Outcome
from chaos.spec.headers import DEGRADED_HEADER
from chaos.spec.target import Slo
from chaos.spec.units import DURATION, RATE, SHARE

PERCENTILES = {"p50": 0.5, "p90": 0.9, "p95": 0.95, "p99": 0.99, "p999": 0.999, "max": 1.0}
# What "healthy" means for an experiment that has no SLO.
DEFAULT_SLO = Slo.model_construct(availability=0.99)
# The usual paging alert: 2% of a 30-day budget spent in an hour.
PAGING_BURN, PAGING_SECONDS = 14.4, 3600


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


def is_bad(results: Results, slo: Slo) -> NDArray[np.bool_]:
    bad: NDArray[np.bool_] = (results["outcome"] != Outcome.GOOD) | (
        results["latency"] > (slo.latency or math.inf)
    )
    return bad


@signal(filters=USER, needs=("slo",))
def burn_rate(view: View) -> Reading:
    slo = view.slo or DEFAULT_SLO
    return Reading(float(is_bad(view.results, slo).mean()) / slo.budget, len(view.results), scale=slo.budget)


def budget_spent(bad_share: float, seconds: float, slo: Slo) -> float:
    """The share of the error budget that is used up if this share of requests is bad for this long."""
    return bad_share / slo.budget * seconds / slo.window


@signal(SHARE, filters=USER, needs=("slo",))
def error_budget_spent(view: View) -> float:
    slo = view.slo or DEFAULT_SLO
    return budget_spent(float(is_bad(view.results, slo).mean()), view.seconds, slo)


def time_to_alert(burn: float, threshold: float, over: float) -> float:
    """How long this burn rate has to last until its mean over the last `over` seconds reaches the threshold."""
    burn = round(burn, 9)
    return over * threshold / burn if burn >= threshold else math.inf


@signal(DURATION, filters=USER, needs=("slo",))
def time_to_page(view: View) -> float:
    return time_to_alert(burn_rate(view).value, PAGING_BURN, PAGING_SECONDS)


@signal(DURATION, filters=USER, needs=("recovery",))
def time_to_recover(view: View) -> float:
    slo, ended = view.slo or DEFAULT_SLO, last_fault_end(view.recording)
    after = replace(view, window=Window(ended, view.window.end))
    # A timeline leaves at least a second after the last fault, and the undo uses a little of it.
    if after.seconds < 0.95:
        raise NoData("less than a second was recorded after the last fault. Lengthen `duration`.")
    # An incomplete last second is added to the one before, so that a few lucky requests are not a recovery.
    second = np.minimum(after.results["due"] - ended.t, max(0, math.floor(after.seconds) - 1)).astype(int)
    sent, bad = np.bincount(second), np.bincount(second, is_bad(after.results, slo))
    broken = np.flatnonzero(bad > np.round(sent * slo.budget, 9))
    if view.recording.manifest.load.locustfile:
        broken = np.union1d(broken, _stuck_seconds(after, slo, sent))
    if not len(broken):
        return 0
    return math.inf if broken[-1] >= len(sent) - 1 else float(broken[-1] + 1)


def _stuck_seconds(view: View, slo: Slo, sent: NDArray[np.intp]) -> NDArray[np.intp]:
    """The seconds in which closed-loop users sent nothing, while one of them waited for a bad request."""
    results = replace(view, window=window(view.recording, "run")).results
    bad, seconds = results[is_bad(results, slo)], max(1, math.floor(view.seconds))
    due, waited_until = bad["due"] - view.window.start.t, np.zeros(seconds)
    np.maximum.at(waited_until, np.clip(due, 0, seconds - 1).astype(int), due + bad["latency"])
    is_silent = np.pad(sent, (0, seconds - len(sent))) == 0
    return np.flatnonzero(is_silent & (np.maximum.accumulate(waited_until) >= np.arange(seconds) + 1))
