"""The `redacted` block of a saved experiment, which says where its hidden values can be found again."""

import hashlib
import hmac
import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any

import yaml

from chaos.spec import yaml12
from chaos.spec.document import read_bytes, shown_path
from chaos.spec.errors import InputError, KeyPath, Refused, spell_path
from chaos.spec.http import VariableName
from chaos.spec.model import Model, matching
from chaos.spec.secrets import Field, fields, rewrite, scalar_text

_VARIABLE_PREFIX = "MESHDRILL_SECRET_"
_KEYS_LEFT_OUT = ("target", "services", "spec", "manifests", "requests")


class Original(Model):
    text: str
    """What this file, or a policy that it lists, has in place of the value."""
    variable: VariableName
    """If this environment variable is set, it gives the value."""
    file: str | None = None
    """Otherwise it is read from this file."""
    keys: list[str | int] | None = None
    """The number of the document in that file, and the keys that lead to the value."""


class Redacted(Model):
    """Written by meshdrill, for the hidden values that a drill cannot be run again without."""

    values: list[Original]
    digest: (
        Annotated[str, matching(r"scrypt:[0-9a-f]{32}:[0-9a-f]{8}", "a digest that meshdrill wrote")] | None
    ) = None
    """A digest of all the values that are in files. It shows whether one has changed."""


@lru_cache(maxsize=16)
def _scrypt(content: str, salt: str) -> str:
    key = hashlib.scrypt(content.encode(), salt=bytes.fromhex(salt), n=2**15, r=8, p=3, maxmem=2**26, dklen=4)
    return f"scrypt:{salt}:{key.hex()}"


def slow_digest(texts: Sequence[str | None], salt: str | None = None) -> str:
    """The digest is salted and slow, because a secret may be short. It is only long enough to detect a change."""
    return _scrypt(json.dumps(list(texts)), salt or os.urandom(16).hex())


def has_digest(texts: Sequence[str | None], digest: str) -> bool:
    return hmac.compare_digest(slow_digest(texts, digest.split(":")[1]), digest)


def variables_for(hidden: Mapping[str, Field]) -> dict[str, str]:
    """Names an environment variable for each hidden field, by its placeholder. A later run gets the same names."""
    names: dict[str, str] = {}
    taken = Counter[str]()
    for text, field in hidden.items():
        # The key of a route may have a query.
        words = "_".join(str(key).partition("?")[0] for key in field.keys if key not in _KEYS_LEFT_OUT)
        name = _VARIABLE_PREFIX + re.sub(r"[^A-Z0-9]+", "_", words.upper()).strip("_")
        taken[name] += 1
        names[text] = name if taken[name] == 1 else f"{name}__{taken[name]}"
    return names


def _documents(content: bytes) -> list[Any]:
    with suppress(yaml.YAMLError):
        return [data for data, _ in yaml12.parse(content)]
    return []


def _read(path: Path) -> list[Any]:
    with suppress(InputError):
        return _documents(read_bytes(path))
    return []


def _scalars(data: Any, keys: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    if keys[-1:] == ("manifests",) and isinstance(data, str):
        data = _documents(data.encode(errors="replace"))
    if isinstance(data, dict | list):
        for index, (key, value) in enumerate(data.items() if isinstance(data, dict) else enumerate(data)):
            # A key with a query may be secret, so it is identified by its position.
            if is_url := isinstance(key, str) and "?" in key:
                yield (*keys, f"key {index}"), key
            step = f"value {index}" if is_url else key if isinstance(data, list) else str(key)
            yield from _scalars(value, (*keys, step))
    elif data is not None:
        yield keys, scalar_text(data)
        if isinstance(data, str) and keys[-1:] in (("request",), ("name",)):
            # A check may refer to a request by its method and path.
            yield (*keys, "path"), data.partition(" ")[2]


def locate(
    hidden: Mapping[str, Field], files: Iterable[Path], seen_from: Path | None = None, salt: str | None = None
) -> Redacted:
    """Looks for each hidden field in the files. A field that came from `--set` is in none of them."""
    wanted = {field.text for field in hidden.values()}
    places: dict[str, dict[str, Any]] = {}
    for path in dict.fromkeys(each.resolve() for each in files):
        name = os.path.relpath(path, seen_from.resolve()) if seen_from else str(path)
        for keys, text in _scalars(_read(path)):
            if text in wanted:
                places.setdefault(text, {"file": name, "keys": list(keys)})
    variables = variables_for(hidden)
    values = [
        Original(text=_short(text), variable=variables[text], **places.get(field.text, {}))
        for text, field in hidden.items()
    ]
    in_files = [field.text for field in hidden.values() if field.text in places]
    return (
        Redacted(values=values, digest=slow_digest(in_files, salt)) if in_files else Redacted(values=values)
    )


def _short(text: str) -> str:
    """Removes the dots that pad a body's placeholder to the body's size."""
    return re.sub(r"(?<=\])\.+$", "", text)


class Originals:
    """Puts the hidden values back into the data of a saved experiment and of its policies."""

    def __init__(self, redacted: Redacted, folder: Path) -> None:
        self._redacted, self._folder = redacted, folder
        self._by_text = {_short(each.text): each for each in redacted.values}
        self._missing: dict[str, Original] = {}

    @property
    def files(self) -> list[Path]:
        return list(dict.fromkeys(self._folder / each.file for each in self._redacted.values if each.file))

    @cached_property
    def _from_files(self) -> dict[str, str | None]:
        """The values that the files have now. It is empty if any of them has changed."""
        scalars = {path: dict(_scalars(_read(path))) for path in self.files}
        found = {
            each.text: scalars[self._folder / each.file].get(tuple(each.keys or ()))
            for each in self._redacted.values
            if each.file
        }
        digest = self._redacted.digest
        return (
            found
            if digest and None not in found.values() and has_digest(list(found.values()), digest)
            else {}
        )

    def _field(self, field: Field) -> str:
        if not (original := self._by_text.get(_short(field.text))):
            return field.text
        if value := os.environ.get(original.variable) or self._from_files.get(original.text):
            return value
        self._missing[original.variable] = original
        return field.text

    def restored(self, data: Any, keys: KeyPath = ()) -> Any:
        is_changed = self._by_text and any(_short(each.text) in self._by_text for each in fields(data, keys))
        return rewrite(data, self._field, keys) if is_changed else data

    def require_all(self) -> None:
        """Raises Refused if a value was needed and could not be found."""
        if not self._missing:
            return
        lines = ["this drill needs values that were not saved, because they may be secret."]
        if any(each.file for each in self._missing.values()):
            files = ", ".join(map(shown_path, self.files))
            lines.append(f"The files that they came from are gone, or the values have changed: {files}.")
        lines.append("Run the original experiment, or set these environment variables:")
        variables = [
            f"  {name}, for {each.text[:80]}: "
            + (
                f"{Path(each.file).name} had it at {spell_path(tuple(each.keys or ())[1:])}"
                if each.file
                else "it was in no file"
            )
            for name, each in self._missing.items()
        ]
        raise Refused("\n".join([" ".join(lines), *variables]), "redacted")
