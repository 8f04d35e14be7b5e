"""Works out the mesh that bare manifests describe, for `init` and for `lint`."""

from collections.abc import Sequence

from chaos.analysis.model import KnownFacts, MeshModel
from chaos.init.calls import connect, link_by_settings, mark_duplicates, mark_infrastructure
from chaos.init.compose import is_compose, read_compose
from chaos.init.draft import MeshDraft
from chaos.init.inferred_services import infer_services
from chaos.init.kubernetes import read_kubernetes
from chaos.init.target_file import as_target, service_names
from chaos.policy.declared.mentions import Mentions
from chaos.policy.hosts import qualify
from chaos.policy.read.manifests import Policies
from chaos.spec.document import Document


def read_mesh(
    documents: Sequence[Document], policies: Policies, namespace: str
) -> tuple[MeshDraft, Mentions]:
    """Every service and call that there is evidence for. Each document is a single resource."""
    draft, mentions = MeshDraft(namespace), Mentions(policies, documents, namespace)
    read_kubernetes(draft, documents)
    for document in filter(is_compose, documents):
        read_compose(draft, document)
    infer_services(draft, mentions)
    link_by_settings(draft)
    mark_infrastructure(draft, mentions.by_host)
    mark_duplicates(draft, mentions.by_host)
    return draft, mentions


def infer_model(documents: Sequence[Document], policies: Policies, namespace: str) -> MeshModel:
    """A target for the manifests, and which parts of it they really show. Its policy is not compiled."""
    draft, mentions = read_mesh(documents, policies, namespace)
    if not draft.services:
        # A target cannot be empty, and rules for wildcard hosts need a service to apply to.
        draft.add(qualify("service", namespace), guess="nothing names a service")
        infer_services(draft, mentions)
    connect(draft)
    names, services = service_names(draft), draft.services.values()
    known = KnownFacts(
        defined={names[each.host] for each in services if not each.guess},
        deployed={names[each.host] for each in services if each.has_known_pods},
        calls={
            (names[each.host], names[callee])
            for each in services
            for callee, link in each.links.items()
            if link.evidence
        },
        opaque={each.host for each in services if each.is_opaque},
    )
    return MeshModel(as_target(draft), policies, None, known=known)
