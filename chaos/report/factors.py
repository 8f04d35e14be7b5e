"""Contributing factors and suggested changes, only where the recording supports them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from chaos.judge.causes import what_failed
from chaos.judge.check import has_baseline
from chaos.judge.signals import SIGNALS
from chaos.judge.validity import baseline_window
from chaos.recording.result import Result
from chaos.report.metrics import Metrics, faulted_services, played_faults
from chaos.report.summary import listed
from chaos.report.topology import HopTraffic
from chaos.spec.units import DURATION, NUMBER, SHARE, counted

# Fewer healthy requests than this say too little about their tail to base a timeout on.
_BASELINE_MIN = 100
_AMPLIFIED = 1.5
_RETRIES_MIN, _FUTILE = 20, 0.1


@dataclass(frozen=True)
class Factor:
    title: str
    evidence: str
    change: str = ""
    where: str = ""


def factors(figures: Metrics, result: Result, hops: list[HopTraffic]) -> list[Factor]:
    """None for a run that is not valid: its figures may be the rig's."""
    if not result.valid or not figures.count("requests"):
        return []
    found = [
        *_failures(figures, result),
        *_slowness(figures),
        *_retries(figures, hops),
        *_pools(figures, hops),
    ]
    for check in result.checks:
        found += [Factor(f"Lint: {each.rule}", each.message, each.fix, each.where) for each in check.findings]
    return list(dict.fromkeys(found))


def _failures(figures: Metrics, result: Result) -> Iterator[Factor]:
    if text := what_failed(figures.view()):
        yield Factor("How requests failed", text)
    # A check on users has the sentence above as its cause.
    causes = {
        check.cause: check.name
        for check in reversed(result.checks)
        if check.status == "fail" and check.cause and "service" in SIGNALS[check.signal].filters
    }
    yield from (Factor(f"Why {name} failed", cause) for cause, name in causes.items())


def _rule_for(figures: Metrics, services: list[str], caller: str | None = None) -> str:
    """Where the route that carried requests to these services is written."""
    counters, places = figures.recording.counters, {rule.id: rule.where for rule in figures.manifest.rules}
    routes = (
        counters.series[index].rule
        for service in services
        for index in counters.find("responses", side="caller", service=service, caller=caller)
    )
    return next((places[rule] for rule in routes if rule in places), "")


def tightest_timeout(p95: float, p999: float) -> float:
    """For answers that take so long when all is well."""
    return math.ceil(round(max(p999, 2 * p95) * 100, 6)) / 100


def _has_another_cause(figures: Metrics, service: str, slowed: float) -> bool:
    """Whether the wait for it was cut short after all, or was spent between retries of instant errors."""
    callers = figures.manifest.target.services.values()
    own_limits = [each.deadline.budget for each in callers if each.deadline] + [
        call.timeout for each in callers for call, _ in each.every_call() if call.service == service
    ]
    only_errors = all(fault.kind == "errors" for fault in played_faults(figures.recording))
    return (
        figures.value("timeouts", service=service) != 0
        or figures.count("hedges", service=service) > 0
        or any(limit <= slowed for limit in own_limits if limit)
        or (only_errors and any(figures.count(name, service=service) for name in ("retries", "own_retries")))
    )


def _slowness(figures: Metrics) -> Iterator[Factor]:
    services = faulted_services(figures.recording)
    if (
        not (services and has_baseline(figures.manifest))
        or figures.count("requests", "baseline") < _BASELINE_MIN
    ):
        return
    healthy = replace(figures.view(), window=baseline_window(figures.recording))
    p95, p999 = (SIGNALS[name].read(healthy).value for name in ("latency_p95", "latency_p999"))
    timeout = tightest_timeout(p95, p999)
    slowed = figures.value("latency_p99", "fault") or 0
    if slowed <= max(2 * timeout, figures.slo.latency or 0) or any(
        _has_another_cause(figures, service, slowed) for service in services
    ):
        return
    where = _rule_for(figures, services)
    yield Factor(
        f"No timeout cut the wait for {listed(services)}",
        f"Users' p99 latency was {DURATION.show(slowed)} during the fault, and no call to {listed(services)} "
        f"timed out. The baseline's {len(healthy.results):,} requests had a p99.9 of {DURATION.show(p999)} "
        f"and a p95 of {DURATION.show(p95)}, end to end.",
        f"Try a timeout of {DURATION.spell(timeout)} {'on this route' if where else 'in a VirtualService'}: "
        "the greater of that p99.9 and twice that p95, rounded up. Check it against production's latency first.",
        where,
    )


def _retries(figures: Metrics, hops: list[HopTraffic]) -> Iterator[Factor]:
    for hop in hops:
        if (hop.retries or 0) < _RETRIES_MIN:
            continue
        scope = {"service": hop.service, "caller": hop.caller}
        # A gutter works by retries, and no `attempts` would lower them.
        if figures.count("gutter_tries", "run", **scope):
            continue
        success = figures.value("retry_success_rate", "run", **scope)
        times = (
            None
            if figures.manifest.load.locustfile
            else figures.value("amplification", figures.main_phase, **scope)
        )
        is_amplified = times is not None and times >= _AMPLIFIED
        if not is_amplified and (success is None or success > _FUTILE):
            continue
        evidence = f"{hop.caller} made {counted(hop.retries or 0, 'retry', 'retries')} to {hop.service}"
        evidence += "." if success is None else f", and {SHARE.show(success)} of them succeeded."
        if times is not None and is_amplified:
            evidence += f" It sent {NUMBER.show(times)} times the tries of a healthy mesh."
        yield Factor(
            f"Retries {'multiplied the load on' if is_amplified else 'did not help with'} {hop.service}",
            evidence,
            "Lower retries.attempts, or cap retries with maxRetries or a retry budget.",
            _rule_for(figures, [hop.service], hop.caller),
        )


def _pools(figures: Metrics, hops: list[HopTraffic]) -> Iterator[Factor]:
    for hop in hops:
        limits = {
            name: setting
            for each in figures.manifest.hops_to(hop.service, hop.caller)
            for name, setting in each.settings.items()
            if name in ("maxConnections", "http1MaxPendingRequests", "http2MaxRequests")
            and not setting.is_default
        }
        if not hop.overflows or not limits:
            continue
        scope = {"service": hop.service, "caller": hop.caller}
        early = figures.count("overflows", "baseline", **scope) if figures.main_phase == "fault" else 0
        yield Factor(
            f"The pool for {hop.service} was full",
            f"{counted(hop.overflows, 'call')} from {hop.caller} overflowed "
            f"{listed([f'{name} {setting.value}' for name, setting in limits.items()])}"
            + (f", {early:,} of them before any fault." if early else "."),
            "Raise the limits: they refuse healthy traffic." if early else "",
            next(iter(limits.values())).where or "",
        )
