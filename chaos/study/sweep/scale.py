"""The arithmetic of a search: how wide a stretch of values is, and where to cut it.

Widths are ratios, since 10/s to 20/s is as large a step as 500/s to 1000/s.
"""

import math
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

# Zero is no ratio away from anything. A stretch from it counts as this wide, and so is cut at a tenth.
_FROM_ZERO = 100
# How far a cut may move for the sake of a round figure, as a share of a piece.
_LEEWAY = 0.2
# 100 to 110 is within 10%, whatever the logarithms' last digits say.
_SLACK = 1e-12


def span(low: Decimal, high: Decimal) -> float:
    """The logarithm of their ratio."""
    return math.log(high / low if low else _FROM_ZERO)


@dataclass(frozen=True)
class Scale:
    # Every value that is chosen is a multiple of this power of ten.
    step: Decimal
    # The span that is narrow enough.
    enough: float

    def is_narrow(self, low: Decimal, high: Decimal) -> bool:
        """Narrow enough, or with no value between."""
        return (low > 0 and span(low, high) <= self.enough + _SLACK) or self._after(low) >= high

    def middle(self, low: Decimal, high: Decimal) -> Decimal:
        return self._cut(low, high, 1 / 2, _LEEWAY * span(low, high) / 2)

    def cuts(self, low: Decimal, high: Decimal, most: int) -> list[Decimal]:
        """At most `most`, and no more than it takes to be narrow in the fewest rounds of that many."""
        if not low:
            return [self.middle(low, high)]
        whole, piece = span(low, high), self.enough
        while piece * (most + 1) + _SLACK < whole:
            piece *= most + 1
        pieces = min(max(2, math.ceil(whole / piece)), most + 1)
        # Rounding uses only what is to spare, so that it never costs a round.
        leeway = min(_LEEWAY * whole / pieces, (piece - whole / pieces) / 2)
        return sorted({self._cut(low, high, n / pieces, leeway) for n in range(1, pieces)})

    def _after(self, value: Decimal) -> Decimal:
        return (value // self.step + 1) * self.step

    def _cut(self, low: Decimal, high: Decimal, share: float, leeway: float) -> Decimal:
        """The roundest value that is within the leeway of the exact one, and strictly between the ends."""
        exact = Decimal(float(high) * math.exp((share - 1) * span(low, high)))
        for exponent in range(high.adjusted(), self.step.adjusted() - 1, -1):
            for unit in (5 * Decimal(10) ** exponent, Decimal(10) ** exponent):
                value = (exact / unit).to_integral_value(ROUND_HALF_UP) * unit
                if low < value < high and abs(span(value, exact)) <= leeway:
                    return value
        last = (math.ceil(high / self.step) - 1) * self.step
        return min(max(round(exact / self.step) * self.step, self._after(low)), last)
