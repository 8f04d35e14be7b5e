"""Which values to try next: a function of the verdicts so far, and of nothing else."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from itertools import pairwise
from typing import Literal

from chaos.recording.result import Verdict

# `unsteady` has both passed and failed.
ValueVerdict = Literal["pass", "fail", "unsteady", "inconclusive"]
Tried = tuple[Decimal, Verdict]


@dataclass(frozen=True)
class TriedValue:
    value: Decimal
    verdicts: tuple[Verdict, ...]

    @property
    def verdict(self) -> ValueVerdict:
        """An inconclusive run says nothing, for or against the others."""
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
    """A pass and a fail with no clear verdict between them."""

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
    """From the lowest value up."""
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
class LogScale:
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


# A busy machine spoils a run now and then. A value that is inconclusive this often is left at that.
_PATIENCE = 2
# How often a range with no flip in sight is halved. Between two fails, a stretch that passes is likely.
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
        """Values that are all worth a run, in any order or at once. None when the search is over."""
        if ends := ValueList((self.low, self.high)).next(tried):
            return ends
        points = points_of(tried)
        if again := [each.value for each in points if each.verdict == "inconclusive" and _may_rerun(each)]:
            return again
        brackets, edges = brackets_of(points), _edges(points)
        if not brackets and not edges and (unseen := self._survey(points)):
            return unseen[:jobs]
        # A flip may hide behind inconclusive values. Once one is found, only where the passes end matters.
        edges = [edge for edge in edges if not brackets or any(each.verdict == "pass" for each in edge)]
        gaps = [(self.scale, *edge) for edge in edges]
        gaps += [gap for bracket in brackets for gap in self._gaps(bracket)]
        gaps = [(scale, low, high) for scale, low, high in gaps if not scale.is_narrow(low.value, high.value)]
        most = max(1, jobs // max(1, len(gaps)))
        cuts = [value for scale, low, high in gaps for value in scale.cuts(low.value, high.value, most)]
        unsure = [end for each in brackets for end in (each.low, each.high) if not end.is_confirmed]
        return cuts or sorted({each.value for each in unsure if _may_rerun(each)})

    def _survey(self, points: Sequence[TriedValue]) -> list[Decimal]:
        values, done = [self.low, self.high], {each.value for each in points}
        has_failed = any(each.verdict == "fail" for each in points)
        for _ in range(_HALVINGS_FOR_A_PASS if has_failed else _HALVINGS):
            wide = [gap for gap in pairwise(sorted(values)) if not self.scale.is_narrow(*gap)]
            values += [self.scale.middle(*gap) for gap in wide]
        return [value for value in values if value not in done]

    def _gaps(self, bracket: Bracket) -> list[tuple[LogScale, TriedValue, TriedValue]]:
        if not bracket.between or self.scale.is_narrow(bracket.low.value, bracket.high.value):
            return [(self.scale, bracket.low, bracket.high)]
        # Values with no clear verdict are closed in on from both sides, tightly if they might then fit.
        first, last = bracket.between[0], bracket.between[-1]
        spare = self.scale.enough - span(first.value, last.value)
        scale = replace(self.scale, enough=spare / 2) if spare > self.scale.enough / 4 else self.scale
        return [(scale, bracket.low, first), (scale, last, bracket.high)]


Search = ValueList | Bisection


def _may_rerun(point: TriedValue) -> bool:
    return point.verdicts.count("inconclusive") < _PATIENCE


def _edges(points: Sequence[TriedValue]) -> list[tuple[TriedValue, TriedValue]]:
    """Where clear verdicts give way to none, all the way to an end of the range."""
    clear = [n for n, point in enumerate(points) if point.is_clear]
    pairs = [(clear[0] - 1, clear[0]), (clear[-1], clear[-1] + 1)] if clear else []
    return [(points[low], points[high]) for low, high in pairs if low >= 0 and high < len(points)]


def runs_left(search: Search, tried: Sequence[Tried], jobs: int, most: int) -> int:
    """A forecast: as if each value did as the nearest below it, and an untried top end the opposite."""
    imagined = list(tried)
    while len(imagined) < most and (values := search.next(imagined, jobs)):
        for value in values:
            below = [each for each in points_of(imagined) if each.value <= value]
            verdict: Verdict = below[-1].verdicts[-1] if below else "pass"
            if len(imagined) == 1:
                verdict = "fail" if imagined[0][1] == "pass" else "pass"
            imagined.append((value, verdict))
    return min(len(imagined), most) - len(tried)
