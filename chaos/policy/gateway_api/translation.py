"""A spec in Istio's terms that still names the lines of the resource which it was made from."""

from dataclasses import dataclass, field
from typing import Any, Self

from chaos.policy.istio.block import Block
from chaos.spec.document import Document
from chaos.spec.errors import InputError, KeyPath, Location


@dataclass(frozen=True)
class From:
    """A value, and the keys below a block that it comes from. Values inside it come from there too."""

    value: Any
    block: Block
    keys: KeyPath = ()


@dataclass(frozen=True)
class Translation(Document):
    origins: dict[KeyPath, From] = field(default_factory=dict)

    @classmethod
    def of(cls, spec: From) -> Self:
        origins: dict[KeyPath, From] = {}

        def plain(value: Any, path: KeyPath) -> Any:
            if isinstance(value, From):
                origins[path] = value
                return plain(value.value, path)
            if isinstance(value, dict):
                data = {key: plain(each, (*path, key)) for key, each in value.items()}
                return {key: each for key, each in data.items() if each is not None}
            if isinstance(value, list):
                return [plain(each, (*path, index)) for index, each in enumerate(value)]
            return value

        return cls(plain(spec, ()), spec.block.where().file, origins=origins)

    def _origin(self, path: KeyPath) -> From:
        path = self.prefix + path
        return next(self.origins[path[:n]] for n in range(len(path), -1, -1) if path[:n] in self.origins)

    def where(self, *path: str | int) -> Location:
        origin = self._origin(path)
        return origin.block.where(*origin.keys)

    def error(self, message: str, *path: str | int) -> InputError:
        origin = self._origin(path)
        return origin.block.error(message, *origin.keys)

    @property
    def key_path(self) -> KeyPath:
        origin = self._origin(())
        return origin.block.key_path + origin.keys
