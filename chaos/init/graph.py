"""Who calls whom, and where load enters."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from chaos.init.draft import Draft, Link, Member, Workload
from chaos.policy.gateway_api.names import GATEWAY_LABEL
from chaos.policy.read.fields import port

_ADDRESS = re.compile(r"(?<![-\w.])(?P<scheme>\w+:///?)?(?P<host>[A-Za-z][-\w.]*+)(:(?P<port>\d+))?")
_NAMES_A_PEER = re.compile(r"host|addr|url|uri|endpoint|server|upstream|backend|(service|svc|api)$", re.I)
_MONITORING = re.compile(
    r"(^|-)(jaeger|zipkin|otel-?col\w*|opentelemetry-?collector|prometheus|grafana|kiali)($|-)"
)
_SYSTEM_NAMESPACES = ("kube-system", "istio-system", "istio-ingress", "cert-manager")
_FRONT_NAMES = re.compile(r"front|gateway|ingress|web|page|portal|customer|(^|-)(ui|bff|app|client)($|-)")


def mark_infrastructure(draft: Draft, named: Collection[str]) -> None:
    """Services name these in their settings, and a cluster lists them, but no request waits for them."""
    for member in (member for host, member in draft.members.items() if host not in named):
        if _MONITORING.search(member.name):
            member.unfit = "telemetry, which no request waits for"
        elif member.namespace in _SYSTEM_NAMESPACES or any(map(_is_istios, member.workloads)):
            member.unfit = "part of the cluster or of Istio itself"


def _is_istios(workload: Workload) -> bool:
    role = workload.labels.get("istio", "")
    return role == "pilot" or role.endswith("gressgateway") or GATEWAY_LABEL in workload.labels


def link_by_settings(draft: Draft) -> None:
    for member in draft.members.values():
        for workload in member.workloads:
            for callee, link in _named(draft, workload, member.namespace):
                # A workload's own address may be that of a second Service.
                if all(each is not workload for each in callee.workloads):
                    member.links.setdefault(callee.host, link)
    for namespace, workload in draft.clients:
        for callee, _ in _named(draft, workload, namespace):
            callee.exposed = True


def _named(draft: Draft, workload: Workload, namespace: str) -> Iterator[tuple[Member, Link]]:
    for name, setting in workload.settings:
        for found in _ADDRESS.finditer(setting):
            is_whole = found[0] == setting.strip() or setting.endswith(f":-{found[0]}}}")
            is_address = found["scheme"] or found["port"] or ".svc" in found["host"]
            if not (is_address or (is_whole and _NAMES_A_PEER.search(name))):
                continue
            # Compose allows _ in a name.
            if callee := draft.resolve(found["host"].replace("_", "-"), namespace):
                number = port(found["port"])
                if number and not callee.ports and not callee.unfit:
                    callee.ports[number] = "http"
                yield callee, Link(name, number if number in callee.ports else None)


def mark_twins(draft: Draft, named: Collection[str]) -> None:
    """Of several Services for the same pods, only those that something names need a stand-in."""
    called = {host for member in draft.members.values() for host in member.links}
    twins: dict[tuple[int, ...], list[Member]] = defaultdict(list)
    for member in draft.members.values():
        if not member.unfit:
            twins[tuple(map(id, member.workloads))].append(member)
    for members in twins.values():
        kept = [each for each in members if each.host in named or each.host in called] or members[:1]
        hosts = {each.host for each in kept}
        for member in (each for each in members if each.host not in hosts):
            member.unfit = f"the same pods as {kept[0].name}"
            kept[0].exposed |= member.exposed


def connect(draft: Draft) -> None:
    """Picks the entry, and leaves a graph with no cycle in which requests reach every service."""
    members = [each for each in draft.members.values() if not each.unfit] or list(draft.members.values())
    for member in draft.members.values():
        member.links = {
            host: link
            for host, link in member.links.items()
            if not member.unfit and not draft.members[host].unfit
        }
    called = {
        host for member in members for host in (*member.links, *member.routes_to) if host != member.host
    }
    _choose_entry(draft, members, called)
    # Without a gateway, load follows the entry's own rules, which may send all of it elsewhere.
    starts = [draft.entry, *draft.behind_gateway] if draft.behind_gateway else draft.answering(draft.entry)
    first, seen = draft.entry if draft.entry in starts else starts[0], set[str]()
    for host in (first, *starts):
        _walk(draft, host, first, seen)
    for member in sorted(members, key=lambda each: each.host in called):
        answering = draft.answering(member.host)
        if member.host not in seen and member.host != draft.entry and first not in answering:
            draft.members[first].links[member.host] = Link(None)
            for host in answering:
                _walk(draft, host, first, seen)
            seen.add(member.host)


def _choose_entry(draft: Draft, members: list[Member], called: set[str]) -> None:
    behind_gateway = set(draft.behind_gateway)
    entry = max(
        members,
        key=lambda each: (
            each.host in behind_gateway,
            draft.arrivals.get(each.host, 0),
            not each.is_external,
            each.host not in called,
            each.exposed and bool(each.links),
            bool(_FRONT_NAMES.search(each.name)),
            each.exposed,
            len(each.links),
        ),
    )
    draft.entry = entry.host
    if len(members) > 1 and entry.host not in behind_gateway and entry.host not in draft.arrivals:
        draft.entry_guess = "where users come in; no gateway route was given"


def _walk(draft: Draft, start: str, first: str, seen: set[str]) -> None:
    """Depth first, dropping each call that leads back: a stand-in would follow it for ever."""

    def onward(host: str) -> list[tuple[str, str]]:
        seen.add(host)
        return [(called, each) for called in draft.members[host].links for each in draft.answering(called)]

    trail = {} if start in seen else {start: onward(start)}
    while trail:
        caller = draft.members[next(reversed(trail))]
        if not trail[caller.host]:
            trail.popitem()
            continue
        called, answering = trail[caller.host].pop()
        if called not in caller.links:
            continue
        if answering in trail or answering == first:
            del caller.links[called]
            name = draft.members[called].name
            draft.notes.append(f"The call from {caller.name} back to {name} is left out: it would never end.")
            continue
        if answering not in seen:
            trail[answering] = onward(answering)
        if called not in draft.answering(called):
            seen.add(called)


def cut(draft: Draft, centre: str, depth: int) -> None:
    """Keeps a service, and its callers and its callees up to `depth` calls away."""
    callees: dict[str, set[str]] = defaultdict(set)
    callers: dict[str, set[str]] = defaultdict(set)
    for host, member in draft.members.items():
        for called in (each for link in member.links for each in (link, *draft.answering(link))):
            callees[host].add(called)
            callers[called].add(host)
    kept = {centre}
    for neighbours in (callees, callers):
        reached = ring = {centre}
        for _ in range(min(depth, len(draft.members))):
            ring = {each for host in ring for each in neighbours[host]} - reached
            reached = reached | ring
        kept |= reached
    # A route to a service that was cut away would look broken.
    draft.keep(kept | {each for host in kept for each in draft.answering(host)})
