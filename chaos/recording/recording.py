"""A recording in memory: the manifest, the requests' results, the counters and the events of one run."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from chaos.recording.counters import Counters, Samples
from chaos.recording.events import Event, Kind
from chaos.recording.locustfile import LocustfileReport
from chaos.recording.manifest import Manifest
from chaos.recording.requests import FIELDS
from chaos.recording.series import INCREMENT_FIELDS, SAMPLE_FIELDS

Results = NDArray[Any]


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
    # The names that a locustfile gave its requests.
    names: Sequence[str] = ()
    # Which request caused each increment of a counter. None if there is no request log, as on an attached target.
    increments: Samples | None = None

    @property
    def request_names(self) -> Sequence[str]:
        """Each result has an index into this list."""
        load = self.manifest.load
        return self.names if load.locustfile else [request.label for request in load.requests]

    @property
    def locustfile_report(self) -> LocustfileReport | None:
        return next((event.report for event in self.happened("locustfile_ended")), None)

    @property
    def files_read(self) -> list[str]:
        """A digest of the files that a locustfile read. Two runs are comparable only if it is the same."""
        return self.locustfile_report.files_read if self.locustfile_report else []

    def with_manifest(self, **fields: Any) -> Self:
        """A copy whose manifest has these values."""
        return replace(self, manifest=self.manifest.model_copy(update=fields))

    def happened(self, *kinds: Kind, fault: int | None = None) -> list[Event]:
        return [event for event in self.events if event.kind in kinds and fault in (None, event.fault)]

    @property
    def fault_periods(self) -> dict[int, tuple[float, float]]:
        """For each fault that started, by index: its start, and when its undo was confirmed or else infinity."""
        ends = {event.fault: event.t for event in self.happened("fault_ended")}
        starts = self.happened("fault_started")
        return {event.fault or 0: (event.t, ends.get(event.fault, math.inf)) for event in starts}

    @property
    def end(self) -> float:
        """The last moment that was recorded."""
        return max([0.0, *self.counters.sweeps[-1:].tolist(), *(event.t for event in self.events[-1:])])
