"""Opens a recording, whole or cut short."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from chaos.recording import writer
from chaos.recording.counters import Counters
from chaos.recording.events import Event, Kind
from chaos.recording.manifest import Manifest
from chaos.recording.results import FIELDS
from chaos.recording.series import SAMPLE_FIELDS, Series

Results = NDArray[Any]


def _dtype(fields: dict[str, str]) -> np.dtype[Any]:
    return np.dtype([(name, "<" + code) for name, code in fields.items()])


RESULT_DTYPE = _dtype(FIELDS)
SAMPLE_DTYPE = _dtype(SAMPLE_FIELDS)


@dataclass(frozen=True)
class Recording:
    manifest: Manifest
    results: Results
    counters: Counters
    events: list[Event]

    @classmethod
    def open(cls, folder: Path) -> Self:
        series = [Series.model_validate_json(line) for line in _whole_lines(folder / writer.SERIES)]
        events = [Event.model_validate_json(line) for line in _whole_lines(folder / writer.EVENTS)]
        return cls(
            Manifest.model_validate(json.loads((folder / writer.MANIFEST).read_bytes())),
            _whole_records(folder / writer.RESULTS, RESULT_DTYPE),
            Counters(series, _whole_records(folder / writer.COUNTERS, SAMPLE_DTYPE)),
            sorted(events, key=lambda event: event.t),
        )

    def happened(self, *kinds: Kind, fault: int | None = None) -> list[Event]:
        return [event for event in self.events if event.kind in kinds and fault in (None, event.fault)]

    @property
    def end(self) -> float:
        """The last moment that was recorded."""
        return max([0.0, *self.counters.sweeps[-1:].tolist(), *(event.t for event in self.events[-1:])])


def _whole_lines(path: Path) -> list[bytes]:
    return path.read_bytes().split(b"\n")[:-1]


def _whole_records(path: Path, dtype: np.dtype[Any]) -> NDArray[Any]:
    return np.fromfile(path, dtype, count=path.stat().st_size // dtype.itemsize)
