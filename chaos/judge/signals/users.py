"""What users saw."""

import math
from functools import partial

import numpy as np

from chaos.judge.signals.signal import USER, Reading, View, signal
from chaos.recording.reader import Results
from chaos.recording.results import Outcome
from chaos.spec.units import DURATION, RATE, SHARE


def count_good(results: Results) -> int:
    return int(np.count_nonzero(results["outcome"] == Outcome.GOOD))


def percentile(values: Results, share: float) -> float:
    """The nearest rank: the least value that at least this share of the values does not exceed."""
    rank = max(1, math.ceil(round(share * len(values), 9))) - 1
    return float(np.partition(values, rank)[rank])


@signal(narrows=USER)
def requests(view: View) -> float:
    return len(view.results)


@signal(narrows=USER)
def failures(view: View) -> float:
    return len(view.results) - count_good(view.results)


@signal(SHARE, narrows=USER, most=1)
def availability(view: View) -> Reading:
    return Reading(count_good(view.results) / len(view.results), len(view.results))


@signal(RATE, narrows=USER)
def throughput(view: View) -> float:
    return count_good(view.results) / view.seconds


@signal(SHARE, narrows=USER, most=1)
def degraded(view: View) -> Reading:
    return Reading(int(np.count_nonzero(view.results["degraded"])) / len(view.results), len(view.results))


def _latency(share: float, view: View) -> float:
    return percentile(view.results["latency"], share)


for _name, _share in {"p50": 0.5, "p90": 0.9, "p95": 0.95, "p99": 0.99, "p999": 0.999, "max": 1.0}.items():
    signal(DURATION, narrows=USER, name=f"latency_{_name}")(partial(_latency, _share))
