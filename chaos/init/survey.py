"""The mesh that bare manifests describe."""

from collections.abc import Sequence
from typing import NamedTuple

from chaos.init.compose import is_compose, read_compose
from chaos.init.draft import Draft
from chaos.init.graph import connect, link_by_settings, mark_infrastructure, mark_twins
from chaos.init.inferred_services import presume
from chaos.init.kubernetes import read_kubernetes
from chaos.init.spelling import as_target, service_names
from chaos.policy.declared.mentions import Mentions
from chaos.policy.hosts import qualify
from chaos.policy.read.manifests import Policies
from chaos.spec.document import Document
from chaos.spec.target import Target


class Survey(NamedTuple):
    target: Target
    # The services whose replica count was read and not guessed.
    replicas_known: set[str]
    # The services that a Service, a ServiceEntry or a Compose file defines. The rest are only named.
    defined: set[str]
    # The calls, as caller and callee, that are there only so that requests reach every service.
    guessed_calls: set[tuple[str, str]]
    # The hosts whose Service has only ports that are named for TCP or TLS.
    opaque: set[str]


def read_mesh(documents: Sequence[Document], policies: Policies, namespace: str) -> tuple[Draft, Mentions]:
    """All that there is evidence for. `documents` are single resources."""
    draft, mentions = Draft(namespace), Mentions(policies, documents, namespace)
    read_kubernetes(draft, documents)
    for document in filter(is_compose, documents):
        read_compose(draft, document)
    presume(draft, mentions)
    link_by_settings(draft)
    mark_infrastructure(draft, mentions.by_host)
    mark_twins(draft, mentions.by_host)
    return draft, mentions


def survey(documents: Sequence[Document], policies: Policies, namespace: str) -> Survey:
    draft, mentions = read_mesh(documents, policies, namespace)
    if not draft.members:
        # A target cannot be empty, and rules for wildcard hosts need a service to apply to.
        draft.add(qualify("service", namespace), guess="nothing names a service")
        presume(draft, mentions)
    connect(draft)
    names, members = service_names(draft), draft.members.items()
    guessed = {
        (names[host], names[callee])
        for host, member in members
        for callee, link in member.links.items()
        if not link.evidence
    }
    return Survey(
        target=as_target(draft),
        replicas_known={
            names[host]
            for host, member in members
            if all(not each.guess for each in member.workloads)
            and any(each.replicas for each in member.workloads)
        },
        defined={names[host] for host, member in members if not member.guess},
        guessed_calls=guessed,
        opaque={host for host, member in members if member.is_opaque},
    )
