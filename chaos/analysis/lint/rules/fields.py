"""Fields that are written down and not in force."""

from collections.abc import Iterator
from itertools import pairwise

from chaos.analysis.lint.rule import EJECTING, LATENCIES, Problem, rule
from chaos.analysis.lint.view import View
from chaos.analysis.timeouts import seconds
from chaos.policy.defaults import DEFAULT_STREAK, UNLIMITED
from chaos.policy.effective.cluster import outbound_settings, traffic_for
from chaos.policy.effective.selection import mesh_hosts
from chaos.policy.effective.setting import Setting
from chaos.policy.istio.block import Block
from chaos.policy.istio.destination_rule import DestinationRule, PortPolicy
from chaos.policy.istio.rule_options import Abort, Delay
from chaos.policy.istio.virtual_service import VirtualService

_DURATIONS = ("connectTimeout", "interval", "baseEjectionTime")
_POOL_LIMITS = ("maxConnections", "http1MaxPendingRequests", "http2MaxRequests")
_RETRY_LIMITS = ("maxRetries", "retryBudget", "minRetryConcurrency")


@rule("warning")
def dropped_limits(view: View) -> Iterator[Problem]:
    for upstream in view.upstreams:
        rules, port = upstream.rules, upstream.port
        # Each step that can replace a block: to the port's entry, and from there to the subset's policy.
        steps = [traffic_for(rules, 0), traffic_for(rules, port), upstream.traffic]
        for parent, child in pairwise(steps):
            if not (inner := child.innermost) or inner is parent.innermost:
                continue
            before, after = outbound_settings(parent), outbound_settings(child)
            lost = {
                key: was
                for key, was in before.items()
                if key != "loadBalancer"
                and not was.is_default
                and _is_unset(upstream.settings.get(key), was)
                and _is_unset(after.get(key), was)
            }
            changes = [
                f"{key} {_shown(key, was)} becomes {_shown(key, after.get(key))}"
                for key, was in lost.items()
                if key in after or key == "retryBudget"
            ]
            if lost_detection := bool(parent.outliers and not upstream.traffic.outliers):
                changes.append("outlierDetection is off")
            if not changes:
                continue
            is_port = isinstance(inner, PortPolicy)
            name = upstream.named() if child is upstream.traffic else upstream.host
            yield Problem(
                inner.where(),
                f"{f'Port {port} of {name}' if is_port else name[0].upper() + name[1:]} loses limits set at "
                f"{parent.innermost and parent.innermost.where()}: {', '.join(changes)}.",
                "Repeat them here: a port's entry inherits nothing, and cannot have a retryBudget."
                if is_port
                else "Repeat them here: a block replaces its parent's whole, not field by field.",
                child.rule_ids()[-1],
                upstream.services,
                signals=_borne_on(lost, lost_detection),
            )


def _is_unset(now: Setting | None, was: Setting) -> bool:
    return now is None or (now.is_default and now.value != was.value)


def _shown(key: str, setting: Setting | None) -> str:
    if setting is None or setting.value in (None, UNLIMITED):
        return "unlimited" if key.startswith(("max", "http")) else "none"
    return seconds(float(setting.value or 0)) if key in _DURATIONS else f"{setting.value}"


def _borne_on(lost: dict[str, Setting], lost_detection: bool) -> tuple[str, ...]:
    ejection = lost_detection or any("Ejection" in key or "Errors" in key for key in lost)
    return (
        *(("overflows", *LATENCIES) if lost.keys() & _POOL_LIMITS else ()),
        *(("retry_overflows", "amplification") if lost.keys() & _RETRY_LIMITS else ()),
        *(EJECTING if ejection else ()),
    )


@rule("warning", *EJECTING)
def deprecated_field(view: View) -> Iterator[Problem]:
    for resource in view.policies.of(DestinationRule):
        for policy, _ in resource.spec.policies():
            if (outliers := policy.outlierDetection) and (meant := outliers.consecutiveErrors) is not None:
                streak = (
                    DEFAULT_STREAK if outliers.consecutive5xxErrors is None else outliers.consecutive5xxErrors
                )
                effect = (
                    f"a pod is ejected after {streak} errors in a row" if streak else "a 5xx ejects no pod"
                )
                is_replaced = outliers.consecutive5xxErrors is not None
                yield Problem(
                    outliers.where("consecutiveErrors"),
                    f"Istio ignores consecutiveErrors: {effect}, whether it says {meant} or anything else.",
                    "Take it out." if is_replaced else f"Write `consecutive5xxErrors: {meant}` in its place.",
                    resource.rule_id(policy),
                    view.loaded_at(resource.spec.host, resource.namespace) if meant != streak else (),
                )


@rule("warning")
def idle_field(view: View) -> Iterator[Problem]:
    for resource in (each for each in view.policies.resources if not each.replaced_at):
        for block in _blocks(resource.spec):
            for where, why in block.idle_parts():
                fix = "Complete it, as with `percentage: {value: 100}`, or take it out."
                yield Problem(
                    where,
                    f"This has no effect. {why}",
                    fix if isinstance(block, Abort | Delay) else "Take it out, or what overrides it.",
                    resource.id,
                )
    yield from _http_rules_on_tcp(view)


def _http_rules_on_tcp(view: View) -> Iterator[Problem]:
    opaque = view.model.known.opaque if view.model.known else ()
    for resource in view.policies.of(VirtualService):
        for host in (each for each in mesh_hosts(resource) if each in opaque and resource.spec.http):
            yield Problem(
                resource.spec.http[0].where(),
                f"Sidecars apply these rules to 0% of the requests to {host}: every port of its Service is "
                "named for TCP or TLS.",
                "Name the port http, or give it `appProtocol: http`.",
                resource.id,
            )


def _blocks(block: Block) -> Iterator[Block]:
    yield block
    for value in block.__dict__.values():
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, Block):
                yield from _blocks(item)
