"""Turns the run of one cell into its result: what the fault cost, and what kind of weakness it shows."""

from collections.abc import Iterator
from pathlib import Path

from chaos.judge.window import Phase
from chaos.recording.manifest import RecordedFinding
from chaos.recording.result import Result, Run
from chaos.recording.saved_run import SavedRun
from chaos.recording.series import TRIES
from chaos.report.impact import Impact
from chaos.report.metrics import Metrics
from chaos.report.summary import join_with_and
from chaos.spec.units import NUMBER
from chaos.study.explore.cells import ZONE_OUTAGE, Cell
from chaos.study.explore.experiments import MOST_AMPLIFICATION, RECOVERS, CellExperiment
from chaos.study.explore.results import Callout, CellResult, CellStatus

_EJECTION_RULES = ("ejects-none", "deprecated-field")
_TIMEOUT_RULES = (
    "no-timeout",
    "per-try-timeout-not-retried",
    "retries-exceed-timeout",
    "caller-gives-up-first",
)
# For each fault, the lint rules that can explain why its cell failed.
_LINT_RULES = {
    "bad-pod": _EJECTION_RULES,
    "crash": _EJECTION_RULES,
    "slow-pod": (*_TIMEOUT_RULES, *_EJECTION_RULES),
    "hang": (*_TIMEOUT_RULES, *_EJECTION_RULES),
    "error-burst": ("retry-amplification", "ejects-all"),
    ZONE_OUTAGE: ("failover-without-ejection", "distribute-without-failover", *_EJECTION_RULES),
}


def without_run(cell: Cell, status: CellStatus, why: str) -> CellResult:
    return CellResult(name=cell.name, fault=cell.fault, on=cell.on, status=status, reasons=[why])


def report_path(run: Run, folder: Path) -> str | None:
    return str(SavedRun(run.folder).page.relative_to(folder)) if run.folder else None


def diagnose(cell: Cell, built: CellExperiment, run: Run, folder: Path) -> CellResult:
    result = run.result
    outcome = without_run(cell, run.verdict, "").model_copy(
        update={
            "hypothesis": result.hypothesis,
            "reasons": result.reasons,
            "report": report_path(run, folder),
        }
    )
    if not run.folder or run.verdict == "inconclusive":
        return outcome
    metrics = Metrics(SavedRun(run.folder).recording())
    services = metrics.manifest.target.services
    found = {
        "requests": metrics.count("requests"),
        "bad_requests": len(Impact(metrics).bad),
        "error_budget_spent": metrics.value("error_budget_spent") or 0,
    }
    if run.verdict == "pass" and (stacked := _stacked_retries(cell, metrics)):
        return outcome.model_copy(update=found | {"status": "inconclusive", "reasons": [stacked]})
    if run.verdict == "pass":
        return outcome.model_copy(update=found)
    causes = {
        "callouts": list(_callouts(cell, built, result, metrics)),
        "lint": _lint(cell, metrics.manifest.findings),
        "overflowed": [name for name in services if metrics.count("overflows", service=name)],
    }
    return outcome.model_copy(update=found | causes)


def _stacked_retries(cell: Cell, metrics: Metrics) -> str | None:
    """With a locustfile, the burst's check sees only the last hop's retries, so it could pass wrongly."""
    if cell.fault != "error-burst" or not metrics.manifest.load.locustfile:
        return None

    def tries_a_request(during: Phase) -> float:
        return metrics.view(during, service=cell.on).count(*TRIES) / (metrics.count("requests", during) or 1)

    healthy = tries_a_request("baseline")
    if not healthy or (times := tries_a_request("fault") / healthy) <= MOST_AMPLIFICATION:
        return None
    return (
        f"For each user request, {cell.on} got {NUMBER.show(times)} times as many tries as before the burst. "
        "No check can judge that with a locustfile. Explore with a `rate` and `requests` instead."
    )


def _lint(cell: Cell, findings: list[RecordedFinding]) -> list[RecordedFinding]:
    return [
        each
        for each in findings
        if each.rule in _LINT_RULES.get(cell.fault, ())
        and (cell.fault == ZONE_OUTAGE or cell.on in each.services)
    ]


def _callouts(cell: Cell, built: CellExperiment, result: Result, metrics: Metrics) -> Iterator[Callout]:
    failed = [check for check in result.checks if check.status == "fail"]
    if built.lost and any(check.signal == "burn_rate" for check in failed):
        lost = join_with_and(list(built.lost))
        text = f"Requests need {lost}, and they can reach only one of its pods."
        if cell.fault == ZONE_OUTAGE:
            text = f"Requests need {lost}, and they can reach no pod outside {cell.on}."
        yield Callout(kind="single point of failure", text=text)
    if amplified := _amplified(cell, result, metrics):
        yield Callout(kind="retry amplifier", text=amplified)
    for check in failed:
        if check.name == RECOVERS:
            text = "The SLO still did not hold when the load was back to normal."
            if check.signal == "time_to_recover":
                took = f"The SLO held again only {metrics.shown('time_to_recover')} after the fault ended."
                text = Impact(metrics).stayed_down or took
            yield Callout(kind="outlasts its cause", text=text)


def _amplified(cell: Cell, result: Result, metrics: Metrics) -> str | None:
    for check in result.checks:
        if check.status == "fail" and check.signal == "retry_ratio":
            share = metrics.shown("retry_ratio", "fault", service=cell.on)
            return f"{share} of the tries that {cell.on} got were retries."
    # The user's own code may make more calls than the target declares. Only the burst's check allows for that.
    services = metrics.manifest.target.services
    if metrics.manifest.load.locustfile or any(each.is_own for each in services.values()):
        is_over = any(check.signal == "amplification" and check.status == "fail" for check in result.checks)
        services = {cell.on: services[cell.on]} if is_over else {}
    times = {name: metrics.value("amplification", metrics.main_phase, service=name) or 0 for name in services}
    if (most := max(times, key=times.__getitem__, default=None)) and times[most] > MOST_AMPLIFICATION:
        return f"{most} got {NUMBER.show(times[most])} times as many tries as in a healthy mesh."
    return None
