"""Adds the services, ports, pods and zones that policies refer to and that no other resource defines."""

import re
from collections import defaultdict
from dataclasses import replace

from chaos.analysis.ejection import pods_needed
from chaos.init.draft import (
    GUESSED_REPLICAS,
    NO_WORKLOAD,
    DraftLink,
    DraftService,
    MeshDraft,
    Workload,
    in_cluster,
    slug,
)
from chaos.init.kubernetes import LabelIndex
from chaos.init.protocols import NOT_HTTP, protocol_of
from chaos.policy.declared.mentions import Mention, Mentions
from chaos.policy.hosts import is_address, nearest_name, qualify
from chaos.spec.target import ZONE_PATTERN

_APP_LABELS = ("app", "app.kubernetes.io/name")
_PUBLIC_SUFFIX = r"com|org|net|edu|gov|app|cloud|info|internal|local|global|example|[a-z]{2}"
# Each search for a similar name reads every name, so the number of searches is limited.
_MOST_SEARCHES = 20
_MOST_GUESSED_REPLICAS = 5


def infer_services(draft: MeshDraft, mentions: Mentions) -> None:
    _add_services(draft, mentions)
    _assign_workloads_without_a_service(draft)
    draft.zones = _zones(mentions)
    diverted_to = {to for host, each in mentions.by_host.items() for to in each.routes_to if to != host}
    for host, service in draft.services.items():
        mention = mentions.by_host.get(host, Mention())
        # A stand-in with an HTTP port would get rules that the real service never gets.
        if not service.is_opaque or mention.behind_gateway or host in diverted_to:
            _add_ports(service, mention)
        if service.is_opaque and mention.routes_to:
            draft.notes.append(
                f"Sidecars apply no HTTP rule to {service.name}: every port of its Service is named for TCP or TLS. "
                "Name one http."
            )
        service.routes_to = list(dict.fromkeys(mention.routes_to))
        if not service.workloads:
            service.workloads = _workloads(service, mention, len(draft.zones))
        elif service.is_from_compose and any(mention.subsets.values()):
            why = "the count in the Compose file, used for each subset"
            service.workloads = [
                replace(service.workloads[0], name=each.name, labels=each.labels, guess=why)
                for each in _workloads(service, mention, 0)
            ]
        if mention.behind_gateway:
            draft.behind_gateway.append(host)
    for host, mention in mentions.by_host.items():
        if (callee := draft.services.get(host)) and callee.guess:
            for origin in filter(None, map(draft.services.get, mention.same_port_as)):
                shared = dict(list(origin.ports.items())[:1]) or ({80: "http"} if callee.ports else {})
                callee.ports |= shared
    _add_callers(draft, mentions)


def _add_services(draft: MeshDraft, mentions: Mentions) -> None:
    """If a host looks like a typo for a given service, no service is added for it, so that a run shows the typo."""
    given: dict[str, list[str]] = defaultdict(list)
    homes = {}
    for name, namespace in filter(None, map(in_cluster, draft.services)):
        given[namespace].append(name)
        homes[name] = namespace
    namespaces = {draft.namespace, *given, *(each[1] for each in map(in_cluster, mentions.by_host) if each)}
    searches = 0
    for host in mentions.by_host:
        if host in draft.services or is_address(host):
            continue
        meant = None
        if place := in_cluster(host):
            name, namespace = place
            if namespace not in given and name in homes:
                meant = qualify(name, homes[name])
            elif namespace in given and (searches := searches + 1) <= _MOST_SEARCHES:
                meant = (near := nearest_name(name, given[namespace])) and qualify(near, namespace)
        elif short := re.fullmatch(r"([^.]+)\.([^.]+)(\.svc(\.cluster)?)?", host):
            is_public = not short[3] and short[2] not in namespaces and re.fullmatch(_PUBLIC_SUFFIX, short[2])
            meant = None if is_public else qualify(short[1], short[2])
        if meant:
            draft.notes.append(f"A policy names {host}, which is not a service. Did you mean {meant}?")
        kind = "Service" if in_cluster(meant or host) else "ServiceEntry"
        draft.add(meant or host, guess=f"no {kind} was given")


def _assign_workloads_without_a_service(draft: MeshDraft) -> None:
    """Such a workload becomes the service of its name, if a policy names that or no Service is given at all."""
    has_services = any(not each.guess and not each.is_external for each in draft.services.values())
    others = []
    for namespace, workload in draft.clients:
        names = [*filter(None, map(workload.labels.get, _APP_LABELS)), workload.name]
        hosts = [qualify(slug(name), slug(namespace)) for name in names]
        host = next((each for each in hosts if each in draft.services), hosts[0])
        if draft.services[host].guess if host in draft.services else not has_services:
            draft.add(host, guess="no Service was given").workloads.append(workload)
        else:
            others.append((namespace, workload))
            if host in draft.services and not draft.services[host].workloads:
                draft.notes.append(f"The selector of {host} does not pick the pods of {workload.name}.")
    draft.clients = others


def _add_ports(service: DraftService, mention: Mention) -> None:
    # A gateway or sidecar that originates TLS routes HTTP to a port that is named for TLS.
    service.ports |= {number: "http" for number in mention.routed_ports if number in service.other_ports}
    is_open = (
        service.guess
        or service.why_left_out
        or service.is_external
        or service.is_from_compose
        or not service.ports
    )
    if mention.over_http and is_open:
        service.ports |= {number: "http" for number in mention.ports if number not in service.ports}
        service.why_left_out = None
    elif service.guess:
        service.ports = {number: "http" for number in mention.ports if protocol_of(number)}
        if mention.over_tcp or (mention.ports and not service.ports):
            service.why_left_out = "only TCP or TLS routes" if mention.over_tcp else NOT_HTTP


def _workloads(service: DraftService, mention: Mention, zones: int) -> list[Workload]:
    kinds = {name: labels for name, labels in mention.subsets.items() if labels}
    if not mention.subsets:
        kinds = {name: {"version": name} for name in mention.routed_subsets}
    distinct = {frozenset(labels.items()): (name, labels) for name, labels in reversed(kinds.items())}
    # A guess that is too low for the cap would by itself make an ejection fail.
    for_ejection = pods_needed(mention.ejection_cap or 100)
    replicas = max(
        GUESSED_REPLICAS,
        for_ejection if for_ejection <= _MOST_GUESSED_REPLICAS else 0,
        zones if mention.has_locality else 0,
    )
    found = list(reversed(distinct.values())) or [(service.name, {})]
    return [Workload(name, dict(labels), replicas, NO_WORKLOAD) for name, labels in found]


def _zones(mentions: Mentions) -> list[str]:
    named = dict.fromkeys(re.sub(r"/?\*.*", "", each) for each in mentions.localities)
    zones = [each for each in named if re.fullmatch(ZONE_PATTERN, each, re.ASCII)]
    wider = {"/".join(each.split("/")[:depth]) for each in zones for depth in range(1, each.count("/") + 1)}
    # A name on its own is a region to Istio.
    zones = [each if "/" in each else f"{each}/a" for each in zones if each not in wider]
    has_locality = any(each.has_locality for each in mentions.by_host.values())
    return zones or (["zone-a", "zone-b"] if has_locality else [])


def _add_callers(draft: MeshDraft, mentions: Mentions) -> None:
    """A rule for certain callers is evidence that they call."""
    index: LabelIndex[DraftService] = LabelIndex()
    clients: LabelIndex[tuple[str, Workload]] = LabelIndex()
    residents: dict[str, list[DraftService]] = defaultdict(list)

    def register(service: DraftService, workload: Workload) -> None:
        index.add({"app": service.name} | workload.labels, service)
        residents[service.namespace].append(service)

    for service in draft.services.values():
        for workload in service.workloads:
            register(service, workload)
    for client in draft.clients:
        clients.add(client[1].labels, client)
    for host, mention in mentions.by_host.items():
        for labels, namespace in mention.callers if host in draft.services else ():
            picked = index.select(labels) if labels else residents[namespace]
            caller = next((each for each in picked if namespace in ("", each.namespace)), None)
            if caller is None and "istio" not in labels:
                name = slug(next(filter(None, map(labels.get, _APP_LABELS)), "client"))
                home, workload = next(
                    (each for each in clients.select(labels) if namespace in ("", each[0])),
                    (
                        namespace or draft.services[host].namespace,
                        Workload(name, dict(labels), 1, NO_WORKLOAD),
                    ),
                )
                caller = draft.add(qualify(name, slug(home)), guess="a rule matches callers like this one")
                if all(each.guess for each in caller.workloads):
                    caller.workloads = [*(each for each in caller.workloads if each.labels), workload]
                    register(caller, workload)
            if caller and caller.host != host:
                caller.links.setdefault(host, DraftLink("a rule for its labels" if labels else None))
