"""Writes values and messages in protobuf's JSON format, which is the format of Envoy's config."""

from decimal import Decimal
from typing import Any

Config = dict[str, Any]


def duration(seconds: float | None) -> str | None:
    return None if seconds is None else f"{seconds:.3f}".rstrip("0").rstrip(".") + "s"


def fraction(percent: float) -> Config:
    return {"numerator": int(Decimal(repr(percent)) * 10_000), "denominator": "MILLION"}


def message(**fields: Any) -> Config:
    """Leaves out the fields that are None or an empty list."""
    return {name: value for name, value in fields.items() if value is not None and value != []}


def typed(name: str, /, **fields: Any) -> Config:
    return {"@type": f"type.googleapis.com/envoy.{name}", **message(**fields)}
