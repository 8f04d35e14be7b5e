"""Which VirtualService and which DestinationRules govern a caller's requests to a host."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from chaos.policy.defaults import ROOT_NAMESPACE
from chaos.policy.hosts import patterns_for, qualify
from chaos.policy.istio.destination_rule import DestinationRule
from chaos.policy.istio.match import Match
from chaos.policy.istio.virtual_service import MESH, HttpRule, VirtualService
from chaos.policy.manifests import Policies
from chaos.policy.resource import Resource


@dataclass(frozen=True)
class Caller:
    namespace: str
    labels: Mapping[str, str] = field(default_factory=dict)
    zone: str | None = None
    # As namespace/name. A sidecar belongs to the mesh.
    gateways: frozenset[str] = frozenset([MESH])

    @property
    def is_gateway(self) -> bool:
        return MESH not in self.gateways


@dataclass(frozen=True)
class Choice:
    """One match of one rule: what becomes one Envoy route."""

    resource: Resource[VirtualService]
    rule: HttpRule
    match: Match | None

    @property
    def takes_every_request(self) -> bool:
        return self.match is None or self.match.takes_every_request


def has_labels(labels: Mapping[str, str], wanted: Mapping[str, str]) -> bool:
    return wanted.items() <= labels.items()


def gateway_key(written: str, namespace: str) -> str:
    """namespace/name, from any of the ways in which a VirtualService can name a Gateway."""
    if written == MESH:
        return MESH
    if "/" in written:
        return f"{namespace}{written[1:]}" if written.startswith("./") else written
    name, home, *_ = [*written.split("."), namespace]
    return f"{home}/{name}"


def gateways_of(resource: Resource[VirtualService]) -> list[str]:
    return [gateway_key(each, resource.namespace) for each in resource.spec.gateways or [MESH]]


def choices(resource: Resource[VirtualService], caller: Caller, port: int) -> list[Choice]:
    """The matches that apply to a caller on a port, up to the first that leaves no request for the rest."""
    found = []
    for rule in resource.spec.http:
        matches: list[Match | None] = [*rule.match] or [None]
        for match in matches:
            if match is None or _applies(match, resource.namespace, caller, port):
                found.append(Choice(resource, rule, match))
                if found[-1].takes_every_request:
                    return found
    return found


def _applies(match: Match, namespace: str, caller: Caller, port: int) -> bool:
    if match.port not in (0, port):
        return False
    if match.gateways:
        return any(gateway_key(each, namespace) in caller.gateways for each in match.gateways)
    return has_labels(caller.labels, match.sourceLabels) and match.sourceNamespace in ("", caller.namespace)


class Selection:
    def __init__(self, policies: Policies) -> None:
        self._virtual_services: dict[str, list[Resource[VirtualService]]] = defaultdict(list)
        for service in policies.of(VirtualService):
            for host in service.spec.hosts if MESH in gateways_of(service) else ():
                self._virtual_services[qualify(host, service.namespace)].append(service)
        self._destination_rules: dict[tuple[str, str], list[Resource[DestinationRule]]] = defaultdict(list)
        for rule in policies.of(DestinationRule):
            self._destination_rules[rule.namespace, qualify(rule.spec.host, rule.namespace)].append(rule)

    def sidecar_choices(self, caller: Caller, host: str, port: int) -> list[Choice]:
        """From one VirtualService: sidecars do not merge them. Empty where the default route applies."""

        def distance(resource: Resource[VirtualService]) -> int:
            return 2 if "*" in resource.exported_to else int(resource.namespace != caller.namespace)

        for pattern in patterns_for(host):
            named = self._virtual_services.get(pattern, ())
            if visible := [each for each in named if each.is_visible_in(caller.namespace)]:
                routes = (choices(each, caller, port) for each in sorted(visible, key=distance))
                return next(filter(None, routes), [])
        return []

    def destination_rules(self, caller: Caller, host: str, home: str) -> list[Resource[DestinationRule]]:
        """The rules that are merged into one, oldest first. `home` is the namespace of the host."""
        for step, namespace in enumerate((caller.namespace, home, ROOT_NAMESPACE)):
            # Mesh-wide rules stay a last resort even for a caller beside them, such as the ingress gateway.
            private_only = step == 0 and namespace == ROOT_NAMESPACE
            for pattern in patterns_for(host):
                visible = [
                    each
                    for each in self._destination_rules.get((namespace, pattern), ())
                    if each.is_visible_in(caller.namespace) and not (private_only and "*" in each.exported_to)
                ]
                if visible:
                    return _merged(visible, caller)
        return []


def _merged(rules: list[Resource[DestinationRule]], caller: Caller) -> list[Resource[DestinationRule]]:
    def selector(rule: Resource[DestinationRule]) -> dict[str, str] | None:
        return rule.spec.workloadSelector.matchLabels if rule.spec.workloadSelector else None

    fitting = [each for each in rules if has_labels(caller.labels, selector(each) or {})]
    first = min(fitting, key=lambda each: selector(each) is None, default=None)
    if first is None:
        return []
    return [
        each
        for each in fitting
        if selector(each) == selector(first)
        and ("*" in each.exported_to or each.exported_to >= first.exported_to)
    ]
