"""Finds the files that an experiment is made of."""

from dataclasses import dataclass, replace
from pathlib import Path

from chaos import bundle
from chaos.capabilities import capabilities_of
from chaos.plan.requirements import with_absolute_paths
from chaos.policy.matched_values import MatchedValues, has_references
from chaos.policy.read.manifests import Policies, read_policies
from chaos.spec.document import Document, read_document, shown_path
from chaos.spec.errors import InputError, Refused, suggest
from chaos.spec.target import Target


@dataclass(frozen=True)
class Source:
    document: Document
    # The paths in the document are relative to this folder.
    folder: Path


def looks_like_a_path(name: str) -> bool:
    return "/" in name or "." in name


def find_target(experiment: Source) -> Source:
    document = experiment.document
    if "target" not in document.data:
        raise document.error(
            'the key "target" is required: a bundled name such as shop, a path, or the target itself.'
        )
    written = document.data["target"]
    if isinstance(written, dict):
        return Source(document.part("target"), experiment.folder)
    if not isinstance(written, str):
        raise document.error("expected a bundled name, a path, or the target itself.", "target")
    with document.blamed(), Refused.below("target"):
        return _target_file(written, experiment.folder)


def _target_file(name: str, folder: Path) -> Source:
    path, bundled = folder / name, bundle.targets()
    if path.is_dir():
        path /= bundle.TARGET_FILE
    if not path.is_file():
        if looks_like_a_path(name):
            raise Refused(f"no such file: {shown_path(path)}.")
        if name not in bundled:
            raise Refused(f'no bundled target "{name}", and no such file. {suggest(name, bundled)}')
        path = bundled[name]
    return Source(read_document(path), path.parent)


def locate_target(name: str) -> Source:
    """`name` comes from the command line: a bundled name, a file or a folder."""
    try:
        return _target_file(name, Path())
    except Refused as refusal:
        raise InputError(f"{name}: {refusal}") from None


def read_target(name: str) -> tuple[Document, Target, Policies]:
    """Reads a target and its policies, without an experiment."""
    source = locate_target(name)
    return source.document, *target_with_policies(source)


def target_with_policies(source: Source) -> tuple[Target, Policies]:
    document = with_matched_values(source.document, source)
    target = document.validate(Target)
    if not capabilities_of(target).owns_mesh:
        raise document.error("an attached target already runs, with whatever policy it has.", "attach")
    paths = own_policies(source, target)
    with document.blamed():
        return with_absolute_paths(target, source.folder), read_policies(paths, target.namespace)


def with_matched_values(document: Document, source: Source) -> Document:
    """Fills in `from-policy:` values from the target's policies, so a control without those sends them too."""
    if not has_references(document.data):
        return document
    target = source.document.validate(Target)
    matched = MatchedValues(read_policies(own_policies(source, target), target.namespace))
    with document.blamed():
        return replace(document, data=matched.resolved(document.data))


def own_policies(source: Source, target: Target) -> list[Path]:
    return find_policies(source.document.part("policies"), source.folder) if target.policies else []


def find_policies(listing: Document, *folders: Path) -> list[Path]:
    """Looks up each path of a `policies` list in the first of the folders that has it."""
    paths = []
    for index, written in enumerate(listing.data):
        tried = list(dict.fromkeys(folder / written for folder in folders))
        found = next((path for path in tried if path.exists()), None)
        if found is None:
            raise listing.error(f"no such file or folder: {' or '.join(map(shown_path, tried))}.", index)
        paths.append(found)
    return paths
