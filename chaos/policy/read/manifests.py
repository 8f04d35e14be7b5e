"""Reads a team's manifests into the policies of a drill."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, TypeVar

from chaos.policy.gateway_api.kinds import API_VERSIONS, GROUPS
from chaos.policy.istio.base import Block, Note
from chaos.policy.istio.delegation import require_few_copies
from chaos.policy.istio.destination_rule import DestinationRule
from chaos.policy.istio.virtual_service import VirtualService
from chaos.policy.read.documents import (
    as_kubernetes_reads,
    dump_manifest,
    each_resource,
    refuse_placeholders,
)
from chaos.policy.read.fields import text, texts
from chaos.policy.read.kinds import SPECS, group_of, is_modelled
from chaos.policy.read.sources import SUFFIXES, find_manifests
from chaos.policy.read.unmodelled import Gap, find_gaps, is_saved_gaps, save_gaps
from chaos.policy.resource import Resource
from chaos.spec.document import Document, shown_path
from chaos.spec.errors import InputError, Location, suggest
from chaos.spec.model import Model, Name, matching
from chaos.spec.override import Override
from chaos.spec.yaml12 import AliasBudget

B = TypeVar("B", bound=Block)

_NO_POLICY = "holds no VirtualService or DestinationRule"
_FOR_DEFAULTS = "To drill Istio's defaults, write `policies: []`."


class _Metadata(Model):
    name: Annotated[str, matching(r"[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?", "a valid name for a resource")]
    namespace: Name | None = None
    creationTimestamp: str | None = None
    # Kubernetes also allows these keys. They are listed so that a misspelt `namespace` can be refused.
    labels: Any = None
    annotations: Any = None
    generateName: Any = None
    uid: Any = None
    resourceVersion: Any = None
    generation: Any = None
    selfLink: Any = None
    managedFields: Any = None
    ownerReferences: Any = None
    finalizers: Any = None
    deletionTimestamp: Any = None
    deletionGracePeriodSeconds: Any = None
    clusterName: Any = None


class _Manifest(Model):
    apiVersion: str
    kind: str
    metadata: _Metadata
    spec: dict[str, Any]
    status: Any = None


@dataclass(frozen=True)
class Policies:
    # They are in the order in which they were read, and include those that a later one replaces.
    resources: list[Resource[Block]]
    gaps: list[tuple[Gap, Location]]
    not_applied: list[Note]
    # The labels of each Namespace among the manifests, by its name.
    namespaces: dict[str, dict[str, str]] = field(default_factory=dict)

    def of(self, spec: type[B]) -> list[Resource[B]]:
        """The resources of one kind that are in force, in Istio's order.

        HTTPRoutes count as VirtualServices, and XBackendTrafficPolicies as DestinationRules.
        """
        found: list[Any] = [
            each for each in self.resources if isinstance(each.spec, spec) and not each.replaced_at
        ]
        return sorted(found, key=lambda resource: resource.creation_order)

    def destination_rules_by_host(self) -> list[tuple[Resource[DestinationRule], str]]:
        """Each rule with its host as written. An XBackendTrafficPolicy comes once for each of its targets."""
        return [(each, host) for each in self.of(DestinationRule) for host in each.spec.hosts]

    def as_yaml(self) -> str:
        """YAML that gives the same behaviour when read again. Of unmodelled resources it has only a summary."""
        manifests = [resource.manifest for resource in self.resources]
        # Namespaces are needed only for the selectors of a Gateway's listeners.
        if any(each.kind == "Gateway" and "listeners" in each.manifest["spec"] for each in self.resources):
            manifests += [
                {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name, "labels": labels}}
                for name, labels in self.namespaces.items()
            ]
        if self.gaps or not manifests:
            manifests.append(save_gaps([gap for gap, _ in self.gaps]))
        return "---\n".join(dump_manifest(manifest) for manifest in manifests)

    @property
    def files(self) -> list[Path]:
        return list(dict.fromkeys(Path(each.document.file) for each in self.resources))

    def rewritten(self, change: Callable[[Any], Any], namespace: str) -> "Policies":
        """The policies after `change` is applied to each resource's data. Files and lines stay the same."""
        documents = [replace(each.document, data=change(each.document.data)) for each in self.resources]
        if all(new.data == old.document.data for new, old in zip(documents, self.resources, strict=True)):
            return self
        return replace(self, resources=policies_from(documents, namespace).resources)


def read_policies(paths: Sequence[Path], namespace: str, overrides: Sequence[Override] = ()) -> Policies:
    """Reads files and folders. `namespace` is for resources that have none. Raises InputError."""
    documents: list[Document] = []
    without_policy: list[Location] = []
    with_namespaces: list[Location] = []
    budget = AliasBudget()
    for path in paths:
        found = [
            each for document in find_manifests(path, budget).documents for each in each_resource(document)
        ]
        if not any(_affects_a_drill(each, namespace) for each in found):
            without_policy.append(Location(shown_path(path)))
            if not any("kind" in each.data for each in found):
                looked_at = f" in files that end in {', '.join(SUFFIXES)}" if path.is_dir() else ""
                raise InputError(f"{without_policy[-1]}: holds no manifest{looked_at}. {_FOR_DEFAULTS}")
        if any(map(_is_namespace, found)):
            with_namespaces.append(Location(shown_path(path)))
        documents += found
    if paths and len(without_policy) == len(paths):
        raise InputError(f"{without_policy[0]}: {_NO_POLICY}. {_FOR_DEFAULTS}")
    policies = policies_from(documents, namespace, overrides)
    notes = [(where, f"it {_NO_POLICY}.") for where in without_policy if where not in with_namespaces]
    return replace(policies, not_applied=notes + policies.not_applied)


def _is_namespace(document: Document) -> bool:
    return document.data.get("kind") == "Namespace" and not group_of(document)


def _affects_a_drill(document: Document, namespace: str) -> bool:
    return is_modelled(document) or is_saved_gaps(document) or bool(find_gaps(document, namespace))


def policies_from(
    documents: Iterable[Document], namespace: str, overrides: Sequence[Override] = ()
) -> Policies:
    """Reads documents that are already parsed. Raises InputError."""
    unique: dict[object, Document] = {}
    for each in (each for document in documents for each in each_resource(document)):
        # A file may be given both by name and through its folder: it counts where it comes last.
        place = (each.where(), each.prefix) if each.node else id(each)
        unique.pop(place, None)
        unique[place] = each
    modelled = [as_kubernetes_reads(each) for each in unique.values() if is_modelled(each)]
    gaps = [(gap, each.where()) for each in unique.values() for gap in find_gaps(each, namespace)]
    for override in overrides:
        modelled = _overridden(modelled, override, namespace)
    if overrides:
        # An override may have added something that is not modelled.
        gaps += [(gap, each.where()) for each in modelled for gap in find_gaps(each, namespace)]
        modelled = list(filter(is_modelled, modelled))
    # A saved run has both a Gateway of another class and the summary of it, so duplicates are dropped.
    gaps = list({gap.model_dump_json(): (gap, where) for gap, where in gaps}.values())
    read = [_read(document, namespace) for document in modelled]
    last = {(type(each.spec), each.namespace, each.name): each for each, _ in read}
    resources = []
    for resource, _ in read:
        latest = last[type(resource.spec), resource.namespace, resource.name]
        replaced_at = None if latest is resource else latest.where
        resources.append(replace(resource, replaced_at=replaced_at, delegates=_delegates(resource, last)))
    namespaces = {
        text(each.data, "metadata", "name"): texts(each.data, "metadata", "labels")
        for each in unique.values()
        if _is_namespace(each)
    }
    policies = Policies(resources, gaps, [note for _, notes in read for note in notes], namespaces)
    require_few_copies(policies.of(VirtualService))
    return policies


def _delegates(
    root: Resource[Block], known: dict[tuple[type[Block], str, str], Resource[Any]]
) -> dict[int, Resource[Any]]:
    named = {
        index: known.get((VirtualService, rule.delegate.namespace or root.namespace, rule.delegate.name))
        for index, rule in enumerate(root.spec.http if isinstance(root.spec, VirtualService) else ())
        if rule.delegate
    }
    return {
        index: each
        for index, each in named.items()
        if each and not each.spec.hosts and each.is_visible_in(root.namespace)
    }


def _read_spec(document: Document, namespace: str) -> tuple[Block, list[Note]]:
    kind, spec = document.data["kind"], document.part("spec")
    if group_of(document) not in GROUPS:
        return SPECS[kind].read(spec)
    # The Gateway API's models are slow to define, and most policies need none of them.
    from chaos.policy.gateway_api.backend_policy import read_backend_policy
    from chaos.policy.gateway_api.gateway import KubernetesGateway, ReferenceGrant
    from chaos.policy.gateway_api.translation import read_route

    if kind == "HTTPRoute":
        return read_route(spec, namespace)
    if kind == "XBackendTrafficPolicy":
        return read_backend_policy(spec, namespace)
    return KubernetesGateway.read(spec) if kind == "Gateway" else ReferenceGrant.read(spec)


def _read(document: Document, namespace: str) -> tuple[Resource[Block], list[Note]]:
    metadata = document.data.get("metadata")
    for key in ("name", "namespace"):
        if isinstance(metadata, dict) and key in metadata:
            refuse_placeholders(document, "metadata", key)
    if isinstance(metadata, dict) and metadata.get("namespace") == "":
        document = replace(document, data=document.data | {"metadata": metadata | {"namespace": None}})
    manifest = document.validate(_Manifest)
    refuse_placeholders(document, "spec")
    name, created = manifest.metadata.name, manifest.metadata.creationTimestamp
    namespace = manifest.metadata.namespace or namespace
    spec, notes = _read_spec(document, namespace)
    saved = {
        "apiVersion": manifest.apiVersion,
        "kind": manifest.kind,
        "metadata": {"name": name, "namespace": namespace}
        | ({"creationTimestamp": created} if created else {}),
        "spec": manifest.spec,
    }
    resource = Resource(manifest.kind, name, namespace, created, spec, document, saved)
    if isinstance(spec, DestinationRule) and spec.workloadSelector and resource.exported_to != {namespace}:
        raise spec.error('a rule with a workloadSelector stays in its namespace. Write ["."].', "exportTo")
    return resource, notes


def _overridden(documents: list[Document], override: Override, namespace: str) -> list[Document]:
    """Applies a `--set` to the manifest whose kind and name it gives."""
    kind, *rest = override.keys
    if kind not in (kinds := dict.fromkeys([*SPECS, *API_VERSIONS])):
        raise InputError(f'{override.origin}: "{kind}" is not a kind that can be set. {suggest(kind, kinds)}')
    # The positions of the documents, by name or namespace/name, and then by namespace.
    named: dict[str, dict[str, list[int]]] = {}
    for index, document in enumerate(documents):
        if document.data["kind"] == kind and isinstance(metadata := document.data.get("metadata"), dict):
            home = metadata.get("namespace") or namespace
            for name in (f"{metadata.get('name')}", f"{home}/{metadata.get('name')}"):
                named.setdefault(name, {}).setdefault(str(home), []).append(index)
    length = next((n for n in range(len(rest), 0, -1) if ".".join(rest[:n]) in named), 0)
    name = ".".join(rest[: length or (rest.index("spec") if "spec" in rest else 1)])
    if not length:
        advice = suggest(name, [each for each in named if ("/" in each) == ("/" in name)])
        raise InputError(f'{override.origin}: no {kind} "{name}" among the policies. {advice}')
    if len(named[name]) > 1:
        choices = " or ".join(f"{home}/{name}" for home in named[name])
        raise InputError(f'{override.origin}: several namespaces have a {kind} "{name}". Write {choices}.')
    [positions] = named[name].values()
    if length == len(rest) and override.value is None:
        return [document for index, document in enumerate(documents) if index not in positions]
    if rest[length : length + 1] not in (["spec"], ["metadata"]):
        raise InputError(f"{override.origin}: write {kind}.{name}.spec and then the keys below it.")
    changed = override.below(1 + length).apply(documents[positions[-1]])
    return [changed if index == positions[-1] else document for index, document in enumerate(documents)]
