"""What a signal is, and the view of a recording that it is measured on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from chaos.judge.view import View
from chaos.spec.units import NUMBER, Unit


@dataclass(frozen=True)
class Reading:
    value: float
    # For a share: how many were counted, and what they were.
    sample: int | None = None
    counted: str = "requests"
    # What the share was divided by to give the value.
    scale: float = 1
    # The recording ended before the thing measured did, so the true value is this or more.
    cut_short: bool = False
    # Why the value could not have been anything but zero. It can then break a bound, but not hold one.
    vacuous: str = ""
    # For a percentile: the fewest requests that can show it.
    fewest: int = 0

    @property
    def rounded(self) -> float:
        """To compare. Bounds are inclusive, so the last bits of a division must not decide."""
        return float(f"{self.value:.12g}")


Measure = Callable[[View], float | Reading]
Need = Literal[
    "slo", "fault", "recovery", "service", "stat", "query", "defence", "own mesh", "stand-in", "schedule"
]


@dataclass(frozen=True)
class Signal:
    name: str
    unit: Unit
    measure: Measure
    filters: tuple[str, ...]
    needs: tuple[Need, ...]
    # The greatest value that it can have.
    most: float | None

    @property
    def is_counted_from_a_fault(self) -> bool:
        return "fault" in self.needs or "recovery" in self.needs

    @property
    def is_about_users(self) -> bool:
        return self.filters == USER

    def read(self, view: View) -> Reading:
        measured = self.measure(view)
        return measured if isinstance(measured, Reading) else Reading(measured)


SIGNALS: dict[str, Signal] = {}


def signal(
    unit: Unit = NUMBER,
    *,
    filters: tuple[str, ...],
    needs: tuple[Need, ...] = (),
    most: float | None = None,
    name: str | None = None,
) -> Callable[[Measure], Measure]:
    """Defines a signal, named after its function."""

    def define(measure: Measure) -> Measure:
        called = name or measure.__name__
        SIGNALS[called] = Signal(called, unit, measure, filters, needs, most)
        return measure

    return define


USER = ("request",)
HOP = ("service", "caller")
