"""The experiment that a sweep varies. Bad input is refused here, before anything runs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Self

from chaos.capabilities import Capabilities
from chaos.plan.folders import experiment_files
from chaos.plan.plan import Plan, amended
from chaos.plan.planner import make_plan
from chaos.plan.requirements import RunEnvironment
from chaos.run.options import Options, Variant
from chaos.spec.errors import InputError, Location
from chaos.spec.override import Override, shown_setting
from chaos.spec.target import Target
from chaos.spec.units import NUMBER, SHARE
from chaos.study.sweep.axis import Axis
from chaos.study.sweep.search import Bisection, LogScale, Search, ValueList

MIN_WIDTH = 0.00001


@dataclass(frozen=True)
class SweptExperiment:
    file: Path
    axis: Axis
    options: Options
    # The plan for the lowest value, from the files as they were when the sweep began.
    plan: Plan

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
        return cls(file, axis, options, first)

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
