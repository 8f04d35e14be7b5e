"""What Istio's models share: the types of single values, and a base model that knows the line of each field.

Fields keep Istio's spelling, so that one name serves the file, the code and the messages.
"""

import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Self, cast

from pydantic import AfterValidator, BeforeValidator, Field, PrivateAttr, model_validator

from chaos.policy.hosts import is_address
from chaos.policy.read.fields import read_duration
from chaos.policy.regex import check_regex
from chaos.spec.document import Document
from chaos.spec.errors import InputError, KeyPath, Location, Refused, spell_path, suggest
from chaos.spec.model import Model, matching, refuse_repeats

_LABEL = r"[A-Za-z0-9]([-A-Za-z0-9]{0,61}[A-Za-z0-9])?"


def _refuse_zero(seconds: float) -> float:
    if not seconds:
        raise ValueError("Istio needs at least 1ms here. For the default, leave the key out.")
    return seconds


def _check_host(host: str) -> str:
    is_name = re.fullmatch(rf"(\*|(\*-?)?{_LABEL})(\.{_LABEL})*\.?", host) and len(host) <= 255
    if not (is_name or is_address(host)):
        raise ValueError(f'"{host[:80]}" is not a host: write a DNS name with no port, and * only first.')
    return host


def _check_export(namespaces: list[str]) -> list[str]:
    refuse_repeats(namespaces, '"{}" is listed twice.', None)
    if "*" in namespaces and len(namespaces) > 1:
        raise ValueError('"*" is every namespace, so it cannot be listed with others.')
    return namespaces


DurationOrZero = Annotated[float, BeforeValidator(read_duration)]
Duration = Annotated[DurationOrZero, AfterValidator(_refuse_zero)]
Count = Annotated[int, Field(ge=0, le=2**31 - 1)]
UnsignedCount = Annotated[int, Field(ge=0, le=2**32 - 1)]
WholePercent = Annotated[int, Field(ge=0, le=100)]
Percent = Annotated[float, Field(ge=0, le=100)]
Regex = Annotated[str, AfterValidator(check_regex)]
Host = Annotated[str, AfterValidator(_check_host)]
DnsLabel = Annotated[str, matching(_LABEL, "a DNS label: use letters, digits and -")]
OneLine = Annotated[str, matching(r"[^\x00-\x08\x0a-\x1f\x7f]*", "one line of text")]
HeaderName = Annotated[str, matching(r":?[-!#$%&'*+.^_`|~0-9A-Za-z]{1,16000}", "a header name")]
Labels = dict[str, str]
ExportTo = Annotated[
    list[Annotated[str, matching(rf"\.|\*|{_LABEL}", 'a namespace, "." or "*"')]],
    AfterValidator(_check_export),
]


Note = tuple[Location, str]


class Block(Model):
    # Fields that are accepted and have no effect on a drill, and why.
    NOT_APPLIED: ClassVar[dict[str, str]] = {}
    # Fields that would change behaviour but are not supported, and what to do instead.
    UNSUPPORTED: ClassVar[dict[str, str]] = {}

    _document: Document = PrivateAttr()

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls_and_refuse_unsupported(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        data = {key: value for key, value in data.items() if value is not None}
        for key, advice in cls.UNSUPPORTED.items():
            if key in data:
                raise Refused(f"`{key}` would change behaviour and is not supported. {advice}", key)
        return data

    @classmethod
    def read(cls, document: Document) -> tuple[Self, list[Note]]:
        """Returns the block, and a note on each of its parts that is not applied."""
        block = document.validate(cls)
        return block, list(block._bind(document))

    @classmethod
    def unwritten(cls) -> Self:
        """The block with only its defaults. This does not build the model's validator, which is slow."""
        return cast(Self, cls.model_construct())

    def _bind(self, document: Document) -> Iterator[Note]:
        self._document = document
        for key, written in document.data.items():
            value = self.__dict__.get(key)
            if written is None:
                yield self.note("it has no value, so Kubernetes drops the key.", key)
            elif key in self.NOT_APPLIED:
                yield self.note(self.NOT_APPLIED[key], key)
            elif isinstance(value, Block):
                yield from value._bind(document.part(key))
            elif isinstance(value, list):
                for index, item in enumerate(value):
                    if isinstance(item, Block):
                        yield from item._bind(document.part(key, index))
        yield from self.idle_parts()

    def walk(self) -> Iterator["Block"]:
        """This block and every block inside it."""
        yield self
        for value in self.__dict__.values():
            for item in value if isinstance(value, list) else [value]:
                if isinstance(item, Block):
                    yield from item.walk()

    def idle_parts(self) -> Iterator[Note]:
        """Yields a note for each combination of fields that Istio accepts but that has no effect."""
        return iter(())

    @property
    def key_path(self) -> KeyPath:
        """The keys that lead here from the resource's `spec`."""
        if (translated := getattr(self._document, "key_path", None)) is not None:
            return tuple(translated)
        prefix = self._document.prefix
        return prefix[prefix.index("spec") + 1 :]

    def where(self, *keys: str | int) -> Location:
        return self._document.where(*keys)

    def error(self, message: str, *keys: str | int) -> InputError:
        return self._document.error(message, *keys)

    def note(self, why: str, *keys: str | int) -> Note:
        return self.where(*keys), f"{spell_path(self.key_path + keys)}: {why}"

    def at_least_one(self, *keys: str) -> None:
        if not self.given(*keys):
            raise ValueError(f"needs one of: {', '.join(keys)}.")


def keys_only(*valid: str) -> Any:
    """Checks the keys of a mapping that is not applied. A block indented into it by mistake would be lost."""

    def check(data: dict[str, Any]) -> dict[str, Any]:
        for key in data:
            if key not in valid:
                raise Refused(f"unknown key. {suggest(key, valid)}", key)
        return data

    return AfterValidator(check)
