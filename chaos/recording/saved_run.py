"""A run's folder: how to find it, which files it holds, and how to read them, even if the run was cut short."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import ValidationError

from chaos.recording import writer
from chaos.recording.counters import Counters, Samples
from chaos.recording.events import Event
from chaos.recording.manifest import Manifest
from chaos.recording.recording import INCREMENT_DTYPE, RESULT_DTYPE, SAMPLE_DTYPE, Recording
from chaos.recording.result import Result
from chaos.recording.series import Series
from chaos.spec.errors import InputError, spell_path
from chaos.spec.folders import EXPERIMENT, MANIFEST

T = TypeVar("T")

RESULT_FILE, PAGE, CONTROL = "result.json", "report.html", "control"


@dataclass(frozen=True)
class SavedRun:
    """It keeps nothing in memory, so each method reads the folder as it is now."""

    folder: Path

    @staticmethod
    def all_in(folder: Path) -> list["SavedRun"]:
        """The runs directly inside a folder, in order of their folders' names."""
        return [SavedRun(path.parent) for path in sorted(folder.glob(f"*/{MANIFEST}"))]

    @property
    def exists(self) -> bool:
        return (self.folder / MANIFEST).is_file()

    @property
    def control(self) -> "SavedRun":
        return SavedRun(self.folder / CONTROL)

    @property
    def without_faults(self) -> "SavedRun":
        """For a control whose first fault starts at 0s, so that it has no baseline: the same run with no fault."""
        return SavedRun(self.folder / "without-faults")

    @property
    def experiment_file(self) -> Path:
        return self.folder / EXPERIMENT

    @property
    def result_file(self) -> Path:
        return self.folder / RESULT_FILE

    @property
    def page(self) -> Path:
        return self.folder / PAGE

    def result(self) -> Result | None:
        """The result that the run saved, or None if it is missing or cannot be read."""
        with suppress(OSError, ValueError):
            return Result.model_validate_json(self.result_file.read_bytes())
        return None

    def peek(self, file: str, *keys: str) -> object:
        """One value of a JSON file, or None. This also works on a run that a newer meshdrill wrote."""
        with suppress(OSError, ValueError, KeyError, TypeError):
            return reduce(getitem, keys, json.loads((self.folder / file).read_bytes()))
        return None

    def recording(self) -> Recording:
        """Raises InputError if the folder holds no run that can be read."""
        manifest, folder = self._manifest(), self.folder
        # While a run goes on, the samples are read before the series, so that none refers to a later one.
        samples = _whole_records(folder / writer.COUNTERS, SAMPLE_DTYPE)
        increments = _whole_records(folder / writer.INCREMENTS, INCREMENT_DTYPE)
        series = _whole_lines(folder / writer.SERIES, Series.model_validate_json)
        events = _whole_lines(folder / writer.EVENTS, Event.model_validate_json)
        if samples["series"].max(initial=0) >= len(series) and len(samples):
            # The lost series would read as zero, so the run must not look complete.
            samples = samples[samples["series"] < len(series)]
            events = [event for event in events if event.kind != "finished"]
        return Recording(
            manifest,
            _whole_records(folder / writer.RESULTS, RESULT_DTYPE),
            Counters(series, samples),
            sorted(events, key=lambda event: event.t),
            _whole_lines(folder / writer.NAMES, json.loads),
            Samples(series, increments) if len(increments) else None,
        )

    def _manifest(self) -> Manifest:
        path = self.folder / MANIFEST
        if not self.exists:
            raise InputError(
                f"{self.folder}: not a saved run: it has no {MANIFEST}. Name a folder that `meshdrill run` made."
            )
        try:
            return Manifest.model_validate(json.loads(path.read_bytes()))
        except ValidationError as failure:
            problem = failure.errors()[0]
            why = f"{spell_path(problem['loc'])}: {problem['msg']}"
        except ValueError as error:
            why = str(error)
        raise InputError(
            f"{path}: cannot be read ({why}). It is damaged, or a newer meshdrill wrote it. "
            "Upgrade meshdrill, or run the experiment again."
        )


def _whole_lines(path: Path, parse: Callable[[bytes], T]) -> list[T]:
    """The lines before the first one that was not written completely."""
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
