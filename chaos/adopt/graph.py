"""Who calls whom, and where load enters."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from chaos.adopt.draft import Draft, Link, Member, Workload, slug
from chaos.adopt.fields import port

_ADDRESS = re.compile(r"(?<![-\w.])(?P<scheme>\w+:///?)?(?P<host>[A-Za-z][-\w.]*+)(:(?P<port>\d+))?")
_NAMES_A_PEER = re.compile(r"host|addr|url|uri|endpoint|server|upstream|backend|(service|svc|api)$", re.I)
_FRONT_NAMES = re.compile(r"front|gateway|ingress|web|page|portal|customer|(^|-)(ui|bff|app|client)($|-)")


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
            member.unfit = f"it has the same pods as {kept[0].name}"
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
    called = {host for member in members for host in member.links}
    if not draft.entry:
        _choose_entry(draft, members, called)
    entry, seen = draft.members[draft.entry], set[str]()
    for host in (draft.entry, *draft.behind_gateway):
        _walk(draft, host, seen)
    for member in sorted(members, key=lambda each: each.host in called):
        if member.host not in seen:
            entry.links[member.host] = Link(None)
            _walk(draft, member.host, seen)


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
            bool(_FRONT_NAMES.search(slug(each.name))),
            each.exposed,
            len(each.links),
        ),
    )
    draft.entry = entry.host
    if len(members) > 1 and entry.host not in behind_gateway and entry.host not in draft.arrivals:
        draft.entry_guess = "where users come in; no gateway route was given"


def _walk(draft: Draft, start: str, seen: set[str]) -> None:
    """Depth first, dropping each call that leads back: a stand-in would follow it for ever."""
    if start in seen:
        return
    seen.add(start)
    trail = {start: list(reversed(draft.members[start].links))}
    while trail:
        host = next(reversed(trail))
        if not trail[host]:
            trail.popitem()
            continue
        callee = trail[host].pop()
        if callee in trail or callee == draft.entry:
            del draft.members[host].links[callee]
            caller, called = draft.members[host].name, draft.members[callee].name
            draft.notes.append(f"The call from {caller} back to {called} is left out: it would never end.")
        elif callee not in seen:
            seen.add(callee)
            trail[callee] = list(reversed(draft.members[callee].links))
