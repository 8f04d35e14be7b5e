"""Reads `--vary`: which value changes, in what unit, and over what range or list."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from chaos.analysis.timeouts import in_whole_units
from chaos.policy.read.fields import read_duration
from chaos.spec.errors import InputError
from chaos.spec.units import DURATION, NUMBER, RATE, SHARE, Unit

MAX_VALUES = 200
MAX_VALUE = 10**15
# The smallest step comes first. A sweep uses the first step that the key accepts.
_STEPS = {
    DURATION.name: ("0.00001", "0.001", "1"),
    SHARE.name: ("0.000001",),
    RATE.name: ("0.001",),
    NUMBER.name: ("0.0001", "1"),
}
_USAGE = "write PATH=LOW..HIGH or PATH=A,B,C, such as load.rate=50/s..400/s or faults.0.delay=100ms,500ms,2s."


@dataclass(frozen=True)
class Axis:
    # The option as the user typed it.
    text: str
    path: str
    unit: Unit
    # In base units, lowest first. A range has only its two ends here.
    values: Sequence[Decimal]
    is_range: bool

    @classmethod
    def from_option(cls, text: str) -> Self:
        try:
            return cls._read(text)
        except ValueError as error:
            raise InputError(f"--vary {text[:200]}: {error}") from None

    @classmethod
    def _read(cls, text: str) -> Self:
        path, _, given = (part.strip() for part in text.partition("="))
        is_range = ".." in given
        words = given.split("..") if is_range else given.removeprefix("[").removesuffix("]").split(",")
        is_malformed = is_range and (len(words) > 2 or "," in given or "..." in given)
        if is_malformed or len(words) < 2 or not all(path.split(".")) or not all(map(str.strip, words)):
            raise ValueError(_USAGE)
        if len(words) > MAX_VALUES:
            raise ValueError(f"a list can have at most {MAX_VALUES} values.")
        units, values = zip(*(_quantity(word.strip(), _is_in_a_policy(path)) for word in words), strict=True)
        for word, unit in zip(words, units, strict=True):
            if unit is not units[0]:
                raise ValueError(
                    f"{words[0].strip()} is a {units[0].name} and {word.strip()} a {unit.name}. "
                    "Give every value the same kind of unit."
                )
        if len(set(values)) < len(values):
            raise ValueError("the same value is given twice.")
        return cls(text, path, units[0], sorted(values), is_range)

    @property
    def steps(self) -> list[Decimal]:
        return [Decimal(step) for step in _STEPS[self.unit.name]]

    def in_base_units(self, value: Decimal) -> int | float:
        return int(value) if self.unit is NUMBER and value == int(value) else float(value)

    def shown(self, value: Decimal) -> str:
        """The exact value, in a form that `--set` accepts."""
        if self.unit is DURATION and _is_in_a_policy(self.path) and value * 1000 == int(value * 1000):
            return in_whole_units(float(value))
        return self.unit.spell(float(value))

    def written(self, value: Decimal) -> int | float | str:
        """The value as an experiment or a policy file would have it."""
        return self.in_base_units(value) if self.unit is NUMBER else self.shown(value)


def _is_in_a_policy(path: str) -> bool:
    return path.startswith("policies.")


def _quantity(word: str, is_in_a_policy: bool) -> tuple[Unit, Decimal]:
    if re.fullmatch(r"[0-9]*\.?[0-9]+", word):
        if Decimal(word) > MAX_VALUE:
            raise ValueError(f"a number is at most {MAX_VALUE:,}.")
        return NUMBER, Decimal(repr(float(word)))
    readers = [(unit, unit.parse) for unit in (DURATION, SHARE, RATE)]
    for unit, read in readers + [(DURATION, read_duration)] * is_in_a_policy:
        with suppress(ValueError):
            return unit, Decimal(repr(read(word)))
    raise ValueError(
        f'"{word[:80]}" is not a number, duration, share or rate of zero or more: '
        "write it like 4, 250ms, 20% or 100/s."
    )
