"""Reads services and their pods from Kubernetes' own resources and from ServiceEntries."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

from chaos.init.draft import GUESSED_REPLICAS, DraftService, MeshDraft, Workload, slug
from chaos.init.protocols import NOT_HTTP, is_opaque, protocol_of
from chaos.policy.hosts import has_labels, qualify
from chaos.policy.read.documents import refuse_placeholders
from chaos.policy.read.fields import count, items, port, text, texts, value
from chaos.policy.read.kinds import NETWORKING, group_of
from chaos.spec.document import Document
from chaos.spec.model import NAME_PATTERN

T = TypeVar("T")


_WORKLOADS = ("Deployment", "StatefulSet", "DaemonSet", "Rollout", "DeploymentConfig")
_KINDS = (*_WORKLOADS, "Service", "ServiceEntry", "ConfigMap", "HorizontalPodAutoscaler")
_BY_LOWER_CASE = {kind.lower(): kind for kind in _KINDS}
_SIDE_PORTS = ("metric", "monitor", "prom", "admin", "health", "debug", "manage", "status")

# By kind, namespace and name.
Resources = dict[tuple[str, str, str], Any]


class LabelIndex(Generic[T]):
    """Finds what a label selector picks without looking at every item."""

    def __init__(self) -> None:
        self._having: dict[tuple[str, str], list[tuple[Mapping[str, str], T]]] = defaultdict(list)

    def add(self, labels: Mapping[str, str], item: T) -> None:
        for label in labels.items():
            self._having[label].append((labels, item))

    def select(self, wanted: Mapping[str, str]) -> list[T]:
        """An empty selector picks nothing."""
        rarest = min((self._having.get(label, []) for label in wanted.items()), key=len, default=[])
        return [item for labels, item in rarest if has_labels(labels, wanted)]


def read_kubernetes(draft: MeshDraft, documents: Sequence[Document]) -> None:
    resources: Resources = {}
    for document in documents:
        kind, name = text(document.data, "kind"), text(document.data, "metadata", "name")
        group = group_of(document)
        meant = _BY_LOWER_CASE.get(unicodedata.normalize("NFKC", kind).lower().strip(" ."), kind)
        if meant != kind and "apiVersion" in document.data:
            raise document.error(f'Kubernetes has no kind "{kind}". Did you mean "{meant}"?', "kind")
        is_foreign = group != {"Service": "", "ServiceEntry": NETWORKING}.get(kind, group)
        if kind == "Service" and not is_foreign:
            _require_name(document, name)
        if kind in _KINDS and name and not is_foreign:
            namespace = text(document.data, "metadata", "namespace") or draft.namespace
            resources[kind, namespace, name] = document.data

    workloads = list(_workloads(resources))
    indexes: dict[str, LabelIndex[Workload]] = defaultdict(LabelIndex)
    for namespace, workload in workloads:
        indexes[namespace].add(workload.labels, workload)
    selected: set[int] = set()
    for (kind, namespace, name), data in resources.items():
        if kind == "Service":
            service = draft.add(qualify(slug(name), slug(namespace)))
            service.exposed = text(data, "spec", "type") in ("LoadBalancer", "NodePort")
            ports = items(data, "spec", "ports")
            _add_ports(service, ports, "port", "appProtocol")
            names = [text(each, "appProtocol") or text(each, "name") for each in ports]
            service.is_opaque = bool(names) and all(map(is_opaque, names))
            for workload in indexes[namespace].select(texts(data, "spec", "selector")):
                selected.add(id(workload))
                service.workloads.append(workload)
        elif kind == "ServiceEntry":
            for host in (text(each).lower().rstrip(".") for each in items(data, "spec", "hosts")):
                if all(label and label.replace("-", "").isalnum() for label in host.split(".")):
                    service = draft.add(qualify(host, namespace), namespace=namespace)
                    _add_ports(service, items(data, "spec", "ports"), "number", "protocol")
    draft.clients += [each for each in workloads if id(each[1]) not in selected]


def _require_name(service: Document, name: str) -> None:
    if name:
        refuse_placeholders(service, "metadata", "name")
    # Capital letters are accepted, because older releases of `helm template` write RELEASE-NAME.
    if not re.fullmatch(NAME_PATTERN, name.lower()):
        raise service.error("a Service needs a name of up to 63 letters, digits and -.", "metadata", "name")


def _add_ports(service: DraftService, ports: list[Any], number_key: str, protocol_key: str) -> None:
    # The first port is the one that gets called, so ports for metrics and health checks go last.
    for each in sorted(ports, key=lambda each: any(word in text(each, "name") for word in _SIDE_PORTS)):
        number = port(each, number_key)
        is_stream = text(each, "protocol") not in ("UDP", "SCTP")
        protocol = number and protocol_of(number, text(each, protocol_key) or text(each, "name"))
        if number and is_stream and protocol:
            service.ports[number] = protocol
        elif number and is_stream:
            service.other_ports.add(number)
    service.why_left_out = NOT_HTTP if ports and not service.ports else None


def _workloads(resources: Resources) -> Iterator[tuple[str, Workload]]:
    minimums, taken_over = {}, {}
    for key, data in resources.items():
        if key[0] == "HorizontalPodAutoscaler":
            minimums[_referred(data, "scaleTargetRef", key[1])] = count(data, "spec", "minReplicas") or 1
        elif key[0] == "Rollout":
            taken_over[key] = _referred(data, "workloadRef", key[1])
    replaced = set(taken_over.values())
    for key, data in resources.items():
        kind, namespace, name = key
        if kind not in _WORKLOADS or key in replaced:
            continue
        template = value(resources.get(taken_over.get(key, key), data), "spec", "template")
        labels = texts(template, "metadata", "labels") or texts(data, "spec", "selector", "matchLabels")
        workload = Workload(name, labels, settings=list(_settings(template, resources, namespace)))
        written = value(data, "spec", "replicas")
        replicas = minimums.get(key, 1 if written is None else count(written))
        if kind == "DaemonSet":
            workload.guess = "a DaemonSet has one for each node"
        elif replicas is None:
            workload.guess = f"the {kind} gives no number"
        workload.replicas = GUESSED_REPLICAS if workload.guess or replicas is None else replicas
        yield namespace, workload


def _referred(data: Any, key: str, namespace: str) -> tuple[str, str, str]:
    return text(data, "spec", key, "kind"), namespace, text(data, "spec", key, "name")


def _settings(template: Any, resources: Resources, namespace: str) -> Iterator[tuple[str, str]]:
    def config(reference: Any) -> Any:
        return value(resources.get(("ConfigMap", namespace, text(reference, "name"))), "data")

    for container in items(template, "spec", "containers"):
        for source in items(container, "envFrom"):
            yield from texts(config(value(source, "configMapRef"))).items()
        for variable in items(container, "env"):
            reference = value(variable, "valueFrom", "configMapKeyRef")
            setting = text(variable, "value") or text(config(reference), text(reference, "key"))
            yield text(variable, "name"), setting
        yield from (("args", text(each)) for each in items(container, "command") + items(container, "args"))
