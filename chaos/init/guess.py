"""A value that was not read anywhere, and the reason to give beside it."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Guess:
    value: Any
    why: str


def marked(value: Any, why: str | None) -> Any:
    return Guess(value, why) if why else value


def plain(data: Any) -> Any:
    """The data that is left when the marks are taken off."""
    if isinstance(data, Guess):
        return plain(data.value)
    if isinstance(data, dict):
        return {key: plain(value) for key, value in data.items()}
    return [plain(item) for item in data] if isinstance(data, list) else data
