"""Numbers a locustfile's request names in order of appearance, and lists them in a file."""

import json
import os
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from chaos.recording.locustfile import SuspectReason, SuspectRequests
from chaos.recording.locustfile_secrets import masked_name

MOST_NAMES = 10_000
OTHERS = "(other requests)"


class Label(NamedTuple):
    """Requests of one name are numbered apart if the judge may have to treat them differently."""

    name: str
    doubt: SuspectReason | None = None
    place: str = ""


class Names:
    def __init__(
        self, path: str | None, checked: Mapping[str, str] | None = None, not_secret: Collection[str] = ()
    ) -> None:
        """`checked` and `not_secret` are the job's."""
        self._file = Path(path or os.devnull).open("w", buffering=1)  # noqa: SIM115
        # A master gets them from its workers as they are saved.
        self._checked = {saved: saved for saved in (checked or {}).values()} | dict(checked or {})
        self._not_secret = not_secret
        self._indexes: dict[Label, int] = {}
        self.listed: list[Label] = []

    def saved_as(self, name: str) -> str:
        return self._checked.get(name) or masked_name(name, self._not_secret)

    def index(self, label: Label) -> int:
        # A name that is listed has been masked already.
        if label not in self._indexes:
            label = label._replace(name=self.saved_as(label.name))
        if label not in self._indexes and len(self._indexes) >= MOST_NAMES - 1:
            label = Label(label.name if label.name in self._checked else OTHERS, label.doubt)
        if label not in self._indexes:
            self._file.write(json.dumps(label.name) + "\n")
            self._indexes[label] = len(self._indexes)
            self.listed.append(label)
        return self._indexes[label]

    def doubted(self) -> list[SuspectRequests]:
        groups: dict[tuple[SuspectReason, str], list[int]] = {}
        for index, (_, doubt, place) in enumerate(self.listed):
            if doubt:
                groups.setdefault((doubt, place), []).append(index)
        return [
            SuspectRequests(doubt=doubt, place=place, requests=each)
            for (doubt, place), each in groups.items()
        ]

    def close(self) -> None:
        self._file.close()
