"""The lines of a user's file that a patch must not quote, because they may hold a secret."""

from collections.abc import Collection, Iterator

import yaml

from chaos.policy.read.kinds import is_modelled
from chaos.policy.read.sources import each_resource
from chaos.spec import yaml12
from chaos.spec.document import parse_documents
from chaos.spec.secrets import changed_nodes


def _unread(text: str, file: str) -> Iterator[yaml.Node | None]:
    """What a drill does not read of manifests, so that nothing is known of it."""
    for document in parse_documents(text.encode(), file):
        for resource in (each for each in each_resource(document) if "kind" in each.data):
            parts = yaml12.children(yaml12.node_at(resource.node, resource.prefix))
            known = ("apiVersion", "kind", "metadata", *(["spec"] if is_modelled(resource) else []))
            yield from (node for key, node in parts.items() if key not in known)
            yield yaml12.children(parts.get("metadata")).get("annotations")


def _lines(node: yaml.Node) -> Iterator[int]:
    if isinstance(node, yaml.ScalarNode):
        # A block scalar ends at the start of the next line.
        yield from range(node.start_mark.line, node.end_mark.line + bool(node.end_mark.column))
    for child in yaml12.children(node).values():
        yield from _lines(child)


def private_lines(text: str, file: str, not_secret: Collection[str]) -> set[int]:
    """Counted from 0."""
    hidden = (node for node, _ in changed_nodes(text, lambda field: field.masked(not_secret)))
    return {line for node in (*hidden, *_unread(text, file)) if node for line in _lines(node)}
