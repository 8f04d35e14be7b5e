"""YAML 1.2 on libyaml, with duplicate keys refused and limits on nesting and aliases."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

import yaml

MAX_DEPTH = 100
MAX_VALUES = 2_000_000
# Parsing shares what an alias refers to, but every later step works on each copy.
MAX_ALIASED_VALUES = 100_000
# Text counts as one more value for each so many characters.
_CHARACTERS_A_VALUE = 64
# JSON escapes a character past U+FFFF as two halves, each of which libyaml refuses.
_SURROGATE_PAIR = re.compile(rb"\\\\|(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})")


class TooLarge(yaml.MarkedYAMLError):
    """The YAML is valid, but past a limit."""


@dataclass
class AliasBudget:
    """How many values aliases may add to files that are read together.

    On top of this, the aliases of a document may add as many values as it has spelt out before them.
    """

    limit: int = MAX_ALIASED_VALUES
    spent: int = 0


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


class _Expansion:
    """Measures one document as it would be with its aliases written out."""

    def __init__(self, limit: int, spent: int) -> None:
        self.written = self.aliased = 0
        self._limit, self._spent = limit, spent
        self._known: dict[int, tuple[int, int] | None] = {}

    def measure(self, node: yaml.Node, parent: yaml.Node) -> tuple[int, int]:
        """The values in a node, and their depth."""
        # An alias of a short scalar costs no more than the scalar would in its place.
        if isinstance(node, yaml.ScalarNode) and len(node.value) < _CHARACTERS_A_VALUE:
            self.written += 1
            return 1, 1
        if id(node) in self._known:
            if not (measured := self._known[id(node)]):
                raise _refuse("an alias refers to the value that holds it", node)
            self._add_alias(measured[0], parent)
            return measured
        self._known[id(node)] = None
        self.written += 1
        self._known[id(node)] = measured = self._measure_anew(node)
        return measured

    def _measure_anew(self, node: yaml.Node) -> tuple[int, int]:
        if isinstance(node, yaml.ScalarNode):
            return 1 + len(node.value) // _CHARACTERS_A_VALUE, 1
        children = node.value
        if isinstance(node, yaml.MappingNode):
            _refuse_duplicates(node)
            long_keys = [key for key, _ in node.value if len(key.value) >= _CHARACTERS_A_VALUE]
            children = [*long_keys, *(value for _, value in node.value)]
        size = depth = 1
        for child in children:
            below, levels = self.measure(child, node)
            size, depth = size + below, max(depth, levels + 1)
        if size > MAX_VALUES or depth > MAX_DEPTH:
            problem = f"more than {MAX_VALUES:,} values or {MAX_DEPTH} levels once aliases are written out."
            raise TooLarge(problem=f"{problem} Split the document.", problem_mark=node.start_mark)
        return size, depth

    def _add_alias(self, size: int, parent: yaml.Node) -> None:
        self.aliased += size
        if self._spent + self.aliased - self.written > self._limit:
            where = "here and in the documents read before" if self._spent else "here"
            raise TooLarge(
                problem=f"the aliases {where} add more than {self._limit:,} values when they are written out. "
                "Use fewer aliases, or put less under each anchor.",
                problem_mark=parent.start_mark,
            )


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


def parse(content: bytes, budget: AliasBudget | None = None) -> Iterator[tuple[Any, yaml.Node]]:
    """Each document's data, with the nodes that know its lines. Raises yaml.YAMLError."""
    loader = _Loader(_SURROGATE_PAIR.sub(_joined, content))
    budget = budget or AliasBudget()
    spent = budget.spent
    while loader.check_node():
        node = loader.get_node()
        assert node is not None
        expansion = _Expansion(budget.limit, spent)
        expansion.measure(node, node)
        spent += max(0, expansion.aliased - expansion.written)
        try:
            yield loader.construct_document(node), node
        except (ValueError, KeyError, AttributeError) as error:
            raise _refuse(f"a value does not fit its !!tag ({error})", node) from None
    # Only now, because a file that is refused may be skipped.
    budget.spent = spent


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
