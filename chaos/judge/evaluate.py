"""Evaluates one check, on a finished recording or, for a trigger, on one that is still being written."""

import math
from dataclasses import replace
from functools import partial

from chaos.judge.causes import cause_of_failure, findings_on
from chaos.judge.check import Check, Trigger
from chaos.judge.measurement_errors import why_unreliable
from chaos.judge.signals.signal import Reading
from chaos.judge.significance import share_interval
from chaos.judge.view import NoData, View
from chaos.judge.window import Boundary, Window
from chaos.recording.recording import Recording
from chaos.recording.result import CheckResult, Status
from chaos.spec.target import Slo
from chaos.spec.units import DURATION, NUMBER, RATE, SHARE, Unit


def sample_needed(least: float | None, most: float | None) -> int:
    """The smallest sample that can prove a bound on a share. For 99.9%, it is 1,000.

    Bounds of 0% and 100% are exact, so they need a sample of only one.
    """
    margins = [margin for margin in (None if least is None else 1 - least, most) if margin and 0 < margin < 1]
    return max((math.ceil(round(1 / round(margin, 15), 6)) for margin in margins), default=1)


def evaluate(check: Check, view: View) -> CheckResult:
    """Measures the check on a finished recording. A value that cannot be trusted becomes no data."""
    result = measure(check, view)
    if result.status != "no_data" and (why := why_unreliable(check, view, result, partial(measure, check))):
        return result.model_copy(update={"status": "no_data", "value": None, "cause": why})
    return result


def measure(check: Check, view: View) -> CheckResult:
    """Compares the value with the bounds and trusts it. That is enough to abort a run or to start an action."""
    least, most = check.bounds
    unit = check.definition.unit

    def result(
        status: Status, found: str, cause: str, value: float | None = None, counted: Reading | None = None
    ) -> CheckResult:
        sample = counted.sample if counted else None
        return CheckResult(
            signal=check.signal,
            name=check.title,
            status=status,
            value=int(value) if unit is NUMBER and value is not None and value.is_integer() else value,
            at_least=least,
            at_most=most,
            sample=sample,
            interval=share_interval(counted.value, sample) if counted and sample and unit is SHARE else None,
            summary=f"{check.subject} {found}, expected {check.expectation}",
            cause=cause,
            findings=[] if status == "pass" else findings_on(check, view.recording.manifest),
            check=check.as_written(),
        )

    try:
        reading = check.definition.read(view)
    except NoData as missing:
        return result("no_data", "has no data", _sentence(str(missing)))
    value = reading.rounded
    too_low, too_high = least is not None and value < least, most is not None and value > most
    shown = show_apart(unit, value, least, most)
    if not too_high and reading.is_lower_bound and (too_low or most is not None):
        reached = f"{'reached' if unit is NUMBER else 'lasted'} {shown}"
        return result("no_data", "has no data", f"It had {reached} when the run ended. Lengthen `duration`.")
    finite = None if math.isinf(value) else value
    if too_low or too_high:
        cause = (
            _sentence(reading.why_untested)
            if reading.why_untested
            else cause_of_failure(check, view, too_low)
        )
        return result("fail", f"is {shown}", cause, finite, reading)
    if reading.why_untested:
        return result("no_data", "has no data", _sentence(reading.why_untested))
    # A low burn rate is a high share of good requests, so only the upper bound of a scaled share needs a sample.
    needed = sample_needed(least if reading.scale == 1 else None, most and most * reading.scale)
    if reading.sample is not None and reading.sample < needed:
        cause = (
            f"It is {shown} of {reading.sample:,} {reading.counted}, but it takes {needed:,} to prove the bound. "
            "Raise the rate or lengthen the window."
        )
        return result("no_data", "has too little data", cause, counted=reading)
    return result("pass", f"is {shown}", "", finite, reading)


def show_apart(unit: Unit, value: float, *bounds: float | None) -> str:
    """Shows the value with enough digits that it does not look equal to a bound that it differs from."""
    others = [bound for bound in bounds if bound is not None and bound != value]
    digits = next(
        (n for n in range(3, 12) if all(unit.show(value, n) != unit.show(bound, n) for bound in others)), 12
    )
    return unit.show(value, digits)


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def as_seen_live(recording: Recording, now: float) -> Recording:
    """Counts each request at its end. One that times out was due long before its result can be seen."""
    results = recording.results.copy()
    results["due"] += results["latency"]
    return replace(recording, results=results).with_manifest(duration=now)


def first_triggered(recording: Recording, triggers: list[Trigger], slo: Slo | None, now: float) -> str | None:
    """Describes the first of these `abort_when` or `when` conditions that is true now."""
    so_far = as_seen_live(recording, now)
    for trigger in triggers:
        # Until its whole window has passed, a count or a rate is misleadingly low.
        needs_all = trigger.at_most is not None and trigger.definition.unit in (NUMBER, RATE)
        if now > ((trigger.over or 0) if needs_all else 0):
            start = max(0, now - (trigger.over or now))
            result = measure(
                trigger, View(so_far, Window(Boundary(start, start), Boundary(now, now)), trigger, slo)
            )
            if result.status == "pass":
                over = f" over the last {DURATION.spell(trigger.over)}" if trigger.over else ""
                return f"{result.found}{over}, and the limit is {trigger.expectation}"
    return None
