"""How far a figure could be from the truth through sampling alone."""

import math
from statistics import NormalDist

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)

Interval = tuple[float, float]


def share_interval(share: float, sample: int) -> Interval:
    """Wilson's, which unlike the textbook one says something at 0% and at 100%."""
    share, pull = min(share, 1), _Z**2 / sample
    middle = (share + pull / 2) / (1 + pull)
    half = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return 0.0 if share == 0 else middle - half, 1.0 if share == 1 else middle + half


def count_interval(count: float) -> Interval:
    """For a Poisson count: what Wilson's becomes when the event is rare."""
    middle, half = count + _Z**2 / 2, _Z * math.sqrt(count + _Z**2 / 4)
    return max(0.0, middle - half), middle + half


def are_apart(one: Interval, other: Interval) -> bool:
    """Two 95% intervals of the same thing miss each other on a given side about 3 times in 1,000.

    A gate makes dozens of comparisons, so the usual 1 in 20 would fail most builds.
    """
    return one[1] < other[0] or other[1] < one[0]
