"""Resources, rules and fields that are written down but not in force."""

from collections.abc import Iterator

from chaos.analysis.ejection import number
from chaos.analysis.lint.rule import EJECTING, LATENCIES, LintContext, rule
from chaos.analysis.timeouts import seconds
from chaos.policy.declared.mistakes import Mistake, deprecated_fields, hidden_rules, idle_fields
from chaos.policy.declared.upstreams import Upstream
from chaos.policy.defaults import UNLIMITED
from chaos.policy.effective.setting import Setting

_DURATIONS = ("connectTimeout", "interval", "baseEjectionTime")
_POOL_LIMITS = {"maxConnections", "http1MaxPendingRequests", "http2MaxRequests"}
_RETRY_LIMITS = {"maxRetries", "retryBudget", "minRetryConcurrency"}


@rule("warning")
def dropped_limits(context: LintContext) -> Iterator[Mistake]:
    for upstream in context.upstreams:
        for parent, child in upstream.overrides():
            lost = {
                key: was
                for key, was in parent.settings.items()
                if key != "loadBalancer" and _is_lost(key, was, child) and _is_lost(key, was, upstream)
            }
            changes = [
                f"{key} {_shown(key, was)} becomes {_shown(key, child.settings.get(key))}"
                for key, was in lost.items()
                if key in child.settings or key == "retryBudget"
            ]
            loses_ejection = parent.detects_outliers and not upstream.detects_outliers
            if loses_ejection:
                changes.append("outlierDetection is off")
            name = child.named()[0].upper() + child.named()[1:]
            reason = "a block replaces the whole of its parent's block, and inherits none of its fields"
            if child.is_port_entry:
                name = f"Port {child.port} of {child.named()}"
                reason = "a port's entry inherits nothing, and cannot have a retryBudget"
            if changes:
                yield Mistake(
                    child.where,
                    f"{name} loses limits set at {parent.where}: {', '.join(changes)}.",
                    f"Repeat them here: {reason}.",
                    child.rule,
                    upstream.services,
                    signals=_signals_affected(set(lost), loses_ejection),
                )


def _is_lost(key: str, was: Setting, upstream: Upstream) -> bool:
    now = upstream.settings.get(key)
    return not was.is_default and (now is None or (now.is_default and now.value != was.value))


def _shown(key: str, setting: Setting | None) -> str:
    if setting is None or setting.value in (None, UNLIMITED):
        return "unlimited" if key.startswith(("max", "http")) else "none"
    return seconds(number(setting)) if key in _DURATIONS else f"{setting.value}"


def _signals_affected(lost: set[str], loses_ejection: bool) -> tuple[str, ...]:
    ejection = loses_ejection or any("Ejection" in key or "Errors" in key for key in lost)
    return (
        *(("overflows", *LATENCIES) if lost & _POOL_LIMITS else ()),
        *(("retry_overflows", "amplification") if lost & _RETRY_LIMITS else ()),
        *(EJECTING if ejection else ()),
    )


@rule("warning", *EJECTING)
def deprecated_field(context: LintContext) -> Iterator[Mistake]:
    return deprecated_fields(context.declared, context.loaded)


@rule("warning")
def idle_field(context: LintContext) -> Iterator[Mistake]:
    known = context.model.known
    return idle_fields(context.declared, known.opaque if known else ())


@rule("warning")
def hidden_rule(context: LintContext) -> Iterator[Mistake]:
    clusters = (cluster for hop in context.hops for cluster in hop.clusters)
    return hidden_rules(context.declared, clusters)
