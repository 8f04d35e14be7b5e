"""Reads resources that are not validated here, in which any value may be of any type."""

from typing import Any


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
