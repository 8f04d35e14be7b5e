"""`--set PATH=VALUE` and a control's `set`: one value of a document changed from outside it."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, Self

from chaos.spec.document import Document, parse_documents
from chaos.spec.errors import InputError, KeyPath, Location
from chaos.spec.secrets import MASK, as_keys, is_safe_to_show, masked
from chaos.spec.yaml12 import AliasBudget

# This limit is far lower than for a file, because a command may have any number of options.
_ALIASED_VALUES = 1000


def _documents(value: str, origin: str) -> list[Document]:
    return parse_documents(value.encode(errors="surrogateescape"), origin, AliasBudget(_ALIASED_VALUES))


def shown_setting(text: str) -> str:
    """PATH=VALUE as it was typed, unless the value may hold a secret."""
    path, equals, value = text.partition("=")
    keys = as_keys(path.split("."))
    # A value that is not valid YAML could hold anything.
    with suppress(InputError):
        if all(is_safe_to_show(each.data, keys) for each in _documents(value, path)):
            return text
    return f"{path}{equals}{MASK}"


class Override(NamedTuple):
    keys: tuple[str, ...]
    # None removes the key.
    value: Any
    origin: Location

    @classmethod
    def from_option(cls, text: str) -> Self:
        path, equals, value = text.partition("=")
        origin = Location(f"--set {shown_setting(text)}")
        if not equals or not all(path.split(".")):
            raise InputError(f"{origin}: write PATH=VALUE, such as load.rate=300/s or faults.0.delay=2s.")
        documents = _documents(value, str(origin))
        if not value.strip():
            raise InputError(f"{origin}: no value. To remove the key, write {path}=null.")
        return cls(tuple(path.split(".")), documents[0].data if documents else None, origin)

    def below(self, depth: int) -> Self:
        return self._replace(keys=self.keys[depth:])

    def apply(self, document: Document) -> Document:
        data, path = self._set(document.data, self.keys)
        overridden = (*document.overridden, (document.prefix + path, self.origin))
        # If a key or an item was removed, no later error can be about the override's value.
        return replace(
            document, data=data, overridden=document.overridden if self.value is None else overridden
        )

    def _set(self, data: Any, keys: tuple[str, ...]) -> tuple[Any, KeyPath]:
        """A changed copy, and the path of the topmost value that is new.

        It copies because YAML aliases share their values.
        """
        if not keys:
            return self.value, ()
        key, rest = self._next_key(data, keys)
        changed = list(data) if isinstance(data, list) else dict(data or {})
        is_new = isinstance(changed, dict) and key not in changed
        if self.value is None and is_new:
            raise InputError(f'{self.origin}: there is no key "{key}" to remove.')
        if self.value is None and not rest:
            del changed[key]
            return changed, (key,)
        changed[key], below = self._set(None if is_new else changed[key], rest)
        return changed, (key,) if is_new else (key, *below)

    def _next_key(self, data: Any, keys: tuple[str, ...]) -> tuple[Any, tuple[str, ...]]:
        if isinstance(data, list):
            if not keys[0].isdecimal() or int(keys[0]) >= len(data):
                raise InputError(
                    f'{self.origin}: "{keys[0]}" is not an index of a list of {len(data)}. The first index is 0.'
                )
            return int(keys[0]), keys[1:]
        if data is None and keys[0].isdecimal() and (above := self.keys[: -len(keys)]):
            raise InputError(f'{self.origin}: there is no "{above[-1]}" there, so it has no item {keys[0]}.')
        if data is not None and not isinstance(data, dict):
            # Most calls are written as a bare name, and most defences go on a call.
            is_a_call = self.keys[: -len(keys)][-2:-1] in (("calls",), ("parallel",))
            advice = f" Set the whole call, to {{service: {data}, {keys[0]}: ...}}." if is_a_call else ""
            shown = masked(data, as_keys(self.keys[: -len(keys)]))
            raise InputError(
                f'{self.origin}: "{keys[0]}" cannot be set inside the single value {shown}.{advice}'
            )
        # A key of the document may have dots of its own, as labels and hosts do.
        length = next((n for n in range(len(keys), 1, -1) if ".".join(keys[:n]) in (data or {})), 1)
        return ".".join(keys[:length]), keys[length:]
