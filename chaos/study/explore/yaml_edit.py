"""Changes one value of a YAML or JSON text, and leaves every other character where it was."""

import json
import re
from typing import Any

import yaml

from chaos.policy.read.documents import dump_manifest
from chaos.spec.document import Document, parse_documents
from chaos.spec.errors import InputError, KeyPath, Location, spell_path
from chaos.spec.override import Override

_BOM = "\N{ZERO WIDTH NO-BREAK SPACE}"
# Every version of YAML reads these as strings without quotes. Inside {} or [], a comma still needs them.
_PLAIN = re.compile(r"(?!(y|n|yes|no|on|off|true|false|null)$)([a-z]|\d+m?s$|5xx)[-\w./,]*", re.I | re.A)
_ANCHOR = re.compile(r"&\S+\s+")


class Unpatchable(Exception):
    """A file cannot be changed safely. The message says which file, and why."""


def lines_of(text: str) -> list[str]:
    """Splits only where `diff` would, and keeps the line endings."""
    return re.findall(r"[^\n]*\n|[^\n]+", text)


def with_value(text: str, file: str, index: int, path: KeyPath, value: Any) -> str:
    """Sets a value in document number `index`, not counting empty documents. Missing keys are added."""
    body = text.removeprefix(_BOM)
    documents = parse_documents(body.encode(), file)
    wanted = Override(tuple(map(str, path)), value, Location(file)).apply(documents[index])
    changed = _YamlEditor(body).edited(documents[index], wanted.data, path)
    expected = [wanted.data if n == index else each.data for n, each in enumerate(documents)]
    try:
        found = parse_documents(changed.encode(), file)
        # A change to a value with an anchor also changes its aliases, which is what the author wants.
        is_shared = re.search(r"(?<![\w&])&\w", body) and found[index].part(*path).data == value
        is_right = is_shared or [each.data for each in found] == expected
    except (InputError, LookupError, TypeError):
        is_right = False
    if not is_right:
        where = documents[index].where(*path)
        raise Unpatchable(f"{where}: {spell_path(path)} is written in a way that a patch cannot change.")
    return text[: len(text) - len(body)] + changed


def with_document(text: str, manifest: dict[str, Any]) -> str:
    lead = ("" if text.endswith("\n") else "\n") + "---\n" if text else ""
    return text + (lead + dump_manifest(manifest)).replace("\n", _newline(text))


def _newline(text: str) -> str:
    return "\r\n" if 2 * text.count("\r\n") > text.count("\n") else "\n"


def is_json(text: str) -> bool:
    return text.removeprefix(_BOM).lstrip().startswith(("{", "["))


class _YamlEditor:
    def __init__(self, text: str) -> None:
        self._text, self._newline, self._is_json = text, _newline(text), is_json(text)

    def edited(self, document: Document, data: Any, path: KeyPath) -> str:
        node, name = document.node, None
        assert node is not None
        for key in path:
            data = data[key]
            if isinstance(node, yaml.SequenceNode) and isinstance(key, int):
                node = node.value[key]
                continue
            # A key that was merged in with `<<` is written elsewhere, so it is overridden here and not edited.
            own = [pair for pair in node.value if pair[0].start_mark.index >= node.start_mark.index]
            if not (pair := next((each for each in own if each[0].value == key), None)):
                return self._added(node, own, str(key), data)
            name, node = pair
            if isinstance(node, yaml.ScalarNode):
                break
        return self._replaced(name, node, data)

    def _replaced(self, name: yaml.Node | None, node: yaml.Node, data: Any) -> str:
        text, start, end = self._text, node.start_mark.index, node.end_mark.index
        if name and (alias := re.compile(r"\s*:\s*(\*[^\s,\]}]+)").match(text, name.end_mark.index)):
            start, end = alias.span(1)
        elif anchor := _ANCHOR.match(text, start):
            start = anchor.end()
        if name and isinstance(node, yaml.SequenceNode) and not node.flow_style and end > name.end_mark.index:
            return self._replaced_block_list(name, node, data)
        style = getattr(node, "style", None)
        if style in ("'", '"') and isinstance(data, str) and _PLAIN.fullmatch(data):
            return f"{text[:start]}{style}{data}{style}{text[end:]}"
        is_on_its_own = re.compile(r"[ \t]*(#.*)?\r?(\n|\Z)").match(text, end) and not self._in_flow(start)
        spelt = self._scalar(data) if is_on_its_own else self._flow(data)
        return text[:start] + " " * (start == end) + spelt + text[end:]

    def _replaced_block_list(self, name: yaml.Node, node: yaml.SequenceNode, data: list[Any]) -> str:
        """If the list only grows, lines are added so that its comments stay. Otherwise it is replaced."""
        end = self._end_of_entry(name)
        if [each.value for each in node.value] == [*map(str, data[: len(node.value)])]:
            indent = " " * node.start_mark.column
            added = [f"{indent}- {self._flow(each)}" for each in data[len(node.value) :]]
            return self._inserted(end, added) if added else self._text
        return f"{self._text[: name.end_mark.index]}: {self._flow(data)}{self._newline}{self._text[end:]}"

    def _in_flow(self, index: int) -> bool:
        depth = 0
        for token in yaml.scan(self._text, yaml.CSafeLoader):
            if token.start_mark and token.start_mark.index >= index:
                break
            depth += isinstance(token, yaml.FlowMappingStartToken | yaml.FlowSequenceStartToken)
            depth -= isinstance(token, yaml.FlowMappingEndToken | yaml.FlowSequenceEndToken)
        return depth > 0

    def _added(self, node: yaml.Node, own: list[tuple[yaml.Node, yaml.Node]], key: str, data: Any) -> str:
        text = self._text
        if getattr(node, "flow_style", False):
            entry = f"{self._flow(key)}: {self._flow(data)}"
            # The parser gives an alias the position of its anchor, so the end of an alias is not known.
            if not own or own[-1][1].start_mark.index < own[-1][0].end_mark.index:
                at = text.index("{", node.start_mark.index) + 1
                return f"{text[:at]}{entry}{', ' * bool(node.value)}{text[at:]}"
            name, at = own[-1][0].start_mark, own[-1][1].end_mark.index
            gap = " " if name.line == node.start_mark.line else self._newline + self._indent(name.index)
            return f"{text[:at]},{gap}{entry}{text[at:]}"
        last = own[-1][0] if own else node
        return self._inserted(self._end_of_entry(last), self._block(key, data, " " * last.start_mark.column))

    def _indent(self, index: int) -> str:
        return re.sub(r"\S", " ", self._text[self._text.rfind("\n", 0, index) + 1 : index])

    def _end_of_entry(self, name: yaml.Node) -> int:
        """The position after its last line, and before any blank lines and comments that belong to the next."""
        column, at = name.start_mark.column, name.start_mark.index
        first, *rest = lines_of(self._text[at:])
        end = at = at + len(first)
        for line in rest:
            at, content = at + len(line), line.lstrip(" ")
            indent = len(line) - len(content)
            if not content.strip() or (content.startswith("#") and indent <= column):
                continue
            if indent < column or (indent == column and not re.match(r"-\s|[\]}]", content)):
                break
            end = at
        return end

    def _inserted(self, at: int, lines: list[str]) -> str:
        before, joined = self._text[:at], self._newline.join(lines)
        added = joined + self._newline if before.endswith("\n") else self._newline + joined
        return before + added + self._text[at:]

    def _block(self, key: str, data: Any, indent: str) -> list[str]:
        if not isinstance(data, dict) or not data:
            return [f"{indent}{key}: {self._scalar(data)}"]
        below = (line for each in data for line in self._block(each, data[each], indent + "  "))
        return [f"{indent}{key}:", *below]

    def _scalar(self, data: Any) -> str:
        return data if isinstance(data, str) and _PLAIN.fullmatch(data) else self._flow(data)

    def _flow(self, data: Any) -> str:
        if isinstance(data, dict):
            return (
                "{" + ", ".join(f"{self._flow(key)}: {self._flow(each)}" for key, each in data.items()) + "}"
            )
        if isinstance(data, list):
            return f"[{', '.join(map(self._flow, data))}]"
        is_plain = isinstance(data, str) and _PLAIN.fullmatch(data) and "," not in data and not self._is_json
        return str(data) if is_plain else json.dumps(data, ensure_ascii=False)
