"""The Gateway API's kinds, and which resources of them a drill models. This defines none of the slow models."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from pydantic import PrivateAttr

from chaos.policy.istio.virtual_service import VirtualService
from chaos.policy.read.fields import items, text, value

GROUP = "gateway.networking.k8s.io"
EXPERIMENTAL_GROUP = "gateway.networking.x-k8s.io"
# Each of these is a group and a kind.
SERVICE, GATEWAY = ("", "Service"), (GROUP, "Gateway")
HOSTNAME, SERVICE_IMPORT = ("networking.istio.io", "Hostname"), ("multicluster.x-k8s.io", "ServiceImport")


if TYPE_CHECKING:
    from chaos.policy.gateway_api.route import HttpRoute


class TranslatedHttpRoute(VirtualService):
    """A VirtualService made from an HTTPRoute. `written` says which of its hosts goes with which parent."""

    _written: "HttpRoute" = PrivateAttr()

    def check(self) -> None:
        """Turns off the checks of a VirtualService, because the hosts of an HTTPRoute may overlap."""

    @property
    def written(self) -> "HttpRoute":
        return self._written


# The versions that Istio reads, by kind. Errors recommend the first.
API_VERSIONS = {
    "HTTPRoute": [f"{GROUP}/{version}" for version in ("v1", "v1beta1", "v1alpha2")],
    "Gateway": [f"{GROUP}/{version}" for version in ("v1", "v1beta1", "v1alpha2")],
    "ReferenceGrant": [f"{GROUP}/{version}" for version in ("v1beta1", "v1", "v1alpha2")],
    "XBackendTrafficPolicy": [f"{EXPERIMENTAL_GROUP}/v1alpha1"],
}
GROUPS = (GROUP, EXPERIMENTAL_GROUP)


def unmodelled_parts(spec: Any) -> list[str]:
    """The parts of an HTTPRoute that a drill does not model. The spec has not been validated yet."""
    return list(dict.fromkeys(_unmodelled_parts(spec)))


def _unmodelled_parts(spec: Any) -> Iterator[str]:
    if value(spec, "useDefaultGateways") not in (None, "None"):
        yield "`useDefaultGateways`"
    for parent in items(spec, "parentRefs"):
        kind = text(parent, "kind")
        if kind in ("ServiceEntry", "ListenerSet", "XListenerSet"):
            yield f"a parent of kind {kind}"
        elif kind == "Service" and value(parent, "group") != "":
            yield 'a Service as a parent without `group: ""`, which Istio may ignore'
    for rule in items(spec, "rules"):
        backends = items(rule, "backendRefs")
        filters = [each for holder in (rule, *backends) for each in items(holder, "filters")]
        for each in filters:
            if text(each, "type") in ("ExtensionRef", "ExternalAuth"):
                yield f"the filter {each['type']}"
        for backend in (*backends, *(value(each, "requestMirror", "backendRef") for each in filters)):
            group, kind = text(backend, "group"), text(backend, "kind") or "Service"
            if (group, kind) not in (SERVICE, HOSTNAME, SERVICE_IMPORT):
                yield f"a backend of kind {f'{group}/{kind}'.removeprefix('/')}"


def why_unmodelled(kind: str, spec: dict[str, Any]) -> str | None:
    if kind == "HTTPRoute" and (parts := unmodelled_parts(spec)):
        return f"the whole route is left out, because it uses {' and '.join(parts)}"
    if kind == "Gateway":
        name = str(spec.get("gatewayClassName"))
        if "waypoint" in name:
            return "ambient mode has no sidecars"
        return (
            None
            if "istio" in name
            else f'its class "{name}" is not Istio\'s, and it is drilled as if it were'
        )
    if kind in (*API_VERSIONS, "GatewayClass"):
        return None
    return f"of the Gateway API, only {', '.join(API_VERSIONS)} are modelled"


def parent_services(spec: dict[str, Any], namespace: str) -> list[tuple[str, str]]:
    """The name and namespace of a route's parents, if all of them are Services."""
    parents = items(spec, "parentRefs")
    if any(text(each, "kind") != "Service" for each in parents):
        return []
    return [(text(each, "name"), text(each, "namespace") or namespace) for each in parents]
