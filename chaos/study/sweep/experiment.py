"""What a sweep varies: the `--vary` option and the experiment. Bad input is refused here, before anything runs."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Self

from chaos.analysis.timeouts import in_whole_units
from chaos.capabilities import Capabilities
from chaos.plan.folders import experiment_files
from chaos.plan.plan import Plan, amended
from chaos.plan.planner import make_plan
from chaos.plan.requirements import RunEnvironment
from chaos.plan.user_code import UserCode
from chaos.policy.read.fields import read_duration
from chaos.run.options import Options, Variant
from chaos.spec.errors import InputError, Location
from chaos.spec.override import Override, shown_setting
from chaos.spec.target import Target
from chaos.spec.units import DURATION, NUMBER, RATE, SHARE, Unit
from chaos.study.sweep.search import Bisection, LogScale, Search, ValueList

MAX_VALUES = 200
MAX_VALUE = 10**15
MIN_WIDTH = 0.00001
# The smallest step comes first. A sweep uses the first step that the key accepts.
_STEPS = {
    DURATION.name: ("0.00001", "0.001", "1"),
    SHARE.name: ("0.000001",),
    RATE.name: ("0.001",),
    NUMBER.name: ("0.0001", "1"),
}
_USAGE = "write PATH=LOW..HIGH or PATH=A,B,C, such as load.rate=50/s..400/s or faults.0.delay=100ms,500ms,2s."


@dataclass(frozen=True)
class Axis:
    # The option as the user typed it.
    text: str
    path: str
    unit: Unit
    # In base units, lowest first. A range has only its two ends here.
    values: Sequence[Decimal]
    is_range: bool

    @classmethod
    def from_option(cls, text: str) -> Self:
        try:
            return cls._read(text)
        except ValueError as error:
            raise InputError(f"--vary {text[:200]}: {error}") from None

    @classmethod
    def _read(cls, text: str) -> Self:
        path, _, given = (part.strip() for part in text.partition("="))
        is_range = ".." in given
        words = given.split("..") if is_range else given.removeprefix("[").removesuffix("]").split(",")
        is_malformed = is_range and (len(words) > 2 or "," in given or "..." in given)
        if is_malformed or len(words) < 2 or not all(path.split(".")) or not all(map(str.strip, words)):
            raise ValueError(_USAGE)
        if len(words) > MAX_VALUES:
            raise ValueError(f"a list can have at most {MAX_VALUES} values.")
        units, values = zip(*(_quantity(word.strip(), _is_in_a_policy(path)) for word in words), strict=True)
        for word, unit in zip(words, units, strict=True):
            if unit is not units[0]:
                raise ValueError(
                    f"{words[0].strip()} is a {units[0].name} and {word.strip()} a {unit.name}. "
                    "Give every value the same kind of unit."
                )
        if len(set(values)) < len(values):
            raise ValueError("the same value is given twice.")
        return cls(text, path, units[0], sorted(values), is_range)

    @property
    def steps(self) -> list[Decimal]:
        return [Decimal(step) for step in _STEPS[self.unit.name]]

    def in_base_units(self, value: Decimal) -> int | float:
        return int(value) if self.unit is NUMBER and value == int(value) else float(value)

    def shown(self, value: Decimal) -> str:
        """The exact value, in a form that `--set` accepts."""
        if self.unit is DURATION and _is_in_a_policy(self.path) and value * 1000 == int(value * 1000):
            return in_whole_units(float(value))
        return self.unit.spell(float(value))

    def written(self, value: Decimal) -> int | float | str:
        """The value as an experiment or a policy file would have it."""
        return self.in_base_units(value) if self.unit is NUMBER else self.shown(value)


def _is_in_a_policy(path: str) -> bool:
    return path.startswith("policies.")


def _quantity(word: str, is_in_a_policy: bool) -> tuple[Unit, Decimal]:
    if re.fullmatch(r"[0-9]*\.?[0-9]+", word):
        if Decimal(word) > MAX_VALUE:
            raise ValueError(f"a number is at most {MAX_VALUE:,}.")
        return NUMBER, Decimal(repr(float(word)))
    readers = [(unit, unit.parse) for unit in (DURATION, SHARE, RATE)]
    for unit, read in readers + [(DURATION, read_duration)] * is_in_a_policy:
        with suppress(ValueError):
            return unit, Decimal(repr(read(word)))
    raise ValueError(
        f'"{word[:80]}" is not a number, duration, share or rate of zero or more: '
        "write it like 4, 250ms, 20% or 100/s."
    )


@dataclass(frozen=True)
class SweptExperiment:
    file: Path
    axis: Axis
    options: Options
    # The plan for the lowest value, from the files as they were when the sweep began.
    plan: Plan
    code: UserCode

    @classmethod
    def checked(cls, experiment: str, axis: Axis, options: Options) -> Self:
        file, *others = experiment_files(experiment, lambda _: None)
        if others:
            raise InputError(f"{experiment}: holds {len(others) + 1} experiments. Name one of them.")
        for text in options.set:
            if ".".join(Override.from_option(text).keys) == axis.path:
                raise InputError(
                    f"--set {shown_setting(text)}: --vary changes that too. Leave one of them out."
                )
        first, *rest = (_planned(file, axis, options, value) for value in axis.values)
        if all(plan.is_same_drill(first) for plan in rest):
            raise InputError(
                f"--vary {axis.text}: this changes nothing, so every run would be the same. Is it a value of "
                "the control, or of the target's `load` or `slo` where the experiment has its own?"
            )
        return cls(file, axis, options, first, first.code.with_directories(first.manifest))

    @property
    def name(self) -> str:
        return self.plan.manifest.name

    @property
    def settings(self) -> list[str]:
        """Each --set option, with secrets masked."""
        return [shown_setting(text) for text in self.options.set]

    def variant(self, value: Decimal) -> Variant:
        name = f"{self.name[:60]} at {self.axis.shown(value)}"
        return Variant(self.file, {self.axis.path: self.axis.written(value), "name": name})

    def search(self, width: str) -> Search:
        share = SHARE.of_option(width, "--width")
        if share < MIN_WIDTH:
            raise InputError(f"--width: must be at least {SHARE.spell(MIN_WIDTH)}.")
        if not self.axis.is_range:
            return ValueList(self.axis.values)
        low, high = self.axis.values
        return Bisection(low, high, LogScale(self._step(), math.log1p(share)))

    def _step(self) -> Decimal:
        """The smallest step that the key accepts. It is found by trying, because only the key's model knows it."""
        axis, (*finer, coarsest) = self.axis, self.axis.steps
        # The bound of a check accepts a fraction even if the signal is a count.
        is_bound = axis.path.endswith((".at_least", ".at_most")) and axis.unit is NUMBER
        if is_bound and all(value == int(value) for value in axis.values):
            return coarsest
        return next((step for step in finer if self._plan_at(axis.values[-1] - step)), coarsest)

    def _plan_at(self, value: Decimal) -> Plan | None:
        try:
            return _planned(self.file, self.axis, self.options, value)
        except InputError:
            return None

    def require_unchanged(self, values: Sequence[Decimal], plans: Sequence[Plan]) -> None:
        """Each round is planned from disk, and runs of different files cannot be compared with each other.

        The round's own values are planned again too, in case a file was edited and has since been restored.
        """
        again = [(self._plan_at(value), plan) for value, plan in zip(values, plans, strict=True)]
        for now, plan in [*again, (self._plan_at(self.axis.values[0]), self.plan)]:
            is_same = now and amended(now, name=plan.manifest.name).is_same_drill(plan)
            if not is_same or plan.code != self.plan.code:
                raise InputError(f"{self.file}, or a file that it names, changed during the sweep.")
        if change := self.code.change():
            raise InputError(change)


def _planned(file: Path, axis: Axis, options: Options, value: Decimal) -> Plan:
    def refuse(_: Target) -> Capabilities:
        raise InputError(
            f"{file}: an attached target cannot be swept: each run would inherit the queues and ejections "
            "of the one before. Try one value at a time with `meshdrill run --set`."
        )

    origin = Location(f"--vary {axis.path}={axis.shown(value)}")
    varied = Override(tuple(axis.path.split(".")), axis.written(value), origin)
    fixed = [Override.from_option(text) for text in options.set]
    setting = RunEnvironment(options.runtime, options.allow_hosts, refuse)
    try:
        return make_plan(file, [*fixed, varied], setting)
    except InputError as error:
        if str(origin) in str(error):
            raise
        # If the experiment is wrong by itself, that is the error to fix first.
        make_plan(file, fixed, setting)
        raise InputError(f"{origin}: {error}") from None
