"""Lists a user's own files in and below a folder, without the copies that meshdrill saved there."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from chaos.spec.document import shown_path
from chaos.spec.errors import InputError

# The files that mark a saved run. Its copies of its inputs must not be mistaken for the user's originals.
MANIFEST, EXPERIMENT, POLICIES = "run.json", "experiment.yaml", "policies.yaml"
# Marks the folder of an exploration, which holds the changed policies that it tried.
EXPLORATION_LOCK = ".explore.lock"


def is_saved_run(folder: Path) -> bool:
    return (folder / MANIFEST).exists() and (folder / EXPERIMENT).exists()


def files_below(
    folder: Path, suffixes: tuple[str, ...], skip_folder: Callable[[Path], bool] = lambda _: False
) -> Iterator[Path]:
    """Yields files in order of name. It skips hidden files, saved runs, and the folders that `skip_folder` picks."""

    def refuse(error: OSError) -> None:
        raise InputError(f"{shown_path(Path(error.filename))}: cannot be read: {error.strerror}.")

    visited: set[Path] = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        here = Path(parent)
        # A link may lead back to where it is.
        if (real := here.resolve()) in visited or (visited and is_saved_run(here)):
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(
            name for name in folders if not name.startswith(".") and not skip_folder(here / name)
        )
        for name in sorted(names):
            if name.lower().endswith(suffixes) and not name.startswith("."):
                yield here / name
