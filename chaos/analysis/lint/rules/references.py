"""Hosts, ports and subsets that do not exist."""

from collections.abc import Iterator
from typing import NamedTuple

from chaos.analysis.lint.rule import ERRORS, LintContext, rule
from chaos.policy.declared.mistakes import Level, Mistake
from chaos.policy.declared.policy import DeclaredSubset, TrafficRule
from chaos.policy.effective.route import Backend
from chaos.policy.hosts import CLUSTER_DOMAIN, MOST_TO_SUGGEST_FROM, nearest_name, patterns_for
from chaos.spec.errors import suggest
from chaos.spec.units import counted

_NAMED_BY = {"VirtualService": "host", "HTTPRoute": "backend's name"}


class _Hosts:
    """Tells a wrong host from one that is only defined in other files, or is outside the cluster."""

    def __init__(self, context: LintContext) -> None:
        model, target = context.model, context.target
        self._is_complete = model.is_complete
        self._real = {target.fqdn(name): name for name in target.services if model.knows_service(name)}
        self._by_name = {host.partition(".")[0]: host for host in self._real if host.endswith(CLUSTER_DOMAIN)}
        self._homes = {host.partition(".")[2] for host in self._real}
        self._namespaces = {each.namespace for each in model.policies.resources}
        self._namespaces |= {target.namespace_of(name) for name in target.services}
        self._entries = {host for gap, _ in model.policies.gaps for host in gap.hosts}
        self._entries |= context.declared.left_out.hosts

    def is_absent(self, host: str) -> bool:
        """Whether the given files should define the host, and do not."""
        if host in self._real or host.startswith("*") or not self._entries.isdisjoint(patterns_for(host)):
            return False
        is_expected = self._is_complete or host.partition(".")[2] in self._homes
        return self._is_partial(host) or (is_expected and host.endswith(CLUSTER_DOMAIN))

    def is_certain(self, host: str) -> bool:
        """Whether no other file could define an absent host."""
        return self._is_complete or self._is_partial(host)

    def _is_partial(self, host: str) -> bool:
        """Whether it is like reviews.default, which works in a URL but not in a rule."""
        _, *rest = host.split(".")
        return rest[1:] == ["svc"] or (len(rest) == 1 and rest[0] in self._namespaces)

    def message(self, host: str, effect: str) -> str:
        if self._is_partial(host):
            return f"{host} names no service, so {effect}."
        if self._is_complete:
            return f"{host} is not a service of the target, so {effect}."
        return f"These files do not define {host}. Unless others do, {effect}."

    def correction(self, host: str, kind: str = "") -> str | None:
        """`kind` is the kind of the resource that names the host."""
        name = host.partition(".")[0]
        if self._is_partial(host):
            full = host.removesuffix(".svc") + CLUSTER_DOMAIN
            return f"Write {full}: Istio takes a host with a dot literally."
        if name in self._by_name and kind == "HTTPRoute":
            home = self._by_name[name].split(".")[1]
            return f"Write `name: {name}` and `namespace: {home}`, if that is meant."
        if name in self._by_name:
            return f"Write {self._by_name[name]}, if that is meant: a short host is in the rule's namespace."
        nearest = len(self._by_name) <= MOST_TO_SUGGEST_FROM and nearest_name(name, self._by_name)
        return f'Did you mean "{nearest}"?' if nearest else None


class _Use(NamedTuple):
    """A backend or a mirror of a rule."""

    rule_id: str
    kind: str
    backend: Backend
    service: str | None
    # What happens to the requests that are sent there, if it does not exist.
    effect: str
    loaded: tuple[str, ...]
    is_mirror: bool = False


def _uses(context: LintContext) -> Iterator[_Use]:
    services = context.declared.services.by_host
    for rule_id, written in context.declared.rules.items():
        if written.is_left_out:
            continue
        route, loaded = written.route, context.loaded_under(rule_id)
        for each in route.backends:
            effect = f"{100 * each.share:.3g}% of this rule's requests get {route.status_without_backend}"
            yield _Use(rule_id, route.kind, each, services.get(each.host), effect, loaded)
        for each in route.mirrors:
            effect = f"the copies of {100 * each.share:.3g}% of this rule's requests are lost"
            yield _Use(rule_id, route.kind, each, services.get(each.host), effect, (), is_mirror=True)


def _has_port(context: LintContext, use: _Use) -> bool:
    if use.service is None:
        return False
    return not use.backend.states_port or use.backend.port in context.target.services[use.service].protocols


@rule("error", *ERRORS)
def missing_host(context: LintContext) -> Iterator[Mistake]:
    hosts = _Hosts(context)
    for use in _uses(context):
        host, service = use.backend.host, use.service
        is_called = any(hop.caller for hop in context.hops_by_rule.get(use.rule_id, ()))
        if hosts.is_absent(host) or (is_called and not service and context.model.is_complete):
            correction = hosts.correction(host, use.kind)
            doubtful: Level = "warning" if correction else "advice"
            yield Mistake(
                use.backend.where("host"),
                hosts.message(host, use.effect),
                correction or f"Correct the {_NAMED_BY[use.kind]}, or add the service.",
                use.rule_id,
                use.loaded,
                level=None if hosts.is_certain(host) and (is_called or correction) else doubtful,
            )
        elif service and context.model.knows_ports(service) and not _has_port(context, use):
            ports = " or ".join(map(str, context.target.services[service].protocols))
            yield Mistake(
                use.backend.where("port", "number"),
                f"{service} has no port {use.backend.port}, so {use.effect}.",
                f"Write {ports}, or give the service that port.",
                use.rule_id,
                use.loaded,
            )


@rule("warning")
def unknown_host(context: LintContext) -> Iterator[Mistake]:
    hosts = _Hosts(context)
    for resource, named in context.declared.host_lists():
        absent = {host: where for host, where in named.items() if hosts.is_absent(host)}
        # If one host of a VirtualService works, another spelling of it does no harm.
        if resource.kind == "VirtualService" and absent != named:
            continue
        is_one_of_several = resource.kind != "VirtualService" and len(named) > 1
        effect = f"this {resource.kind} applies to 0% of the traffic{' there' * is_one_of_several}"
        for host, where in absent.items():
            correction = hosts.correction(host)
            yield Mistake(
                where(),
                hosts.message(host, effect),
                correction or "Correct the host, or add the service.",
                resource.id,
                level=None if correction else "advice",
            )


def _subset_uses(context: LintContext) -> Iterator[tuple[_Use, list[TrafficRule], list[DeclaredSubset]]]:
    """Each use of a subset, with the rules of any namespace for its host, and their definitions of it."""
    hosts = _Hosts(context)
    for use in _uses(context):
        host, subset = use.backend.host, use.backend.subset
        if subset and not (hosts.is_absent(host) and hosts.is_certain(host)):
            rules = context.declared.traffic_rules_for(host)
            yield use, rules, [each.subsets[subset] for each in rules if subset in each.subsets]


@rule("error", *ERRORS)
def missing_subset(context: LintContext) -> Iterator[Mistake]:
    for use, rules, definitions in _subset_uses(context):
        subset, host, where = use.backend.subset, use.backend.written_host, use.backend.where("subset")
        if definitions:
            for hop in context.hops_by_rule.get(use.rule_id, ()):
                has_it = any((each.service, each.subset) == (use.service, subset) for each in hop.clusters)
                if hop.caller and not has_it and not use.is_mirror and _has_port(context, use):
                    yield Mistake(
                        where,
                        f"{hop.caller} does not get the DestinationRule that defines subset {subset} of "
                        f"{host} ({definitions[0].where()}), so {use.effect}.",
                        "Define the subset in the DestinationRule that this caller gets, or widen exportTo.",
                        use.rule_id,
                        hop.services,
                    )
            continue
        names = [name for each in rules for name in each.subsets]
        is_certain = context.model.is_complete or context.model.knows_pods(use.service)
        is_certain = is_certain or any(not each.is_wildcard for each in rules)
        # A VirtualService is often kept in a file of its own.
        if not is_certain and not context.declared.has_traffic_rules:
            continue
        yield Mistake(
            where,
            f"No DestinationRule defines subset {subset} of {host}, so {use.effect}."
            if is_certain
            else f"These files do not define subset {subset} of {host}. Unless others do, {use.effect}.",
            f"{suggest(subset, names)} Or add it to `subsets` at {rules[0].where('subsets')}."
            if names
            else f"Add it to a DestinationRule for {host}{'' if is_certain else ', or lint that file too'}.",
            use.rule_id,
            use.loaded,
            level=None if is_certain else "advice",
        )


@rule("error", *ERRORS)
def empty_subset(context: LintContext) -> Iterator[Mistake]:
    services = context.declared.services
    for use, _, definitions in _subset_uses(context):
        if not (definitions and use.service and context.model.knows_pods(use.service)):
            continue
        if not any(services.pods_with(use.service, each.labels) for each in definitions):
            labels = ", ".join(f"{key}={value}" for key, value in definitions[0].labels.items())
            pods = counted(len(services.pods[use.service]), "pod")
            yield Mistake(
                use.backend.where("subset"),
                f"Subset {use.backend.subset} selects 0 of the {pods} of {use.service}, so {use.effect}.",
                f"Run pods with {labels}, or correct the labels at {definitions[0].where('labels')}.",
                use.rule_id,
                use.loaded,
            )
