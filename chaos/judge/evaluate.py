"""`abort_when` and an action's `when`, judged on a recording that is still being written."""

import math
from dataclasses import replace
from functools import partial

from chaos.judge.causes import cause_of_failure, findings_on
from chaos.judge.check import Check, Trigger
from chaos.judge.measurement_errors import doubt_about
from chaos.judge.signals.signal import Reading
from chaos.judge.significance import share_interval
from chaos.judge.view import NoData, View
from chaos.judge.window import Boundary, Window
from chaos.recording.recording import Recording
from chaos.recording.result import CheckResult, Status
from chaos.spec.target import Slo
from chaos.spec.units import DURATION, NUMBER, RATE, SHARE, Unit


def sample_needed(least: float | None, most: float | None) -> int:
    """How many have to be counted before a single one on the wrong side could show a share's bound to hold.

    Bounds of 0% and 100% are exact counts, and need only one.
    """
    margins = [margin for margin in (None if least is None else 1 - least, most) if margin and 0 < margin < 1]
    return max((math.ceil(round(1 / round(margin, 15), 6)) for margin in margins), default=1)


def evaluate(check: Check, view: View) -> CheckResult:
    """On a recording that is finished."""
    result = measure(check, view)
    if result.status != "no_data" and (doubt := doubt_about(check, view, result, partial(measure, check))):
        return result.model_copy(update={"status": "no_data", "value": None, "cause": doubt})
    return result


def measure(check: Check, view: View) -> CheckResult:
    """Takes the figure as it is, which is enough to stop a run or to start an action."""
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
    if not too_high and reading.cut_short and (too_low or most is not None):
        return result(
            "no_data",
            "has no data",
            f"It had {'reached' if unit is NUMBER else 'lasted'} {shown} when the run ended. Lengthen `duration`.",
        )
    finite = None if math.isinf(value) else value
    if too_low or too_high:
        cause = _sentence(reading.vacuous) if reading.vacuous else cause_of_failure(check, view, too_low)
        return result("fail", f"is {shown}", cause, finite, reading)
    if reading.vacuous:
        return result("no_data", "has no data", _sentence(reading.vacuous))
    needed = sample_needed(
        *(
            None if bound is None else bound * reading.scale
            for bound in (least if reading.scale == 1 else None, most)
        )
    )
    if reading.sample is not None and reading.sample < needed:
        cause = (
            f"It is {shown} of {reading.sample:,} {reading.counted}, and the bound needs {needed:,}. "
            "Raise the rate or lengthen the window."
        )
        return result("no_data", "has too little data", cause, counted=reading)
    return result("pass", f"is {shown}", "", finite, reading)


def show_apart(unit: Unit, value: float, *bounds: float | None) -> str:
    """With as many digits as it takes to tell the value from a bound that it is not equal to."""
    others = [bound for bound in bounds if bound is not None and bound != value]
    digits = next(
        (n for n in range(3, 12) if all(unit.show(value, n) != unit.show(bound, n) for bound in others)), 12
    )
    return unit.show(value, digits)


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def as_seen_live(recording: Recording, now: float) -> Recording:
    # Live, a request counts when it ends: one that times out was due long before it can be seen.
    results = recording.results.copy()
    results["due"] += results["latency"]
    return replace(
        recording, results=results, manifest=recording.manifest.model_copy(update={"duration": now})
    )


def first_triggered(
    recording: Recording, tripwires: list[Trigger], slo: Slo | None, now: float
) -> str | None:
    """The first that holds, in words."""
    so_far = as_seen_live(recording, now)
    for tripwire in tripwires:
        # Over a part of its window, a count or a rate would be too low for no reason.
        needs_all = tripwire.at_most is not None and tripwire.definition.unit in (NUMBER, RATE)
        if now > ((tripwire.over or 0) if needs_all else 0):
            start = max(0, now - (tripwire.over or now))
            result = measure(
                tripwire, View(so_far, Window(Boundary(start, start), Boundary(now, now)), tripwire, slo)
            )
            if result.status == "pass":
                over = f" over the last {DURATION.spell(tripwire.over)}" if tripwire.over else ""
                return f"{result.found}{over}, and the limit is {tripwire.expectation}"
    return None
