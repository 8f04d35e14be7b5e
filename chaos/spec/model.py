"""The base of every model that is read from a user's file, and the wording of its errors."""

import re
from collections.abc import Callable, Collection, Iterable
from types import UnionType
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    model_validator,
)
from pydantic_core import CoreSchema, ErrorDetails, core_schema

from chaos.spec.errors import Refused, suggest


class Model(BaseModel):
    """A strict model: it refuses unknown keys, and does not convert values to another type."""

    model_config = ConfigDict(
        strict=True,
        extra="forbid",
        frozen=True,
        defer_build=True,
        allow_inf_nan=False,
        serialize_by_alias=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: Any) -> Any:
        if isinstance(data, dict):
            valid = [field.alias or name for name, field in cls.model_fields.items()]
            for key in data:
                if key not in valid:
                    raise Refused(f"unknown key. {suggest(str(key), valid)}", str(key))
        return data

    @model_validator(mode="after")
    def _checked(self) -> Self:
        self.check()
        return self

    def check(self) -> None:
        """Raises ValueError if the fields, each valid by itself, do not fit together."""

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        """Builds a model inside another only when a file has one, because most files use few models.

        It is dumped as its own class, so a field must not be given a subclass of its type.
        """
        # To tell a union's members apart by their `type`, pydantic has to see it.
        if handler.field_name is None or "type" in cls.model_fields:
            return handler(source)
        return core_schema.no_info_plain_validator_function(
            cls.model_validate,
            # This is the name that pydantic would give it, so that a JSON Schema defines it only once.
            ref=f"{cls.__module__}.{cls.__qualname__}:{id(cls)}",
            metadata={"model": cls},
        )

    def as_written(self) -> dict[str, Any]:
        """The data of a file that reads back as this model."""
        return self.model_dump(mode="json", exclude_unset=True)

    def given(self, *keys: str) -> list[str]:
        return [key for key in keys if getattr(self, key) not in (None, [])]

    def at_most_one(self, *keys: str) -> None:
        if len(given := self.given(*keys)) > 1:
            raise Refused(f"give either `{given[0]}` or `{given[1]}`, not both.", given[1])

    def refuse_keys(self, keys: Iterable[str], message: str) -> None:
        """Refuses the first of these keys that is written, even with its default value."""
        for key in keys:
            if key in self.model_fields_set:
                raise Refused(message, key)


_EXPECTED = {
    "dict_type": "keys and values",
    "model_type": "keys and values",
    "model_attributes_type": "keys and values",
    "list_type": "a list",
    "string_type": "text",
    "int_type": "a whole number",
    "float_type": "a number",
    "bool_type": "true or false",
}


def describe(detail: ErrorDetails) -> str:
    """One of pydantic's errors in the words of someone who writes YAML."""
    kind, given, context = detail["type"], detail["input"], detail.get("ctx", {})
    if kind == "value_error":
        return str(context["error"])
    if kind == "missing":
        return f'the key "{detail["loc"][-1]}" is required.'
    if kind == "literal_error":
        return f"{_found(given)} is not valid here. {suggest(str(given), _quoted(context['expected']))}"
    if kind == "too_short":
        return (
            f"needs at least {context['min_length']} {'entry' if context['min_length'] == 1 else 'entries'}."
        )
    if kind in _EXPECTED:
        advice = " Put it in quotes." if kind == "string_type" and isinstance(given, int | float) else ""
        return f"expected {_EXPECTED[kind]}, found {_found(given)}.{advice}"
    return detail["msg"].replace("Input should", "must") + "."


def _quoted(text: str) -> list[str]:
    return re.findall(r"'([^']*)'", text) or re.findall(r"\d+", text)


def _found(value: Any) -> str:
    match value:
        case None:
            return "nothing"
        case bool():
            return str(value).lower()
        case dict():
            return "keys and values"
        case list():
            return "a list"
        case str():
            return f'"{value[:80]}"'
    return str(value)


def matching(pattern: str, what: str) -> AfterValidator:
    """A validator for text, whose error describes the pattern instead of quoting it."""

    def check(text: str) -> str:
        if not re.fullmatch(pattern, text, re.ASCII):
            raise ValueError(f"{_found(text)} is not {what}.")
        return text

    return AfterValidator(check)


def empty_list() -> Any:
    """A list field that is empty by default. With `list` as the factory, pydantic is slower to start."""
    return Field(default_factory=lambda: [])  # noqa: PIE807


def converting(kinds: Collection[type], convert: Callable[[Any], Any], *, schema: Any) -> BeforeValidator:
    """Converts a value of exactly one of these types. `schema` is all that a file may have there."""
    return BeforeValidator(lambda value: convert(value) if type(value) in kinds else value, schema)


def shorthand(settings: type, key: str, bare: type = str) -> BeforeValidator:
    """Lets a bare value stand for {key: value}. A value of the wrong type then gets that key's own error."""
    return converting((str, int, float), lambda value: {key: value}, schema=bare | settings)


def switch(settings: type | UnionType) -> BeforeValidator:
    """Lets true stand for the default settings, and false for none."""
    return converting((bool,), lambda is_on: {} if is_on else None, schema=bool | settings | None)


NAME_PATTERN = r"[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?"
NAME_RULE = "a valid name: use lower-case letters, digits and -"
Name = Annotated[str, matching(NAME_PATTERN, NAME_RULE)]


def refuse_repeats(values: Iterable[Any], message: str, *keys: str | int | None) -> None:
    """Refuses the first value that comes twice. The value replaces {} in `message`, and its index None in `keys`."""
    seen = set()
    for index, value in enumerate(values):
        if value and value in seen:
            raise Refused(message.format(value), *(index if key is None else key for key in keys))
        seen.add(value)
