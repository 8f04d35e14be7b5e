"""Opens a recording, whole or cut short."""

import json
from collections.abc import Sequence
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
    # What a locustfile called its requests.
    names: Sequence[str] = ()

    @classmethod
    def open(cls, folder: Path) -> Self:
        # While a run goes on, the samples are read before the series, so that none refers to a later one.
        samples = _whole_records(folder / writer.COUNTERS, SAMPLE_DTYPE)
        series = [Series.model_validate_json(line) for line in _whole_lines(folder / writer.SERIES)]
        events = [Event.model_validate_json(line) for line in _whole_lines(folder / writer.EVENTS)]
        return cls(
            Manifest.model_validate(json.loads((folder / writer.MANIFEST).read_bytes())),
            _whole_records(folder / writer.RESULTS, RESULT_DTYPE),
            Counters(series, samples),
            sorted(events, key=lambda event: event.t),
            list(map(json.loads, _whole_lines(folder / writer.NAMES)))
            if (folder / writer.NAMES).exists()
            else (),
        )

    @property
    def request_names(self) -> Sequence[str]:
        """By the index that each result holds."""
        load = self.manifest.load
        return self.names if load.locustfile else [request.label for request in load.requests]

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
