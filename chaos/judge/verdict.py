"""The verdict on a recording, and on an experiment together with its control."""

from chaos.judge.background import only_background_traffic
from chaos.judge.check import Criteria
from chaos.judge.coverage import coverage, gaps
from chaos.judge.evaluate import evaluate
from chaos.judge.locustfile import exit_code_failure, locustfile_evidence, report_of
from chaos.judge.validity import still_broken, validity
from chaos.judge.view import View
from chaos.judge.window import window
from chaos.recording.recording import Recording
from chaos.recording.result import CheckResult, ControlResult, Result, Verdict, worst


def judge(recording: Recording) -> Result:
    manifest = recording.manifest
    criteria = Criteria.model_validate(manifest.criteria)
    checks = [
        evaluate(check, View(recording, window(recording, check.during), check, criteria.slo))
        for check in criteria.expect
    ]
    aborted = next(
        (f"Aborted at {event.t:.1f}s: {event.detail}." for event in recording.happened("aborted")), None
    )
    if aborted:
        unfinished = {
            "status": "no_data",
            "value": None,
            "cause": "The run was aborted, so this is only how it began.",
        }
        checks = [check.model_copy(update=unfinished) for check in checks]
    covered, failed_by_locustfile = coverage(recording), exit_code_failure(recording)
    has_failed = bool(aborted or failed_by_locustfile) or any(check.status == "fail" for check in checks)
    evidence = locustfile_evidence(recording, criteria, checks)
    evidence += validity(recording, criteria) + gaps(recording, covered, has_failed=has_failed)
    # These two keep a run from passing. A check that failed stands without them.
    evidence += [] if has_failed else still_broken(recording) + only_background_traffic(recording)

    invalid = [each.text for each in evidence if not each.holds]
    failed, missing = (
        [_reason(check) for check in checks if check.status == status] for status in ("fail", "no_data")
    )
    failed += filter(None, (aborted, failed_by_locustfile))
    verdict: Verdict = (
        "inconclusive" if invalid else "fail" if failed else "inconclusive" if missing else "pass"
    )
    if invalid:
        # A program that reads only a check's status must not find a pass here.
        checks = [
            each.model_copy(update={"status": "no_data"}) if each.status == "pass" else each
            for each in checks
        ]
    return Result(
        name=manifest.name,
        hypothesis=manifest.hypothesis,
        verdict=verdict,
        reasons=invalid or failed or missing,
        valid=not invalid,
        interrupted=bool(recording.happened("interrupted")),
        aborted=aborted,
        closed_loop=bool(manifest.load.locustfile),
        exceptions=report.exceptions if (report := report_of(recording)) else [],
        failed_by_locustfile=failed_by_locustfile,
        runtime=manifest.runtime,
        checks=checks,
        validity=evidence,
        coverage=covered,
        seed=manifest.seed,
        duration=manifest.duration,
        started_at=manifest.started_at,
        versions=manifest.versions,
    )


def _reason(check: CheckResult) -> str:
    return f"{check.summary}. {check.cause}".strip()


def with_control(result: Result, control: Result, must_fail: list[str]) -> Result:
    """An experiment passes only if it is shown to fail without its defence."""
    status, summary = _judge_control(control, must_fail)
    return result.model_copy(
        update={
            "control": ControlResult(status=status, summary=summary, result=control),
            "verdict": "inconclusive"
            if control.interrupted or not result.valid
            else worst([result.verdict, status]),
            "reasons": result.reasons + ([] if status == "pass" else [summary]),
            "interrupted": result.interrupted or control.interrupted,
        }
    )


def _judge_control(control: Result, must_fail: list[str]) -> tuple[Verdict, str]:
    if not control.valid:
        return "inconclusive", f"The control was not valid. {' '.join(control.reasons)}"
    if control.aborted and must_fail:
        return "inconclusive", (
            f"The control was aborted before {', '.join(must_fail)} could be judged. "
            "Give it `set: {abort_when: []}`, or leave `must_fail` out."
        )
    if control.aborted:
        return "pass", f"The control failed, as it must. {control.aborted}"
    if control.failed_by_locustfile and not must_fail:
        return "pass", f"The control failed, as it must. {control.failed_by_locustfile}"
    groups = {
        name: [check for check in control.checks if name in (check.signal, check.name)] for name in must_fail
    }
    statuses = {
        name: {check.status for check in checks}
        for name, checks in (groups or {"every check": control.checks}).items()
    }
    if held := [name for name, seen in statuses.items() if seen == {"pass"}]:
        return "fail", (
            f"The control did not fail: {', '.join(held)} held without the defence too, so the experiment "
            "does not show that the defence works. Make the fault harder or the check tighter."
        )
    if missing := [name for name, seen in statuses.items() if "fail" not in seen]:
        what = ", ".join(missing) if must_fail else "no check failed, and one"
        return (
            "inconclusive",
            f"The control shows nothing: {what} had no data. Use a check that can fail without the defence.",
        )
    failed = dict.fromkeys(check.name for check in control.checks if check.status == "fail")
    return "pass", f"The control failed, as it must. These did not hold: {'; '.join(failed)}."
