"""Runs a journal's undo steps: at the end of its run, or later if its runner has died."""

import fcntl
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from chaos.runtime.journal import (
    JOURNAL_FILE,
    Journal,
    UndoResult,
    append_done,
    journal_folders,
    pending_undos,
)
from chaos.runtime.undo.steps import UNDO_STEPS
from chaos.spec.errors import FaultError


@contextmanager
def open_journal() -> Iterator[Journal]:
    """Whatever is still to be undone at the end of this context is undone then."""
    with closing(Journal()) as journal:
        try:
            yield journal
        finally:
            _run_undo_steps(journal.folder, journal.undone)


def undo_when_abandoned(folder: Path, undone: UndoResult, *, wait: bool) -> None:
    """Undoes what a dead runner has left. If the runner is alive, waits for it or does nothing."""
    with suppress(FileNotFoundError, BlockingIOError), (folder / JOURNAL_FILE).open("rb") as journal:
        fcntl.flock(journal, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        _run_undo_steps(folder, undone)


def clean_up(*, containers: bool) -> UndoResult:
    """Finishes the undo of runs whose runner and guardian both died.

    With `containers`, also removes the containers of dead runs whose journal is gone, as it is after a reboot.
    """
    undone = UndoResult()
    for folder in journal_folders():
        undo_when_abandoned(folder, undone, wait=False)
    if containers:
        from chaos.runtime.docker.leftovers import remove_abandoned

        try:
            undone.done += remove_abandoned()
        except FaultError as error:
            undone.left.append(f"any containers of dead runs, which could not be looked for. {error}")
    return undone


def _run_undo_steps(folder: Path, undone: UndoResult) -> None:
    for entry in pending_undos(folder):
        try:
            undone.done += UNDO_STEPS[entry["undo"]](**entry["details"])
        # However one step fails, the others have to run.
        except Exception as error:
            is_explained = isinstance(error, FaultError)
            undone.left.append(str(error) if is_explained else f'undoing "{entry["undo"]}" gave {error!r}.')
            undone.journals.add(folder)
        else:
            append_done(folder, entry)
    if folder not in undone.journals:
        shutil.rmtree(folder, ignore_errors=True)
