"""The summaries of a whole suite: index.html, junit.xml, and the step summary of GitHub Actions."""

import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from chaos.recording.result import Result, Run, Suite
from chaos.report.text import markdown
from chaos.run.progress import Listener, Message
from chaos.spec.errors import InputError
from chaos.spec.units import counted

JUNIT, INDEX = "junit.xml", "index.html"
_OUR_MARKS = {JUNIT: b'<testsuites name="meshdrill"', INDEX: b'<meta name="generator" content="meshdrill'}
_STEP_SUMMARY = "GITHUB_STEP_SUMMARY"
# GitHub drops the whole summary of a step if it is larger than this.
STEP_SUMMARY_LIMIT = 2**20
_CUT = b"\nThere is no room for more here. See the reports.\n"


def _is_ours(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return _OUR_MARKS[path.name] in file.read(1024)
    return False


def remove_earlier_summary(out: Path) -> None:
    """Call this first. If this suite fails early, CI must not read the results of the previous one."""
    for path in (out / JUNIT, out / INDEX):
        if _is_ours(path):
            path.unlink(missing_ok=True)


def require_room_for_summary(out: Path) -> None:
    for path in (out / JUNIT, out / INDEX):
        if path.exists() and not _is_ours(path):
            raise InputError(
                f"{path}: this file was not written by meshdrill, and would be replaced. "
                "Name another folder with --out."
            )
    try:
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=out, buffering=0) as trial:
            trial.write(b"\n")
    except OSError as error:
        raise InputError(f"{out}: cannot be written: {error.strerror}. Name another with --out.") from None


def write_summary(out: Path, runs: Sequence[Run]) -> Suite:
    from chaos.report.files import index_page
    from chaos.report.junit import junit

    suite = Suite(list(runs), index=out / INDEX, junit=out / JUNIT)
    write_whole(out / JUNIT, junit([run.result for run in runs]))
    write_whole(out / INDEX, index_page(suite).encode())
    return suite


def write_whole(path: Path, content: bytes) -> None:
    """Replaces the file in one step, so that a reader never finds it half written."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _notes(result: Result) -> list[str]:
    """The reasons why the run did not pass, and what it did not cover."""
    baseline, coverage = result.baseline, result.coverage
    gaps = {
        "guessed value": coverage.guessed,
        "unexercised rule": coverage.unexercised,
        "unmodelled setting": coverage.not_modelled,
    }
    not_covered = ", ".join(counted(len(remarks), what) for what, remarks in gaps.items() if remarks)
    return [
        *result.reasons,
        *([baseline.summary] if baseline and baseline.status == "skipped" else []),
        *([f"Not covered: {not_covered}."] if not_covered else []),
    ]


def _row(run: Run) -> str:
    result = run.result
    checks = result.checks_passed if result.valid else "not judged"
    cells = run.verdict.upper(), result.name, checks, " ".join(_notes(result))
    return f"| {' | '.join(map(markdown, cells))} |\n"


def step_summary(suite: Suite, room: int) -> bytes:
    """Returns as many rows as fit in `room` bytes, with the worst runs first."""
    parts = [
        f"\n## meshdrill: {suite.verdict.upper()}\n\n{suite.tally}\n",
        "\n| Verdict | Experiment | Checks that hold | Notes |\n|---|---|---|---|\n",
        *map(_row, suite.worst_first),
    ]
    content = bytearray()
    for part in map(str.encode, parts):
        if len(content) + len(part) + len(_CUT) > room:
            return bytes(content + _CUT) if content else b""
        content += part
    return bytes(content)


def add_step_summary(suite: Suite, listener: Listener) -> None:
    if not (name := os.environ.get(_STEP_SUMMARY)):
        return
    try:
        with Path(name).open("ab") as file:
            file.write(step_summary(suite, STEP_SUMMARY_LIMIT - os.fstat(file.fileno()).st_size))
    except OSError as error:
        text = f"{_STEP_SUMMARY}: {name} cannot be written: {error.strerror}. The verdict stands."
        listener(Message(text, "note"))
