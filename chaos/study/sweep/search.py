"""Which values to try next: a function of the verdicts so far, and of nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise

from chaos.judge.result import Verdict
from chaos.study.sweep.points import Bracket, Point, Tried, brackets_of, points_of
from chaos.study.sweep.scale import Scale, span

# A busy machine spoils a run now and then. A value that is inconclusive this often is left at that.
_PATIENCE = 2
# How often a range with no flip in sight is halved. Between two fails, a stretch that passes is likely.
_HALVINGS, _HALVINGS_FOR_A_PASS = 2, 3


@dataclass(frozen=True)
class Listed:
    values: Sequence[Decimal]

    def next(self, tried: Sequence[Tried], jobs: int = 1) -> list[Decimal]:
        done = {value for value, _ in tried}
        return [value for value in self.values if value not in done]


@dataclass(frozen=True)
class Bisection:
    low: Decimal
    high: Decimal
    scale: Scale

    def next(self, tried: Sequence[Tried], jobs: int = 1) -> list[Decimal]:
        """Values that are all worth a run, in any order or at once. None when the search is over."""
        if ends := Listed((self.low, self.high)).next(tried):
            return ends
        points = points_of(tried)
        if again := [each.value for each in points if each.standing == "inconclusive" and _may_rerun(each)]:
            return again
        brackets, edges = brackets_of(points), _edges(points)
        if not brackets and not edges and (unseen := self._survey(points)):
            return unseen[:jobs]
        # A flip may hide behind inconclusive values. Once one is found, only where the passes end matters.
        edges = [edge for edge in edges if not brackets or any(each.standing == "pass" for each in edge)]
        gaps = [(self.scale, *edge) for edge in edges]
        gaps += [gap for bracket in brackets for gap in self._gaps(bracket)]
        gaps = [(scale, low, high) for scale, low, high in gaps if not scale.is_narrow(low.value, high.value)]
        most = max(1, jobs // max(1, len(gaps)))
        cuts = [value for scale, low, high in gaps for value in scale.cuts(low.value, high.value, most)]
        unsure = [end for each in brackets for end in (each.low, each.high) if not end.is_confirmed]
        return cuts or sorted({each.value for each in unsure if _may_rerun(each)})

    def _survey(self, points: Sequence[Point]) -> list[Decimal]:
        values, done = [self.low, self.high], {each.value for each in points}
        has_failed = any(each.standing == "fail" for each in points)
        for _ in range(_HALVINGS_FOR_A_PASS if has_failed else _HALVINGS):
            wide = [gap for gap in pairwise(sorted(values)) if not self.scale.is_narrow(*gap)]
            values += [self.scale.middle(*gap) for gap in wide]
        return [value for value in values if value not in done]

    def _gaps(self, bracket: Bracket) -> list[tuple[Scale, Point, Point]]:
        if not bracket.between or self.scale.is_narrow(bracket.low.value, bracket.high.value):
            return [(self.scale, bracket.low, bracket.high)]
        # Values with no clear verdict are closed in on from both sides, tightly if they might then fit.
        first, last = bracket.between[0], bracket.between[-1]
        spare = self.scale.enough - span(first.value, last.value)
        scale = replace(self.scale, enough=spare / 2) if spare > self.scale.enough / 4 else self.scale
        return [(scale, bracket.low, first), (scale, last, bracket.high)]


Search = Listed | Bisection


def _may_rerun(point: Point) -> bool:
    return point.verdicts.count("inconclusive") < _PATIENCE


def _edges(points: Sequence[Point]) -> list[tuple[Point, Point]]:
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
