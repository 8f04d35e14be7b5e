"""The undo journal. The step that undoes a change is on disk before the change is made.

The runner holds a lock on the journal while it lives. Whoever gets that lock next knows that the runner has ended,
however it did, and runs the recorded undo steps (see `undo/`).

`meshdrill cleanup` has to read the journals of earlier releases, so the keys of the entries must not change.
"""

import fcntl
import itertools
import json
import os
import stat
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

from chaos.spec.errors import FaultError

JOURNAL_FILE = "journal.jsonl"
_PREFIX = "meshdrill-"


def start_time(process: psutil.Process) -> float:
    """Tells a process from a later one with the same id. On Linux, only the time since boot is stable."""
    return round(process.create_time() - (psutil.boot_time() if psutil.LINUX else 0), 2)


def is_same_process(pid: int, started: float) -> bool:
    with suppress(psutil.Error):
        return abs(start_time(psutil.Process(pid)) - started) < 0.015
    return False


@dataclass
class UndoResult:
    done: list[str] = field(default_factory=list)
    # What could not be undone, and the journals that are kept for another attempt.
    left: list[str] = field(default_factory=list)
    journals: set[Path] = field(default_factory=set)


class Journal:
    """Also owns the run's scratch folder, which holds generated config and logs. `open_journal` makes and ends one."""

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix=_PREFIX))
        self.undone = UndoResult()
        self._ids = itertools.count()
        # The file is locked before it gets its name, so that nobody takes it for the journal of a dead run.
        unnamed = self.folder / "unlocked"
        self._file = unnamed.open("ab", buffering=0)
        fcntl.flock(self._file, fcntl.LOCK_EX)
        unnamed.rename(self.folder / JOURNAL_FILE)

    def close(self) -> None:
        self._file.close()

    def write(self, entry: dict[str, Any]) -> None:
        line = _line(entry)
        # A disk that is filling up takes a part of the line, and refuses only the rest.
        while line:
            line = line[self._file.write(line) :]

    def add_undo(self, kind: str, **details: Any) -> Callable[[], None]:
        """`kind` is a key of `UNDO_STEPS`, and `details` are the arguments of that step.

        Returns a function that marks the step as done. It must then not run, because the user may later make the same
        change on purpose.
        """
        number = next(self._ids)
        self.write({"id": number, "undo": kind, "details": details})
        return lambda: self.write({"kept": number})

    def claim(self, what: str) -> None:
        """No other run may claim the same thing until everything in this journal is undone."""
        self.write({"claims": what})
        require_unclaimed(what, but_by=self.folder)

    def set_guardian(self, guardian: psutil.Process) -> None:
        self.write({"runner": os.getpid(), "guardian": guardian.pid, "born": start_time(guardian)})

    def add_process(self, process: psutil.Process) -> None:
        """Its undo step kills its process group, which also ends every fault inside the process."""
        self.add_undo("process", pid=process.pid, born=start_time(process))


def pending_undos(folder: Path) -> list[dict[str, Any]]:
    """The entries that have not been undone, the newest first."""
    entries = _entries(folder)
    done = {entry.get("kept") for entry in entries}
    return [entry for entry in reversed(entries) if "undo" in entry and entry["id"] not in done]


def append_done(folder: Path, entry: dict[str, Any]) -> None:
    with suppress(OSError), (folder / JOURNAL_FILE).open("ab") as journal:
        journal.write(_line({"kept": entry["id"]}))


def guardians_of(runner: int) -> list[psutil.Process]:
    """The guardians that are still undoing what the process with this id did."""
    guardians = []
    for folder in journal_folders():
        with suppress(FileNotFoundError, psutil.Error):
            guardians += [
                psutil.Process(entry["guardian"])
                for entry in _entries(folder)
                if entry.get("runner") == runner and is_same_process(entry["guardian"], entry["born"])
            ]
    return guardians


def require_unclaimed(what: str, but_by: Path | None = None) -> None:
    for folder in journal_folders():
        with suppress(FileNotFoundError):
            if folder != but_by and {"claims": what} in _entries(folder):
                raise FaultError(
                    f"another run has {what}. Wait for it, or if it is dead, run `meshdrill cleanup`."
                )


def _line(entry: dict[str, Any]) -> bytes:
    """Starts with a newline too, in case the line before was cut short."""
    return b"\n" + json.dumps(entry).encode() + b"\n"


def _entries(folder: Path) -> list[dict[str, Any]]:
    entries = []
    for line in (folder / JOURNAL_FILE).read_bytes().splitlines():
        # If a line could not be written whole, its change was never made.
        with suppress(ValueError):
            entries.append(json.loads(line))
    return entries


def journal_folders() -> Iterator[Path]:
    """Yields only folders that no other user could have written to, because a journal says what to kill."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(FileNotFoundError):
            status = folder.lstat()
            if stat.S_ISDIR(status.st_mode) and status.st_uid == os.getuid() and not status.st_mode & 0o077:
                yield folder
