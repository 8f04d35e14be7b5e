"""The undo journal: what has to be undone is on disk before it is done.

The runner holds a lock on the journal while it lives. Whoever gets that lock next knows that the
runner is gone, however it went, and carries the journal out.
"""

import fcntl
import json
import os
import shutil
import signal
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psutil

_FILE = "journal.jsonl"


class Journal:
    """Also owns the run's scratch folder, which holds generated config and logs."""

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="meshdrill-"))
        # Locked before it gets its name, so that nobody takes it for the journal of a dead run.
        unnamed = self.folder / "unlocked"
        self._file = unnamed.open("ab", buffering=0)
        fcntl.flock(self._file, fcntl.LOCK_EX)
        unnamed.rename(self.folder / _FILE)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._file:
            _undo(self.folder)

    def started(self, process: psutil.Process) -> None:
        """Ending its process group undoes a process, and every fault that it carries."""
        self._write({"undo": "process", "pid": process.pid, "born": _born(process)})

    def _write(self, entry: dict[str, Any]) -> None:
        self._file.write(json.dumps(entry).encode() + b"\n")


def _born(process: psutil.Process) -> float:
    """With the id, this tells a process from a later one. On Linux only time since boot holds still."""
    return round(process.create_time() - (psutil.boot_time() if psutil.LINUX else 0), 2)


def _end_process(entry: dict[str, Any]) -> None:
    with suppress(psutil.Error, ProcessLookupError, PermissionError):
        if abs(_born(psutil.Process(entry["pid"])) - entry["born"]) < 0.015:
            os.killpg(os.getpgid(entry["pid"]), signal.SIGKILL)


def _undo(folder: Path) -> None:
    for line in reversed((folder / _FILE).read_bytes().split(b"\n")[:-1]):
        _end_process(json.loads(line))
    shutil.rmtree(folder, ignore_errors=True)


def undo_when_abandoned(folder: Path) -> None:
    """Waits until the runner is gone, and undoes whatever it has not."""
    with suppress(FileNotFoundError), (folder / _FILE).open("rb") as journal:
        fcntl.flock(journal, fcntl.LOCK_EX)
        _undo(folder)
