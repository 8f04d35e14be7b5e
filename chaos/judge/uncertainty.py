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
