"""Reads services, their pods and their calls from a Compose file."""

from typing import Any

from chaos.init.draft import DraftLink, MeshDraft, Workload, slug
from chaos.init.protocols import NOT_HTTP, is_store, protocol_of
from chaos.policy.hosts import qualify
from chaos.policy.read.fields import count, items, port, text, texts, value
from chaos.spec.document import Document


def is_compose(document: Document) -> bool:
    services = value(document.data, "services")
    if {"kind", "entry"} & document.data.keys() or not isinstance(services, dict):
        return False
    # A Helm chart's values may have `services` with an `image` too, which is then a mapping.
    return any(text(each, "image") or value(each, "build") for each in services.values())


def read_compose(draft: MeshDraft, document: Document) -> None:
    """If Kubernetes resources already define a service, the file adds only its calls."""
    services = {
        qualify(slug(str(name)), draft.namespace): each for name, each in document.data["services"].items()
    }
    for host, written in services.items():
        is_new, service = host not in draft.services, draft.add(host)
        service.is_from_compose |= is_new
        if not service.ports and not service.why_left_out:
            numbers = list(
                filter(None, map(_container_port, items(written, "expose") + items(written, "ports")))
            )
            service.ports = {number: "http" for number in numbers if protocol_of(number)}
            if is_store(text(written, "image")) or is_store(service.name) or (numbers and not service.ports):
                service.why_left_out = NOT_HTTP
            service.exposed = bool(items(written, "ports"))
        if not service.workloads:
            service.workloads.append(_workload(service.name, written))
        needs = [*texts(written, "depends_on"), *items(written, "depends_on"), *items(written, "links")]
        for name in needs:
            callee = qualify(slug(text(name).partition(":")[0]), draft.namespace)
            is_a_job = (
                text(written, "depends_on", text(name), "condition") == "service_completed_successfully"
            )
            if callee in services and is_a_job:
                draft.add(callee).why_left_out = "a job that runs once"
            elif callee in services:
                service.links.setdefault(callee, DraftLink("depends_on"))


def _workload(name: str, written: Any) -> Workload:
    labels = {key: each for key, each in _pairs(written, "labels") if key in ("app", "version")}
    workload = Workload(name, labels, settings=_pairs(written, "environment"))
    replicas = count(text(written, "deploy", "replicas") or text(written, "scale") or 1)
    if replicas is None:
        workload.guess = "the Compose file gives no number"
    else:
        workload.replicas = replicas
    return workload


def _pairs(written: Any, key: str) -> list[tuple[str, str]]:
    """Compose takes a mapping, or a list of NAME=VALUE."""
    return [*texts(written, key).items(), *(text(each).partition("=")[::2] for each in items(written, key))]


def _container_port(written: Any) -> int | None:
    return port(written, "target") or port(text(written).rpartition(":")[2].removesuffix("/tcp"))
