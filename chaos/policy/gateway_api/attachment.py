"""Where on its Gateways an HTTPRoute is attached, and which backends it may reach from there."""

from collections.abc import Iterator, Mapping

from chaos.policy.gateway_api.filters import Backend
from chaos.policy.gateway_api.gateway import KubernetesGateway, Listener, ReferenceGrant
from chaos.policy.gateway_api.route import ParentRef
from chaos.policy.gateway_api.route_service import RouteService
from chaos.policy.hosts import covers, overlap
from chaos.policy.resource import Resource


def listeners(
    route: Resource[RouteService],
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
    """Of the listeners on a port, the one with the narrowest hostname gets a request."""
    is_narrower = other.domain != listener.domain and covers(listener.domain, other.domain)
    return other.port == listener.port and is_narrower and covers(other.domain, domain)


def ungranted(route: Resource[RouteService], grants: list[Resource[ReferenceGrant]]) -> list[Backend]:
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
