"""Opens a recording, whole or cut short."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import ValidationError

from chaos.recording import writer
from chaos.recording.counters import Counters, Samples
from chaos.recording.events import Event, Kind
from chaos.recording.manifest import Manifest
from chaos.recording.results import FIELDS
from chaos.recording.series import INCREMENT_FIELDS, SAMPLE_FIELDS, Series
from chaos.spec.errors import InputError, spell_path
from chaos.spec.saved_run import MANIFEST

Results = NDArray[Any]
T = TypeVar("T")

# The folder, inside a run's, that holds the recording of its control.
CONTROL = "control"
# Inside a control's: the same run with no fault, where a fault at 0s left the control no baseline.
WITHOUT_FAULTS = "without-faults"


def _dtype(fields: dict[str, str]) -> np.dtype[Any]:
    return np.dtype([(name, "<" + code) for name, code in fields.items()])


RESULT_DTYPE = _dtype(FIELDS)
SAMPLE_DTYPE = _dtype(SAMPLE_FIELDS)
INCREMENT_DTYPE = _dtype(INCREMENT_FIELDS)


@dataclass(frozen=True)
class Recording:
    manifest: Manifest
    results: Results
    counters: Counters
    events: list[Event]
    # What a locustfile called its requests.
    names: Sequence[str] = ()
    # None if the counters are known only by their samples, as on an attached target.
    increments: Samples | None = None

    @classmethod
    def open(cls, folder: Path) -> Self:
        """Raises InputError for a folder that holds none."""
        manifest = _manifest(folder)
        # While a run goes on, the samples are read before the series, so that none refers to a later one.
        samples = _whole_records(folder / writer.COUNTERS, SAMPLE_DTYPE)
        increments = _whole_records(folder / writer.INCREMENTS, INCREMENT_DTYPE)
        series = _whole_lines(folder / writer.SERIES, Series.model_validate_json)
        events = _whole_lines(folder / writer.EVENTS, Event.model_validate_json)
        if samples["series"].max(initial=0) >= len(series) and len(samples):
            # What the lost series counted would read as zero, so the run must not pass for a whole one.
            samples = samples[samples["series"] < len(series)]
            events = [event for event in events if event.kind != "finished"]
        return cls(
            manifest,
            _whole_records(folder / writer.RESULTS, RESULT_DTYPE),
            Counters(series, samples),
            sorted(events, key=lambda event: event.t),
            _whole_lines(folder / writer.NAMES, json.loads),
            Samples(series, increments) if len(increments) else None,
        )

    @classmethod
    def open_if_saved(cls, folder: Path) -> Self | None:
        return cls.open(folder) if (folder / MANIFEST).exists() else None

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


def _manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise InputError(
            f"{folder}: not a saved run: it has no {MANIFEST}. Name a folder that `meshdrill run` made."
        )
    try:
        return Manifest.model_validate(json.loads(path.read_bytes()))
    except ValidationError as failure:
        problem = failure.errors()[0]
        why = f"{spell_path(problem['loc'])}: {problem['msg']}"
    except ValueError as error:
        why = str(error)
    raise InputError(
        f"{path}: cannot be read ({why}). It is damaged, or a newer meshdrill wrote it: upgrade, or run it again."
    )


def _whole_lines(path: Path, parse: Callable[[bytes], T]) -> list[T]:
    """Up to the first that is torn."""
    parsed = []
    with suppress(FileNotFoundError, ValueError):
        for line in path.read_bytes().split(b"\n")[:-1]:
            parsed.append(parse(line))
    return parsed


def _whole_records(path: Path, dtype: np.dtype[Any]) -> NDArray[Any]:
    count = path.stat().st_size // dtype.itemsize if path.exists() else 0
    if not count:
        return np.zeros(0, dtype)
    # Mapped, so that a long recording takes only such memory as the system can spare.
    records = np.asarray(np.memmap(path, dtype, mode="c", shape=count))
    rows = records.view(np.uint8).reshape(count, -1)
    # A machine that loses power can leave a file ending in zeros, which would read as good requests.
    if not rows[-1].any():
        return records[: np.flatnonzero(rows.any(axis=1)).max(initial=-1) + 1]
    return records
