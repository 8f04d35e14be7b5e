"""The verdict on one recording: pass, fail or inconclusive."""

from chaos.judge.background import only_background_traffic
from chaos.judge.check import Criteria
from chaos.judge.coverage import coverage, gaps
from chaos.judge.evaluate import evaluate
from chaos.judge.locustfile import exit_code_failure, locustfile_evidence
from chaos.judge.validity import not_recovered, validity
from chaos.recording.recording import Recording
from chaos.recording.result import CheckResult, Result, Verdict


def judge(recording: Recording) -> Result:
    manifest = recording.manifest
    criteria = Criteria.model_validate(manifest.criteria)
    checks = [evaluate(check, check.view_of(recording, criteria.slo)) for check in criteria.expect]
    aborted = next(
        (f"Aborted at {event.t:.1f}s: {event.detail}." for event in recording.happened("aborted")), None
    )
    if aborted:
        cause = "The run was aborted, so this value covers only its beginning."
        checks = [
            check.model_copy(update={"status": "no_data", "value": None, "cause": cause}) for check in checks
        ]
    covered, failed_by_locustfile = coverage(recording), exit_code_failure(recording)
    has_failed = bool(aborted or failed_by_locustfile) or any(check.status == "fail" for check in checks)
    evidence = locustfile_evidence(recording, criteria, checks)
    evidence += validity(recording, criteria) + gaps(recording, covered, has_failed=has_failed)
    # These two only prevent a pass. A failed check is still a failure.
    evidence += [] if has_failed else not_recovered(recording) + only_background_traffic(recording)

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
        exceptions=report.exceptions if (report := recording.locustfile_report) else [],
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
