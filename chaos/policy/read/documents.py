"""Parses manifests into one document for each resource, with the values that Kubernetes would read."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from chaos.spec import yaml12
from chaos.spec.document import Document, parse_documents, read_start, shown_path, within_limit
from chaos.spec.errors import InputError, KeyPath, Location

_TEMPLATE = r"\{\{-?\s*(?:[.$(]|/\*|[A-Za-z_]+[\s.}|])"
_RENDER = "this is an unrendered Helm template. Render it with `helm template`, and give the output instead."
_PLACEHOLDER = re.compile(r"\$\([A-Za-z_][-\w.]*\)|\$\{[A-Za-z_][^{}]*\}")
_BOOLEANS = {
    spelling: value
    for words, value in ((("y", "yes", "on"), True), (("n", "no", "off"), False))
    for word in words
    for spelling in (word, word.capitalize(), word.upper())
}


class Unrendered(InputError):
    """The file is a template, and a manifest was expected."""


def read_documents(file: Path, budget: yaml12.AliasBudget | None = None) -> list[Document]:
    return parse_manifests(read_start(file), shown_path(file), budget)


def parse_manifests(content: bytes, file: str, budget: yaml12.AliasBudget | None = None) -> list[Document]:
    within_limit(content, file)
    try:
        return parse_documents(content, file, budget)
    except InputError:
        refuse_template(content, file)
        raise


def refuse_template(content: bytes, file: str) -> None:
    if template := re.search(rb"(?m)^[^#\n]*?" + _TEMPLATE.encode(), content):
        line = content.count(b"\n", 0, template.start()) + 1
        raise Unrendered(f"{Location(file, line)}: {_RENDER}") from None


def is_kustomization(document: Document) -> bool:
    return document.file.endswith(("kustomization.yaml", "kustomization.yml"))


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
    return replace(document, data=_convert(document.data, yaml12.node_at(document.node, document.prefix)))


def dump_manifest(manifest: dict[str, Any]) -> str:
    """Writes YAML that Kubernetes reads as the same data. PyYAML alone would not quote "y" and "n"."""
    events = list(yaml.parse(yaml12.dump(manifest), yaml.CSafeLoader))
    for event in events:
        if isinstance(event, yaml.ScalarEvent) and event.value in _BOOLEANS:
            event.style, event.implicit = "'", (True, True)
    return str(yaml.emit(events, Dumper=yaml.CSafeDumper, allow_unicode=True))


def _convert(data: Any, node: yaml.Node | None) -> Any:
    children = yaml12.children(node)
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
    """Refuses placeholders that were not filled in. In a match, one would be valid but match no request."""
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
