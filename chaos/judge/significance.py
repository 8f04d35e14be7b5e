"""Confidence intervals, and whether a signal differs between two runs by more than chance."""

import math
from statistics import NormalDist

import numpy as np

from chaos.judge.process_health import STALL_MAX
from chaos.judge.signals import SIGNALS
from chaos.judge.signals.signal import Signal
from chaos.judge.view import View
from chaos.recording.series import TRIES
from chaos.spec.units import DURATION, NUMBER

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)

# How much the machine's scheduling can change a latency from one run to the next.
LATENCY_JITTER = 0.005
# The same for any other time. A run has only one value of each, and recovery is counted in whole seconds.
TIME_JITTER = 1.0

# These are computed from another signal, so they are as uncertain as that one.
_FOLLOWS = {"error_budget_spent": "burn_rate", "time_to_page": "burn_rate"}
# With a schedule, the number of requests is fixed, and only their outcomes are random.
_FOLLOWS_ON_A_SCHEDULE = {**_FOLLOWS, "throughput": "availability", "failures": "availability"}
# These do not count random events, so any change is a real one.
_EXACT = ("ejected", "open_breakers", "listed", "restarts", "rollbacks", "drains", "promql")

Interval = tuple[float, float]


def share_interval(share: float, sample: int) -> Interval:
    """The Wilson score interval. Unlike the normal approximation, it also works at 0% and at 100%."""
    share, pull = min(share, 1), _Z**2 / sample
    middle = (share + pull / 2) / (1 + pull)
    half = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return 0.0 if share == 0 else middle - half, 1.0 if share == 1 else middle + half


def count_interval(count: float) -> Interval:
    """The score interval of a Poisson count, which is the limit of Wilson's for rare events."""
    middle, half = count + _Z**2 / 2, _Z * math.sqrt(count + _Z**2 / 4)
    return max(0.0, middle - half), middle + half


def are_apart(one: Interval, other: Interval) -> bool:
    """Whether two intervals do not overlap. By chance, that happens about 3 times in 1,000 in a given direction.

    A CI job makes dozens of comparisons, so the usual significance level of 1 in 20 would fail most builds.
    """
    return one[1] < other[0] or other[1] < one[0]


def differs(signal: Signal, before: View, after: View) -> bool:
    follows = _FOLLOWS if after.recording.manifest.load.locustfile else _FOLLOWS_ON_A_SCHEDULE
    signal = SIGNALS[follows.get(signal.name, signal.name)]
    old, new = signal.read(before), signal.read(after)
    if old.sample and new.sample:
        return are_apart(
            share_interval(old.value * old.scale, old.sample),
            share_interval(new.value * new.scale, new.sample),
        )
    if signal.name.startswith("latency_"):
        return _percentile_moved(before, after, old.value, new.value)
    if signal.unit is DURATION:
        return abs(new.value - old.value) > TIME_JITTER
    if signal.name == "throughput":
        return _counts_differ(old.value * before.seconds, new.value * after.seconds)
    if signal.name == "amplification":
        return _amplification_moved((before.count(*TRIES), old.value), (after.count(*TRIES), new.value))
    if signal.unit is NUMBER and signal.name not in _EXACT:
        return _counts_differ(old.value, new.value)
    return new.value != old.value


def _counts_differ(old: float, new: float) -> bool:
    return are_apart(count_interval(old), count_interval(new))


def _amplification_moved(*runs: tuple[float, float]) -> bool:
    """Takes each run's tries and amplification. Only the tries in excess of a healthy mesh's are random."""
    if min(value for _, value in runs) < 1:
        return _counts_differ(*(tries for tries, _ in runs))
    return _counts_differ(*(tries - tries / value for tries, value in runs))


def _percentile_moved(before: View, after: View, old: float, new: float) -> bool:
    """The median test, applied to any percentile: are more requests now slower than the old value?

    It assumes nothing about the distribution. A confidence interval for the percentile itself has no upper
    end in a short run, and never has one for the maximum, so it could not show a regression.
    The test is repeated halfway to the new value, to find a few requests that became much slower. That second
    mark is at least STALL_MAX away, because a stall of the machine can delay a few requests by that much.
    """
    way = 1 if new > old else -1
    far = old + way * max(abs(new - old) / 2, STALL_MAX)

    def beyond(view: View, mark: float, margin: float) -> Interval:
        share = np.mean(way * (view.results["latency"] - mark) > margin)
        return share_interval(float(share), len(view.results))

    return any(beyond(after, mark, LATENCY_JITTER)[0] > beyond(before, mark, 0)[1] for mark in (old, far))
