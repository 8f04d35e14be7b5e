"""Durations, shares and rates. Files give a unit, and the code has seconds, 0 to 1, and a number per second."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, WithJsonSchema

from chaos.spec.errors import InputError

_NUMBER = r"(?:\d{1,20}(?:\.\d{1,30})?|\.\d{1,30})"
_SECONDS = {"us": "0.000001", "ms": "0.001", "s": "1", "m": "60", "h": "3600", "d": "86400"}
_DURATION_PART = rf"({_NUMBER}) ?({'|'.join(_SECONDS)})"


def _plain(number: Decimal) -> str:
    return f"{number.normalize():f}"


def _rounded(value: float, digits: int = 3) -> str:
    """Rounds to a few significant digits, and never uses an exponent."""
    places = max(0, digits - 1 - math.floor(math.log10(abs(value)))) if value else 0
    text = f"{value:,.{places}f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


@dataclass(frozen=True)
class Unit:
    name: str
    pattern: str
    # What to write for a bare number {n}.
    spelling: str
    _read: Callable[[str], Decimal]
    _write: Callable[[Decimal], str]
    _show: Callable[[float, int], str]

    def parse(self, written: Any) -> float:
        if type(written) in (int, float) and self.name == "number" and math.isfinite(written):
            return float(written)
        if isinstance(written, str) and re.fullmatch(self.pattern, written, re.ASCII):
            return float(self._read(written))
        if type(written) in (int, float) and written >= 0 and self.name != "number":
            raise ValueError(f"a {self.name} needs a unit: write {self.spelling.format(n=written)}.")
        given = "nothing" if written is None else f'"{str(written)[:80]}"'
        raise ValueError(f"{given} is not a {self.name}: write it like {self.spelling.format(n=5)}.")

    def of_option(self, written: Any, option: str) -> float:
        try:
            return self.parse(written)
        except ValueError as error:
            raise InputError(f"{option}: {error}") from None

    def spell(self, value: float) -> str:
        """Writes the exact value, as a file would have it."""
        return self._write(Decimal(repr(value)))

    def show(self, value: float, digits: int = 3) -> str:
        """Writes the value rounded, for people to read."""
        return "never" if math.isinf(value) else self._show(value, digits)


def _read_duration(text: str) -> Decimal:
    parts = re.findall(_DURATION_PART, text)
    return sum((Decimal(number) * Decimal(_SECONDS[unit]) for number, unit in parts), Decimal(0))


def _write_duration(seconds: Decimal) -> str:
    for unit in ("d", "h"):
        if seconds and not seconds % Decimal(_SECONDS[unit]):
            return _plain(seconds / Decimal(_SECONDS[unit])) + unit
    return f"{_plain(seconds * 1000)}ms" if 0 < seconds < 1 else f"{_plain(seconds)}s"


def _show_duration(seconds: float, digits: int) -> str:
    return f"{_rounded(seconds * 1000, digits)}ms" if 0 < seconds < 1 else f"{_rounded(seconds, digits)}s"


def _show_share(share: float, digits: int) -> str:
    # 99.996% must not read as 100%: near the top, the digits that matter are those of the remainder.
    nines = -math.floor(math.log10(1 - share)) - 1 if 0.9 < share < 1 else 0
    return f"{_rounded(share * 100, max(digits, min(nines + 2, 12)))}%"


DURATION = Unit(
    "duration", rf"(?:{_DURATION_PART})+", "{n}s or {n}ms", _read_duration, _write_duration, _show_duration
)
SHARE = Unit(
    "share",
    rf"{_NUMBER} ?%",
    "{n}%",
    lambda text: Decimal(text.rstrip("% ")) / 100,
    lambda share: f"{_plain(share * 100)}%",
    _show_share,
)
RATE = Unit(
    "rate",
    rf"{_NUMBER} ?/s",
    "{n}/s",
    lambda text: Decimal(text.rstrip("/s ")),
    lambda rate: f"{_plain(rate)}/s",
    lambda rate, digits: f"{_rounded(rate, digits)}/s",
)
NUMBER = Unit("number", r"(?!)", "{n}, with no unit or quotes", Decimal, _plain, _rounded)


def _within(unit: Unit, most: float) -> Callable[[Any], float]:
    def read(written: Any) -> float:
        value = unit.parse(written)
        if value > most:
            raise ValueError(f"must be at most {unit.spell(most)}.")
        return value

    return read


def _positive(value: float) -> float:
    if value <= 0:
        raise ValueError("must be more than zero.")
    return value


def at_least(least: float, spelt: str) -> AfterValidator:
    def check(value: float) -> float:
        if value < least:
            raise ValueError(f"must be at least {spelt}.")
        return value

    return AfterValidator(check)


def _schema(unit: Unit) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", "pattern": f"^{unit.pattern}$"})


MAX_RATE = 1_000_000
_TEN_YEARS = 3650 * 86400

Duration = Annotated[
    float, BeforeValidator(_within(DURATION, _TEN_YEARS)), PlainSerializer(DURATION.spell), _schema(DURATION)
]
Share = Annotated[float, BeforeValidator(_within(SHARE, 1)), PlainSerializer(SHARE.spell), _schema(SHARE)]
Rate = Annotated[float, BeforeValidator(_within(RATE, MAX_RATE)), PlainSerializer(RATE.spell), _schema(RATE)]
Positive = AfterValidator(_positive)
Time = Annotated[Duration, Positive]
Count = Annotated[int, Field(ge=1, le=10**6)]


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(names: Sequence[str], most: int = 8) -> str:
    """The first names, and how many more there are."""
    more = len(names) - most
    return ", ".join(names[:most]) + (f" and {more:,} more" if more > 0 else "")
