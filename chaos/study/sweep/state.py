"""A sweep as far as it has got, and its `sweep.json`."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from chaos.judge.outcome import Run
from chaos.study.sweep.finding import SweepConclusion
from chaos.study.sweep.points import Tried, points_of
from chaos.study.sweep.search import Search
from chaos.study.sweep.subject import Subject


@dataclass(frozen=True)
class Trial:
    value: Decimal
    run: Run


@dataclass(frozen=True)
class Sweep:
    subject: Subject
    search: Search
    folder: Path
    # In the order in which they ended.
    trials: Sequence[Trial] = ()
    unfinished: str = "The sweep is still going, or was killed."

    @property
    def tried(self) -> list[Tried]:
        return [(each.value, each.run.verdict) for each in self.trials]

    @property
    def finding(self) -> SweepConclusion:
        return SweepConclusion(self.subject.axis, self.search, points_of(self.tried), self.unfinished)

    @property
    def not_covered(self) -> list[str]:
        """What no run's verdict covers, from the runs that were judged."""
        coverages = [each.run.result.coverage for each in self.trials if each.run.result.valid]
        lists = [
            [f"{each.where}: {each.text}" for each in (*it.guessed, *it.unexercised, *it.not_modelled)]
            for it in coverages
        ]
        return [text for first in lists[:1] for text in first if all(text in other for other in lists)]

    def as_json(self) -> dict[str, Any]:
        axis, finding = self.subject.axis, self.finding

        def ends(*values: Decimal | None) -> dict[str, Any]:
            numbers = (None if value is None else axis.in_base_units(value) for value in values)
            return dict(zip(("last_pass", "first_fail"), numbers, strict=True))

        return {
            "format": 1,
            "name": self.subject.name,
            "path": axis.path,
            "unit": axis.unit.name,
            "range" if axis.is_range else "values": [axis.in_base_units(value) for value in axis.values],
            "set": self.subject.settings,
            "outcome": finding.outcome,
            "finished": not self.unfinished,
            **ends(*finding.limit),
            "confirmed": finding.is_confirmed,
            "brackets": [
                ends(each.passing.value, each.failing.value) | {"confirmed": each.is_confirmed}
                for each in finding.brackets
            ],
            "summary": " ".join([finding.headline, *finding.remarks]),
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
                for each in self.trials
            ],
        }
