"""The runs of a sweep so far, what they show, and the contents of `sweep.json`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from chaos.recording.result import Run, Verdict
from chaos.recording.saved_run import PAGE
from chaos.report.run_report import CheckRow, check_rows
from chaos.report.summary import join_with_and
from chaos.spec.units import SHARE, counted
from chaos.study.sweep.experiment import Axis, SweptExperiment
from chaos.study.sweep.search import Bisection, Bracket, Search, Tried, TriedValue, brackets_of, points_of

SweepOutcome = Literal["flips", "window", "all_pass", "all_fail", "not_monotonic", "inconclusive"]

# A sweep passes if it found values at which the experiment passes. It fails if every value fails.
_VERDICTS: dict[SweepOutcome, Verdict] = {
    "flips": "pass",
    "window": "pass",
    "all_pass": "pass",
    "all_fail": "fail",
    "not_monotonic": "inconclusive",
    "inconclusive": "inconclusive",
}
_LABELS = {"all_pass": "no flip", "all_fail": "no flip", "not_monotonic": "not monotonic"}
_UNCLEAR = (
    "A value with no clear verdict counts as neither a pass nor a fail. Its reports say what to change."
)
_VERBS = {
    "pass": "passes",
    "fail": "fails",
    "unsteady": "both passes and fails",
    "inconclusive": "is inconclusive",
}


@dataclass(frozen=True)
class SweepConclusion:
    """What the verdicts of a sweep show, in numbers and in words."""

    axis: Axis
    search: Search
    points: Sequence[TriedValue]
    # Why the search stopped early. It is empty if the search finished.
    unfinished: str = ""

    @cached_property
    def brackets(self) -> list[Bracket]:
        return brackets_of(self.points)

    @property
    def _is_window(self) -> bool:
        return [each.low.verdict for each in self.brackets] == ["fail", "pass"]

    @property
    def _flips_repeatedly(self) -> bool:
        return len(self.brackets) > 1 and not self._is_window

    def _values(self, verdict: str) -> list[Decimal]:
        return [each.value for each in self.points if each.verdict == verdict]

    @property
    def limit(self) -> tuple[Decimal | None, Decimal | None]:
        """The last pass and the first fail, going from where it passes to where it fails."""
        if self._flips_repeatedly:
            return None, None
        if self.brackets:
            return self.brackets[-1].passing.value, self.brackets[-1].failing.value
        passes, fails = self._values("pass"), self._values("fail")
        # With no flip, higher values are assumed to be harder, unless the inconclusive end suggests the opposite.
        ends = [each.verdict for each in (*self.points[:1], *self.points[-1:])]
        if ends in (["inconclusive", "pass"], ["fail", "inconclusive"]):
            return min(passes, default=None), max(fails, default=None)
        return max(passes, default=None), min(fails, default=None)

    @property
    def is_confirmed(self) -> bool:
        return bool(self.brackets) and all(each.is_confirmed for each in self.brackets)

    @property
    def outcome(self) -> SweepOutcome:
        if self.unfinished or self._why_inconclusive:
            return "inconclusive"
        if not self.brackets:
            return "all_pass" if self._values("pass") else "all_fail"
        return "not_monotonic" if self._flips_repeatedly else "window" if self._is_window else "flips"

    @property
    def verdict(self) -> Verdict:
        return _VERDICTS[self.outcome]

    @property
    def label(self) -> str:
        return _LABELS.get(self.outcome, self.outcome)

    @cached_property
    def _why_inconclusive(self) -> list[str]:
        """The reasons why a finished search still gives no clear answer."""
        shown, search, passes = self.axis.shown, self.search, self._values("pass")
        unclear = [each.value for each in self.points if not each.is_clear]
        if not self.brackets or not isinstance(search, Bisection):
            is_whole = self.points and not unclear
            return [] if is_whole else [_UNCLEAR]
        reasons = [
            f"There is no clear verdict at {shown(value)}, although there are passes on both sides of it."
            for value in unclear
            if passes[0] < value < passes[-1]
        ]
        for bracket in self.brackets:
            low, high = bracket.low.value, bracket.high.value
            if not search.scale.is_narrow(low, high):
                reasons.append(
                    f"The bracket from {shown(low)} to {shown(high)} could not be narrowed, because no value "
                    "inside it had a clear verdict. Lengthen the experiment, or raise --width."
                )
            reasons += [
                f"{shown(end.value)} is not confirmed: its other runs were inconclusive."
                for end in (bracket.low, bracket.high)
                if not end.is_confirmed
            ]
        return reasons

    @property
    def headline(self) -> str:
        """Such as `load.rate passes from 20/s to 100/s and fails from 108/s to 400/s.`"""
        ranges = []
        for verdict, group in groupby(self.points, lambda point: point.verdict):
            first, *rest = (self.axis.shown(each.value) for each in group)
            ranges.append(f"{_VERBS[verdict]} {f'from {first} to {rest[-1]}' if rest else f'at {first}'}")
        if not ranges:
            return f"No run of {self.axis.path} has ended."
        return f"{self.axis.path} {join_with_and(ranges)}."

    @property
    def remarks(self) -> list[str]:
        remarks = [self._describe_bracket(bracket) for bracket in self.brackets]
        if self._is_window:
            remarks.append("The verdict is not monotonic: it passes only between these two brackets.")
        if self._flips_repeatedly:
            remarks.append(
                f"The verdict is not monotonic: it flips {len(self.brackets)} times, so there is no single limit. "
                "If that is random, lengthen the experiment. Otherwise sweep each part of the range separately."
            )
        if self.outcome in ("all_pass", "all_fail"):
            remarks.append(self._describe_no_flip)
        if self._values("unsteady"):
            remarks.append(
                f"The verdict is not repeatable at {', '.join(map(self.axis.shown, self._values('unsteady')))}, "
                "which counts as neither a pass nor a fail."
            )
        return remarks + ([self.unfinished] if self.unfinished else self._why_inconclusive)

    @property
    def _describe_no_flip(self) -> str:
        between = len(self.points) - 2
        inside = f", and at {counted(between, 'value')} tried between them" if between else ""
        return f"The verdict is the same at both ends{inside}. To find a flip, try other values."

    def _describe_bracket(self, bracket: Bracket) -> str:
        low, high = bracket.low.value, bracket.high.value
        text = f"The verdict flips between {self.axis.shown(low)} and {self.axis.shown(high)}"
        if isinstance(self.search, Bisection) and high - low <= self.search.scale.step:
            text += ", with no value between them"
        elif low:
            text += f", {SHARE.show(float(high / low - 1), 2)} apart"
        return (
            f"{text}. {'Both ends are' if bracket.is_confirmed else 'It is not'} confirmed by a second run."
        )


@dataclass(frozen=True)
class SweepRun:
    value: Decimal
    # The value with its unit.
    shown: str
    run: Run

    @cached_property
    def checks(self) -> list[CheckRow]:
        """In the order of `expect`. The list is empty if the run's checks were not judged."""
        return [check for check in check_rows(self.run.result) if check.status != "unjudged"]

    @property
    def link(self) -> str | None:
        """The path of the run's report, relative to the sweep's folder."""
        return f"{quote(self.run.folder.name)}/{PAGE}" if self.run.folder else None

    @property
    def why(self) -> str:
        """The reasons for the verdict, unless a failed check already explains it."""
        has_failed_check = any(check.status == "fail" for check in self.checks)
        return "" if has_failed_check else " ".join(self.run.result.reasons)


@dataclass
class Sweep:
    swept: SweptExperiment
    search: Search
    folder: Path
    # In the order in which they ended.
    runs: list[SweepRun] = field(default_factory=list)
    unfinished: str = "The sweep is still running, or it was killed."

    @property
    def tried(self) -> list[Tried]:
        return [(each.value, each.run.verdict) for each in self.runs]

    @property
    def by_value(self) -> list[SweepRun]:
        return sorted(self.runs, key=lambda each: each.value)

    @property
    def check_names(self) -> list[str]:
        return next(([check.name for check in each.checks] for each in self.by_value if each.checks), [])

    @property
    def conclusion(self) -> SweepConclusion:
        return SweepConclusion(self.swept.axis, self.search, points_of(self.tried), self.unfinished)

    @property
    def not_covered(self) -> list[str]:
        """The gaps in coverage that all the valid runs have in common."""
        coverages = [each.run.result.coverage for each in self.runs if each.run.result.valid]
        lists = [
            [f"{each.where}: {each.text}" for each in (*it.guessed, *it.unexercised, *it.not_modelled)]
            for it in coverages
        ]
        return [text for first in lists[:1] for text in first if all(text in other for other in lists)]

    def as_json(self) -> dict[str, Any]:
        axis, conclusion = self.swept.axis, self.conclusion

        def ends(*values: Decimal | None) -> dict[str, Any]:
            numbers = (None if value is None else axis.in_base_units(value) for value in values)
            return dict(zip(("last_pass", "first_fail"), numbers, strict=True))

        return {
            "format": 1,
            "name": self.swept.name,
            "path": axis.path,
            "unit": axis.unit.name,
            "range" if axis.is_range else "values": [axis.in_base_units(value) for value in axis.values],
            "set": self.swept.settings,
            "outcome": conclusion.outcome,
            "finished": not self.unfinished,
            **ends(*conclusion.limit),
            "confirmed": conclusion.is_confirmed,
            "brackets": [
                ends(each.passing.value, each.failing.value) | {"confirmed": each.is_confirmed}
                for each in conclusion.brackets
            ],
            "summary": " ".join([conclusion.headline, *conclusion.remarks]),
            "not_covered": self.not_covered,
            "runs": [
                {
                    "value": axis.in_base_units(each.value),
                    "verdict": each.run.verdict,
                    "reasons": each.run.result.reasons,
                    "checks": [
                        check.model_dump(include={"signal", "name", "status", "value"})
                        for check in each.run.result.checks
                        if each.run.result.valid
                    ],
                    "folder": each.run.folder and each.run.folder.name,
                }
                for each in self.runs
            ],
        }
