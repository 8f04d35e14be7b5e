"""Resources, rules and fields that are written down but not in force."""

from collections.abc import Iterable, Iterator

from chaos.analysis.ejection import number
from chaos.analysis.lint.context import LintContext
from chaos.analysis.lint.rule import EJECTING, LATENCIES, Problem, rule
from chaos.analysis.timeouts import seconds
from chaos.policy.declared.mistakes import Mistake, deprecated_fields, hidden_rules, idle_fields
from chaos.policy.declared.upstreams import DroppedLimits
from chaos.policy.defaults import UNLIMITED
from chaos.policy.effective.setting import Setting

_DURATIONS = ("connectTimeout", "interval", "baseEjectionTime")
_POOL_LIMITS = ("maxConnections", "http1MaxPendingRequests", "http2MaxRequests")
_RETRY_LIMITS = ("maxRetries", "retryBudget", "minRetryConcurrency")


@rule("warning")
def dropped_limits(context: LintContext) -> Iterator[Problem]:
    for upstream in context.upstreams:
        for dropped in upstream.dropped_limits():
            changes = [
                f"{key} {_shown(key, was)} becomes {_shown(key, dropped.after.get(key))}"
                for key, was in dropped.lost.items()
                if key in dropped.after or key == "retryBudget"
            ]
            if dropped.loses_ejection:
                changes.append("outlierDetection is off")
            name = dropped.name[0].upper() + dropped.name[1:]
            reason = "a block replaces the whole of its parent's block, and inherits none of its fields"
            if dropped.is_port_entry:
                name = f"Port {upstream.port} of {dropped.name}"
                reason = "a port's entry inherits nothing, and cannot have a retryBudget"
            if changes:
                yield Problem(
                    dropped.where,
                    f"{name} loses limits set at {dropped.parent_where}: {', '.join(changes)}.",
                    f"Repeat them here: {reason}.",
                    dropped.rule,
                    upstream.services,
                    signals=_signals_affected(dropped),
                )


def _shown(key: str, setting: Setting | None) -> str:
    if setting is None or setting.value in (None, UNLIMITED):
        return "unlimited" if key.startswith(("max", "http")) else "none"
    return seconds(number(setting)) if key in _DURATIONS else f"{setting.value}"


def _signals_affected(dropped: DroppedLimits) -> tuple[str, ...]:
    lost = dropped.lost.keys()
    ejection = dropped.loses_ejection or any("Ejection" in key or "Errors" in key for key in lost)
    return (
        *(("overflows", *LATENCIES) if lost & _POOL_LIMITS else ()),
        *(("retry_overflows", "amplification") if lost & _RETRY_LIMITS else ()),
        *(EJECTING if ejection else ()),
    )


@rule("warning", *EJECTING)
def deprecated_field(context: LintContext) -> Iterator[Problem]:
    return _problems(context, deprecated_fields(context.declared))


@rule("warning")
def idle_field(context: LintContext) -> Iterator[Problem]:
    known = context.model.known
    return _problems(context, idle_fields(context.declared, known.opaque if known else ()))


@rule("warning")
def hidden_rule(context: LintContext) -> Iterator[Problem]:
    clusters = (cluster for hop in context.hops for cluster in hop.clusters)
    return _problems(context, hidden_rules(context.declared, clusters))


def _problems(context: LintContext, mistakes: Iterable[Mistake]) -> Iterator[Problem]:
    for each in mistakes:
        loaded = tuple(name for name in each.services if name in context.loaded)
        yield Problem(
            each.where, each.message, each.fix, each.blames, loaded, "advice" if each.is_advice else None
        )
