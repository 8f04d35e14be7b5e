"""Works out who calls whom in a draft, and where the load enters."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from chaos.init.draft import DraftLink, DraftService, MeshDraft, Workload
from chaos.policy.defaults import GATEWAY_LABEL
from chaos.policy.read.fields import port

_ADDRESS = re.compile(r"(?<![-\w.])(?P<scheme>\w+:///?)?(?P<host>[A-Za-z][-\w.]*+)(:(?P<port>\d+))?")
_NAMES_A_PEER = re.compile(r"host|addr|url|uri|endpoint|server|upstream|backend|(service|svc|api)$", re.I)
_MONITORING = re.compile(
    r"(^|-)(jaeger|zipkin|otel-?col\w*|opentelemetry-?collector|prometheus|grafana|kiali)($|-)"
)
_SYSTEM_NAMESPACES = ("kube-system", "istio-system", "istio-ingress", "cert-manager")
_FRONT_NAMES = re.compile(r"front|gateway|ingress|web|page|portal|customer|(^|-)(ui|bff|app|client)($|-)")


def mark_infrastructure(draft: MeshDraft, named: Collection[str]) -> None:
    """Leaves out telemetry and the cluster's own services. Settings name them, but no request waits for them."""
    for service in (service for host, service in draft.services.items() if host not in named):
        if _MONITORING.search(service.name):
            service.why_left_out = "telemetry, which no request waits for"
        elif service.namespace in _SYSTEM_NAMESPACES or any(map(_is_part_of_istio, service.workloads)):
            service.why_left_out = "part of the cluster or of Istio itself"


def _is_part_of_istio(workload: Workload) -> bool:
    role = workload.labels.get("istio", "")
    return role == "pilot" or role.endswith("gressgateway") or GATEWAY_LABEL in workload.labels


def link_by_settings(draft: MeshDraft) -> None:
    for service in draft.services.values():
        for workload in service.workloads:
            for callee, link in _named(draft, workload, service.namespace):
                # A workload may name its own address through a second Service. That is not a call.
                if all(each is not workload for each in callee.workloads):
                    service.links.setdefault(callee.host, link)
    for namespace, workload in draft.clients:
        for callee, _ in _named(draft, workload, namespace):
            callee.exposed = True


def _named(draft: MeshDraft, workload: Workload, namespace: str) -> Iterator[tuple[DraftService, DraftLink]]:
    for name, setting in workload.settings:
        for found in _ADDRESS.finditer(setting):
            is_whole = found[0] == setting.strip() or setting.endswith(f":-{found[0]}}}")
            is_address = found["scheme"] or found["port"] or ".svc" in found["host"]
            if not (is_address or (is_whole and _NAMES_A_PEER.search(name))):
                continue
            # Compose allows _ in a name.
            if callee := draft.resolve(found["host"].replace("_", "-"), namespace):
                number = port(found["port"])
                if number and not callee.ports and not callee.why_left_out:
                    callee.ports[number] = "http"
                yield callee, DraftLink(name, number if number in callee.ports else None)


def mark_duplicates(draft: MeshDraft, named: Collection[str]) -> None:
    """If several Services select the same pods, only those that a policy or a caller names are kept."""
    called = {host for service in draft.services.values() for host in service.links}
    by_pods: dict[tuple[int, ...], list[DraftService]] = defaultdict(list)
    for service in draft.services.values():
        if not service.why_left_out:
            by_pods[tuple(map(id, service.workloads))].append(service)
    for services in by_pods.values():
        kept = [each for each in services if each.host in named or each.host in called] or services[:1]
        hosts = {each.host for each in kept}
        for service in (each for each in services if each.host not in hosts):
            service.why_left_out = f"the same pods as {kept[0].name}"
            kept[0].exposed |= service.exposed


def connect(draft: MeshDraft) -> None:
    """Picks the entry, removes cycles, and adds guessed calls so that requests reach every service."""
    services = [each for each in draft.services.values() if not each.why_left_out] or list(
        draft.services.values()
    )
    for service in draft.services.values():
        service.links = {
            host: link
            for host, link in service.links.items()
            if not service.why_left_out and not draft.services[host].why_left_out
        }
    called = {
        host for service in services for host in (*service.links, *service.routes_to) if host != service.host
    }
    _choose_entry(draft, services, called)
    # Without a gateway, load follows the entry's own rules, which may send all of it elsewhere.
    starts = [draft.entry, *draft.behind_gateway] if draft.behind_gateway else draft.answering(draft.entry)
    first, seen = draft.entry if draft.entry in starts else starts[0], set[str]()
    for host in (first, *starts):
        _walk(draft, host, first, seen)
    for service in sorted(services, key=lambda each: each.host in called):
        answering = draft.answering(service.host)
        if service.host not in seen and service.host != draft.entry and first not in answering:
            draft.services[first].links[service.host] = DraftLink(None)
            for host in answering:
                _walk(draft, host, first, seen)
            seen.add(service.host)


def _choose_entry(draft: MeshDraft, services: list[DraftService], called: set[str]) -> None:
    behind_gateway = set(draft.behind_gateway)
    entry = max(
        services,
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
    if len(services) > 1 and entry.host not in behind_gateway and entry.host not in draft.arrivals:
        draft.entry_guess = "where users come in; no gateway route was given"


def _walk(draft: MeshDraft, start: str, first: str, seen: set[str]) -> None:
    """Walks depth first and drops each call that closes a cycle, because a stand-in would repeat it for ever."""

    def onward(host: str) -> list[tuple[str, str]]:
        seen.add(host)
        return [(called, each) for called in draft.services[host].links for each in draft.answering(called)]

    trail = {} if start in seen else {start: onward(start)}
    while trail:
        caller = draft.services[next(reversed(trail))]
        if not trail[caller.host]:
            trail.popitem()
            continue
        called, answering = trail[caller.host].pop()
        if called not in caller.links:
            continue
        if answering in trail or answering == first:
            del caller.links[called]
            name = draft.services[called].name
            draft.notes.append(f"The call from {caller.name} back to {name} is left out: it would never end.")
            continue
        if answering not in seen:
            trail[answering] = onward(answering)
        if called not in draft.answering(called):
            seen.add(called)


def keep_near(draft: MeshDraft, centre: str, depth: int) -> None:
    """Keeps a service, and its callers and its callees up to `depth` calls away."""
    callees: dict[str, set[str]] = defaultdict(set)
    callers: dict[str, set[str]] = defaultdict(set)
    for host, service in draft.services.items():
        for called in (each for link in service.links for each in (link, *draft.answering(link))):
            callees[host].add(called)
            callers[called].add(host)
    kept = {centre}
    for neighbours in (callees, callers):
        reached = ring = {centre}
        for _ in range(min(depth, len(draft.services))):
            ring = {each for host in ring for each in neighbours[host]} - reached
            reached = reached | ring
        kept |= reached
    # A route to a service that was left out would look broken.
    draft.keep(kept | {each for host in kept for each in draft.answering(host)})
