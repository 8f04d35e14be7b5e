"""A fault's dose: how many tries reached its pods, and how many of those it hit."""

import math
from dataclasses import dataclass

from chaos.spec.units import SHARE

# A seeded draw is off by more than this many standard deviations less than once in a million runs.
_DEVIATIONS = 5
# This share allows for tries in flight when a counter is read, and for answers on the wire when a pod stops.
_SLACK = 0.02


@dataclass(frozen=True)
class Dose:
    reached: int
    hit: int
    asked: float = 1
    # A regular pattern can fall short by this many tries, because each pod may have an unfinished round.
    rounding: int = 1
    counted: str = "tries"
    # What else was measured.
    detail: str = ""
    # What to change if tries arrived and none was hit.
    advice: str = "Raise the rate, the share or the duration."
    # What to say if nothing arrived.
    untouched: str = "no try reached its pods. Send requests that go through them."

    def __str__(self) -> str:
        share = SHARE.show(self.hit / self.reached) if self.reached else "none"
        counts = f"hit {self.hit:,} of {self.reached:,} {self.counted}"
        if self.asked < 1 or self.hit < self.reached:
            counts += f" ({share}; {SHARE.show(self.asked)} asked)"
        return counts + (f", {self.detail}" if self.detail else "")

    @property
    def problem(self) -> str | None:
        if not self.reached:
            return f"affected no traffic: {self.untouched}"
        if not self.hit:
            return f"affected no traffic: it {self}. {self.advice}"
        expected = self.reached * self.asked
        noise = _DEVIATIONS * math.sqrt(expected * (1 - self.asked))
        if abs(self.hit - expected) > noise + _SLACK * expected + self.rounding:
            return (
                f"did not affect the expected share of traffic: it {self}. "
                "Check whether another fault on the same pods hides it."
            )
        return None
