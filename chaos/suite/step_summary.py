"""The summary that GitHub Actions shows on a job's page."""

import os
from pathlib import Path

from chaos.recording.result import Result, Run, Suite
from chaos.report.text import markdown
from chaos.spec.units import counted
from chaos.suite.request import Say

VARIABLE = "GITHUB_STEP_SUMMARY"
# GitHub drops the whole of a step's summary if it is any larger.
LIMIT = 2**20
_CUT = b"\nThere is no room for more here. See the reports.\n"


def _notes(result: Result) -> list[str]:
    """Why it did not pass, and what a pass must not be taken to say."""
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
    checks = result.held if result.valid else "not judged"
    cells = run.verdict.upper(), result.name, checks, " ".join(_notes(result))
    return f"| {' | '.join(map(markdown, cells))} |\n"


def step_summary(suite: Suite, room: int) -> bytes:
    """As much of it as fits, with the worst runs first."""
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


def add_step_summary(suite: Suite, say: Say) -> None:
    if not (name := os.environ.get(VARIABLE)):
        return
    try:
        with Path(name).open("ab") as file:
            file.write(step_summary(suite, LIMIT - os.fstat(file.fileno()).st_size))
    except OSError as error:
        say("note", f"{VARIABLE}: {name} cannot be written: {error.strerror}. The verdict stands.")
