"""The summary that GitHub Actions shows on a job's page."""

import os
import re
from pathlib import Path

from chaos.gate.order import Say
from chaos.judge.outcome import Run, Suite
from chaos.report.text import printable

VARIABLE = "GITHUB_STEP_SUMMARY"
# GitHub drops the whole of a step's summary if it is any larger.
LIMIT = 2**20
_CUT = b"\nThere is no room for more here. See the reports.\n"


def _text(text: str) -> str:
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(printable(text).split()))


def _row(run: Run) -> str:
    result = run.result
    held = sum(check.status == "pass" for check in result.checks)
    checks = f"{held} of {len(result.checks)}" if result.valid else "not judged"
    return (
        f"| {run.verdict.upper()} | {_text(result.name)} | {checks} | {_text(' '.join(result.reasons))} |\n"
    )


def step_summary(suite: Suite, room: int) -> bytes:
    """As much of it as fits, with the worst runs first."""
    parts = [
        f"\n## meshdrill: {suite.verdict.upper()}\n\n{suite.tally}\n",
        "\n| Verdict | Experiment | Checks that hold | Why |\n|---|---|---|---|\n",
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
