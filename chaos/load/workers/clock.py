"""Measures how far a worker's clock is from its master's, by Cristian's algorithm."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ClockReading:
    """The master's clock showed `master_time` at some moment between `sent` and `received` on the worker's clock."""

    sent: float
    master_time: float
    received: float

    @property
    def round_trip(self) -> float:
        return self.received - self.sent

    @property
    def offset(self) -> float:
        """What to add to the master's time to get the worker's. Its error is at most half the round trip."""
        return (self.sent + self.received) / 2 - self.master_time

    def drift_from(self, offset: float) -> float:
        """The least by which `offset` must be wrong. A slow answer proves no drift."""
        return max(abs(offset - self.offset) - self.round_trip / 2, 0.0)


def most_exact(readings: Iterable[ClockReading]) -> ClockReading:
    return min(readings, key=lambda reading: reading.round_trip)
