"""How far a worker's clock is from its master's, by Cristian's method."""

from collections import deque
from dataclasses import dataclass

# Clocks drift, so an old reading is worse than it looks.
_KEPT = 20


@dataclass(frozen=True, slots=True)
class Reading:
    """The master's clock said `told` at some moment between `asked` and `heard` on the worker's."""

    asked: float
    told: float
    heard: float

    @property
    def round_trip(self) -> float:
        return self.heard - self.asked

    @property
    def offset(self) -> float:
        """What to add to the master's time to get the worker's. It is right to half the round trip."""
        return (self.asked + self.heard) / 2 - self.told

    def refutes(self, offset: float) -> float:
        """By how much that offset is wrong at least. A slow answer refutes nothing."""
        return max(abs(offset - self.offset) - self.round_trip / 2, 0.0)


class Readings:
    def __init__(self) -> None:
        self.recent: deque[Reading] = deque(maxlen=_KEPT)

    @property
    def best(self) -> Reading:
        return min(self.recent, key=lambda reading: reading.round_trip)
