"""The result of judging a run or a suite. `result.json` holds a `Result`, and every report is made from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field

from chaos.recording.locustfile import RaisedException
from chaos.recording.manifest import Manifest, Record, RecordedFinding, Remark
from chaos.spec.units import SHARE, counted

Verdict = Literal["pass", "fail", "inconclusive"]
Status = Literal["pass", "fail", "no_data"]


WORST_FIRST: tuple[Verdict, ...] = ("fail", "inconclusive", "pass")


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=WORST_FIRST.index)


class CheckResult(Record):
    signal: str
    name: str
    status: Status
    # A count, seconds, a rate per second, or a share from 0 to 1. None means no data, or a time of "never".
    value: int | float | None
    at_least: float | None
    at_most: float | None
    # For a share: the size of the sample.
    sample: int | None = None
    # For a share: its 95% confidence interval (Wilson), as 0..1. The check is judged on `value` alone.
    interval: tuple[float, float] | None = None
    # A sentence with the value and the bounds.
    summary: str
    # Why it failed or has no data, where the recording shows it.
    cause: str = ""
    # The lint findings that may explain its failure.
    findings: list[RecordedFinding] = Field(default_factory=list)
    # As the experiment file has it.
    check: dict[str, Any]

    @property
    def found(self) -> str:
        """The summary without the bounds."""
        return self.summary.rpartition(", expected")[0]

    @property
    def confidence(self) -> str:
        """The interval in words, if there is one."""
        if not self.interval:
            return ""
        return (
            f"95% confidence: {' to '.join(map(SHARE.show, self.interval))}, from a sample of {self.sample:,}"
        )


# "rig" means meshdrill's own processes, and the machine that they run on.
Topic = Literal["run", "load", "locustfile", "rig", "baseline", "fault", "coverage"]


class Evidence(Record):
    """One of the conditions for a valid run."""

    about: Topic
    holds: bool
    text: str

    @classmethod
    def invalid(cls, about: Topic, text: str) -> Self:
        return cls(about=about, holds=False, text=text)


class Coverage(Record):
    """What the verdict does not cover."""

    guessed: list[Remark] = Field(default_factory=list)
    unexercised: list[Remark] = Field(default_factory=list)
    not_modelled: list[Remark] = Field(default_factory=list)
    not_applied: list[Remark] = Field(default_factory=list)

    @property
    def by_heading(self) -> dict[str, list[Remark]]:
        remarks = {
            "Values that were guessed": self.guessed,
            "Rules that no request exercised": self.unexercised,
            "What is not modelled": self.not_modelled,
            "Not applied": self.not_applied,
        }
        return {heading: each for heading, each in remarks.items() if each}


class ControlResult(Record):
    # `pass` means that the control failed as expected.
    status: Verdict
    summary: str
    result: "Result"


class BaselineChange(Record):
    """One check's signal, in the baseline run and in this one."""

    signal: str
    name: str
    # `fail` is a regression.
    status: Status
    # As a check's `value`.
    before: float | None = None
    after: float | None = None
    summary: str


class BaselineResult(Record):
    """The comparison with an earlier run that `--baseline` asks for."""

    # `skipped` only with --allow-no-baseline.
    status: Verdict | Literal["skipped"]
    summary: str
    run: str | None = None
    tolerance: float
    # In the order of `expect`. Empty if the runs could not be compared.
    changes: list[BaselineChange] = Field(default_factory=list)


class Result(Record):
    format: Literal[1] = 1
    name: str
    hypothesis: str
    verdict: Verdict
    # Why the verdict is not `pass`.
    reasons: list[str]
    valid: bool
    interrupted: bool
    # Which `abort_when` check stopped the run, if one did.
    aborted: str | None = None
    # A locustfile's users wait for each answer, so they send less when the system is slow.
    closed_loop: bool = False
    # The exceptions that a locustfile raised, and a message if it failed the run with `process_exit_code`.
    exceptions: list[RaisedException] = Field(default_factory=list)
    failed_by_locustfile: str | None = None
    checks: list[CheckResult]
    validity: list[Evidence]
    coverage: Coverage
    control: ControlResult | None = None
    baseline: BaselineResult | None = None
    runtime: str
    seed: int
    duration: float
    started_at: str
    versions: dict[str, str]

    @property
    def is_judged(self) -> bool:
        """If this is false, none of the checks may be shown as a pass."""
        return self.valid and not self.aborted

    @property
    def checks_passed(self) -> str:
        """Such as `3 of 4`."""
        return f"{sum(check.status == 'pass' for check in self.checks)} of {len(self.checks)}"

    @property
    def was_short_of_resources(self) -> bool:
        own = any(each.about in ("rig", "load") and not each.holds for each in self.validity)
        return own or bool(self.control and self.control.result.was_short_of_resources)


@dataclass(frozen=True)
class Run:
    result: Result
    # None if nothing was recorded. The result's `reasons` then say why.
    folder: Path | None = None

    @property
    def verdict(self) -> Verdict:
        return self.result.verdict

    def __bool__(self) -> bool:
        """`assert run` must fail unless the run passed."""
        return self.verdict == "pass"


@dataclass(frozen=True)
class Suite:
    # In the order in which they were asked for.
    runs: list[Run]
    index: Path | None = None
    junit: Path | None = None

    @property
    def verdict(self) -> Verdict:
        return worst(run.verdict for run in self.runs)

    def __bool__(self) -> bool:
        return self.verdict == "pass"

    @property
    def worst_first(self) -> list[Run]:
        return sorted(self.runs, key=lambda run: WORST_FIRST.index(run.verdict))

    @property
    def tally(self) -> str:
        """Such as `3 runs: 2 pass, 1 fail.`"""
        verdicts = [run.verdict for run in self.runs]
        counts = ", ".join(f"{verdicts.count(each)} {each}" for each in dict.fromkeys(verdicts))
        return f"{counted(len(verdicts), 'run')}: {counts}."


def unrecorded(manifest: Manifest, why: str, *, interrupted: bool = False) -> Result:
    """The result of a run that ended before it recorded anything."""
    return Result(
        name=manifest.name,
        hypothesis=manifest.hypothesis,
        verdict="inconclusive",
        reasons=[why],
        valid=False,
        interrupted=interrupted,
        checks=[],
        validity=[Evidence.invalid("run", why)],
        coverage=Coverage(),
        runtime=manifest.runtime,
        seed=manifest.seed,
        duration=0,
        started_at="",
        versions={},
    )
