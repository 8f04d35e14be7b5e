"""Reaches the parts of a YAML document that its model does not keep."""

import yaml

from chaos.spec.errors import KeyPath


def node_at(node: yaml.Node | None, path: KeyPath) -> yaml.Node | None:
    for key in path:
        if isinstance(node, yaml.MappingNode):
            node = {name.value: value for name, value in node.value}.get(key)
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            node = node.value[key]
        else:
            return None
    return node
