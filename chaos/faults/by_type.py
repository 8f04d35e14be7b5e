"""A union of models that users tell apart by the key `type`, as faults and actions are."""

from collections.abc import Collection
from typing import Any, get_args

from pydantic import BeforeValidator

from chaos.spec.errors import Refused, suggest


def by_type(union: Any) -> dict[str, Any]:
    return {get_args(each.__annotations__["type"])[0]: each for each in get_args(union)}


def known_type(noun: str, types: Collection[str]) -> BeforeValidator:
    def require(data: Any) -> Any:
        if isinstance(data, dict):
            if "type" not in data:
                raise Refused(f'the key "type" is required. {suggest("", types)}')
            if (written := str(data["type"])) not in types:
                raise Refused(f'no {noun} type "{written}". {suggest(written, types)}', "type")
        return data

    return BeforeValidator(require)
