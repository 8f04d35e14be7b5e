"""Errors that the user can fix. The command prints them without a traceback."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

KeyPath = tuple[str | int, ...]


class Location(NamedTuple):
    """A place in a user's input: a file and line, or the name of an option."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class InputError(Exception):
    """Bad input or a missing prerequisite. The message says where, what, and what to do."""


class FaultError(Exception):
    """A fault could not be applied, did not hold, or could not be undone."""


class Refused(ValueError):
    """A validator raises this to report a problem at a key below the value that it was given."""

    def __init__(self, message: str, *at: str | int) -> None:
        super().__init__(message)
        self.at: KeyPath = at

    @staticmethod
    @contextmanager
    def below(*keys: str | int) -> Iterator[None]:
        """Puts these keys before those of any refusal raised inside."""
        try:
            yield
        except Refused as refusal:
            raise Refused(str(refusal), *keys, *refusal.at) from None


def spell_path(path: KeyPath) -> str:
    """Writes ("faults", 0, "service") as faults[0].service."""
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).removeprefix(".")


def suggest(word: str, valid: Iterable[str]) -> str:
    """A sentence that names the valid word nearest to a wrong one, or else lists the valid ones."""
    words = list(valid)
    by_lower = {each.lower(): each for each in words}
    # The guardian imports this module, and has to start quickly.
    import difflib

    if nearest := difflib.get_close_matches(word.lower(), by_lower, n=1):
        return f'Did you mean "{by_lower[nearest[0]]}"?'
    if not words:
        return "There is none to choose from."
    return f"Choose from: {', '.join(words[:30])}{', ...' if len(words) > 30 else ''}."
