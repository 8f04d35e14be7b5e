"""Signals about the SLO: burn rate, error budget, time to page and time to recover."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from chaos.judge.signals.signal import USER, Reading, signal
from chaos.judge.view import NoData, View
from chaos.judge.window import Window, last_fault_end, window
from chaos.recording.recording import Results
from chaos.recording.requests import Outcome
from chaos.spec.target import Slo
from chaos.spec.units import DURATION, SHARE

# What "healthy" means for an experiment that has no SLO.
DEFAULT_SLO = Slo.model_construct(availability=0.99)
# The usual paging alert: 2% of a 30-day budget spent in an hour.
PAGING_BURN, PAGING_SECONDS = 14.4, 3600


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
