"""Finishes the undoing for runs whose runner and guardian both died."""

from chaos.runtime.journal import Undone, journal_folders, undo_when_abandoned
from chaos.spec.errors import FaultError


def clean_up(*, containers: bool) -> Undone:
    """With `containers`, also those whose journal is gone, as after a reboot."""
    undone = Undone()
    for folder in journal_folders():
        more = undo_when_abandoned(folder, wait=False)
        undone.done += more.done
        undone.left += more.left
        undone.journals |= more.journals
    if containers:
        from chaos.runtime.docker.leftovers import remove_abandoned

        try:
            undone.done += remove_abandoned()
        except FaultError as error:
            undone.left.append(f"any containers of dead runs, which could not be looked for. {error}")
    return undone
