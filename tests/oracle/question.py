"""What Istio's generator is asked for a case: the objects of a Kubernetes cluster, and the proxies to configure."""

import hashlib
import json
from collections.abc import Iterator
from copy import deepcopy

from tests.oracle.cases import ISTIO_API, Case
from tests.oracle.crd_defaults import fill_in_defaults
from tests.oracle.topology import (
    DEFAULT_NAMESPACE,
    GATEWAY_NAME_LABEL,
    GATEWAY_PORT,
    ROOT_NAMESPACE,
    Pod,
    Service,
    Topology,
)

LOCALITY_LABELS = (
    "topology.kubernetes.io/region",
    "topology.kubernetes.io/zone",
    "topology.istio.io/subzone",
)
# Later than any time that a case states, because meshdrill takes a resource with no time to be the newest.
CREATED = "2026-06-01T00:00:00Z"


def question(case: Case) -> dict:
    """The `Case` of generator/main.go."""
    topology = Topology(case)
    objects = [*_workloads(topology), *map(_as_stored, case.manifests)]
    namespaces = {each["metadata"].get("namespace", DEFAULT_NAMESPACE) for each in objects}
    for name in sorted(namespaces | {ROOT_NAMESPACE}):
        objects.append(_object("Namespace", name, labels={"kubernetes.io/metadata.name": name}))
    proxies = [_proxy("sidecar", pod) for _, pod in topology.sidecars()]
    if topology.gateway:
        proxies.append(_proxy("router", topology.gateway))
    return {
        "Kube": as_documents([each for each in objects if each["apiVersion"] != ISTIO_API]),
        "Istio": as_documents([each for each in objects if each["apiVersion"] == ISTIO_API]),
        "Proxies": proxies,
    }


def fingerprint(case: Case) -> str:
    """Changes whenever the case, or the cluster that is built for it, changes."""
    text = json.dumps([question(case), case.target, case.host], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def as_documents(objects: list[dict]) -> str:
    """A YAML stream."""
    return "".join(f"---\n{json.dumps(each)}\n" for each in objects)


def _as_stored(manifest: dict) -> dict:
    stored = deepcopy(manifest)
    stored["metadata"].setdefault("namespace", DEFAULT_NAMESPACE)
    stored["metadata"].setdefault("creationTimestamp", CREATED)
    if stored["apiVersion"] != ISTIO_API:
        fill_in_defaults(stored)
    return stored


def _workloads(topology: Topology) -> Iterator[dict]:
    localities = {_node_name(pod): pod.locality for pod in topology.pods}
    for name, locality in localities.items():
        labels = {key: value for key, value in zip(LOCALITY_LABELS, locality, strict=True) if value}
        yield _object("Node", name, labels=labels)
    for number, service in enumerate(topology.services.values(), start=1):
        if service.external_host:
            yield _service_entry(service)
        else:
            yield from map(_pod, service.pods)
            yield from _service(service, {"app": service.name}, f"127.2.0.{number}")
    if gateway := topology.gateway:
        yield _pod(gateway)
        if name := gateway.labels.get(GATEWAY_NAME_LABEL):
            # Istio finds the proxy of a Gateway API Gateway through the Service of this name.
            service = Service(f"{name}-istio", gateway.namespace, [GATEWAY_PORT], "http", [gateway], [], None)
            yield from _service(service, gateway.labels, "127.2.0.251")


def _object(kind: str, name: str, namespace: str | None = None, *, labels=None, **fields) -> dict:
    metadata = {"name": name, "labels": labels or {}}
    if namespace:
        metadata["namespace"] = namespace
    return {"apiVersion": "v1", "kind": kind, "metadata": metadata, **fields}


def _node_name(pod: Pod) -> str:
    return pod.zone.replace("/", "-")


def _pod(pod: Pod) -> dict:
    return _object(
        "Pod",
        pod.name,
        pod.namespace,
        labels=pod.labels | {"security.istio.io/tlsMode": "istio"},
        spec={"nodeName": _node_name(pod), "containers": [{"name": "app"}]},
        status={
            "phase": "Running",
            "podIP": pod.address,
            "podIPs": [{"ip": pod.address}],
            "conditions": [{"type": "Ready", "status": "True"}],
        },
    )


def _service(service: Service, selector: dict[str, str], address: str) -> Iterator[dict]:
    ports = [
        {"name": f"{service.protocol}-{port}", "port": port, "protocol": "TCP"} for port in service.ports
    ]
    spec = {
        "clusterIP": address,
        "selector": selector,
        "ports": [each | {"targetPort": each["port"]} for each in ports],
    }
    yield _object("Service", service.name, service.namespace, spec=spec)
    endpoints = [
        {
            "addresses": [pod.address],
            "conditions": {"ready": True},
            "targetRef": {"kind": "Pod", "name": pod.name, "namespace": pod.namespace},
        }
        for pod in service.pods
    ]
    yield _object(
        "EndpointSlice",
        service.name,
        service.namespace,
        labels={"kubernetes.io/service-name": service.name},
        apiVersion="discovery.k8s.io/v1",
        addressType="IPv4",
        ports=ports,
        endpoints=endpoints,
    )


def _service_entry(service: Service) -> dict:
    ports = [
        {"number": port, "name": f"{service.protocol}-{port}", "protocol": service.protocol.upper()}
        for port in service.ports
    ]
    endpoints = [
        {"address": pod.address, "labels": pod.labels, "locality": "/".join(pod.locality).rstrip("/")}
        for pod in service.pods
    ]
    spec = {"hosts": [service.host], "resolution": "STATIC", "ports": ports, "endpoints": endpoints}
    return _object("ServiceEntry", service.name, service.namespace, apiVersion=ISTIO_API, spec=spec)


def _proxy(kind: str, pod: Pod) -> dict:
    region, zone, subzone = pod.locality
    return {
        "Type": kind,
        "IP": pod.address,
        "Name": pod.name,
        "Namespace": pod.namespace,
        "Labels": pod.labels,
        "Region": region,
        "Zone": zone,
        "Subzone": subzone,
    }
