"""The undo journal: what has to be undone is on disk before it is done.

The runner holds a lock on the journal while it lives. Whoever gets that lock next knows that the
runner is gone, however it went, and carries the journal out.
"""

import fcntl
import itertools
import json
import os
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import psutil

from chaos.runtime.undo import steps as undo
from chaos.spec.errors import FaultError

_FILE = "journal.jsonl"
_PREFIX = "meshdrill-"


@dataclass
class Undone:
    done: list[str] = field(default_factory=list)
    # What could not be undone. Its journal is kept, for the next attempt.
    left: list[str] = field(default_factory=list)
    journals: set[Path] = field(default_factory=set)


@dataclass(frozen=True)
class Promise:
    journal: "Journal"
    id: int

    def kept(self) -> None:
        """It has been undone, and must not be again: the user may since have done the same on purpose."""
        self.journal.write({"kept": self.id})


class Journal:
    """Also owns the run's scratch folder, which holds generated config and logs."""

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix=_PREFIX))
        self.undone = Undone()
        self._ids = itertools.count()
        # Locked before it gets its name, so that nobody takes it for the journal of a dead run.
        unnamed = self.folder / "unlocked"
        self._file = unnamed.open("ab", buffering=0)
        fcntl.flock(self._file, fcntl.LOCK_EX)
        unnamed.rename(self.folder / _FILE)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._file:
            self.undone = _carry_out(self.folder)

    def write(self, entry: dict[str, Any]) -> None:
        line = _line(entry)
        # A disk that is filling up takes a part of the line, and refuses only the rest.
        while line:
            line = line[self._file.write(line) :]

    def promise(self, kind: str, **details: Any) -> Promise:
        """`kind` names a function of `undo`, and `details` are its arguments."""
        promise = Promise(self, next(self._ids))
        self.write({"id": promise.id, "undo": kind, "details": details})
        return promise

    def claim(self, what: str) -> None:
        """No other run may have it until all of this one is undone, by whoever does that."""
        self.write({"claims": what})
        require_unclaimed(what, but_by=self.folder)

    def guarded_by(self, guardian: psutil.Process) -> None:
        self.write({"runner": os.getpid(), "guardian": guardian.pid, "born": undo.born(guardian)})

    def started(self, process: psutil.Process) -> None:
        """Ending its process group undoes a process, and every fault that it carries."""
        self.promise("process", pid=process.pid, born=undo.born(process))


def guardians_of(runner: int) -> list[psutil.Process]:
    """The guardians that are still undoing what the process with this id did."""
    guardians = []
    for folder in journal_folders():
        with suppress(FileNotFoundError, psutil.Error):
            guardians += [
                psutil.Process(entry["guardian"])
                for entry in _entries(folder)
                if entry.get("runner") == runner and undo.is_the_process(entry["guardian"], entry["born"])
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
    """It begins a line of its own, even after one that was cut short."""
    return b"\n" + json.dumps(entry).encode() + b"\n"


def _entries(folder: Path) -> list[dict[str, Any]]:
    entries = []
    for line in (folder / _FILE).read_bytes().splitlines():
        # Nothing was done on the strength of a line that could not be written whole.
        with suppress(ValueError):
            entries.append(json.loads(line))
    return entries


def _carry_out(folder: Path) -> Undone:
    entries = _entries(folder)
    kept, undone = {entry.get("kept") for entry in entries}, Undone()
    for entry in reversed(entries):
        if "undo" in entry and entry["id"] not in kept:
            try:
                undone.done += undo.UNDO[entry["undo"]](**entry["details"])
            # Whatever is wrong with one, the others have to be undone.
            except Exception as error:
                undone.left.append(
                    str(error)
                    if isinstance(error, FaultError)
                    else f'undoing "{entry["undo"]}" gave {error!r}.'
                )
                undone.journals.add(folder)
            else:
                with suppress(OSError), (folder / _FILE).open("ab") as journal:
                    journal.write(_line({"kept": entry["id"]}))
    if not undone.left:
        shutil.rmtree(folder, ignore_errors=True)
    return undone


def undo_when_abandoned(folder: Path, *, wait: bool) -> Undone:
    """Undoes whatever a runner that is gone has not. A run that is alive is waited for, or left alone."""
    with suppress(FileNotFoundError, BlockingIOError), (folder / _FILE).open("rb") as journal:
        fcntl.flock(journal, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        return _carry_out(folder)
    return Undone()


def journal_folders() -> Iterator[Path]:
    """Only those that nobody but this user could have written: a journal says what to kill."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(FileNotFoundError):
            status = folder.lstat()
            if stat.S_ISDIR(status.st_mode) and status.st_uid == os.getuid() and not status.st_mode & 0o077:
                yield folder
