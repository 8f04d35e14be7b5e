"""Protobuf's JSON spelling of values."""

from decimal import Decimal
from typing import Any

from chaos.policy.defaults import Config


def duration(seconds: float | None) -> str | None:
    return None if seconds is None else f"{seconds:.3f}".rstrip("0").rstrip(".") + "s"


def fraction(percent: float) -> Config:
    return {"numerator": int(Decimal(repr(percent)) * 10_000), "denominator": "MILLION"}


def message(**fields: Any) -> Config:
    """Less the fields that are unset."""
    return {name: value for name, value in fields.items() if value is not None and value != []}


def typed(name: str, /, **fields: Any) -> Config:
    return {"@type": f"type.googleapis.com/envoy.{name}", **message(**fields)}
