"""Reads single values from manifests that have not been validated, in which a value may be of any type."""

import re
from decimal import Decimal
from typing import Any

_MILLISECONDS = {"ns": "1e-6", "us": "1e-3", "µs": "1e-3", "ms": "1", "s": "1e3", "m": "6e4", "h": "3.6e6"}
_DURATION_PART = rf"([0-9]{{1,20}}(?:\.[0-9]{{0,20}})?|\.[0-9]{{1,20}})({'|'.join(_MILLISECONDS)})"
_LONGEST_MILLISECONDS = 100 * 365 * 86400 * 1000


def value(data: Any, *keys: str) -> Any:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def text(data: Any, *keys: str) -> str:
    found = value(data, *keys)
    return "" if found is None or isinstance(found, dict | list) else str(found)


def items(data: Any, *keys: str) -> list[Any]:
    found = value(data, *keys)
    return found if isinstance(found, list) else []


def mapping(data: Any, *keys: str) -> dict[Any, Any]:
    found = value(data, *keys)
    return found if isinstance(found, dict) else {}


def texts(data: Any, *keys: str) -> dict[str, str]:
    return {str(key): text(each) for key, each in mapping(data, *keys).items()}


def count(data: Any, *keys: str) -> int | None:
    written = text(data, *keys)
    return int(written) if written.isdecimal() and len(written) < 10 else None


def port(data: Any, *keys: str) -> int | None:
    number = count(data, *keys)
    return number if number and number < 2**16 else None


def read_duration(written: Any) -> float:
    """The seconds of a duration in Go's syntax, which Istio and the Gateway API use. Raises ValueError."""
    if type(written) in (int, float):
        raise ValueError(f"a duration needs a unit: write {written}s or {written}ms.")
    if not isinstance(written, str) or not re.fullmatch(f"(?:{_DURATION_PART})+", written):
        raise ValueError(f'"{str(written)[:80]}" is not a duration: write it like 500ms, 0.5s, 1m30s or 1h.')
    parts = re.findall(_DURATION_PART, written)
    milliseconds = sum(Decimal(number) * Decimal(_MILLISECONDS[unit]) for number, unit in parts)
    if milliseconds > _LONGEST_MILLISECONDS:
        raise ValueError("must be at most 100 years.")
    if milliseconds % 1:
        raise ValueError("Istio takes whole milliseconds only.")
    return float(milliseconds / 1000)
