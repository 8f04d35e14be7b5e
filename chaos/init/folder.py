"""Writes all of a set of new files, or none."""

import os
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from chaos.spec.document import shown_path
from chaos.spec.errors import InputError


def write_new(out: Path, files: Mapping[str, str]) -> None:
    for name in files:
        if os.path.lexists(out / name):
            raise InputError(
                f"{shown_path(out / name)}: exists, and init never overwrites. Give another --out."
            )
    with ExitStack() as undo:
        try:
            for name, content in files.items():
                for folder in reversed((out / name).parents):
                    if not folder.is_dir():
                        folder.mkdir()
                        undo.callback(folder.rmdir)
                with (out / name).open("x", encoding="utf-8") as stream:
                    undo.callback((out / name).unlink)
                    stream.write(content)
        except OSError as error:
            where = shown_path(Path(error.filename or out))
            raise InputError(f"{where}: cannot be written: {error.strerror}. Give another --out.") from None
        undo.pop_all()
