"""Services, their pods and their calls, from a Compose file."""

from typing import Any

from chaos.init.draft import Draft, Link, Workload, slug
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


def read_compose(draft: Draft, document: Document) -> None:
    """What Kubernetes' resources say of a service stands; the file then adds only calls."""
    services = {
        qualify(slug(str(name)), draft.namespace): each for name, each in document.data["services"].items()
    }
    for host, service in services.items():
        is_new, member = host not in draft.members, draft.add(host)
        member.is_from_compose |= is_new
        if not member.ports and not member.unfit:
            numbers = list(
                filter(None, map(_container_port, items(service, "expose") + items(service, "ports")))
            )
            member.ports = {number: "http" for number in numbers if protocol_of(number)}
            if is_store(text(service, "image")) or is_store(member.name) or (numbers and not member.ports):
                member.unfit = NOT_HTTP
            member.exposed = bool(items(service, "ports"))
        if not member.workloads:
            member.workloads.append(_workload(member.name, service))
        needs = [*texts(service, "depends_on"), *items(service, "depends_on"), *items(service, "links")]
        for name in needs:
            callee = qualify(slug(text(name).partition(":")[0]), draft.namespace)
            is_a_job = (
                text(service, "depends_on", text(name), "condition") == "service_completed_successfully"
            )
            if callee in services and is_a_job:
                draft.add(callee).unfit = "a job that runs once"
            elif callee in services:
                member.links.setdefault(callee, Link("depends_on"))


def _workload(name: str, service: Any) -> Workload:
    labels = {key: each for key, each in _pairs(service, "labels") if key in ("app", "version")}
    workload = Workload(name, labels, settings=_pairs(service, "environment"))
    replicas = count(text(service, "deploy", "replicas") or text(service, "scale") or 1)
    if replicas is None:
        workload.guess = "the Compose file gives no number"
    else:
        workload.replicas = replicas
    return workload


def _pairs(service: Any, key: str) -> list[tuple[str, str]]:
    """Compose takes a mapping, or a list of NAME=VALUE."""
    return [*texts(service, key).items(), *(text(each).partition("=")[::2] for each in items(service, key))]


def _container_port(written: Any) -> int | None:
    return port(written, "target") or port(text(written).rpartition(":")[2].removesuffix("/tcp"))
