"""What a signal is, and the decorator that defines one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from chaos.judge.view import NoData, View
from chaos.spec.units import NUMBER, Unit


@dataclass(frozen=True)
class Reading:
    value: float
    # For a share: the size of the sample, and what the sample consists of.
    sample: int | None = None
    counted: str = "requests"
    # The number that the share was divided by to give the value.
    scale: float = 1
    # The recording ended while the value was still growing, so the true value may be higher.
    is_lower_bound: bool = False
    # Why the value had to be zero in this run. Such a value can fail a check, but it cannot pass one.
    why_untested: str = ""
    # For a percentile: how many requests it takes to measure it.
    requests_needed: int = 0

    @property
    def rounded(self) -> float:
        """The value to compare with a bound. Bounds are inclusive, so a rounding error must not decide."""
        return float(f"{self.value:.12g}")


Measure = Callable[[View], float | Reading]
M = TypeVar("M", bound=Measure)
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
    maximum: float | None

    @property
    def is_counted_from_a_fault(self) -> bool:
        return "fault" in self.needs or "recovery" in self.needs

    @property
    def is_about_users(self) -> bool:
        return self.filters == USER

    def read(self, view: View) -> Reading:
        measured = self.measure(view)
        return measured if isinstance(measured, Reading) else Reading(measured)

    def value(self, view: View) -> float | None:
        """For display: None if there is no data, or if this runtime cannot measure the signal."""
        if "own mesh" in self.needs and not view.recording.manifest.capabilities.owns_mesh:
            return None
        try:
            return self.read(view).value
        except NoData:
            return None


SIGNALS: dict[str, Signal] = {}


def signal(
    unit: Unit = NUMBER,
    *,
    filters: tuple[str, ...],
    needs: tuple[Need, ...] = (),
    maximum: float | None = None,
    name: str | None = None,
) -> Callable[[M], M]:
    """Defines a signal, named after its function."""

    def define(measure: M) -> M:
        called = name or measure.__name__
        SIGNALS[called] = Signal(called, unit, measure, filters, needs, maximum)
        return measure

    return define


# The filters of a signal about users, and of one about the calls between services.
USER = ("request",)
HOP = ("service", "caller")
