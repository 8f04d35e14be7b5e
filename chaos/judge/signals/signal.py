"""What a signal is, and the view of a recording that it is measured on."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from chaos.judge.attribution import counted_by_clock, increments_of, moved_into_faults, total
from chaos.judge.hidden_counters import first_hidden
from chaos.judge.scope import Narrowing
from chaos.judge.window import Window
from chaos.recording.counters import Floats
from chaos.recording.recording import Recording, Results
from chaos.recording.requests import Outcome
from chaos.recording.series import TRIES, Series, Side
from chaos.spec.slo import Slo
from chaos.spec.units import NUMBER, Unit


class NoData(Exception):
    """There was nothing to measure. The message says why, and what to change."""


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


@dataclass(frozen=True)
class View:
    recording: Recording
    window: Window
    scope: Narrowing
    slo: Slo | None
    # Where to read the counters whose causes are not known. Default: in the window itself.
    counted_in: Window | None = None
    # For a counter that is read from the logs: how many increments to add for those that the logs lack.
    unlogged: Callable[[int], float] = lambda _: 0

    @cached_property
    def results(self) -> Results:
        """The user requests that were due in the window. Never empty."""
        results, name = self.recording.results, self.scope.request
        keep = self.window.takes(results["due"], results["latency"])
        # An abandoned or unsent request says nothing about the mesh, and makes the run invalid.
        keep &= results["outcome"] < Outcome.ABANDONED
        if name is not None:
            keep &= np.isin(
                results["request"], [n for n, each in enumerate(self.recording.request_names) if each == name]
            )
        if not keep.any():
            which = f'"{name}" request' if name else "request"
            raise NoData(f"no {which} was due in the window. Widen it or raise the rate.")
        if keep.all():
            return results
        # As plain bytes: numpy copies records with fields one field at a time, which is several times slower.
        chosen: Results = results.view(f"V{results.itemsize}")[keep].view(results.dtype)
        return chosen

    def narrowed(self, scope: Narrowing) -> "View":
        """Of the same window. Where both are about the same requests, those are picked out only once."""
        view = replace(self, scope=scope)
        if scope.request == self.scope.request:
            with suppress(NoData):
                vars(view)["results"] = self.results
        return view

    @property
    def seconds(self) -> float:
        """For how long requests were due."""
        healthy = sum(end.t - start.t for start, end in self.window.gaps)
        return min(self.window.end.t, self.recording.manifest.duration) - self.window.start.t - healthy

    def find(
        self, *names: str, side: Side | None = "caller", where: Callable[[Series], bool] | None = None
    ) -> list[int]:
        """Counters of the hops in scope."""
        scope = self.scope
        return self.recording.counters.find(
            *names, service=scope.service, caller=scope.caller, side=side, where=where
        )

    def count(
        self, *names: str, side: Side | None = "caller", where: Callable[[Series], bool] | None = None
    ) -> float:
        # Our own sidecars have every counter that they could need. Someone else's may hide some.
        if self.recording.manifest.target.attach and not self.find(*names, side=side):
            advice = (
                "Check its proxyStatsMatcher."
                if side == "caller"
                else "List the server's, or add `side: caller`."
            )
            raise NoData(f"no {side}'s Envoy under `envoy_admin` shows {names[0]} for this hop. {advice}")
        if self.recording.manifest.target.attach:
            counters = self.recording.counters
            of_the_hops = [counters.series[index] for index in self.find(side=side)]
            if hidden := first_hidden(counters, of_the_hops, names):
                raise NoData(f"the Envoy of {hidden[0]} hides {hidden[1]}. Add it to its proxyStatsMatcher.")
        return self.increase(self.find(*names, side=side, where=where))

    def increase(self, series: list[int]) -> float:
        """How much the window's requests raised these counters, in the window or after it."""
        if self.window.is_whole_run:
            return total(self.recording, series)
        if (known := increments_of(self.recording, series, self.window)) is None:
            return counted_by_clock(self.recording, series, self.counted_in or self.window)
        due, after = known
        moved = moved_into_faults(self.recording, due, after)
        logged = float(np.count_nonzero(self.window.takes(moved, due + after - moved)))
        return logged + sum(map(self.unlogged, series))

    def rise(self, series: list[int]) -> float:
        """For counters that no request raises: how much they rose in the window's own time."""
        return counted_by_clock(self.recording, series, self.window)

    def levels(self, series: list[int]) -> Floats:
        """The sum of these gauges at each of the window's samples."""
        counters = self.recording.counters
        return np.concatenate(
            [counters.levels(series, start.sampled, end.sampled) for start, end in self.window.stretches]
        )

    def require_traffic(self) -> None:
        """A count of 0 on a hop that nothing used would show nothing about the hop."""
        if not self.recording.counters.increase(self.find("responses", *TRIES)):
            hop = (self.scope.service or "any service") + (
                f" from {self.scope.caller}" if self.scope.caller else ""
            )
            raise NoData(f"no request went to {hop} in the whole run. Send requests that reach it.")
        _ = self.results


Measure = Callable[[View], float | Reading]
Need = Literal[
    "slo", "fault", "recovery", "service", "stat", "query", "defence", "own mesh", "stand-in", "schedule"
]


@dataclass(frozen=True)
class Signal:
    name: str
    unit: Unit
    measure: Measure
    narrows: tuple[str, ...]
    needs: tuple[Need, ...]
    # The greatest value that it can have.
    most: float | None

    @property
    def is_counted_from_a_fault(self) -> bool:
        return "fault" in self.needs or "recovery" in self.needs

    @property
    def is_about_users(self) -> bool:
        return self.narrows == USER

    def read(self, view: View) -> Reading:
        measured = self.measure(view)
        return measured if isinstance(measured, Reading) else Reading(measured)


SIGNALS: dict[str, Signal] = {}


def signal(
    unit: Unit = NUMBER,
    *,
    narrows: tuple[str, ...],
    needs: tuple[Need, ...] = (),
    most: float | None = None,
    name: str | None = None,
) -> Callable[[Measure], Measure]:
    """Defines a signal, named after its function."""

    def define(measure: Measure) -> Measure:
        called = name or measure.__name__
        SIGNALS[called] = Signal(called, unit, measure, narrows, needs, most)
        return measure

    return define


USER = ("request",)
HOP = ("service", "caller")
