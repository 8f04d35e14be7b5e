"""YAML 1.2 on libyaml, with duplicate keys refused and limits on nesting and aliases."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, ClassVar

import yaml

MAX_DEPTH = 100
MAX_VALUES = 2_000_000
# Parsing shares what an alias refers to, but every later step works on each copy.
MAX_ALIASED_VALUES = 100_000
# Text counts as one more value for every this many characters.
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


def _refuse(problem: str, at: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=at.start_mark)


class _Loader(yaml.CSafeLoader):
    # PyYAML's own table is YAML 1.1, where `off` is false, 010 is 8 and 1:30 is 90.
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]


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


@dataclass(slots=True)
class _Value:
    """The size and depth that a value would have if its aliases were written out."""

    start: Any
    size: int = 1
    depth: int = 1
    is_open: bool = False
    # For a mapping, the line of each key so far, and whether a key comes next.
    lines: dict[str, int] = field(default_factory=dict)
    wants_key: bool = False


def _measure(events: Iterator[Any], limit: int, spent: int) -> int:
    """Reads one document, and returns how many values its aliases add.

    It keeps no values, so it can refuse a document as soon as that crosses a limit, before memory is spent on it.
    """
    added, parent = 0, _Value(None)
    above: list[_Value] = []
    anchors: dict[str | None, _Value] = {}
    for event in events:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            value = anchors[event.anchor] = _Value(event, 1 + len(event.value) // _CHARACTERS_A_VALUE)
        elif kind is yaml.AliasEvent:
            # The loader refuses an alias that has no anchor.
            value = anchors.get(event.anchor) or _Value(event)
            if value.is_open:
                raise _refuse("an alias refers to the value that holds it", event)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            above.append(parent)
            if len(above) > MAX_DEPTH:
                raise _refuse(f"nested more than {MAX_DEPTH} levels deep", event)
            parent = anchors[event.anchor] = _Value(event, 1, 1, True, {}, kind is yaml.MappingStartEvent)
            added -= 1
            continue
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            value, parent = parent, above.pop()
            value.is_open = False
        elif kind is yaml.DocumentEndEvent:
            break
        else:
            continue
        if parent.wants_key:
            _add_key(parent, value, event)
            if value.size == 1:
                continue
        elif parent.lines:
            parent.wants_key = True
        parent.size += value.size
        if value.depth >= parent.depth:
            parent.depth = value.depth + 1
        if above and (parent.size > MAX_VALUES or parent.depth > MAX_DEPTH):
            problem = f"more than {MAX_VALUES:,} values or {MAX_DEPTH} levels once aliases are written out."
            raise TooLarge(problem=f"{problem} Split the document.", problem_mark=event.start_mark)
        if kind is yaml.ScalarEvent:
            added -= 1
        elif kind is yaml.AliasEvent and spent + (added := added + value.size) > limit:
            where = "here and in the documents read before" if spent else "here"
            raise TooLarge(
                problem=f"the aliases {where} add more than {limit:,} values when they are written out. "
                "Use fewer aliases, or put less under each anchor.",
                problem_mark=event.start_mark,
            )
    return max(0, added)


def _add_key(mapping: _Value, key: _Value, event: Any) -> None:
    if not isinstance(key.start, yaml.ScalarEvent):
        raise _refuse("a key must be plain text. Quote a value that starts with { or [", key.start)
    if (text := key.start.value) in mapping.lines:
        raise _refuse(f'duplicate key "{text}", first given on line {mapping.lines[text]}', event)
    mapping.lines[text], mapping.wants_key = event.start_mark.line + 1, False


def _joined(escape: re.Match[bytes]) -> bytes:
    """An escaped backslash is matched only so that it starts no pair."""
    return str(json.loads(b'"%s"' % escape[1])).encode() if escape[1] else escape[0]


def parse(content: bytes, budget: AliasBudget | None = None) -> Iterator[tuple[Any, yaml.Node]]:
    """Each document's data, with the nodes that know its lines. Raises yaml.YAMLError."""
    content = _SURROGATE_PAIR.sub(_joined, content)
    loader, events = _Loader(content), iter(_Loader(content).get_event, None)
    budget = budget or AliasBudget()
    spent = budget.spent
    while loader.check_node():
        # This comes first, because libyaml's composer recurses on the C stack and builds the whole document.
        spent += _measure(events, budget.limit, spent)
        node = loader.get_node()
        assert node is not None
        try:
            yield loader.construct_document(node), node
        except (ValueError, KeyError, AttributeError) as error:
            raise _refuse(f"a value does not fit its !!tag ({error})", node) from None
    # The budget is charged only now, because a file that is refused may be skipped.
    budget.spent = spent


def children(node: yaml.Node | None) -> dict[str, yaml.Node]:
    """The nodes below a node, by key or by index as text."""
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
