"""YAML 1.2 on libyaml, with duplicate keys refused and limits on nesting and aliases."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar

import yaml

MAX_DEPTH = 100
MAX_VALUES = 2_000_000
# JSON escapes a character past U+FFFF as two halves, each of which libyaml refuses.
_SURROGATE_PAIR = re.compile(rb"\\\\|(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})")


def _refuse(problem: str, node: yaml.Node) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)


class _Loader(yaml.CSafeLoader):
    # PyYAML's own table is YAML 1.1, where `off` is false, 010 is 8 and 1:30 is 90.
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]
    depth = 0

    def descend_resolver(self, current_node: Any, current_index: Any) -> None:
        # libyaml's composer recurses on the C stack, so depth has to be stopped as it goes.
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise _refuse(f"nested more than {MAX_DEPTH} levels deep", current_node)

    def ascend_resolver(self) -> None:
        self.depth -= 1


def _integer(_: _Loader, node: yaml.Node) -> int:
    return int(node.value, {"0x": 16, "0o": 8}.get(node.value[:2], 10))


_Loader.add_constructor("tag:yaml.org,2002:int", _integer)
for _tag, _pattern in {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?[0-9]{1,100}|0o[0-7]{1,100}|0x[0-9a-fA-F]{1,100}",
    "float": r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)",
    "merge": r"<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(rf"(?:{_pattern})\Z"), None)


def _measure(node: yaml.Node, known: dict[int, tuple[int, int] | None]) -> tuple[int, int]:
    """The values below a node and their depth, with aliases written out."""
    if isinstance(node, yaml.ScalarNode):
        return 1, 1
    if id(node) in known:
        if measured := known[id(node)]:
            return measured
        raise _refuse("an alias refers to the value that holds it", node)
    known[id(node)] = None
    children = node.value
    if isinstance(node, yaml.MappingNode):
        _refuse_duplicates(node)
        children = [value for _, value in node.value]
    below = [_measure(child, known) for child in children]
    size, depth = 1 + sum(size for size, _ in below), 1 + max((depth for _, depth in below), default=0)
    if size > MAX_VALUES or depth > MAX_DEPTH:
        limit = f"{MAX_VALUES:,} values or {MAX_DEPTH} levels"
        raise _refuse(f"more than {limit} once aliases are written out", node)
    known[id(node)] = size, depth
    return size, depth


def _refuse_duplicates(mapping: yaml.MappingNode) -> None:
    lines: dict[str, int] = {}
    for key, _ in mapping.value:
        if not isinstance(key, yaml.ScalarNode):
            raise _refuse("a key must be plain text. Quote a value that starts with { or [", key)
        if key.value in lines:
            raise _refuse(f'duplicate key "{key.value}", first given on line {lines[key.value]}', key)
        lines[key.value] = key.start_mark.line + 1


def _joined(escape: re.Match[bytes]) -> bytes:
    """An escaped backslash is matched only so that it starts no pair."""
    return str(json.loads(b'"%s"' % escape[1])).encode() if escape[1] else escape[0]


def parse(content: bytes) -> Iterator[tuple[Any, yaml.Node]]:
    """Each document's data, with the nodes that know its lines. Raises yaml.YAMLError."""
    loader = _Loader(_SURROGATE_PAIR.sub(_joined, content))
    while loader.check_node():
        node = loader.get_node()
        assert node is not None
        _measure(node, {})
        try:
            yield loader.construct_document(node), node
        except (ValueError, KeyError, AttributeError) as error:
            raise _refuse(f"a value does not fit its !!tag ({error})", node) from None


def children(node: yaml.Node | None) -> dict[str, yaml.Node]:
    """By key, or by index as text."""
    if isinstance(node, yaml.MappingNode):
        return {key.value: value for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return {str(index): item for index, item in enumerate(node.value)}
    return {}


def node_at(node: yaml.Node | None, path: Iterable[str | int]) -> yaml.Node | None:
    for key in path:
        is_item = isinstance(node, yaml.SequenceNode) and isinstance(key, int)
        node = node.value[key] if node and is_item else children(node).get(str(key))
    return node


def dump(data: Any) -> str:
    """YAML that `parse` reads back as the same data."""

    class Dumper(yaml.CSafeDumper):
        # Text is quoted wherever either YAML version would take it for something else.
        yaml_implicit_resolvers = yaml.SafeDumper.yaml_implicit_resolvers | _Loader.yaml_implicit_resolvers

        def ignore_aliases(self, data: Any) -> bool:
            return True

    def text(dumper: Dumper, value: str) -> yaml.Node:
        return dumper.represent_scalar("tag:yaml.org,2002:str", value, "|" if "\n" in value else None)

    Dumper.add_representer(str, text)
    return yaml.dump(
        data, Dumper=Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )
