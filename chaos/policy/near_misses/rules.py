"""Finds parts of resources that name a port, subset, caller, zone or path which the target nearly has."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Any

from chaos.policy.defaults import ERROR_CODES
from chaos.policy.effective.cluster import find_subset
from chaos.policy.effective.locality import unknown_localities
from chaos.policy.effective.matching import route_match
from chaos.policy.effective.selection import gateway_key, mesh_hosts
from chaos.policy.hosts import has_labels, qualify
from chaos.policy.istio.base import Block
from chaos.policy.istio.destination_rule import DestinationRule, Policy, PortPolicy, Subset
from chaos.policy.istio.match import Match
from chaos.policy.istio.virtual_service import Destination, HttpRule, VirtualService
from chaos.policy.near_misses.resources import has_effect, hops_for
from chaos.policy.near_misses.search import (
    MeshIndex,
    NearMiss,
    ServiceHop,
    describe_labels,
    nearly_has,
    wrong_labels,
    wrong_port,
)
from chaos.policy.resource import Resource
from chaos.spec.errors import Location, spell_path
from chaos.spec.secrets import masked_url
from chaos.spec.spelling import is_alike
from chaos.spec.target import EDGE
from chaos.spec.url_paths import Prefix, longest_match, prefix_of


def search_rules(mesh: MeshIndex) -> Iterator[NearMiss]:
    for resource in mesh.resources:
        named = mesh.services.matching(*mesh_hosts(resource))
        hops = [h for h in hops_for(resource, mesh, *named) if resource.is_visible_in(h.caller.namespace)]
        if isinstance(resource.spec, DestinationRule):
            for policy, subset in resource.spec.policies() if hops else ():
                if has_effect(policy):
                    yield from _in_traffic_policy(resource, policy, subset, hops, mesh)
        elif isinstance(resource.spec, VirtualService):
            hops = list(dict.fromkeys((*hops, *mesh.hops_with(resource))))
            for index, rule in enumerate(resource.spec.http if hops else ()):
                if index not in resource.delegates:
                    yield from _in_route(resource, rule, hops, mesh)


def _near_miss(
    resource: Resource[Any], part: Block, where: Location, text: str, hops: list[ServiceHop]
) -> NearMiss:
    return NearMiss(resource, where, f"{spell_path(part.key_path)} {text}", hops)


def _in_traffic_policy(
    resource: Resource[DestinationRule],
    policy: Policy,
    subset: Subset | None,
    hops: list[ServiceHop],
    mesh: MeshIndex,
) -> Iterator[NearMiss]:
    services = mesh.target.services
    if subset and not any(subset.name in hop.subsets for hop in hops):
        # A subset that has pods, or whose service is routed to other subsets, is a version that is not in use.
        unrouted = [hop for hop in hops if hop.subsets == {None}]
        if unrouted and not any(_has_pods(hop.service, subset, mesh) for hop in hops):
            text = (
                f"is for the subset {subset.name}. No route leads to it, and no pod of {hops[0].service} has "
                f"{describe_labels(subset.labels)}. Correct the labels and add a route, or move the policy "
                "out of `subsets`."
            )
            yield _near_miss(resource, policy, policy.where(), text, unrouted)
    elif isinstance(policy, PortPolicy) and not any(resource.rule_id(policy) in hop.rules for hop in hops):
        parent = (subset or resource.spec).trafficPolicy
        ports = {each.port.number for each in parent.portLevelSettings} if parent else set()
        if resource.spec.host.startswith("*"):
            hops = [h for h in hops if not (services[h.service].port or services[h.service].ports)]
        if hops and not any(ports & services[hop.service].protocols.keys() for hop in hops):
            text = wrong_port(policy.port.number, hops[0].service, mesh)
            yield _near_miss(resource, policy, policy.where("port"), text, hops)
    elif in_force := [hop for hop in hops if resource.rule_id(policy) in hop.rules]:
        yield from _wrong_zones(resource, policy, in_force, mesh.target.zones)
        outliers, version = policy.outlierDetection, mesh.target.istio_release
        if outliers and outliers.outlierDetectionHttpErrorCodes and (version is None or version < (1, 32)):
            text = (
                f"has `{ERROR_CODES}`, which Istio ignores before 1.32. If you run 1.32 or later, "
                "give the target that `istio_version`. Otherwise remove the field."
            )
            yield _near_miss(resource, outliers, outliers.where(ERROR_CODES), text, in_force)


def _has_pods(service: str, subset: Subset, mesh: MeshIndex) -> bool:
    version = (mesh.target.services[service].versions or {}).get(subset.labels.get("version", ""))
    # A version with no replicas gets its pods from `scale`.
    return bool(mesh.services.pods_with(service, subset.labels) or (version and not version.replicas))


def _wrong_zones(
    resource: Resource[Any], policy: Policy, hops: list[ServiceHop], zones: list[str]
) -> Iterator[NearMiss]:
    if not (setting := policy.locality) or not setting.enabled:
        return
    for entry, patterns in setting.entries:
        for pattern, zone in product(unknown_localities(patterns, zones), zones):
            name = pattern.removesuffix("/*")
            # It may be the same zone with and without its region, or a misspelt zone or region.
            is_part = zone in name.split("/") or name == zone.rpartition("/")[2]
            if is_part or is_alike(name, zone) or is_alike(name, zone.partition("/")[0]):
                fix = "Istio reads the first word as a region, so write the same region/zone in both."
                text = f'names "{pattern}", and the target has "{zone}". {fix}'
                yield _near_miss(resource, entry, entry.where(), text, hops)
                break


def _in_route(
    resource: Resource[VirtualService], rule: HttpRule, hops: list[ServiceHop], mesh: MeshIndex
) -> Iterator[NearMiss]:
    if in_force := [hop for hop in hops if resource.rule_id(rule) in hop.rules]:
        yield from _wrong_paths(resource, rule, in_force, mesh)
        yield from _dead_ends(resource, rule, in_force, mesh)
        yield from _needs_https(resource, rule, in_force, mesh)
    elif rule.delegate:
        if missed := mesh.hops_that_could_take(rule, hops):
            name = f"{rule.delegate.namespace or resource.namespace}/{rule.delegate.name}"
            text = (
                f"delegates to {name}, and no VirtualService of that name with no `hosts` is exported to it. "
                "Correct the name, or add that file to `policies`."
            )
            yield _near_miss(resource, rule, rule.where("delegate"), text, missed)
    else:
        for match in rule.match:
            if missed := [hop for hop in hops if mesh.could_take(hop, match)]:
                yield from _wrong_source(resource, match, missed, mesh)


def _wrong_source(
    resource: Resource[VirtualService], match: Match, hops: list[ServiceHop], mesh: MeshIndex
) -> Iterator[NearMiss]:
    """If another rule applies, one for other callers is a near miss only if it nearly fits."""
    alone = [hop for hop in hops if not hop.gets(resource)]
    ports = {port for hop in hops for port in mesh.target.services[hop.service].protocols}
    written_ports = {each.port for rule in resource.spec.http for each in rule.match}
    if match.port and ports.isdisjoint(written_ports):
        if missed := [hop for hop in hops if not hop.caller.is_gateway]:
            text = wrong_port(match.port, missed[0].service, mesh)
            yield _near_miss(resource, match, match.where("port"), text, missed)
    elif match.gateways:
        keys = {gateway_key(each, resource.namespace) for each in match.gateways}
        names = [*keys, *match.gateways]
        near = [h for h in hops if any(is_alike(a, b) for a in names for b in h.caller.gateways)]
        if near and all(keys.isdisjoint(hop.caller.gateways) for hop in hops):
            text = f"is for {', '.join(match.gateways)}. Write {min(near[0].caller.gateways)}."
            yield _near_miss(resource, match, match.where("gateways"), text, near)
    elif not any(has_labels(hop.caller.labels, match.sourceLabels) for hop in hops):
        near = [h for h in hops if h.caller.labels and nearly_has(h.caller.labels, match.sourceLabels)]
        if missed := alone or near:
            text = wrong_labels(match.sourceLabels, missed[0])
            yield _near_miss(resource, match, match.where("sourceLabels"), text, missed)
    elif match.sourceNamespace not in ("", *(hop.caller.namespace for hop in hops)):
        near = [hop for hop in hops if is_alike(hop.caller.namespace, match.sourceNamespace)]
        if missed := alone or near:
            text = f"is for callers in {match.sourceNamespace}. Write {missed[0].caller.namespace}."
            yield _near_miss(resource, match, match.where("sourceNamespace"), text, missed)


def _path_of(match: Match) -> str:
    return (match.uri and (match.uri.exact or match.uri.prefix)) or ""


def uris_of(rule: HttpRule) -> list[str]:
    """The paths that a rule matches. They are saved, so those that may hold a secret are left out."""
    paths = (_path_of(match) for match in rule.match)
    return [path for path in paths if path.strip("/") and "?" not in path and masked_url(path) == path]


def _wrong_paths(
    resource: Resource[VirtualService], rule: HttpRule, hops: list[ServiceHop], mesh: MeshIndex
) -> Iterator[NearMiss]:
    groups = [[hop] for hop in hops if not hop.caller.is_gateway]
    if len(groups) < len(hops):
        # At a gateway, a request that misses this rule may go to another service.
        groups.append(mesh.gateway_hops)
    uris = set(uris_of(rule))
    for match in filter(_path_of, rule.match):
        if _path_of(match) in uris:
            for group in (each for each in groups if mesh.requests(each[0]) is None):
                text = (
                    f"matches {_path_of(match)}, but {group[0].source} sent a slightly different path. "
                    "Correct the match or the request."
                )
                miss = _near_miss(resource, match, match.where("uri"), text, group)
                yield miss._replace(unless_rule=resource.rule_id(rule), uri=_path_of(match))
        only_path = Match(uri=match.uri, ignoreUriCase=match.ignoreUriCase)
        by_segment = resource.kind == "HTTPRoute"
        if any(mesh.could_take(group[0], only_path, by_segment=by_segment) for group in groups):
            continue
        for group in groups:
            for request in mesh.requests(group[0]) or ():
                if problem := _wrong_path(request.path, match, rule, group, mesh):
                    miss = _near_miss(resource, match, match.where("uri"), problem, group)
                    yield miss._replace(unless_rule=resource.rule_id(rule))


def _wrong_path(
    path: str, match: Match, rule: HttpRule, hops: list[ServiceHop], mesh: MeshIndex
) -> str | None:
    """Says what is wrong if a path seems meant for the match, which is known not to accept it."""
    prefix, shown, source = prefix_of(_path_of(match)), masked_url(_path_of(match)), hops[0].source
    near = prefix.nearly_matches(path, prefix_of(""))
    if near and prefix.nearly_matches(path, _prefix_taken(path, rule, hops, mesh)):
        return (
            f"matches {shown}, and {source} sends {masked_url(near.path)}. Correct the match or the request."
        )
    if not (match.uri and match.uri.prefix and prefix.match(path)):
        return None
    if not path.startswith(prefix.text):
        return f"matches {shown} literally, so {source}'s requests miss it. Use `regex`."
    # An HTTPRoute's prefix has to end at a slash, so /order misses /orders.
    sent = prefix.text + re.split("[/?]", path.removeprefix(prefix.text))[0]
    if is_alike(prefix.text, sent) and _prefix_taken(path, rule, hops, mesh).rank < prefix.rank:
        return (
            f"matches {shown} only as whole path segments, and {source} sends {masked_url(sent)}. "
            "Correct the match or the request."
        )
    return None


def _prefix_taken(path: str, this: HttpRule, hops: list[ServiceHop], mesh: MeshIndex) -> Prefix:
    """The longest prefix that matches the path, among the other rules on these hops."""
    rules = (rule for each in mesh.routes_on(hops) for rule in each.spec.http if rule is not this)
    return longest_match((prefix_of(_path_of(match)) for rule in rules for match in rule.match), path)


def _needs_https(
    resource: Resource[VirtualService], rule: HttpRule, hops: list[ServiceHop], mesh: MeshIndex
) -> Iterator[NearMiss]:
    """Users may reach a gateway by HTTPS, and the load never does."""
    for match in (each for each in rule.match if each.scheme):
        [test] = route_match(Match(scheme=match.scheme)).headers
        is_only_https = test.accepts("https") and not test.accepts("http")
        missed = [hop for hop in hops if hop.caller.is_gateway and mesh.could_take(hop, match)]
        if is_only_https and missed:
            text = "is for HTTPS, and the load is plain HTTP. Remove `scheme` in a copy of the file."
            miss = _near_miss(resource, match, match.where("scheme"), text, missed)
            yield miss._replace(unless_rule=resource.rule_id(rule))


def _dead_ends(
    resource: Resource[VirtualService], rule: HttpRule, hops: list[ServiceHop], mesh: MeshIndex
) -> Iterator[NearMiss]:
    hops = mesh.hops_that_could_take(rule, hops)
    for destination in (*(each.destination for each in rule.destinations), *(d for d, _ in rule.mirrored)):
        if hops and (text := _dead_end(destination, resource.namespace, mesh)):
            miss = _near_miss(resource, destination, destination.where(), text, hops)
            yield miss._replace(if_rule=resource.rule_id(rule), is_dead_end=True)


def _dead_end(destination: Destination, namespace: str, mesh: MeshIndex) -> str | None:
    host, target = qualify(destination.host, namespace), mesh.target
    if (service := mesh.services.by_host.get(host)) is None:
        near = [] if host in mesh.declared.left_out.hosts else mesh.near_services(host)
        if not near:
            return None
        return f"is {host}, which is not a service of the target. Write {target.fqdn(near[0].service)}."
    if destination.port and destination.port.number not in target.services[service].protocols:
        return wrong_port(destination.port.number, service, mesh)
    if not destination.subset:
        return None
    if not any(destination.subset in hop.subsets for hop in mesh.hops_to(service)):
        return (
            f"names the subset {destination.subset}, and no DestinationRule that the callers of {service} "
            "get defines it. Correct the name, or define it."
        )
    rules = mesh.declared.selection.rules_covering(host)
    subsets = list(filter(None, (find_subset([each], destination.subset) for each in rules)))
    if not subsets or any(_has_pods(service, each, mesh) for each in subsets):
        return None
    return (
        f"names the subset {destination.subset}, and no pod of {service} has {describe_labels(subsets[0].labels)}. "
        f"Correct the labels at {subsets[0].where('labels')} or in the target."
    )


def search_source_hashes(mesh: MeshIndex) -> Iterator[NearMiss]:
    """Finds hashes on the caller's address, which cannot spread requests in a drill.

    The load has one address, and every application reaches its sidecar on loopback.
    """
    pods = mesh.services.pods
    for resource in mesh.resources:
        for policy, _ in resource.spec.policies() if isinstance(resource.spec, DestinationRule) else ():
            key = policy.loadBalancer and policy.loadBalancer.consistentHash
            if not key or not key.useSourceIp:
                continue
            hops = [h for h in mesh.hops if resource.rule_id(policy) in h.rules and len(pods[h.service]) > 1]
            sources = {hop.source for hop in hops}
            if EDGE in sources or sum(len(pods[each]) for each in sources) > 1:
                text = (
                    "hashes on the caller's address. In a drill all callers have the same one, so all requests "
                    "go to one pod. Hash on a header or a cookie in a copy of the file."
                )
                yield NearMiss(resource, key.where("useSourceIp"), text, hops)
