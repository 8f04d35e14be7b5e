"""How much of a capacity has been in use."""

import math

# The time in which the smoothed value makes up about two thirds of a change.
_SMOOTHING = 0.25


class Usage:
    def __init__(self, capacity: float, now: float) -> None:
        self._capacity, self._began, self._at = capacity, now, now
        self._share = self._busy = self._smoothed = 0.0

    def set(self, in_use: float, now: float) -> None:
        self._advance(now)
        self._share = min(1, in_use / self._capacity)

    def _advance(self, now: float) -> None:
        passed, self._at = max(0, now - self._at), max(now, self._at)
        self._busy += self._share * passed
        self._smoothed = self._share + (self._smoothed - self._share) * math.exp(-passed / _SMOOTHING)

    def smoothed(self, now: float) -> float:
        self._advance(now)
        return self._smoothed

    def busy_seconds(self, now: float) -> float:
        """Of the whole capacity."""
        self._advance(now)
        return self._busy

    def up_seconds(self, now: float) -> float:
        return now - self._began
