"""Finds the report's contributing factors: what made a run worse, the evidence for it, and what to change."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from chaos.analysis.remedies import (
    limit_retries,
    pool_limits,
    raise_pool_limits,
    set_timeout,
    shortest_safe_timeout,
)
from chaos.analysis.timeouts import RouteSyntax, syntax_of
from chaos.judge.causes import what_failed
from chaos.judge.signals import SIGNALS
from chaos.judge.window import baseline_window, has_baseline
from chaos.recording.result import Result
from chaos.report.metrics import Metrics
from chaos.report.summary import join_with_and
from chaos.report.topology import HopTraffic
from chaos.spec.units import DURATION, NUMBER, SHARE, counted

# With fewer healthy requests than this, their slowest latencies are too uncertain to base a timeout on.
_FEWEST_BASELINE_REQUESTS = 100
# Retries are blamed if there are enough of them, and they multiply the load or hardly ever succeed.
_FEWEST_RETRIES, _HIGH_AMPLIFICATION, _LOW_SUCCESS_RATE = 20, 1.5, 0.1


@dataclass(frozen=True)
class Factor:
    title: str
    evidence: str
    change: str = ""
    where: str = ""


def factors(metrics: Metrics, result: Result, hops: list[HopTraffic]) -> list[Factor]:
    """A run that is not valid has none, because its numbers may come from the test setup and not the system."""
    if not result.valid or not metrics.count("requests"):
        return []
    found = [
        *_failures(metrics, result),
        *_missing_timeout(metrics),
        *_harmful_retries(metrics, hops),
        *_full_pools(metrics, hops),
    ]
    for check in result.checks:
        found += [Factor(f"Lint: {each.rule}", each.message, each.fix, each.where) for each in check.findings]
    return list(dict.fromkeys(found))


def _failures(metrics: Metrics, result: Result) -> Iterator[Factor]:
    if text := what_failed(metrics.view()):
        yield Factor("How requests failed", text)
    # The cause of a check on users' requests is the sentence above, so it is not repeated.
    causes = {
        check.cause: check.name
        for check in reversed(result.checks)
        if check.status == "fail" and check.cause and "service" in SIGNALS[check.signal].filters
    }
    yield from (Factor(f"Why {name} failed", cause) for cause, name in causes.items())


def _rule_for(metrics: Metrics, services: list[str], caller: str | None = None) -> tuple[RouteSyntax, str]:
    """The kind of route that carried requests to these services, and its file and line if it is written."""
    counters, places = metrics.recording.counters, {rule.id: rule.where for rule in metrics.manifest.rules}
    used = (
        counters.series[index].rule
        for service in services
        for index in counters.find("responses", side="caller", service=service, caller=caller)
    )
    rule = next((each for each in used if each and each in places), "")
    return syntax_of(rule), places.get(rule, "")


def _has_another_cause(metrics: Metrics, service: str, slowed: float) -> bool:
    """Whether something did limit the wait for the service, or the time went on backoff between retries."""
    callers = metrics.manifest.target.services.values()
    own_limits = [each.deadline.budget for each in callers if each.deadline] + [
        call.timeout for each in callers for call, _ in each.every_call() if call.service == service
    ]
    only_errors = all(fault.kind == "errors" for fault in metrics.faults)
    return (
        metrics.value("timeouts", service=service) != 0
        or metrics.count("hedges", service=service) > 0
        or any(limit <= slowed for limit in own_limits if limit)
        or (only_errors and any(metrics.count(name, service=service) for name in ("retries", "own_retries")))
    )


def _missing_timeout(metrics: Metrics) -> Iterator[Factor]:
    services = metrics.faulted_services
    if (
        not (services and has_baseline(metrics.manifest))
        or metrics.count("requests", "baseline") < _FEWEST_BASELINE_REQUESTS
    ):
        return
    healthy = replace(metrics.view(), window=baseline_window(metrics.recording))
    p95, p999 = (SIGNALS[name].read(healthy).value for name in ("latency_p95", "latency_p999"))
    timeout = shortest_safe_timeout(p95, p999)
    slowed = metrics.value("latency_p99", "fault") or 0
    if slowed <= max(2 * timeout, metrics.slo.latency or 0) or any(
        _has_another_cause(metrics, service, slowed) for service in services
    ):
        return
    syntax, where = _rule_for(metrics, services)
    remedy = set_timeout(syntax, join_with_and(services), has_rule=bool(where), seconds=timeout)
    yield Factor(
        f"No timeout limited the wait for {join_with_and(services)}",
        f"Users' p99 latency was {DURATION.show(slowed)} during the fault, and no call to {join_with_and(services)} "
        f"timed out. The baseline's {len(healthy.results):,} requests had a p99.9 of {DURATION.show(p999)} "
        f"and a p95 of {DURATION.show(p95)}, end to end.",
        f"{remedy.advice} That is the greater of the p99.9 and twice the p95, rounded up. "
        "Check it against your latency in production first.",
        where,
    )


def _harmful_retries(metrics: Metrics, hops: list[HopTraffic]) -> Iterator[Factor]:
    for hop in hops:
        if (hop.retries or 0) < _FEWEST_RETRIES:
            continue
        scope = {"service": hop.service, "caller": hop.caller}
        # Requests reach a gutter as retries, and a lower `attempts` would not reduce those.
        if metrics.count("gutter_tries", "run", **scope):
            continue
        success = metrics.value("retry_success_rate", "run", **scope)
        times = (
            None
            if metrics.manifest.load.locustfile
            else metrics.value("amplification", metrics.main_phase, **scope)
        )
        is_amplified = times is not None and times >= _HIGH_AMPLIFICATION
        if not is_amplified and (success is None or success > _LOW_SUCCESS_RATE):
            continue
        evidence = f"{hop.caller} made {counted(hop.retries or 0, 'retry', 'retries')} to {hop.service}"
        evidence += "." if success is None else f", and {SHARE.show(success)} of them succeeded."
        if times is not None and is_amplified:
            evidence += f" It sent {NUMBER.show(times)} times as many tries as in a healthy mesh."
        syntax, where = _rule_for(metrics, [hop.service], hop.caller)
        yield Factor(
            f"Retries {'multiplied the load on' if is_amplified else 'did not help with'} {hop.service}",
            evidence,
            limit_retries(syntax).advice,
            where,
        )


def _full_pools(metrics: Metrics, hops: list[HopTraffic]) -> Iterator[Factor]:
    for hop in hops:
        recorded = metrics.manifest.hops_to(hop.service, hop.caller)
        settings = {name: each.settings[name] for each in recorded for name in pool_limits(each.settings)}
        if not hop.overflows or not settings:
            continue
        limits = pool_limits(settings)
        scope = {"service": hop.service, "caller": hop.caller}
        early = metrics.count("overflows", "baseline", **scope) if metrics.main_phase == "fault" else 0
        yield Factor(
            f"The pool for {hop.service} was full",
            f"{counted(hop.overflows, 'call')} from {hop.caller} overflowed "
            f"{join_with_and([f'{name} {value}' for name, value in limits.items()])}"
            + (f", {early:,} of them before any fault." if early else "."),
            f"The limits refuse healthy traffic. {raise_pool_limits(limits).advice}" if early else "",
            next(iter(settings.values())).where or "",
        )
