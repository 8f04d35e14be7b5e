"""Finds the manifests that a path stands for: those in a file, or those among the files of a folder."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from chaos.policy.read.documents import (
    Unrendered,
    is_kustomization,
    parse_manifests,
    read_documents,
    refuse_template,
)
from chaos.policy.read.fields import items, text
from chaos.spec.document import Document, read_start, shown_path
from chaos.spec.errors import InputError
from chaos.spec.folders import EXPLORATION_LOCK, files_below
from chaos.spec.yaml12 import AliasBudget

SUFFIXES = (".yaml", ".yml", ".json")
TEMPLATE = "unrendered templates, so give the output of `helm template`"
PATCH = "kustomize patches, so give the output of `kustomize build`"
OTHER = "not manifests, and not readable as YAML"

# A zero byte means UTF-16, in which these words would not be found.
_MANIFEST = rb"""(?m)^(apiVersion|kind)\b|\bapiVersion["']?\s*:|\x00"""
_POLICY = (
    rb"(?i)\.istio\.io/v\d|gateway\.networking\.|virtual.?service|destination.?rule|http.?route"
    rb"|envoy.?filter|authorization.?policy|request.?authentication|wasm.?plugin|kind:\W*sidecar"
)


@dataclass
class FoundManifests:
    documents: list[Document] = field(default_factory=list)
    # Why each skipped file was skipped.
    skipped: dict[str, str] = field(default_factory=dict)


def find_manifests(path: Path, budget: AliasBudget) -> FoundManifests:
    """Reads a file or a whole folder. An unreadable file in a folder is refused only if it may be a manifest."""
    if not path.is_dir():
        return FoundManifests(read_documents(path, budget))
    found, templates = FoundManifests(), []
    try:
        for file in files_below(path, SUFFIXES, skip_folder=_is_not_deployed):
            if (read := _read(file, budget)) == TEMPLATE:
                templates.append(file)
            if isinstance(read, str):
                found.skipped[shown_path(file)] = read
            else:
                found.documents += read
    except InputError as error:
        raise InputError(
            f"{error}\nTo leave that file out, name the files or folders that you deploy."
        ) from None
    if templates and not any(text(each.data, "kind") for each in found.documents):
        refuse_template(read_start(templates[0]), shown_path(templates[0]))
    patches = {file for each in found.documents if is_kustomization(each) for file in _patches(each)}
    found.skipped |= {each.file: PATCH for each in found.documents if each.file in patches}
    found.documents = [each for each in found.documents if each.file not in patches]
    return found


def _is_not_deployed(folder: Path) -> bool:
    return folder.name == "node_modules" or (folder / EXPLORATION_LOCK).exists()


def _read(file: Path, budget: AliasBudget) -> list[Document] | str:
    """Returns the file's documents, or the reason why it is skipped."""
    content, shown = read_start(file), shown_path(file)
    # A chart's template is valid YAML if its placeholders are in quotes.
    is_in_chart = any(
        each.name == "templates" and each.with_name("Chart.yaml").exists() for each in file.parents
    )
    try:
        if is_in_chart:
            refuse_template(content, shown)
        return parse_manifests(content, shown, budget)
    except Unrendered:
        if not is_in_chart and not re.search(_MANIFEST, content):
            return OTHER
        if re.search(_POLICY, content):
            raise
        return TEMPLATE
    except InputError:
        if re.search(_MANIFEST, content):
            raise
        return OTHER


def _patches(kustomization: Document) -> Iterator[str]:
    """The patch files of a kustomization. They are not manifests, since each has only part of a resource."""
    for key in ("patches", "patchesStrategicMerge", "patchesJson6902"):
        for patch in items(kustomization.data, key):
            yield shown_path(Path(kustomization.file).parent / (text(patch, "path") or text(patch)))
