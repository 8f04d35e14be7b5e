"""Locality settings that do not survive the loss of a zone."""

from collections.abc import Iterator

from chaos.analysis.lint.rule import ERRORS, Problem, rule
from chaos.analysis.lint.upstreams import Upstream
from chaos.analysis.lint.view import View
from chaos.policy.effective.locality import is_within
from chaos.policy.istio.destination_rule import Distribute, LocalitySetting, locality_parts
from chaos.spec.units import counted


def _settings(view: View) -> Iterator[tuple[Upstream, LocalitySetting]]:
    for each in view.upstreams:
        setting = each.traffic.balancer and each.traffic.balancer.localityLbSetting
        if setting and setting.enabled:
            yield each, setting


@rule("warning", "traffic_share", *ERRORS)
def failover_without_ejection(view: View) -> Iterator[Problem]:
    for upstream, setting in _settings(view):
        if not setting.distribute and not upstream.traffic.outliers:
            key = [*setting.given("failover", "failoverPriority")][:1]
            yield Problem(
                setting.where(*key),
                f"{[*key, 'localityLbSetting'][0]} does nothing for {upstream.named()}, which has no "
                "outlierDetection: callers spread requests over all zones, and 0% of them move away from "
                "one that fails.",
                "Add outlierDetection to the same policy, with a cap that lets a whole zone be ejected.",
                upstream.rule_of("loadBalancer"),
                upstream.services,
            )


@rule("warning", "traffic_share", *ERRORS)
def distribute_without_failover(view: View) -> Iterator[Problem]:
    for upstream, setting in _settings(view):
        is_placed = view.model.is_whole and upstream.pods is not None
        for entry in setting.distribute:
            has_callers = is_placed and any(is_within(zone, entry.origin) for zone in view.target.zones)
            if stranded := _stranded(upstream, entry) if has_callers else _as_written(upstream, entry):
                yield Problem(
                    entry.where("to"),
                    f"Callers in {entry.origin} {stranded}: localities that `to` leaves out are never used.",
                    "List a second locality in `to`, even with a weight of 1, or use outlierDetection with "
                    "no `distribute`, which keeps traffic local until that fails.",
                    upstream.rule_of("loadBalancer"),
                    upstream.services if has_callers else (),
                )


def _stranded(upstream: Upstream, entry: Distribute) -> str | None:
    pods, name = upstream.pods or [], upstream.named(upstream.service)
    zones = {pod.zone for pod in pods if any(is_within(pod.zone, pattern) for pattern in entry.to)}
    spare = sum(pod.zone not in zones for pod in pods)
    if len(zones) > 1 or not spare:
        return None
    if not zones:
        return f"get 503 for 100% of their requests to {name}, which has no pod in {' or '.join(entry.to)}"
    return (
        f"lose 100% of their requests to {name} if {min(zones)} goes down, with {counted(spare, 'pod')} "
        "still up elsewhere"
    )


def _as_written(upstream: Upstream, entry: Distribute) -> str | None:
    only, *others = entry.to
    if others or not locality_parts(only):
        return None
    return f"lose 100% of their requests to {upstream.named()} if {only} goes down"
