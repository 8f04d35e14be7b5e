"""Takes the values that may be secret out of a drill's files, and out of text such as logs."""

import base64
import json
import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any
from urllib.parse import quote, quote_plus, unquote_plus

from chaos.spec.errors import KeyPath
from chaos.spec.safe_values import PLACEHOLDER, TESTS, Value
from chaos.spec.secrets import Field, fields, rewrite, rewrite_yaml
from chaos.spec.url_paths import encoded

# A body of this size or more keeps its size, which matters on a slow link.
_LARGE_BODY = 100
# A header or query that is longer may meet one of Envoy's limits, which its placeholder would not.
_LONG_VALUE = 8000
# The Gateway API's limit is 4,096.
_LONGEST_REGEX = 4000
_SHORTEST_IN_TEXT, _SHORTEST_INHERITED = 4, 16
# The parts of a value that a program may log by themselves: a last word, what follows = or :, and JSON's values.
_PARTS = (r"\s(\S+)$", r"=([^&;\s]+)", r":([^:/@\s]+)@", r'"((?:[^"\\]|\\.)*)"(\s*:)?')


class Redaction:
    """Gives each hidden value a numbered placeholder, the same one wherever a value of that name is equal.

    Placeholders match each other as the values did. A value starts with the placeholder of each prefix that it
    had, and a regular expression lists the placeholders of the values that it matched.
    """

    def __init__(self, used: Any, idle: Any = None, not_secret: Collection[str] = ()) -> None:
        """`used` and `idle` are plain data. `idle` holds the policies that no request can reach."""
        self.fields, self._not_secret = fields(used), not_secret
        self._used = [value for each in self.fields if each.form != "label" for value in each.values]
        self._values = [value for each in self.fields + fields(idle) for value in each.values]
        self._groups = _by_name(self._values)
        self._prefixes = _by_name(
            each for each in self._values if each.role == "prefix" and self._hides(each)
        )
        self._numbers: dict[tuple[str, str, str, bool], int] = {}
        self._taken = max(
            (int(n) for each in self._values for n in PLACEHOLDER.findall(each.text)), default=0
        )
        self._shown: dict[Value, str] = {}
        for value in self._values:
            self._value(value)

    def _hides(self, value: Value) -> bool:
        return not (value.is_safe(self._not_secret) or value.is_placeholder)

    def _placeholder(self, value: Value) -> str:
        name = "" if value.kind == "word" else value.name
        key = value.kind, name, value.text, value.role == "regex"
        return f"[redacted-{self._numbers.setdefault(key, self._taken + len(self._numbers) + 1)}]"

    def _value(self, value: Value) -> str:
        if value not in self._shown:
            self._shown[value] = self._replacement(value) if self._hides(value) else value.text
        return self._shown[value]

    def _replacement(self, value: Value) -> str:
        own, alike = self._placeholder(value), self._groups.get((value.kind, value.name), [])
        if value.kind == "body":
            text = own.ljust(size if (size := _size(value)) >= _LARGE_BODY else 0, ".")
            return base64.b64encode(text.encode()).decode() if value.name == "bytes" else text
        if value.role == "regex":
            matched = [self._value(each) for each in _candidates(alike) if _matches(value, each.text)]
            listed = "|".join(map(_escaped, dict.fromkeys([own, *matched])))
            return listed if len(listed) <= _LONGEST_REGEX else _escaped(own)
        prefixes = self._prefixes.get((value.kind, value.name), [])
        starts = [each for each in prefixes if value.text.startswith(each.text) and each.text != value.text]
        return "".join(map(self._placeholder, sorted(starts, key=lambda each: len(each.text)))) + own

    def field(self, field: Field) -> str:
        return field.rewritten(self._value)

    def of(self, data: Any, keys: KeyPath = ()) -> Any:
        return rewrite(data, self.field, keys)

    def of_prefix(self, path: str) -> str:
        return self.field(Field((), path, "url", role="prefix"))

    def of_yaml(self, text: str) -> str:
        return rewrite_yaml(text, self.field) if self.hides_anything else text

    @cached_property
    def hides_anything(self) -> bool:
        return any(map(self._hides, self._values))

    @cached_property
    def hidden(self) -> dict[str, Field]:
        """The fields in use that are changed, by the text that takes their place."""
        changed: dict[str, Field] = {}
        for field in self.fields:
            if (text := self.field(field)) != field.text:
                changed.setdefault(text, field)
        return changed

    @cached_property
    def keeps_behaviour(self) -> bool:
        """Whether Envoy and the stand-ins do with the placeholders just what they do with the values."""
        groups = _by_name(self._used)
        copied = {
            name.lower()
            for each in self._used
            for names in re.findall(r"%REQ\((.*?)\)", each.text)
            for name in names.split("?")
        }
        on_query = [
            each for each in self.fields if each.form == "url" and each.role == "prefix" and "?" in each.text
        ]
        has_query_tests = any(each.kind == "query" and each.role in TESTS for each in self._used)
        reads_path = ("header", ":path") in groups or ":path" in copied
        for (kind, name), alike in groups.items():
            hidden = list(filter(self._hides, alike))
            if not hidden or kind not in ("header", "query"):
                continue
            # The path holds the query, so a prefix of the path can test any part of it.
            if kind == "query" and (on_query or reads_path or (not name and has_query_tests)):
                return False
            if kind == "header" and name in copied:
                return False
            if any(len(each.text) > _LONG_VALUE for each in hidden) or not self._matches_alike(alike):
                return False
        return True

    def _matches_alike(self, alike: list[Value]) -> bool:
        if any(each.role == "read" for each in alike):
            return False
        tests, candidates = [each for each in alike if each.role in TESTS], _candidates(alike)
        if tests and not all(map(_arrives_as_written, alike)):
            return False
        return all(
            _matches(test, each.text) == _matches(test._replace(text=self._value(test)), self._value(each))
            for test in tests
            for each in candidates
        )

    def unfit_placeholders(self, *, are_needed: bool) -> list[Field]:
        """Finds placeholders that were already in the files and cannot stand for their values in this drill.

        A placeholder matches only placeholders, so it cannot meet a real value of its name.
        """
        real = [each for each in self._used if self._hides(each) or each.role == "unknown"]
        names, tested = {each[:2] for each in real}, {each[:2] for each in real if each.role in TESTS}

        def meets_a_value(value: Value) -> bool:
            return value[:2] in (names if value.role in TESTS else tested)

        return [
            field
            for field in self.fields
            if any(each.is_placeholder and (are_needed or meets_a_value(each)) for each in field.values)
        ]

    def secrets(self) -> list[str]:
        """The hidden values, and the environment's values that the drill sends or that a command names."""
        named = [each.text for each in self._values if each.role == "unknown"]
        for value in self._values:
            if value.kind in ("word", "setting"):
                named += re.findall(r"\$\{?(\w+)", value.text)
        inherited = [each for each in named if each not in ("HOME", "PATH", "PWD", "HOST", "PORT")]
        # A script that is written inside a command contains the ordinary words that it logs.
        scripts = (each for each in self.fields if each.form == "word" and "\n" in each.text)
        ordinary = {
            value
            for script in scripts
            for value in script.values
            if not re.search(r"[A-Z0-9]", value.text) and not re.match(r"-|[A-Z_]+$|=$", value.name)
        }
        hidden = [each.text for each in self._values if self._hides(each) and each not in ordinary]
        return hidden + [os.environ.get(name, "") for name in inherited]


def _by_name(values: Iterable[Value]) -> Mapping[tuple[str, str], list[Value]]:
    groups: dict[tuple[str, str], list[Value]] = defaultdict(list)
    for value in dict.fromkeys(values):
        groups[value.kind, value.name].append(value)
    return groups


def _size(body: Value) -> int:
    return (
        len(body.text.rstrip("=")) * 3 // 4
        if body.name == "bytes"
        else len(body.text.encode(errors="replace"))
    )


def _candidates(alike: list[Value]) -> list[Value]:
    """The values that a match may be tested with. Envoy treats a missing header as an empty one."""
    given = [each for each in alike if each.role in ("sent", "added", "exact", "prefix")]
    return [*given, *(each._replace(text="", role="sent") for each in alike[:1])]


def _arrives_as_written(value: Value) -> bool:
    if value.role != "sent":
        return value.role not in ("added", "unknown")
    if value.kind == "query":
        return encoded(value.text) == value.text
    return value.text == value.text.strip() and "%" not in value.text


def _matches(test: Value, text: str) -> bool:
    if test.role != "regex":
        return text.startswith(test.text) if test.role == "prefix" else text == test.text
    import re2

    # "*" is not a regular expression, but Istio takes it to mean any value.
    return test.text == "*" or re2.fullmatch(test.text, text) is not None


def _escaped(text: str) -> str:
    return re.sub(r"[][\\.*+?()|^${}]", r"\\\g<0>", text)


def inherited_secrets() -> list[str]:
    """The inherited environment values that a user's own process could log: all that are long and not paths."""
    return [
        text
        for name, text in os.environ.items()
        if len(text) >= _SHORTEST_INHERITED
        and not text.startswith("/")
        and not re.match(r"MESHDRILL_(?!SECRET_)|DOCKER_|HOSTNAME$", name)
    ]


class Scrubber:
    """Takes known secrets out of free text, whole or in part, and as they are usually encoded."""

    def __init__(self, secrets: Iterable[str], public: Collection[str] = ()) -> None:
        """`public` has words that every report holds anyway, such as the names of services."""
        self._public, self._secrets = public, list[str]()
        self.add(secrets)

    def add(self, secrets: Iterable[str]) -> None:
        found = {
            spelling for secret in secrets for part in _parts(secret.strip()) for spelling in _spellings(part)
        }
        kept = {each for each in found if len(each) >= _SHORTEST_IN_TEXT and each not in self._public}
        self._secrets = sorted(kept.union(self._secrets), key=lambda each: (-len(each), each))

    def __call__(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[secret]")
        return text


def _parts(secret: str) -> Iterator[str]:
    yield secret
    yield from secret.splitlines()
    for pattern in _PARTS:
        yield from (found[1] for found in re.finditer(pattern, secret) if found.lastindex == 1)
    if basic := re.fullmatch(
        r"(?i:basic) ((?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?)", secret
    ):
        yield base64.b64decode(basic[1]).decode(errors="replace").partition(":")[2]


def _spellings(text: str) -> set[str]:
    raw = text.encode(errors="replace")
    return {
        text,
        quote(raw),
        quote_plus(raw),
        encoded(text),
        unquote_plus(text),
        json.dumps(text)[1:-1],
        repr(text)[1:-1],
    }
