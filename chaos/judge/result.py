"""The outcome of judging a run. `result.json` is this, and every report is drawn from it."""

from collections.abc import Iterable
from typing import Any, Literal

from pydantic import Field

from chaos.recording.manifest import Finding, Record, Remark

Verdict = Literal["pass", "fail", "inconclusive"]
Status = Literal["pass", "fail", "no_data"]


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    order: list[Verdict] = ["pass", "inconclusive", "fail"]
    return max(verdicts, key=order.index)


class CheckResult(Record):
    signal: str
    name: str
    status: Status
    # Counts, seconds, per second, and shares as 0..1. None for no data, and for never.
    value: int | float | None
    at_least: float | None
    at_most: float | None
    # For a share: how many were counted.
    sample: int | None = None
    # For a share: its 95% confidence interval (Wilson), as 0..1. The check is judged on `value` alone.
    interval: tuple[float, float] | None = None
    # The figures in a sentence.
    summary: str
    # Why it failed or has no data, where the recording shows it.
    cause: str = ""
    # What lint says of the policy that bears on its failure.
    findings: list[Finding] = Field(default_factory=list)
    # As the experiment file has it.
    check: dict[str, Any]


class Evidence(Record):
    """One of the conditions for a valid run."""

    about: Literal["run", "load", "rig", "baseline", "fault", "coverage"]
    holds: bool
    text: str


class Coverage(Record):
    """What the verdict does not cover."""

    guessed: list[Remark] = Field(default_factory=list)
    unexercised: list[Remark] = Field(default_factory=list)
    not_modelled: list[Remark] = Field(default_factory=list)
    not_applied: list[Remark] = Field(default_factory=list)


class ControlResult(Record):
    # `pass` means that the control failed as it has to.
    status: Verdict
    summary: str
    result: "Result"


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
    checks: list[CheckResult]
    validity: list[Evidence]
    coverage: Coverage
    control: ControlResult | None = None
    runtime: str
    seed: int
    duration: float
    started_at: str
    versions: dict[str, str]
