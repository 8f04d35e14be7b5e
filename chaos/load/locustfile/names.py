"""Numbers a locustfile's request names in order of appearance, and lists them in a file."""

import json
import os
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from chaos.recording.locustfile import SuspectReason, SuspectRequests
from chaos.spec.secrets import masked_name

MOST_NAMES = 10_000
OTHERS = "(other requests)"


class NameEntry(NamedTuple):
    """Requests with the same name get different indexes if the judge may have to treat them differently."""

    name: str
    reason: SuspectReason | None = None
    place: str = ""


class RequestNames:
    def __init__(
        self, path: str | None, checked: Mapping[str, str] | None = None, not_secret: Collection[str] = ()
    ) -> None:
        """See `Job` for `checked` and `not_secret`."""
        self._file = Path(path or os.devnull).open("w", buffering=1)  # noqa: SIM115
        # A master gets the names from its workers in their saved form, which has to stay as it is.
        self._checked = {saved: saved for saved in (checked or {}).values()} | dict(checked or {})
        self._not_secret = not_secret
        self._indexes: dict[NameEntry, int] = {}
        self.listed: list[NameEntry] = []

    def saved_as(self, name: str) -> str:
        return self._checked.get(name) or masked_name(name, self._not_secret)

    def index(self, entry: NameEntry) -> int:
        # A name that is listed has been masked already.
        if entry not in self._indexes:
            entry = entry._replace(name=self.saved_as(entry.name))
        if entry not in self._indexes and len(self._indexes) >= MOST_NAMES - 1:
            entry = NameEntry(entry.name if entry.name in self._checked else OTHERS, entry.reason)
        if entry not in self._indexes:
            self._file.write(json.dumps(entry.name) + "\n")
            self._indexes[entry] = len(self._indexes)
            self.listed.append(entry)
        return self._indexes[entry]

    def suspects(self) -> list[SuspectRequests]:
        groups: dict[tuple[SuspectReason, str], list[int]] = {}
        for index, (_, reason, place) in enumerate(self.listed):
            if reason:
                groups.setdefault((reason, place), []).append(index)
        return [
            SuspectRequests(doubt=reason, place=place, requests=each)
            for (reason, place), each in groups.items()
        ]

    def close(self) -> None:
        self._file.close()
