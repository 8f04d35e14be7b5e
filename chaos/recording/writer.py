"""Writes a recording during the run. Nothing is buffered, so a run that is killed still leaves one."""

import json
import threading
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from chaos.recording.events import Event
from chaos.recording.manifest import Manifest
from chaos.recording.series import INCREMENT, SAMPLE, Series
from chaos.spec.folders import MANIFEST
from chaos.spec.redaction import Redaction, Scrubber

RESULTS = "requests.bin"
SERIES = "series.jsonl"
COUNTERS = "counters.bin"
INCREMENTS = "increments.bin"
EVENTS = "events.jsonl"
# Written by a locustfile's load, whose requests are not known beforehand.
NAMES = "names.jsonl"


class Recorder:
    """Safe to use from several threads."""

    def __init__(
        self,
        folder: Path,
        manifest: Manifest,
        redaction: Redaction | None = None,
        scrubber: Scrubber | None = None,
    ) -> None:
        """`manifest` keeps its real values in memory. By default, only the manifest's own secrets are redacted."""
        self.folder, self.manifest = folder, manifest
        self._redaction = redaction or Redaction(manifest.model_dump(mode="json", exclude_unset=True))
        self._scrubber = scrubber or Scrubber(self._redaction.secrets(), manifest.target.services)
        self._lock = threading.RLock()
        # Only what was set is saved, as in the user's own files. So the format has to be set.
        self.amend(format=manifest.format)
        self._stack = ExitStack()
        self._files = {
            name: self._stack.enter_context((folder / name).open("wb"))
            for name in (RESULTS, SERIES, COUNTERS, INCREMENTS, EVENTS)
        }
        self._series: dict[Series, int] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def amend(self, **fields: object) -> None:
        """Saves values that are decided during the run. The file is replaced atomically, so it is always complete."""
        with self._lock:
            self.manifest, draft = self.manifest.model_copy(update=fields), self.folder / f".{MANIFEST}"
            text = self.manifest.model_dump_json(exclude_unset=True, indent=1)
            if self._redaction.hides_anything:
                text = json.dumps(self._redaction.of(json.loads(text)), indent=1)
            draft.write_text(text, encoding="utf-8")
            draft.replace(self.folder / MANIFEST)

    def _append(self, name: str, content: bytes) -> None:
        with self._lock:
            self._files[name].write(content)
            self._files[name].flush()

    def without_secrets(self, text: str) -> str:
        """A user's own service may log the headers that it is sent, and its log is quoted when it dies."""
        return self._scrubber(text)

    def hide_values_of(self, manifests: str) -> None:
        """For a policy that is applied during a game day, and so is not known in advance."""
        self._scrubber.add(
            Redaction({"manifests": manifests}, None, self.manifest.target.not_secret).secrets()
        )

    def results(self, packed: bytes) -> None:
        self._append(RESULTS, packed)

    def event(self, event: Event) -> Event:
        """Returns the event without its secrets. Only that version may be shown."""
        event = event.model_copy(update={"detail": self.without_secrets(event.detail)})
        self._append(EVENTS, event.model_dump_json(exclude_defaults=True).encode() + b"\n")
        return event

    def samples(self, t: float, values: Iterable[tuple[Series, float]]) -> None:
        with self._lock:
            self._append(
                COUNTERS, b"".join(SAMPLE.pack(t, self._id(series), value) for series, value in values)
            )

    def increments(self, series: Series, causes: Iterable[tuple[float, float]]) -> None:
        """Each cause is the time at which a user request was due, and how much later it raised the counter."""
        with self._lock:
            index = self._id(series)
            self._append(INCREMENTS, b"".join(INCREMENT.pack(due, index, after) for due, after in causes))

    def _id(self, series: Series) -> int:
        if (known := self._series.get(series)) is not None:
            return known
        saved = series
        # A stand-in counts by the prefixes of its `routes`, which may have a query.
        if series.kind and "?" in series.kind:
            saved = series.model_copy(
                update={"kind": " ".join(map(self._redaction.of_prefix, series.kind.split(" ")))}
            )
        self._append(SERIES, saved.model_dump_json(exclude_defaults=True).encode() + b"\n")
        return self._series.setdefault(series, len(self._series))
