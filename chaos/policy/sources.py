"""Manifests as people keep them, turned into one document per resource as Kubernetes would read it."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from chaos.spec import yaml12
from chaos.spec.document import Document, parse_documents, read_bytes, shown_path
from chaos.spec.errors import InputError, KeyPath, Location

SUFFIXES = (".yaml", ".yml", ".json")

_TEMPLATE = r"\{\{-?\s*(?:[.$(]|/\*|[A-Za-z_]+[\s.}|])"
# A zero byte is there in UTF-16, in which the other words would not be found.
_MAY_BE_A_MANIFEST = rb"apiVersion|\bkind\b|\bspec\b|\{\{|\x00"
_RENDER = "this is an unrendered Helm template. Render it with `helm template`, and give the output instead."
_PLACEHOLDER = re.compile(r"\$\([A-Za-z_][-\w.]*\)|\$\{[A-Za-z_][^{}]*\}")
_BOOLEANS = {
    spelling: value
    for words, value in ((("y", "yes", "on"), True), (("n", "no", "off"), False))
    for word in words
    for spelling in (word, word.capitalize(), word.upper())
}


def read_documents(path: Path) -> list[Document]:
    """The documents of a file, or of every manifest file below a folder."""
    if not path.is_dir():
        return parse_manifests(read_bytes(path), shown_path(path))
    return [document for file in _files_below(path) for document in _read_found(file)]


def _read_found(file: Path) -> list[Document]:
    """A repository also holds other tools' YAML and JSON, with tags and comments of their own."""
    content = read_bytes(file)
    try:
        return parse_manifests(content, shown_path(file))
    except InputError:
        if re.search(_MAY_BE_A_MANIFEST, content):
            raise
        return []


def _files_below(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"{shown_path(Path(error.filename))}: cannot be read: {error.strerror}.")

    visited = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        if (real := Path(parent).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(SUFFIXES) and not name.startswith("."):
                yield Path(parent, name)


def parse_manifests(content: bytes, file: str) -> list[Document]:
    try:
        return parse_documents(content, file)
    except InputError:
        if template := re.search(rb"(?m)^[^#\n]*?" + _TEMPLATE.encode(), content):
            line = content.count(b"\n", 0, template.start()) + 1
            raise InputError(f"{Location(file, line)}: {_RENDER}") from None
        raise


def each_resource(document: Document) -> Iterator[Document]:
    """The document itself, or the items of a list."""
    data = document.data
    if isinstance(data, list):
        for index in range(len(data)):
            yield from each_resource(document.part(index))
    elif isinstance(data, dict) and str(data.get("kind")).endswith("List") and "items" in data:
        # The API server's typed lists may leave the kind out of their items.
        implied = {"apiVersion": data.get("apiVersion"), "kind": data["kind"].removesuffix("List")}
        for item in each_resource(document.part("items")):
            yield replace(item, data=implied | item.data) if implied["kind"] else item
    elif isinstance(data, dict):
        yield document


def as_kubernetes_reads(document: Document) -> Document:
    """Kubernetes reads YAML 1.1 and turns it into JSON: `off` is false, 010 is 8, and keys are text."""
    node = document.node
    for key in document.prefix:
        node = node.value[key] if isinstance(node, yaml.SequenceNode) else _children(node).get(str(key))
    return replace(document, data=_convert(document.data, node))


def dump_manifest(manifest: dict[str, Any]) -> str:
    """YAML that `as_kubernetes_reads` takes for the same data. PyYAML alone would leave "y" and "n" bare."""
    events = list(yaml.parse(yaml12.dump(manifest), yaml.CSafeLoader))
    for event in events:
        if isinstance(event, yaml.ScalarEvent) and event.value in _BOOLEANS:
            event.style, event.implicit = "'", (True, True)
    return str(yaml.emit(events, Dumper=yaml.CSafeDumper, allow_unicode=True))


def _children(node: yaml.Node | None) -> dict[str, yaml.Node]:
    if isinstance(node, yaml.MappingNode):
        return {key.value: value for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return {str(index): item for index, item in enumerate(node.value)}
    return {}


def _convert(data: Any, node: yaml.Node | None) -> Any:
    children = _children(node)
    if isinstance(data, dict):
        return {str(key): _convert(value, children.get(str(key))) for key, value in data.items()}
    if isinstance(data, list):
        return [_convert(item, children.get(str(index))) for index, item in enumerate(data)]
    if isinstance(node, yaml.ScalarNode) and not node.style:
        if node.value in _BOOLEANS:
            return _BOOLEANS[node.value]
        if re.fullmatch(r"0[0-7]{1,30}", node.value):
            return int(node.value, 8)
        if re.fullmatch(r"[1-9][0-9]{0,9}(_[0-9]{1,9}){1,9}", node.value):
            return int(node.value)
    return int(data) if isinstance(data, float) and data.is_integer() else data


def refuse_placeholders(document: Document, *keys: str | int) -> None:
    """A placeholder in a match would be valid text that no request ever has."""
    for path, text in _texts(document.part(*keys).data, keys):
        if re.search(_TEMPLATE, text):
            raise document.error(_RENDER, *path)
        if placeholder := _PLACEHOLDER.search(text):
            advice = "Render the file with `kustomize build` or `envsubst`, and give the output instead."
            raise document.error(
                f"{placeholder[0]} is a placeholder that was never filled in. {advice}", *path
            )


def _texts(data: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(data, str):
        yield path, data
    elif isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            # A response body may well be a page with a template of its own.
            if key != "body":
                yield from _texts(value, (*path, key))
