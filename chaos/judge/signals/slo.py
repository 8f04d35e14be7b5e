"""What it cost the SLO."""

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


def _burn(view: View) -> Reading:
    slo = view.slo or DEFAULT_SLO
    return Reading(float(is_bad(view.results, slo).mean()) / slo.budget, len(view.results), scale=slo.budget)


signal(filters=USER, needs=("slo",), name="burn_rate")(_burn)


@signal(SHARE, filters=USER, needs=("slo",))
def error_budget_spent(view: View) -> float:
    return _burn(view).value * view.seconds / (view.slo or DEFAULT_SLO).window


def time_to_alert(burn: float, threshold: float, over: float) -> float:
    """How long a burn has to last for its mean over so many seconds to reach the threshold."""
    burn = round(burn, 9)
    return over * threshold / burn if burn >= threshold else math.inf


@signal(DURATION, filters=USER, needs=("slo",))
def time_to_page(view: View) -> float:
    return time_to_alert(_burn(view).value, PAGING_BURN, PAGING_SECONDS)


@signal(DURATION, filters=USER, needs=("recovery",))
def time_to_recover(view: View) -> float:
    slo, ended = view.slo or DEFAULT_SLO, last_fault_end(view.recording)
    after = replace(view, window=Window(ended, view.window.end))
    # The undo takes a little of the second that a timeline leaves for it.
    if after.seconds < 0.95:
        raise NoData("less than a second was recorded after the last fault. Lengthen `duration`.")
    # A last part of a second joins the one before: a few lucky requests must not count as a recovery.
    second = np.minimum(after.results["due"] - ended.t, max(0, math.floor(after.seconds) - 1)).astype(int)
    sent, bad = np.bincount(second), np.bincount(second, is_bad(after.results, slo))
    broken = np.flatnonzero(bad > np.round(sent * slo.budget, 9))
    if view.recording.manifest.load.locustfile:
        broken = np.union1d(broken, _stuck_seconds(after, slo, sent))
    if not len(broken):
        return 0
    return math.inf if broken[-1] >= len(sent) - 1 else float(broken[-1] + 1)


def _stuck_seconds(view: View, slo: Slo, sent: NDArray[np.intp]) -> NDArray[np.intp]:
    """Those in which closed-loop users sent nothing, and one waited throughout on a request that was bad."""
    results = replace(view, window=window(view.recording, "run")).results
    bad, seconds = results[is_bad(results, slo)], max(1, math.floor(view.seconds))
    due, waited_until = bad["due"] - view.window.start.t, np.zeros(seconds)
    np.maximum.at(waited_until, np.clip(due, 0, seconds - 1).astype(int), due + bad["latency"])
    is_silent = np.pad(sent, (0, seconds - len(sent))) == 0
    return np.flatnonzero(is_silent & (np.maximum.accumulate(waited_until) >= np.arange(seconds) + 1))
