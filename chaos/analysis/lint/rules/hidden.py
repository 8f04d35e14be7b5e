"""Rules and resources that another one keeps from ever applying."""

from collections import defaultdict
from collections.abc import Iterator

from chaos.analysis.lint.rule import Problem, rule
from chaos.analysis.lint.shadows import shadowed
from chaos.analysis.lint.upstreams import caller_under
from chaos.analysis.lint.view import View
from chaos.policy.effective.cluster import find_subset
from chaos.policy.effective.selection import Caller, Choice, by_precedence, gateways_of, mesh_hosts
from chaos.policy.hosts import qualify
from chaos.policy.istio.block import Block
from chaos.policy.istio.destination_rule import DestinationRule
from chaos.policy.istio.match import Match
from chaos.policy.istio.virtual_service import MESH, VirtualService
from chaos.policy.resource import Resource
from chaos.spec.units import counted

_ORDER = "the oldest, or else the first by name"


@rule("warning")
def hidden_rule(view: View) -> Iterator[Problem]:
    for search in (
        _matches,
        _regular_expressions,
        _virtual_services,
        _destination_rules,
        _port_entries,
        _namesakes,
    ):
        yield from search(view)


def _choices(resource: Resource[VirtualService]) -> list[Choice]:
    anything: list[Match | None] = [None]
    return [Choice(resource, each, match) for each in resource.spec.http for match in each.match or anything]


def _matches(view: View) -> Iterator[Problem]:
    # The order in which an HTTPRoute's rules are written does not count.
    resources = [each for each in view.policies.of(VirtualService) if each.kind == "VirtualService"]
    joined: dict[tuple[str, str], list[Choice]] = defaultdict(list)
    for resource in resources:
        hidden = list(shadowed(choices := _choices(resource)))
        for later, earlier in hidden:
            # An alternative of the same rule is redundant, and harmless.
            if later.rule is not earlier.rule:
                yield _behind(later, earlier, "Move it above that one, or take it out.")
        lost = {id(later) for later, _ in hidden}
        for gateway in set(gateways_of(resource)) - {MESH}:
            for host in resource.spec.hosts:
                joined[gateway, qualify(host, resource.namespace)] += (
                    c for c in choices if id(c) not in lost
                )
    for (gateway, host), choices in joined.items():
        for later, earlier in shadowed(sorted(choices, key=lambda each: each.takes_every_request)):
            if later.resource is not earlier.resource:
                fix = f"Put both in one VirtualService. For {host}, {gateway} starts with {_ORDER}."
                yield _behind(later, earlier, fix)


def _regular_expressions(view: View) -> Iterator[Problem]:
    fix = "Match by Exact or PathPrefix, or write the rule for / as the RegularExpression `.*`: Istio tries those last."
    for resource in (each for each in view.policies.of(VirtualService) if each.kind == "HTTPRoute"):
        ranked = by_precedence(choices := _choices(resource))
        used = set(map(id, ranked))
        for each in choices:
            is_regex = each.match and each.match.uri and each.match.uri.regex
            if is_regex and id(each) not in used and each.rule is not ranked[-1].rule:
                yield _behind(each, ranked[-1], fix)


def _behind(later: Choice, earlier: Choice, fix: str) -> Problem:
    name = "match" if len(later.rule.match) > 1 else "rule"
    return Problem(
        (later.match if later.match and name == "match" else later.rule).where(),
        f"This {name} gets 0% of its requests: the one at {(earlier.match or earlier.rule).where()} comes "
        "first and takes them all.",
        fix,
        later.resource.id,
    )


def _virtual_services(view: View) -> Iterator[Problem]:
    for resource in view.policies.of(VirtualService):
        own = {resource, *resource.delegates.values()}
        for host in mesh_hosts(resource):
            used = [view.selection.sidecar_choices(caller, host, port) for caller, port in _callers(resource)]
            if not used or not all(used) or any(each.resource in own for taken in used for each in taken):
                continue
            winner = used[0][0].resource
            # HTTPRoutes are joined, and one that is private to a namespace leaves callers elsewhere.
            if winner.kind == resource.kind == "HTTPRoute" or not _reaches_as_far(winner, resource):
                continue
            yield Problem(
                resource.where,
                f"Sidecars use 0 of its {counted(len(resource.spec.http), 'rule')} for {host}: they take "
                f"one resource a host, and that is {winner} ({winner.where}).",
                "Put the rules of both in one.",
                resource.id,
            )


def _reaches_as_far(one: Resource[VirtualService], other: Resource[VirtualService]) -> bool:
    return "*" in one.exported_to or one.exported_to >= other.exported_to


def _callers(resource: Resource[VirtualService]) -> list[tuple[Caller, int]]:
    """One for each source and port that its matches name."""
    home = resource.nearest_namespace
    matches = [each.match or Match.unwritten() for each in _choices(resource)]
    distinct = {(each.sourceNamespace, each.port, *each.sourceLabels.items()): each for each in matches}
    return [(Caller(m.sourceNamespace or home, m.sourceLabels), m.port or 80) for m in distinct.values()]


def _destination_rules(view: View) -> Iterator[Problem]:
    for resource, written in view.policies.destination_rules_by_host():
        spec, host = resource.spec, qualify(written, resource.namespace)
        rules = view.selection.destination_rules(caller_under(resource), host, resource.namespace)
        alike = [each for each in rules if each.kind == resource.kind]
        earlier = alike[: alike.index(resource)] if resource in alike else []
        fix = "Put both in one DestinationRule."
        if spec.trafficPolicy and (first := next((e for e in earlier if e.spec.trafficPolicy), None)):
            yield Problem(
                spec.trafficPolicy.where(),
                f"This trafficPolicy applies to 0% of the requests to {written}: Istio takes one whole, "
                f"{_ORDER}, and that is the one at {first.spec.where('trafficPolicy')}.",
                fix,
                resource.id,
            )
        for subset in spec.subsets:
            found = find_subset(earlier, subset.name)
            if found and found.as_written() != subset.as_written():
                message = f"This subset gets 0% of its requests: the one at {found.where()} comes first."
                yield Problem(subset.where(), message, fix, resource.id)
    yield from _behind_the_callers_own(view)


def _behind_the_callers_own(view: View) -> Iterator[Problem]:
    """A wildcard beside a caller wins over the exact rule beside the service."""
    for hop in view.hops:
        for cluster in hop.clusters:
            host, home = view.target.fqdn(cluster.service), view.target.namespace_of(cluster.service)
            if (caller := cluster.placement.caller).namespace == home:
                continue
            used = view.selection.destination_rules(caller, host, home)
            for own in view.selection.destination_rules(Caller(home), host, home):
                is_meant = own.spec.trafficPolicy and own.is_visible_in(caller.namespace)
                if is_meant and "*" not in own.spec.host and used and "*" in used[0].spec.host:
                    yield Problem(
                        own.spec.where("trafficPolicy"),
                        f"This trafficPolicy applies to 0% of the requests from {caller.namespace}: callers "
                        f"look in their own namespace first, and find {used[0].spec.host} ({used[0].where}).",
                        f"Narrow that host, or repeat this rule in {caller.namespace}.",
                        own.id,
                    )


def _port_entries(view: View) -> Iterator[Problem]:
    for resource in view.policies.of(DestinationRule):
        for policy in (resource.spec.trafficPolicy, *(each.trafficPolicy for each in resource.spec.subsets)):
            for entry in policy.portLevelSettings if policy else ():
                if policy and (first := policy.for_port(entry.port.number)) and first is not entry:
                    yield Problem(
                        entry.where(),
                        f"This entry applies to 0% of the requests to port {entry.port.number}: the one at "
                        f"{first.where()} comes first.",
                        "Put both in one entry.",
                        resource.id,
                    )


def _namesakes(view: View) -> Iterator[Problem]:
    last: dict[str, Resource[Block]] = {str(each): each for each in view.policies.resources}
    for each in view.policies.resources:
        if each.replaced_at and each.manifest["spec"] != last[str(each)].manifest["spec"]:
            yield Problem(
                each.where,
                f"{each} is replaced whole by the one of the same name at {each.replaced_at}, so it "
                "applies to 0% of the traffic and is not checked.",
                "If they are alternatives, lint each on its own. Otherwise put both in one.",
                each.id,
                # Across files it is how overlays and variants are commonly kept.
                level=None if each.replaced_at.file == each.where.file else "advice",
            )
