"""What it cost the SLO."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from chaos.judge.signals.signal import USER, NoData, Reading, View, signal
from chaos.judge.window import Window, last_fault_end
from chaos.recording.reader import Results
from chaos.recording.results import Outcome
from chaos.spec.slo import Slo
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


signal(narrows=USER, needs=("slo",), name="burn_rate")(_burn)


@signal(SHARE, narrows=USER, needs=("slo",))
def error_budget_spent(view: View) -> float:
    return _burn(view).value * view.seconds / (view.slo or DEFAULT_SLO).window


def time_to_alert(burn: float, threshold: float, over: float) -> float:
    """How long a burn has to last for its mean over so many seconds to reach the threshold."""
    burn = round(burn, 9)
    return over * threshold / burn if burn >= threshold else math.inf


@signal(DURATION, narrows=USER, needs=("slo",))
def time_to_page(view: View) -> float:
    return time_to_alert(_burn(view).value, PAGING_BURN, PAGING_SECONDS)


@signal(DURATION, narrows=USER, needs=("recovery",))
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
    if not len(broken):
        return 0
    return math.inf if broken[-1] == len(sent) - 1 else float(broken[-1] + 1)
