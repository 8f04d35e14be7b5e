"""The two files in the output folder that stand for a whole suite."""

import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from chaos.recording.result import Run, Suite
from chaos.spec.errors import InputError

JUNIT, INDEX = "junit.xml", "index.html"
_OUR_MARKS = {JUNIT: b'<testsuites name="meshdrill"', INDEX: b'<meta name="generator" content="meshdrill'}


def _is_ours(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return _OUR_MARKS[path.name] in file.read(1024)
    return False


def forget_earlier_suite(out: Path) -> None:
    """Before anything can go wrong: CI would take the last suite's results for those of this one."""
    for path in (out / JUNIT, out / INDEX):
        if _is_ours(path):
            path.unlink(missing_ok=True)


def require_room_for_overview(out: Path) -> None:
    for path in (out / JUNIT, out / INDEX):
        if path.exists() and not _is_ours(path):
            raise InputError(
                f"{path}: was not written by meshdrill, and would be replaced. Name another folder with --out."
            )
    try:
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=out, buffering=0) as trial:
            trial.write(b"\n")
    except OSError as error:
        raise InputError(f"{out}: cannot be written: {error.strerror}. Name another with --out.") from None


def write_overview(out: Path, runs: Sequence[Run]) -> Suite:
    from chaos.report.files import index_page
    from chaos.report.junit import junit

    suite = Suite(list(runs), index=out / INDEX, junit=out / JUNIT)
    write_whole(out / JUNIT, junit([run.result for run in runs]))
    write_whole(out / INDEX, index_page(suite).encode())
    return suite


def write_whole(path: Path, content: bytes) -> None:
    """In one step, so that it is never found half written."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
