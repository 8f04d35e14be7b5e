"""Hosts, ports and subsets that do not exist."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from chaos.analysis.lint.rule import ERRORS, Problem, rule
from chaos.analysis.lint.view import View
from chaos.policy.defaults import status_without_backend
from chaos.policy.effective.cluster import Rules, find_subset
from chaos.policy.effective.selection import gateways_of
from chaos.policy.hosts import patterns_for, qualify
from chaos.policy.istio.block import Block
from chaos.policy.istio.destination_rule import DestinationRule
from chaos.policy.istio.virtual_service import MESH, Destination, VirtualService
from chaos.policy.resource import Resource
from chaos.spec.errors import Location, suggest
from chaos.spec.units import counted

_NAMED_BY = {"VirtualService": "host", "HTTPRoute": "backend's name"}


class _Use(NamedTuple):
    """A destination of a rule."""

    rule_id: str
    destination: Destination
    resource: Resource[VirtualService]
    # What becomes of the requests that are sent there.
    effect: str
    services: tuple[str, ...]
    is_mirror: bool = False

    @property
    def host(self) -> str:
        return qualify(self.destination.host, self.resource.namespace)


def _uses(view: View) -> Iterator[_Use]:
    for rule_id, (resource, written) in view.written.items():
        if view.left_out.covers(resource, written):
            continue
        total = sum(each.weight for each in written.destinations)
        for each in written.destinations:
            percent = 100 * each.weight / total if len(written.destinations) > 1 else 100
            effect = f"{percent:.3g}% of this rule's requests get {status_without_backend(resource.kind)}"
            yield _Use(rule_id, each.destination, resource, effect, view.loaded_under(rule_id))
        for destination, percent in written.mirrored:
            effect = f"the copies of {percent:.3g}% of this rule's requests are lost"
            yield _Use(rule_id, destination, resource, effect, (), is_mirror=True)


@rule("error", *ERRORS)
def missing_host(view: View) -> Iterator[Problem]:
    hosts = view.hosts
    for use in _uses(view):
        is_called = any(hop.caller for hop in view.hops_by_rule.get(use.rule_id, ()))
        service, port = view.services.by_host.get(use.host), use.destination.port
        if hosts.is_absent(use.host) or (is_called and not service and view.model.is_whole):
            correction, is_sure = hosts.correction(use.host, use.resource.kind), hosts.is_sure(use.host)
            yield Problem(
                use.destination.where("host"),
                f"{hosts.lack(use.host)}{', so' if is_sure else '. Unless others do,'} {use.effect}.",
                correction or f"Correct the {_NAMED_BY[use.resource.kind]}, or add the service.",
                use.rule_id,
                use.services,
                level=None
                if is_sure and (is_called or correction)
                else "warning"
                if correction
                else "advice",
            )
        elif service and port and view.model.knows_ports(service) and not _has_port(view, service, use):
            ports = " or ".join(map(str, view.target.services[service].protocols))
            yield Problem(
                port.where("number"),
                f"{service} has no port {port.number}, so {use.effect}.",
                f"Write {ports}, or give the service that port.",
                use.rule_id,
                use.services,
            )


def _has_port(view: View, service: str | None, use: _Use) -> bool:
    port = use.destination.port
    return service is not None and (not port or port.number in view.target.services[service].protocols)


@rule("warning")
def unknown_host(view: View) -> Iterator[Problem]:
    hosts = view.hosts
    owners: list[tuple[Resource[Block], list[tuple[str, Location]]]] = [
        (each, [(host, each.spec.where_host(host))])
        for each, host in view.policies.destination_rules_by_host()
    ]
    owners += [
        (each, [(host, each.spec.where("hosts", index)) for index, host in enumerate(each.spec.hosts)])
        for each in view.policies.of(VirtualService)
        if each.kind == "VirtualService" and each.spec.http and gateways_of(each) == [MESH]
    ]
    shared = {each for each in view.policies.of(DestinationRule) if len(each.spec.hosts) > 1}
    for resource, written in owners:
        named = [(qualify(host, resource.namespace), where) for host, where in written]
        # Beside a host that works, another spelling of it does no harm.
        if not all(hosts.is_absent(host) for host, _ in named):
            continue
        for host, where in named:
            correction = hosts.correction(host)
            yield Problem(
                where,
                f"{hosts.lack(host)}{', so' if hosts.is_sure(host) else '. Unless others do,'} this "
                f"{resource.kind} applies to 0% of the traffic{' there' * (resource in shared)}.",
                correction or "Correct the host, or add the service.",
                resource.id,
                level=None if correction else "advice",
            )


def _subset_uses(view: View) -> Iterator[tuple[_Use, str | None, Rules]]:
    """With the service, and the DestinationRules of any namespace that cover it."""
    hosts, by_host = view.hosts, defaultdict[str, Rules](list)
    for each, host in view.policies.destination_rules_by_host():
        by_host[qualify(host, each.namespace)].append(each)
    for use in _uses(view):
        service = view.services.by_host.get(use.host)
        if use.destination.subset and not (hosts.is_absent(use.host) and hosts.is_sure(use.host)):
            yield use, service, [each for host in patterns_for(use.host) for each in by_host.get(host, ())]


@rule("error", *ERRORS)
def missing_subset(view: View) -> Iterator[Problem]:
    has_any = bool(view.policies.of(DestinationRule))
    for use, service, rules in _subset_uses(view):
        subset, host, where = use.destination.subset, use.destination.host, use.destination.where("subset")
        if found := find_subset(rules, subset):
            for hop in view.hops_by_rule.get(use.rule_id, ()):
                has_it = any((each.service, each.subset) == (service, subset) for each in hop.clusters)
                if hop.caller and not has_it and not use.is_mirror and _has_port(view, service, use):
                    yield Problem(
                        where,
                        f"{hop.caller} does not get the DestinationRule that defines subset {subset} of "
                        f"{host} ({found.where()}), so {use.effect}.",
                        "Define the subset in the DestinationRule that this caller gets, or widen exportTo.",
                        use.rule_id,
                        hop.services,
                    )
            continue
        names = [each.name for resource in rules for each in resource.spec.subsets]
        is_sure = view.model.is_whole or view.model.knows_pods(service)
        is_sure = is_sure or any("*" not in each.spec.host for each in rules)
        # A VirtualService is often kept in a file of its own.
        if not is_sure and not has_any:
            continue
        yield Problem(
            where,
            f"No DestinationRule defines subset {subset} of {host}, so {use.effect}."
            if is_sure
            else f"These files do not define subset {subset} of {host}. Unless others do, {use.effect}.",
            f"{suggest(subset, names)} Or add it to `subsets` at {rules[0].spec.where('subsets')}."
            if names
            else f"Add it to a DestinationRule for {host}{'' if is_sure else ', or lint that file too'}.",
            use.rule_id,
            use.services,
            level=None if is_sure else "advice",
        )


@rule("error", *ERRORS)
def empty_subset(view: View) -> Iterator[Problem]:
    for use, service, rules in _subset_uses(view):
        subset = use.destination.subset
        found = find_subset(rules, subset)
        if not (found and service and view.model.knows_pods(service)):
            continue
        definitions = filter(None, (find_subset([each], subset) for each in rules))
        if not any(view.services.pods_behind(service, each) for each in definitions):
            labels = ", ".join(f"{key}={value}" for key, value in found.labels.items())
            pods = counted(len(view.services.pods[service]), "pod")
            yield Problem(
                use.destination.where("subset"),
                f"Subset {subset} selects 0 of the {pods} of {service}, so {use.effect}.",
                f"Run pods with {labels}, or correct the labels at {found.where('labels')}.",
                use.rule_id,
                use.services,
            )
