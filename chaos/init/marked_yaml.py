"""Writes YAML with a comment beside each guess. PyYAML cannot write comments, so it writes only the scalars."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from chaos.spec import yaml12
from chaos.spec.document import GUESS_MARK

_WIDTH = 100
_BARE = re.compile(r"[\w/.]([-\w/.%+ ]*[\w/.%])?", re.ASCII)


@dataclass(frozen=True)
class Guess:
    """A value that was not read anywhere, and the reason to write beside it."""

    value: Any
    why: str


def marked(value: Any, why: str | None) -> Any:
    return Guess(value, why) if why else value


def plain(data: Any) -> Any:
    """The same data with each Guess replaced by its value."""
    if isinstance(data, Guess):
        return plain(data.value)
    if isinstance(data, dict):
        return {key: plain(value) for key, value in data.items()}
    return [plain(item) for item in data] if isinstance(data, list) else data


def dump(data: dict[str, Any]) -> str:
    return "".join(f"{line}\n" for key, value in data.items() for line in _lines(f"{_flow(key)}:", value, ""))


def comment(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def _lines(lead: str, value: Any, indent: str) -> Iterator[str]:
    """`lead` is a key with its colon, or the dash of a list."""
    mark = ""
    if isinstance(value, Guess):
        value, mark = value.value, f"  {GUESS_MARK} {comment(value.why)}"
    line = f"{indent}{lead} {_flow(plain(value))}"
    is_nested = isinstance(value, dict) and any(isinstance(each, dict | list) for each in value.values())
    is_table = isinstance(value, list) and any(isinstance(each, dict) for each in value)
    is_short = lead == "-" or (len(line) <= _WIDTH and not is_nested and not is_table)
    if not isinstance(value, dict | list) or not value or (is_short and plain(value) == value):
        yield line + mark
        return
    children = [(f"{_flow(key)}:", value[key]) for key in value] if isinstance(value, dict) else None
    below = [
        each
        for key, child in children or [("-", item) for item in value]
        for each in _lines(key, child, indent + "  ")
    ]
    if lead == "-" and not mark:
        yield f"{indent}- {below.pop(0).lstrip()}"
    else:
        yield f"{indent}{lead}{mark}"
    yield from below


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    if not isinstance(value, str):
        return yaml12.dump(value).partition("\n")[0]
    if _BARE.fullmatch(value) and not yaml12.dump(value).startswith("'"):
        return value
    quoted = yaml.dump(value, default_style='"', width=2**30, allow_unicode=True).strip()
    # Guesses are found by searching each line for their mark, so a value must not contain it.
    return quoted.replace(GUESS_MARK, "\\x23" + GUESS_MARK[1:])
