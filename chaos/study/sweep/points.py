"""What is known of each value that has been tried."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from typing import Literal

from chaos.judge.result import Verdict

# `unsteady` has both passed and failed.
Standing = Literal["pass", "fail", "unsteady", "inconclusive"]
Tried = tuple[Decimal, Verdict]


@dataclass(frozen=True)
class Point:
    value: Decimal
    verdicts: tuple[Verdict, ...]

    @property
    def standing(self) -> Standing:
        """An inconclusive run says nothing, for or against the others."""
        if "pass" in self.verdicts:
            return "unsteady" if "fail" in self.verdicts else "pass"
        return "fail" if "fail" in self.verdicts else "inconclusive"

    @property
    def is_clear(self) -> bool:
        return self.standing in ("pass", "fail")

    @property
    def is_confirmed(self) -> bool:
        return self.is_clear and self.verdicts.count(self.standing) > 1


@dataclass(frozen=True)
class Bracket:
    """A pass and a fail with no clear verdict between them."""

    low: Point
    high: Point
    between: Sequence[Point]

    @property
    def passing(self) -> Point:
        return self.low if self.low.standing == "pass" else self.high

    @property
    def failing(self) -> Point:
        return self.high if self.low.standing == "pass" else self.low

    @property
    def is_confirmed(self) -> bool:
        return self.low.is_confirmed and self.high.is_confirmed


def points_of(tried: Iterable[Tried]) -> list[Point]:
    """From the lowest value up."""
    verdicts: dict[Decimal, list[Verdict]] = {}
    for value, verdict in tried:
        verdicts.setdefault(value, []).append(verdict)
    return [Point(value, tuple(verdicts[value])) for value in sorted(verdicts)]


def brackets_of(points: Sequence[Point]) -> list[Bracket]:
    clear = [n for n, point in enumerate(points) if point.is_clear]
    return [
        Bracket(points[low], points[high], points[low + 1 : high])
        for low, high in pairwise(clear)
        if points[low].standing != points[high].standing
    ]
