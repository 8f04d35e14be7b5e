"""Finds resources, rules and fields that have no effect, mostly because another one takes precedence."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from chaos.policy.declared.policy import DeclaredPolicy
from chaos.policy.defaults import DEFAULT_STREAK
from chaos.policy.effective.cluster import Cluster, find_subset
from chaos.policy.effective.selection import Caller, Choice, by_precedence, caller_of, gateways_of, mesh_hosts
from chaos.policy.hosts import qualify
from chaos.policy.istio.base import Block
from chaos.policy.istio.destination_rule import DestinationRule
from chaos.policy.istio.match import Match
from chaos.policy.istio.rule_options import Abort, Delay
from chaos.policy.istio.virtual_service import MESH, VirtualService
from chaos.policy.resource import Resource
from chaos.spec.errors import Location
from chaos.spec.units import counted

_Condition = tuple[str, ...]
_Path = tuple[str, str, bool]
_ANY_PATH: _Path = ("prefix", "", False)
_ORDER = "the oldest (or the first by name, if they are the same age)"

Level = Literal["error", "warning", "advice"]


class Mistake(NamedTuple):
    """One case of a mistake, as a lint rule reports it. The linter turns it into a finding."""

    where: Location | None
    message: str
    fix: str
    # The id of the rule or resource that has the mistake.
    blames: str | None
    # The services that behave differently because of it, and that the load calls.
    services: tuple[str, ...] = ()
    # These replace the rule's level and signals, for a case that is less certain or explains fewer failures.
    level: Level | None = None
    signals: tuple[str, ...] | None = None


def shadowed(choices: Sequence[Choice]) -> Iterator[tuple[Choice, Choice]]:
    """Yields each hidden match with the one that hides it. It does not compare regular expressions."""
    # Earlier matches are indexed by path and by one condition, so that not every pair is compared.
    earlier: dict[tuple[_Path, _Condition], list[tuple[int, set[_Condition]]]] = defaultdict(list)
    for index, choice in enumerate(choices):
        match = choice.match or Match.unwritten()
        conditions = set(_conditions(match))
        wider = [
            position
            for path in _wider_paths(match)
            for condition in ((), *conditions)
            for position, asked in earlier.get((path, condition), ())
            if asked <= conditions
        ]
        if wider:
            yield choice, choices[min(wider)]
        # Requests that a delegate has no rule for go on down the list.
        elif not choice.rule.delegate:
            earlier[_path(match), min(conditions, default=())].append((index, conditions))


def _path(match: Match) -> _Path:
    kind, text = match.uri.test if match.uri else ("prefix", "")
    if (kind, text) in (("present", ""), ("prefix", ""), ("prefix", "/"), ("regex", ".*")):
        return _ANY_PATH
    folds = match.ignoreUriCase and kind != "regex"
    return kind, text.lower() if folds else text, folds


def _wider_paths(match: Match) -> set[_Path]:
    kind, text, folds = path = _path(match)
    if kind == "regex":
        return {path, _ANY_PATH}
    spellings = {(text, folds), (text.lower(), True)}
    prefixes = {("prefix", each[: end + 1], way) for each, way in spellings for end in range(len(each))}
    return {_ANY_PATH, *prefixes, *((kind, *each) for each in spellings)}


def _conditions(match: Match) -> Iterator[_Condition]:
    for field in ("headers", "withoutHeaders", "queryParams"):
        yield from ((field, name, *each.test) for name, each in getattr(match, field).items())
    yield from ((key, *getattr(match, key).test) for key in match.given("scheme", "method", "authority"))
    if match.port:
        yield "port", str(match.port)
    if match.gateways:
        # Istio ignores the source of a match that names gateways.
        yield "gateways", *sorted(match.gateways)
        return
    yield from (("sourceLabels", *label) for label in match.sourceLabels.items())
    if match.sourceNamespace:
        yield "sourceNamespace", match.sourceNamespace


def deprecated_fields(declared: DeclaredPolicy, loaded: Container[str]) -> Iterator[Mistake]:
    """`loaded` has the services that the load calls."""
    for resource in declared.policies.of(DestinationRule):
        named = declared.services.matching(qualify(resource.spec.host, resource.namespace))
        services = tuple(name for name in named if name in loaded)
        for policy, _ in resource.spec.policies():
            if (outliers := policy.outlierDetection) and (meant := outliers.consecutiveErrors) is not None:
                written = outliers.consecutive5xxErrors
                streak = DEFAULT_STREAK if written is None else written
                effect = (
                    f"a pod is ejected after {streak} errors in a row" if streak else "a 5xx ejects no pod"
                )
                yield Mistake(
                    outliers.where("consecutiveErrors"),
                    f"Istio ignores consecutiveErrors: {effect}, whether it says {meant} or anything else.",
                    f"Write `consecutive5xxErrors: {meant}` in its place."
                    if written is None
                    else "Take it out.",
                    resource.rule_id(policy),
                    services if meant != streak else (),
                )


def idle_fields(declared: DeclaredPolicy, tcp_hosts: Container[str]) -> Iterator[Mistake]:
    """`tcp_hosts` are the hosts whose Service has only ports that are named for TCP or TLS."""
    for resource in (each for each in declared.policies.resources if not each.replaced_at):
        for block in resource.spec.walk():
            fix = "Take it out, or take out what overrides it."
            if isinstance(block, Abort | Delay):
                fix = "Complete it, as with `percentage: {value: 100}`, or take it out."
            for where, why in block.idle_parts():
                yield Mistake(where, f"This has no effect. {why}", fix, resource.id)
    for route in declared.policies.of(VirtualService):
        for host in (each for each in mesh_hosts(route) if each in tcp_hosts and route.spec.http):
            yield Mistake(
                route.spec.http[0].where(),
                f"Sidecars apply these rules to 0% of the requests to {host}: every port of its Service is "
                "named for TCP or TLS.",
                "Name the port http, or give it `appProtocol: http`.",
                route.id,
            )


def hidden_rules(declared: DeclaredPolicy, clusters: Iterable[Cluster]) -> Iterator[Mistake]:
    """`clusters` are those that known callers use."""
    yield from _hidden_matches(declared)
    yield from _hidden_regular_expressions(declared)
    yield from _hidden_virtual_services(declared)
    yield from _hidden_destination_rules(declared)
    yield from _hidden_by_callers_wildcard(declared, clusters)
    yield from _hidden_port_entries(declared)
    yield from _replaced_resources(declared)


def _choices(resource: Resource[VirtualService]) -> list[Choice]:
    anything: list[Match | None] = [None]
    return [Choice(resource, each, match) for each in resource.spec.http for match in each.match or anything]


def _hidden_matches(declared: DeclaredPolicy) -> Iterator[Mistake]:
    # The order in which an HTTPRoute's rules are written does not count.
    resources = [each for each in declared.policies.of(VirtualService) if each.kind == "VirtualService"]
    joined: dict[tuple[str, str], list[Choice]] = defaultdict(list)
    for resource in resources:
        hidden = list(shadowed(choices := _choices(resource)))
        for later, earlier in hidden:
            # A hidden match of the same rule is redundant, but it does no harm.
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


def _hidden_regular_expressions(declared: DeclaredPolicy) -> Iterator[Mistake]:
    fix = "Match by Exact or PathPrefix, or write the rule for / as the RegularExpression `.*`: Istio tries those last."
    for resource in (each for each in declared.policies.of(VirtualService) if each.kind == "HTTPRoute"):
        ranked = by_precedence(choices := _choices(resource))
        used = set(map(id, ranked))
        for each in choices:
            is_regex = each.match and each.match.uri and each.match.uri.regex
            if is_regex and id(each) not in used and each.rule is not ranked[-1].rule:
                yield _behind(each, ranked[-1], fix)


def _behind(later: Choice, earlier: Choice, fix: str) -> Mistake:
    name = "match" if len(later.rule.match) > 1 else "rule"
    return Mistake(
        (later.match if later.match and name == "match" else later.rule).where(),
        f"This {name} gets 0% of its requests: the one at {(earlier.match or earlier.rule).where()} comes "
        "first and takes them all.",
        fix,
        later.resource.id,
    )


def _hidden_virtual_services(declared: DeclaredPolicy) -> Iterator[Mistake]:
    for resource in declared.policies.of(VirtualService):
        own = set(resource.with_delegates)
        for host in mesh_hosts(resource):
            used = [
                declared.selection.sidecar_choices(caller, host, port) for caller, port in _callers(resource)
            ]
            if not used or not all(used) or any(each.resource in own for taken in used for each in taken):
                continue
            winner = used[0][0].resource
            # Istio merges HTTPRoutes. A winner that is private to a namespace leaves other callers to this one.
            if winner.kind == resource.kind == "HTTPRoute" or not _reaches_as_far(winner, resource):
                continue
            yield Mistake(
                resource.where,
                f"Sidecars use 0 of its {counted(len(resource.spec.http), 'rule')} for {host}: they use "
                f"only one resource for each host, and here that is {winner} ({winner.where}).",
                "Put the rules of both in one resource.",
                resource.id,
            )


def _reaches_as_far(one: Resource[VirtualService], other: Resource[VirtualService]) -> bool:
    return "*" in one.exported_to or one.exported_to >= other.exported_to


def _callers(resource: Resource[VirtualService]) -> list[tuple[Caller, int]]:
    """A caller and a port for each source and port that the resource's matches name."""
    home = resource.nearest_namespace
    matches = [each.match or Match.unwritten() for each in _choices(resource)]
    distinct = {(each.sourceNamespace, each.port, *each.sourceLabels.items()): each for each in matches}
    return [(Caller(m.sourceNamespace or home, m.sourceLabels), m.port or 80) for m in distinct.values()]


def _hidden_destination_rules(declared: DeclaredPolicy) -> Iterator[Mistake]:
    for resource, written in declared.policies.destination_rules_by_host():
        spec, host = resource.spec, qualify(written, resource.namespace)
        rules = declared.selection.destination_rules(caller_of(resource), host, resource.namespace)
        alike = [each for each in rules if each.kind == resource.kind]
        earlier = alike[: alike.index(resource)] if resource in alike else []
        fix = "Put both in one DestinationRule."
        if spec.trafficPolicy and (first := next((e for e in earlier if e.spec.trafficPolicy), None)):
            yield Mistake(
                spec.trafficPolicy.where(),
                f"This trafficPolicy applies to 0% of the requests to {written}: Istio does not merge "
                f"traffic policies. It uses only {_ORDER}, which is at {first.spec.where('trafficPolicy')}.",
                fix,
                resource.id,
            )
        for subset in spec.subsets:
            found = find_subset(earlier, subset.name)
            if found and found.as_written() != subset.as_written():
                message = f"This subset gets 0% of its requests: the one at {found.where()} comes first."
                yield Mistake(subset.where(), message, fix, resource.id)


def _hidden_by_callers_wildcard(declared: DeclaredPolicy, clusters: Iterable[Cluster]) -> Iterator[Mistake]:
    """A wildcard in the caller's namespace wins over the exact rule in the service's namespace."""
    for cluster in clusters:
        host, home = declared.target.fqdn(cluster.service), declared.target.namespace_of(cluster.service)
        if (caller := cluster.caller).namespace == home:
            continue
        used = declared.selection.destination_rules(caller, host, home)
        for own in declared.selection.destination_rules(Caller(home), host, home):
            is_meant = own.spec.trafficPolicy and own.is_visible_in(caller.namespace)
            if is_meant and "*" not in own.spec.host and used and "*" in used[0].spec.host:
                yield Mistake(
                    own.spec.where("trafficPolicy"),
                    f"This trafficPolicy applies to 0% of the requests from {caller.namespace}: callers "
                    f"look in their own namespace first, and find {used[0].spec.host} ({used[0].where}).",
                    f"Narrow that host, or repeat this rule in {caller.namespace}.",
                    own.id,
                )


def _hidden_port_entries(declared: DeclaredPolicy) -> Iterator[Mistake]:
    for resource in declared.policies.of(DestinationRule):
        for policy in (resource.spec.trafficPolicy, *(each.trafficPolicy for each in resource.spec.subsets)):
            for entry in policy.portLevelSettings if policy else ():
                if policy and (first := policy.for_port(entry.port.number)) and first is not entry:
                    yield Mistake(
                        entry.where(),
                        f"This entry applies to 0% of the requests to port {entry.port.number}: the one at "
                        f"{first.where()} comes first.",
                        "Put both in one entry.",
                        resource.id,
                    )


def _replaced_resources(declared: DeclaredPolicy) -> Iterator[Mistake]:
    last: dict[str, Resource[Block]] = {str(each): each for each in declared.policies.resources}
    for each in declared.policies.resources:
        if each.replaced_at and each.manifest["spec"] != last[str(each)].manifest["spec"]:
            yield Mistake(
                each.where,
                f"{each} is completely replaced by the one of the same name at {each.replaced_at}, so it "
                "applies to 0% of the traffic and is not checked.",
                "If they are alternatives, lint each on its own. Otherwise put both in one.",
                each.id,
                # Teams often keep overlays and variants as files with the same resource.
                level="advice" if each.replaced_at.file != each.where.file else None,
            )
