"""Numbers a locustfile's request names in order of appearance, and lists them in a file."""

import json
import os
from pathlib import Path

MOST_NAMES = 10_000
OTHERS = "(other requests)"


class Names:
    def __init__(self, path: str | None) -> None:
        self._file = Path(path or os.devnull).open("w", buffering=1)  # noqa: SIM115
        self._indexes: dict[str, int] = {}
        self.listed: list[str] = []

    def index(self, name: str) -> int:
        if name not in self._indexes and len(self._indexes) >= MOST_NAMES - 1:
            name = OTHERS
        if name not in self._indexes:
            self._file.write(json.dumps(name) + "\n")
            self._indexes[name] = len(self._indexes)
            self.listed.append(name)
        return self._indexes[name]

    def close(self) -> None:
        self._file.close()
