"""Each check, with what was expected beside what was observed."""

from dataclasses import dataclass

from chaos.judge.check import Check
from chaos.recording.result import CheckResult, Result
from chaos.spec.units import SHARE

# How much of a bound is left over in a near miss, at most.
_NEAR = 0.1


@dataclass(frozen=True)
class CheckRow:
    name: str
    # The signal and what narrows it, for a check that has a name of its own.
    subject: str
    # pass, fail, no_data or unjudged.
    status: str
    expected: str
    observed: str
    interval: str
    is_near_miss: bool
    cause: str


def check_rows(result: Result) -> list[CheckRow]:
    return [_row(each, is_judged=result.is_judged) for each in result.checks]


def _row(outcome: CheckResult, *, is_judged: bool) -> CheckRow:
    check = Check.model_validate(outcome.check)
    # From the sentence that the terminal and JUnit show, so that all have the same digits.
    found = outcome.found.removeprefix(f"{check.subject} ")
    return CheckRow(
        name=outcome.name,
        subject="" if outcome.name == check.subject else check.subject,
        status=outcome.status if is_judged else "unjudged",
        expected=check.expectation,
        observed=found.removeprefix("is ").removeprefix("has "),
        interval=" to ".join(map(SHARE.show, outcome.interval or ())),
        is_near_miss=is_judged and _is_near_miss(outcome, check),
        cause=outcome.cause if is_judged else "",
    )


def _is_near_miss(outcome: CheckResult, check: Check) -> bool:
    least, most, value = outcome.at_least, outcome.at_most, outcome.value
    if outcome.status != "pass" or value is None or least == most:
        return False

    def is_near(bound: float) -> bool:
        # For 99% availability, the room that matters is the 1% that may fail.
        room = min(bound, 1 - bound) if check.definition.unit is SHARE and bound <= 1 else abs(bound)
        return room > 0 and round(abs(value - bound) / room, 9) <= _NEAR

    return any(is_near(bound) for bound in (least, most) if bound is not None)
