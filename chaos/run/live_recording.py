"""Reads a recording while it is being written, for `abort_when`, actions with a `when`, and the game day's page."""

import json
import math
import threading
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaos.judge.check import Trigger
from chaos.recording import writer
from chaos.recording.counters import Counters
from chaos.recording.events import Event
from chaos.recording.recording import RESULT_DTYPE, SAMPLE_DTYPE, Recording, Results
from chaos.recording.requests import OVERDUE
from chaos.recording.series import SWEEP, Series
from chaos.run.clock import Clock

# A window does not include its end.
_JUST_BEFORE = 1e-6
_POLL_SECONDS = 0.1
# Extra seconds that are kept, so that a window's boundary has samples on both sides.
_MARGIN = 2.0


class LiveRecording:
    """Keeps only the last `seconds`, so the cost of a reading does not grow with the length of the run."""

    def __init__(self, recorder: writer.Recorder, seconds: float) -> None:
        self._recorder, self._seconds = recorder, seconds + _MARGIN
        self._read = Counter[str]()
        self._results, self._samples = np.zeros(0, RESULT_DTYPE), np.zeros(0, SAMPLE_DTYPE)
        self._series: list[Series] = []
        self._events: list[Event] = []
        self._names: list[str] = []
        # What the last reading added.
        self.new_results = self._results
        self.new_events: list[Event] = []

    def read(self, now: float) -> Recording:
        """Returns the requests that ended, and the samples that were taken, in the last seconds."""
        # The samples are read before the series, so that every sample's series is known.
        samples = np.concatenate([self._samples, self._records(writer.COUNTERS, SAMPLE_DTYPE)])
        self._series += map(Series.model_validate_json, self._lines(writer.SERIES))
        self.new_results = self._records(writer.RESULTS, RESULT_DTYPE)
        self.new_events = list(map(Event.model_validate_json, self._lines(writer.EVENTS)))
        if self.new_events:
            self._events = sorted([*self._events, *self.new_events], key=lambda event: event.t)
        if (self._recorder.folder / writer.NAMES).exists():
            self._names += map(json.loads, self._lines(writer.NAMES))
        self._results, self._samples = np.concatenate([self._results, self.new_results]), samples
        if not math.isinf(since := now - self._seconds):
            self._results = self._results[self._results["due"] + self._results["latency"] >= since]
            self._samples = self._since(samples, since)
        counters = Counters(self._series, self._samples)
        return Recording(self._recorder.manifest, self._results, counters, self._events, self._names)

    def _since(self, samples: NDArray[Any], t: float) -> NDArray[Any]:
        """Also keeps each series' last value before `t`, and the first sweep, from which totals count."""
        keep, ids = samples["t"] >= t, samples["series"]
        old = np.flatnonzero(~keep)[::-1]
        keep[old[np.unique(ids[old], return_index=True)[1]]] = True
        sweep = next((n for n, series in enumerate(self._series) if series.name == SWEEP), -1)
        keep[np.flatnonzero(ids == sweep)[:1]] = True
        kept: NDArray[Any] = samples[keep]
        return kept

    def _unread(self, name: str) -> bytes:
        with (self._recorder.folder / name).open("rb") as file:
            file.seek(self._read[name])
            return file.read()

    def _records(self, name: str, dtype: np.dtype[Any]) -> NDArray[Any]:
        content = self._unread(name)
        records = np.frombuffer(content, dtype, len(content) // dtype.itemsize)
        self._read[name] += records.nbytes
        return records

    def _lines(self, name: str) -> list[bytes]:
        lines = self._unread(name).split(b"\n")[:-1]
        self._read[name] += sum(len(line) + 1 for line in lines)
        return lines


class LiveRequests:
    """What triggers need to know about a locustfile's requests, and the recording does not hold."""

    def __init__(self, checked_names: Mapping[str, str]) -> None:
        self._real_names = {saved: real for real, saved in checked_names.items() if saved != real}
        # The requests that still wait after their timeout. Other threads read this, so it is never mutated.
        self._waiting: Results = np.zeros(0, RESULT_DTYPE)

    def take_from(self, results: Results) -> Results:
        """Returns the results of the requests that have ended."""
        is_overdue = results["attempts"] == OVERDUE
        if not (len(self._waiting) or is_overdue.any()):
            return results
        ended: Results = results[~is_overdue]
        waiting = np.concatenate([self._waiting, results[is_overdue]])
        self._waiting = waiting[~np.isin(waiting["due"], ended["due"])]
        return ended

    def added_to(self, recording: Recording, now: float) -> Recording:
        """Restores the names that the checks use, and adds each overdue request as a timeout up to now."""
        if self._real_names:
            recording = replace(
                recording, names=[self._real_names.get(each, each) for each in recording.names]
            )
        if not len(waiting := self._waiting.copy()):
            return recording
        waiting["latency"], waiting["attempts"] = now - _JUST_BEFORE - waiting["due"], 1
        return replace(recording, results=np.concatenate([recording.results, waiting]))


def poll_recording(
    recorder: writer.Recorder,
    live: LiveRequests,
    clock: Clock,
    triggers: Iterable[Trigger],
    until: threading.Event,
) -> Iterator[tuple[Recording, float]]:
    """Repeatedly yields as much of the recording as the triggers need, with the current time."""
    recent, pause = LiveRecording(recorder, max(each.over or math.inf for each in triggers)), _POLL_SECONDS
    while not until.wait(pause):
        began, now = time.thread_time(), clock.now()
        yield live.added_to(recent.read(now), now), now
        # A trigger with no `over` takes longer and longer to judge, and must not take the sampler's CPU.
        pause = max(_POLL_SECONDS, 4 * (time.thread_time() - began))
