"""Finds the resources that would change behaviour but that a drill does not model."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import Field

from chaos.policy.defaults import ROOT_NAMESPACE
from chaos.policy.gateway_api.kinds import GROUPS, parent_services, why_unmodelled
from chaos.policy.hosts import Services, qualify
from chaos.policy.read.documents import is_kustomization
from chaos.policy.read.fields import items, mapping, texts
from chaos.policy.read.kinds import group_of
from chaos.spec.document import Document, parse_documents
from chaos.spec.errors import InputError, Location
from chaos.spec.model import Model, empty_list
from chaos.spec.target import Pod

_SAVED = {"apiVersion": "meshdrill/v1", "kind": "Unmodelled"}

_ISTIO_KINDS = {
    "EnvoyFilter": "it patches Envoy's config",
    "Sidecar": "it changes what sidecars can reach, and their pools",
    "WasmPlugin": "it adds a filter to the proxies",
    "TrafficExtension": "it adds a filter to the proxies",
    "AuthorizationPolicy": "it can deny requests",
    "RequestAuthentication": "it can reject requests",
    "ProxyConfig": "it changes how the proxies run",
    "WorkloadEntry": "it adds an endpoint that is not a pod",
}
_OTHER_MESHES = {
    "linkerd.io": "Linkerd policy",
    "smi-spec.io": "SMI policy",
    "kuma.io": "Kuma policy",
    "consul.hashicorp.com": "Consul policy",
    "appmesh.k8s.aws": "App Mesh policy",
    "solo.io": "Gloo policy",
    "gateway.envoyproxy.io": "Envoy Gateway policy",
    "flagger.app": "the routing that Flagger generates",
}
_MESH_DEFAULTS = (
    *("defaultHttpRetryPolicy", "defaultInboundHttpRetryPolicy", "defaultTrafficPolicy", "localityLbSetting"),
    *("zoneAwareLbSetting", "connectTimeout", "tcpKeepalive", "h2UpgradePolicy", "pathNormalization"),
    *("defaultServiceExportTo", "defaultVirtualServiceExportTo", "defaultDestinationRuleExportTo"),
    *("discoverySelectors", "serviceSettings"),
)
_KUSTOMIZE_EDITS = (
    *("namespace", "namePrefix", "nameSuffix", "patches", "patchesStrategicMerge", "patchesJson6902"),
    *("replacements", "transformers", "components"),
)
_WORKLOADS = ("Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Rollout", "Pod")


class Unmodelled(NamedTuple):
    kind: str
    name: str
    where: Location
    why: str
    # Whether it affects a service of the target.
    applies: bool


class Gap(Model):
    """The summary of an unmodelled resource: enough to name it and to tell which services it affects."""

    kind: str
    name: str
    why: str
    # Each of these fields limits the services that it affects.
    namespace: str | None = None
    labels: dict[str, str] = Field(default_factory=dict)
    hosts: list[str] = empty_list()
    # The name and labels of a workload. It affects a service if either of them names that service.
    workload: dict[str, str] | None = None

    def applies_to(self, services: Services) -> bool:
        if self.hosts:
            named = services.matching(*self.hosts)
            # A service whose host comes from a ServiceEntry already models that entry.
            return any(self.kind != "ServiceEntry" or not services.is_external(name) for name in named)
        # The edge stands in for the ingress gateway, whose namespace and labels the target does not give.
        if self.kind in _ISTIO_KINDS and any(
            "ingress" in name or "gateway" in name for name in (self.namespace or "", *self.labels.values())
        ):
            return True
        return any(self._reaches(pod) for pod in services.pods_within(self.namespace, self.labels.get("app")))

    def _reaches(self, pod: Pod) -> bool:
        if self.workload is not None:
            return pod.service in self.workload.values() or self.name.startswith(f"{pod.service}-")
        # A target rarely lists all of a pod's labels, so a label that it lacks may still match.
        return all(pod.labels.get(key, value) == value for key, value in self.labels.items())


class _SavedGaps(Model):
    apiVersion: str
    kind: str
    resources: list[Gap]


def save_gaps(gaps: list[Gap]) -> dict[str, Any]:
    return _SAVED | {"resources": [gap.model_dump(exclude_defaults=True) for gap in gaps]}


def is_saved_gaps(document: Document) -> bool:
    return all(document.data.get(key) == value for key, value in _SAVED.items())


def find_gaps(document: Document, namespace: str) -> list[Gap]:
    if is_saved_gaps(document):
        return document.validate(_SavedGaps).resources
    data, metadata = document.data, mapping(document.data, "metadata")
    kind = str(data.get("kind") or ("Kustomization" if is_kustomization(document) else ""))
    name, namespace = str(metadata.get("name") or kind.lower()), str(metadata.get("namespace") or namespace)
    reasons = _reasons(data, group_of(document), kind, name, namespace)
    return [Gap(kind=kind, name=name, why=why, **reach) for why, reach in reasons]


def _reasons(data: Any, group: str, kind: str, name: str, namespace: str) -> Iterator[tuple[str, Any]]:
    """Yields each reason why a resource matters, with the fields of Gap that say what it affects."""
    spec = mapping(data, "spec")
    if group.endswith("istio.io") and kind in _ISTIO_KINDS:
        labels = mapping(spec, "workloadSelector", "labels") or mapping(spec, "selector", "matchLabels")
        # A resource that is attached to a gateway or waypoint affects traffic to other namespaces too.
        is_wide = namespace == ROOT_NAMESPACE or "targetRef" in spec or "targetRefs" in spec
        yield _ISTIO_KINDS[kind], {"namespace": None if is_wide else namespace, "labels": texts(labels)}
    elif group.endswith("istio.io") and kind == "ServiceEntry":
        why = "a drill never connects to its endpoints; a service of the target with its `host` stands in for them"
        yield why, {"hosts": [qualify(str(host), namespace) for host in items(spec, "hosts")]}
    elif mesh := next((what for suffix, what in _OTHER_MESHES.items() if group.endswith(suffix)), None):
        yield f"{mesh} is not modelled", {}
    elif group in GROUPS:
        if reason := why_unmodelled(kind, spec):
            yield reason, {"hosts": [qualify(*parent) for parent in parent_services(spec, namespace)]}
    elif kind == "Ingress":
        marks = mapping(data, "metadata", "annotations")
        if "istio" in (spec.get("ingressClassName"), marks.get("kubernetes.io/ingress.class")):
            yield "Istio uses it to route incoming traffic, but a drill does not", {}
    elif kind in ("Kustomization", "Component"):
        if edits := [key for key in _KUSTOMIZE_EDITS if data.get(key)]:
            yield f"it edits the manifests ({', '.join(edits)}): give the output of `kustomize build`", {}
    elif kind in ("IstioOperator", "Istio") or (kind == "ConfigMap" and name.startswith("istio")):
        yield from ((why, {}) for why in _mesh_wide(data))
    elif kind == "Namespace":
        yield from ((why, {"namespace": name}) for why in _label_effects(data))
    elif kind == "Service" and not group:
        routing = ["it prefers nearby pods (trafficDistribution)"] if spec.get("trafficDistribution") else []
        if spec.get("type") == "ExternalName":
            routing.append("it is another name for a host, whose policy applies instead (ExternalName)")
        if spec.get("internalTrafficPolicy") == "Local":
            routing.append("it keeps traffic on the node (internalTrafficPolicy)")
        yield from ((why, {"hosts": [qualify(name, namespace)]}) for why in (*routing, *_label_effects(data)))
    elif kind in _WORKLOADS:
        pod = mapping(spec, "template") or data
        names = {key: value for key, value in texts(pod, "metadata", "labels").items() if "app" in key}
        yield from (
            (why, {"namespace": namespace, "workload": names | {"name": name}}) for why in _label_effects(pod)
        )


def _mesh_wide(data: Any) -> Iterator[str]:
    config = mapping(data, "spec", "meshConfig") | mapping(data, "spec", "values", "meshConfig")
    if isinstance(text := mapping(data, "data").get("mesh"), str):
        try:
            config = next((mapping(each.data) for each in parse_documents(text.encode(), "mesh")), {})
        except InputError:
            yield "its mesh config is not readable"
    keys = [key for key in _MESH_DEFAULTS if config.get(key) is not None]
    if config.get("rootNamespace") not in (None, ROOT_NAMESPACE):
        keys.append("rootNamespace")
    if keys:
        yield f"it sets mesh-wide defaults ({', '.join(keys)})"
    if mapping(data, "spec").get("profile") == "ambient":
        yield "ambient mode has no sidecars"


def _label_effects(data: Any) -> Iterator[str]:
    """Yields each way in which a resource's labels and annotations change the mesh."""
    marks = texts(mapping(data, "metadata", "annotations") | mapping(data, "metadata", "labels"))
    if (
        marks.get("istio.io/dataplane-mode") == "ambient"
        or marks.get("istio.io/use-waypoint", "none") != "none"
    ):
        yield "ambient mode has no sidecars"
    if (
        marks.get("sidecar.istio.io/inject", "").lower() == "false"
        or marks.get("istio-injection") == "disabled"
    ):
        yield "its pods get no sidecar, so no policy applies to their calls"
    if any(key.partition("/")[0].endswith("linkerd.io") and marks[key] != "disabled" for key in marks):
        yield "Linkerd policy is not modelled"
    routing = ("networking.istio.io/", "traffic.sidecar.istio.io/", "istio.io/persistent-session")
    if keys := [key for key in marks if key.startswith(routing)]:
        yield f"it changes routing ({', '.join(keys)})"
