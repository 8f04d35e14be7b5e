"""Chooses which values a sweep runs next. The choice depends only on the verdicts so far."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from itertools import pairwise
from typing import Literal

from chaos.recording.result import Verdict

# A value is `unsteady` if it has both passed and failed.
ValueVerdict = Literal["pass", "fail", "unsteady", "inconclusive"]
Tried = tuple[Decimal, Verdict]


@dataclass(frozen=True)
class TriedValue:
    value: Decimal
    verdicts: tuple[Verdict, ...]

    @property
    def verdict(self) -> ValueVerdict:
        """An inconclusive run is ignored if another run of the value has a verdict."""
        if "pass" in self.verdicts:
            return "unsteady" if "fail" in self.verdicts else "pass"
        return "fail" if "fail" in self.verdicts else "inconclusive"

    @property
    def is_clear(self) -> bool:
        return self.verdict in ("pass", "fail")

    @property
    def is_confirmed(self) -> bool:
        return self.is_clear and self.verdicts.count(self.verdict) > 1


@dataclass(frozen=True)
class Bracket:
    """A value that passes and a value that fails, with no clear verdict between them."""

    low: TriedValue
    high: TriedValue
    between: Sequence[TriedValue]

    @property
    def passing(self) -> TriedValue:
        return self.low if self.low.verdict == "pass" else self.high

    @property
    def failing(self) -> TriedValue:
        return self.high if self.low.verdict == "pass" else self.low

    @property
    def is_confirmed(self) -> bool:
        return self.low.is_confirmed and self.high.is_confirmed


def points_of(tried: Iterable[Tried]) -> list[TriedValue]:
    """Groups the verdicts by value, with the lowest value first."""
    verdicts: dict[Decimal, list[Verdict]] = {}
    for value, verdict in tried:
        verdicts.setdefault(value, []).append(verdict)
    return [TriedValue(value, tuple(verdicts[value])) for value in sorted(verdicts)]


def brackets_of(points: Sequence[TriedValue]) -> list[Bracket]:
    clear = [n for n, point in enumerate(points) if point.is_clear]
    return [
        Bracket(points[low], points[high], points[low + 1 : high])
        for low, high in pairwise(clear)
        if points[low].verdict != points[high].verdict
    ]


# A range that starts at zero has no ratio. It is given this one, so its middle is a tenth of its top.
_RATIO_FROM_ZERO = 100
# How far a cut may move to reach a round number, as a share of the distance between two cuts.
_LEEWAY = 0.2
# Allows for rounding in the logarithms, so that 100 to 110 counts as within 10%.
_TOLERANCE = 1e-12


def span(low: Decimal, high: Decimal) -> float:
    """The width of a range: the logarithm of the ratio of its ends."""
    return math.log(high / low if low else _RATIO_FROM_ZERO)


@dataclass(frozen=True)
class LogScale:
    """Divides ranges by ratio, because 10/s to 20/s is as large a step as 500/s to 1000/s."""

    # Every value that is chosen is a multiple of this power of ten.
    step: Decimal
    # A range with this span or less needs no more runs.
    enough: float

    def is_narrow(self, low: Decimal, high: Decimal) -> bool:
        """Whether the range is narrow enough, or has no value between its ends."""
        return (low > 0 and span(low, high) <= self.enough + _TOLERANCE) or self._after(low) >= high

    def middle(self, low: Decimal, high: Decimal) -> Decimal:
        return self._cut(low, high, 1 / 2, _LEEWAY * span(low, high) / 2)

    def cuts(self, low: Decimal, high: Decimal, most: int) -> list[Decimal]:
        """Up to `most` values inside the range. It gives fewer if more would not save a round of runs."""
        if not low:
            return [self.middle(low, high)]
        whole, piece = span(low, high), self.enough
        while piece * (most + 1) + _TOLERANCE < whole:
            piece *= most + 1
        pieces = min(max(2, math.ceil(whole / piece)), most + 1)
        # A cut moves only within the spare width, so rounding never adds a round of runs.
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


# A busy machine sometimes spoils a run. A value is not run again after this many inconclusive runs.
_MOST_INCONCLUSIVE_RUNS = 2
# How many times a range is halved when no flip has been found. If both ends fail, the search looks closer,
# because some values between them often pass.
_HALVINGS, _HALVINGS_FOR_A_PASS = 2, 3


@dataclass(frozen=True)
class ValueList:
    values: Sequence[Decimal]

    def next(self, tried: Sequence[Tried], jobs: int = 1) -> list[Decimal]:
        done = {value for value, _ in tried}
        return [value for value in self.values if value not in done]


@dataclass(frozen=True)
class Bisection:
    low: Decimal
    high: Decimal
    scale: LogScale

    def next(self, tried: Sequence[Tried], jobs: int = 1) -> list[Decimal]:
        """The values to run next, in any order or at the same time. The list is empty when the search is over."""
        if ends := ValueList((self.low, self.high)).next(tried):
            return ends
        points = points_of(tried)
        if again := [each.value for each in points if each.verdict == "inconclusive" and _may_rerun(each)]:
            return again
        brackets, edges = brackets_of(points), _edges(points)
        if not brackets and not edges and (unseen := self._evenly_spaced(points)):
            return unseen[:jobs]
        # Inconclusive values may hide a flip. After a flip is found, they matter only where they border on a pass.
        edges = [edge for edge in edges if not brackets or any(each.verdict == "pass" for each in edge)]
        gaps = [(self.scale, *edge) for edge in edges]
        gaps += [gap for bracket in brackets for gap in self._gaps(bracket)]
        gaps = [(scale, low, high) for scale, low, high in gaps if not scale.is_narrow(low.value, high.value)]
        most = max(1, jobs // max(1, len(gaps)))
        cuts = [value for scale, low, high in gaps for value in scale.cuts(low.value, high.value, most)]
        unsure = [end for each in brackets for end in (each.low, each.high) if not end.is_confirmed]
        return cuts or sorted({each.value for each in unsure if _may_rerun(each)})

    def _evenly_spaced(self, points: Sequence[TriedValue]) -> list[Decimal]:
        values, done = [self.low, self.high], {each.value for each in points}
        has_failed = any(each.verdict == "fail" for each in points)
        for _ in range(_HALVINGS_FOR_A_PASS if has_failed else _HALVINGS):
            wide = [gap for gap in pairwise(sorted(values)) if not self.scale.is_narrow(*gap)]
            values += [self.scale.middle(*gap) for gap in wide]
        return [value for value in values if value not in done]

    def _gaps(self, bracket: Bracket) -> list[tuple[LogScale, TriedValue, TriedValue]]:
        if not bracket.between or self.scale.is_narrow(bracket.low.value, bracket.high.value):
            return [(self.scale, bracket.low, bracket.high)]
        # The search closes in on unclear values from both sides. It goes closer if the whole bracket could then
        # be narrow enough.
        first, last = bracket.between[0], bracket.between[-1]
        spare = self.scale.enough - span(first.value, last.value)
        scale = replace(self.scale, enough=spare / 2) if spare > self.scale.enough / 4 else self.scale
        return [(scale, bracket.low, first), (scale, last, bracket.high)]


Search = ValueList | Bisection


def _may_rerun(point: TriedValue) -> bool:
    return point.verdicts.count("inconclusive") < _MOST_INCONCLUSIVE_RUNS


def _edges(points: Sequence[TriedValue]) -> list[tuple[TriedValue, TriedValue]]:
    """The pairs of neighbours beyond which no value has a clear verdict, up to an end of the range."""
    clear = [n for n, point in enumerate(points) if point.is_clear]
    pairs = [(clear[0] - 1, clear[0]), (clear[-1], clear[-1] + 1)] if clear else []
    return [(points[low], points[high]) for low, high in pairs if low >= 0 and high < len(points)]


def runs_left(search: Search, tried: Sequence[Tried], jobs: int, most: int) -> int:
    """An estimate. It assumes that the two ends differ, and that a new value behaves like the one below it."""
    imagined = list(tried)
    while len(imagined) < most and (values := search.next(imagined, jobs)):
        for value in values:
            below = [each for each in points_of(imagined) if each.value <= value]
            verdict: Verdict = below[-1].verdicts[-1] if below else "pass"
            if len(imagined) == 1:
                verdict = "fail" if imagined[0][1] == "pass" else "pass"
            imagined.append((value, verdict))
    return min(len(imagined), most) - len(tried)
