"""The exit codes of the commands, and their standard output.

The output may close while a command runs: a terminal hangs up, or `head` has read enough. The command must still
undo its faults and exit with its verdict, so write errors are ignored.
"""

import io
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from chaos.report.text import printable

BAD_INPUT, INCONCLUSIVE, INTERRUPTED = 2, 3, 130
_OF_VERDICTS = {"pass": 0, "fail": 1, "inconclusive": INCONCLUSIVE}


def exit_code(verdict: str, interrupted_by: str | None = None) -> int:
    return INTERRUPTED if interrupted_by else _OF_VERDICTS[verdict]


if TYPE_CHECKING:
    from rich.console import Console

    from chaos.run.progress import Progress


class _Output:
    """It has no buffer. Text left in a buffer would fail again when Python exits, and change the exit code."""

    def __init__(self) -> None:
        self._stream = sys.stdout
        self.encoding, self.fileno, self.isatty = sys.stdout.encoding, sys.stdout.fileno, sys.stdout.isatty

    def write(self, text: str) -> None:
        try:
            fd = self.fileno()
        except io.UnsupportedOperation:
            # The command was called from Python code that captures its output.
            self._stream.write(text)
            return
        with suppress(OSError):
            data = text.encode(self.encoding, "replace")
            while data:
                data = data[os.write(fd, data) :]

    def flush(self) -> None:
        pass


def stdout_console() -> "Console":
    from rich.console import Console

    return Console(file=_Output(), highlight=False)  # type: ignore[arg-type]


def print_message(event: "Progress") -> None:
    """A listener for the messages before and after the runs. It does not import rich, which is slow."""
    from chaos.run.progress import Message

    if isinstance(event, Message):
        _Output().write(printable(f"{event.label:9}{event.text}\n"))
