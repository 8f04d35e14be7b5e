"""The specs of a Gateway and a ReferenceGrant: where an HTTPRoute is attached, and what it may reach."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from chaos.policy.gateway_api.kinds import GROUP, TranslatedHttpRoute
from chaos.policy.gateway_api.route import BackendObjectRef, ParentRef
from chaos.policy.gateway_api.values import Hostname, Reference
from chaos.policy.hosts import covers, overlap
from chaos.policy.istio.base import Block, Labels
from chaos.policy.resource import Resource
from chaos.spec.http import PortNumber
from chaos.spec.model import empty_list, refuse_repeats

# This is the only label of a namespace that is known without the cluster.
_NAME_LABEL = "kubernetes.io/metadata.name"
_PLAIN_TEXT = "load reaches the edge in plain text."


class Requirement(Block):
    key: str
    operator: Literal["In", "NotIn", "Exists", "DoesNotExist"]
    values: list[str] = empty_list()

    def holds_for(self, value: str | None) -> bool:
        if self.operator in ("In", "NotIn"):
            return (value in self.values) == (self.operator == "In")
        return (value is not None) == (self.operator == "Exists")


class LabelSelector(Block):
    matchLabels: Labels = Field(default_factory=dict)
    matchExpressions: list[Requirement] = empty_list()

    @property
    def requirements(self) -> list[Requirement]:
        exact = (
            Requirement(key=key, operator="In", values=[value]) for key, value in self.matchLabels.items()
        )
        return [*exact, *self.matchExpressions]

    def admits(self, namespace: str, labels: Mapping[str, str] | None) -> bool | None:
        """Whether it selects the namespace, or None if that depends on labels that are not known."""
        known = {**(labels or {}), _NAME_LABEL: namespace}
        testable = [each for each in self.requirements if labels is not None or each.key in known]
        if not all(each.holds_for(known.get(each.key)) for each in testable):
            return False
        return True if len(testable) == len(self.requirements) else None


class Namespaces(Block):
    origin: Literal["All", "Same", "Selector", "None"] = Field(default="Same", alias="from")
    selector: LabelSelector | None = None


class RouteKind(Block):
    group: str = GROUP
    kind: str


class AllowedRoutes(Block):
    namespaces: Namespaces = Field(default_factory=Namespaces)
    kinds: list[RouteKind] = empty_list()


class Listener(Block):
    NOT_APPLIED: ClassVar = {"tls": _PLAIN_TEXT}

    name: str
    port: PortNumber
    protocol: str
    hostname: Hostname | None = None
    tls: dict[str, Any] | None = None
    allowedRoutes: AllowedRoutes = Field(default_factory=AllowedRoutes)

    @property
    def domain(self) -> str:
        return self.hostname or "*"

    def admits(self, namespace: str, own_namespace: str, labels: Mapping[str, str] | None) -> bool | None:
        """Whether an HTTPRoute of a namespace may attach, or None if that depends on labels that are not known."""
        kinds, allowed = self.allowedRoutes.kinds, self.allowedRoutes.namespaces
        if self.protocol not in ("HTTP", "HTTPS"):
            return False
        if kinds and not any((each.group, each.kind) == (GROUP, "HTTPRoute") for each in kinds):
            return False
        if allowed.origin == "Selector":
            return allowed.selector is not None and allowed.selector.admits(namespace, labels)
        return allowed.origin == "All" or (allowed.origin == "Same" and namespace == own_namespace)


class KubernetesGateway(Block):
    NOT_APPLIED: ClassVar = {
        "addresses": "the edge listens on loopback.",
        "infrastructure": "the edge is one Envoy.",
        "tls": _PLAIN_TEXT,
        "backendTLS": "pods talk in plain text.",
    }

    gatewayClassName: str
    listeners: Annotated[list[Listener], Field(min_length=1, max_length=64)]
    addresses: list[dict[str, Any]] | None = None
    infrastructure: dict[str, Any] | None = None
    tls: dict[str, Any] | None = None
    backendTLS: dict[str, Any] | None = None
    allowedListeners: dict[str, Any] | None = None
    defaultScope: str | None = None

    def check(self) -> None:
        names = (each.name for each in self.listeners)
        refuse_repeats(names, 'a second listener named "{}". Rename one.', "listeners", None, "name")
        addresses = (f"{each.protocol} on {each.domain}:{each.port}" for each in self.listeners)
        refuse_repeats(addresses, "a second listener for {}. Keep one.", "listeners", None)


class Grantee(Block):
    group: str
    kind: str
    namespace: str


class Granted(Block):
    group: str
    kind: str
    name: str | None = None


class ReferenceGrant(Block):
    origins: Annotated[list[Grantee], Field(min_length=1)] = Field(alias="from")
    to: Annotated[list[Granted], Field(min_length=1)]

    def allows(self, route_namespace: str, backend: Reference) -> bool:
        return any(
            (each.group, each.kind, each.namespace) == (GROUP, "HTTPRoute", route_namespace)
            for each in self.origins
        ) and any(
            (each.group, each.kind) == backend.type and each.name in (None, backend.name) for each in self.to
        )


def listeners(
    route: Resource[TranslatedHttpRoute],
    parent: ParentRef,
    gateway: Resource[KubernetesGateway] | None,
    labels: Mapping[str, str] | None,
    *,
    if_unknown: bool = True,
) -> Iterator[tuple[int, str]]:
    """The ports and domains on which a route serves. A Gateway that was not given accepts any host.

    `labels` are those of the route's namespace. `if_unknown` decides a selector that needs them, if they are None.
    """
    hosts = route.spec.written.hostnames or ["*"]
    if gateway is None:
        yield from ((parent.port or 80, host) for host in hosts)
        return
    for listener in gateway.spec.listeners:
        is_named = parent.sectionName in (None, listener.name) and parent.port in (None, listener.port)
        admits = listener.admits(route.namespace, gateway.namespace, labels)
        if is_named and (if_unknown if admits is None else admits):
            for domain in filter(None, (overlap(listener.domain, host) for host in hosts)):
                if not any(_takes_over(other, listener, domain) for other in gateway.spec.listeners):
                    yield listener.port, domain


def _takes_over(other: Listener, listener: Listener, domain: str) -> bool:
    """Among the listeners on a port, the one with the narrowest hostname gets a request."""
    is_narrower = other.domain != listener.domain and covers(listener.domain, other.domain)
    return other.port == listener.port and is_narrower and covers(other.domain, domain)


def ungranted(
    route: Resource[TranslatedHttpRoute], grants: list[Resource[ReferenceGrant]]
) -> list[BackendObjectRef]:
    """The backends that a Gateway may not reach. Sidecars need no grant."""
    return [
        backend
        for backend in route.spec.written.backends()
        if backend.namespace not in (None, route.namespace)
        and not any(
            grant.namespace == backend.namespace and grant.spec.allows(route.namespace, backend)
            for grant in grants
        )
    ]
