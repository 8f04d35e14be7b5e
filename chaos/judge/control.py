"""Judges a control: it has to fail, and to fail because its defence is missing and not for another reason."""

from collections import Counter
from collections.abc import Iterator

from chaos.judge.causes import FLAG_MEANINGS
from chaos.judge.check import Check, Criteria
from chaos.judge.evaluate import evaluate
from chaos.judge.significance import differs
from chaos.judge.validity import health, not_recovered
from chaos.judge.verdict import judge
from chaos.judge.view import View
from chaos.judge.window import Window, baseline_window, has_baseline, window
from chaos.recording.manifest import Manifest
from chaos.recording.recording import Recording
from chaos.recording.result import ControlResult, Evidence, Result, Verdict, worst
from chaos.recording.saved_run import SavedRun
from chaos.recording.series import Series


def needs_a_run_without_faults(control: Manifest, result: Result) -> bool:
    """With a fault from 0s, only a second run can show that a failed control is healthy without the fault."""
    return result.verdict == "fail" and bool(control.faults) and not has_baseline(control)


def judge_saved_control(run: SavedRun, control: Recording, result: Result | None = None) -> Result:
    """`control` is the recording of this run's control, and `result` its own verdict if that is known already."""
    healthy = run.control.without_faults
    without_faults = healthy.recording() if healthy.exists else None
    return judge_control(control, result or judge(control), run.recording(), without_faults)


def judge_control(
    control: Recording, result: Result, defended: Recording, without_faults: Recording | None
) -> Result:
    """`result` is the control's own verdict. A failure for another reason becomes inconclusive."""
    if result.verdict != "fail":
        return result
    problems = list(_broken_routes(control, defended))
    # The control's failure lets the experiment pass, so the control too must leave an attached system working.
    problems += [] if result.aborted else [each.text for each in not_recovered(control)]
    if has_baseline(control.manifest):
        problems += _failed_anyway(control, result, control, baseline_window(control))
    elif needs_a_run_without_faults(control.manifest, result):
        problems += _unhealthy(control, result, without_faults)
    if not problems:
        return result
    return result.model_copy(
        update={
            "verdict": "inconclusive",
            "valid": False,
            "reasons": problems,
            "validity": result.validity + [Evidence.invalid("baseline", each) for each in problems],
            "interrupted": bool(without_faults and without_faults.happened("interrupted")),
        }
    )


def _refused_by_routes(recording: Recording) -> Counter[tuple[str | None, str | None, str]]:
    """Counts the calls that reached no pod because of how they were routed, by caller, service and cause."""
    without_pods = {(hop.caller, hop.cluster) for hop in recording.manifest.hops if not hop.pods}

    def cause(series: Series) -> str:
        if "UH" in series.flags and (series.caller, series.cluster) in without_pods:
            return "UH, a subset with no pod"
        if not series.flags and not series.tries:
            return "the route responded directly"
        return next(
            (f"{flag}, {FLAG_MEANINGS[flag]}" for flag in ("NR", "NC", "FI") if flag in series.flags), ""
        )

    counters, refused = recording.counters, Counter[tuple[str | None, str | None, str]]()
    for index in counters.find("responses", side="caller", where=lambda series: (series.status or 0) >= 400):
        if why := cause(series := counters.series[index]):
            refused[series.caller, series.service, why] += round(counters.increase([index]))
    return +refused


def _broken_routes(control: Recording, defended: Recording) -> Iterator[str]:
    expected = _refused_by_routes(defended)
    for (caller, service, why), count in _refused_by_routes(control).items():
        if (caller, service, why) not in expected:
            yield (
                f"A route is broken only in the control: {count:,} calls from {caller}"
                f"{f' to {service}' if service else ''} reached no pod ({why}). "
                "Fix the control's policies, so that only the defence is missing."
            )


def _unhealthy(control: Recording, result: Result, without_faults: Recording | None) -> Iterator[str]:
    if without_faults is None:
        yield (
            "A fault starts at 0s, and there is no run without the fault to show that the control is healthy. "
            "Run the experiment again with --control."
        )
        return
    if (own := judge(without_faults)).verdict != "pass":
        yield f"The control's run with no fault did not pass. {' '.join(own.reasons)}"
        return
    whole = window(without_faults, "run")
    slo = Criteria.model_validate(control.manifest.criteria).slo
    is_healthy, text = health(without_faults, whole, slo, "with no fault")
    if is_healthy:
        yield from _failed_anyway(control, result, without_faults, whole)
    else:
        yield f"The control fails without the fault too: {text}"


def _failed_anyway(control: Recording, result: Result, healthy: Recording, span: Window) -> Iterator[str]:
    """Describes each check that has to fail in the control, but fails just as badly without the fault."""
    criteria = Criteria.model_validate(control.manifest.criteria)

    def without_the_fault(check: Check) -> str:
        signal = check.definition
        if not signal.is_about_users or signal.is_counted_from_a_fault:
            return ""
        before = View(healthy, span, check, criteria.slo)
        during = check.view_of(control, criteria.slo)
        if (calm := evaluate(check, before)).status != "fail":
            return ""
        old, new, (least, _) = signal.read(before).value, signal.read(during).value, check.bounds
        # A shorter window has fewer requests, however healthy it is.
        if signal.name == "requests" and least and new < least <= old * during.seconds / before.seconds:
            return ""
        is_worse = new < old if least is not None and new < least else new > old
        return "" if is_worse and differs(signal, before, during) else calm.found

    failed = [
        each for each, found in zip(criteria.expect, result.checks, strict=True) if found.status == "fail"
    ]
    groups = [
        [each for each in failed if name in (each.signal, each.title)] for name in control.manifest.must_fail
    ]
    for group in groups or [failed]:
        if group and all(values := [without_the_fault(check) for check in group]):
            yield (
                f"The control fails without the fault too: with no fault, {values[0]}. "
                "Remove only the defence, so that the control is healthy until the fault."
            )


def with_control(result: Result, control: Result, must_fail: list[str]) -> Result:
    """An experiment passes only if its control shows that it fails without the defence."""
    status, summary = _control_status(control, must_fail)
    is_complete = result.valid and not control.interrupted
    return result.model_copy(
        update={
            "control": ControlResult(status=status, summary=summary, result=control),
            "verdict": worst([result.verdict, status]) if is_complete else "inconclusive",
            "reasons": result.reasons + ([] if status == "pass" else [summary]),
            "interrupted": result.interrupted or control.interrupted,
        }
    )


def _control_status(control: Result, must_fail: list[str]) -> tuple[Verdict, str]:
    if not control.valid:
        return "inconclusive", f"The control was not valid. {' '.join(control.reasons)}"
    if control.aborted and must_fail:
        return "inconclusive", (
            f"The control was aborted before {', '.join(must_fail)} could be judged. "
            "Give it `set: {abort_when: []}`, or leave `must_fail` out."
        )
    if control.aborted:
        return "pass", f"The control failed as expected. {control.aborted}"
    if control.failed_by_locustfile and not must_fail:
        return "pass", f"The control failed as expected. {control.failed_by_locustfile}"
    groups = {
        name: [check for check in control.checks if name in (check.signal, check.name)] for name in must_fail
    }
    statuses = {
        name: {check.status for check in checks}
        for name, checks in (groups or {"every check": control.checks}).items()
    }
    if passed := [name for name, seen in statuses.items() if seen == {"pass"}]:
        return "fail", (
            f"The control did not fail: {', '.join(passed)} passed without the defence too, so the experiment "
            "does not show that the defence works. Make the fault harder or the check tighter."
        )
    if missing := [name for name, seen in statuses.items() if "fail" not in seen]:
        what = ", ".join(missing) if must_fail else "no check failed, and one"
        advice = "Use a check that can fail without the defence."
        return "inconclusive", f"The control proves nothing: {what} had no data. {advice}"
    failed = dict.fromkeys(check.name for check in control.checks if check.status == "fail")
    return "pass", f"The control failed as expected, on these checks: {'; '.join(failed)}."
