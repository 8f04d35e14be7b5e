"""Starts the processes of one run. Each is in the journal before it does anything."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

from chaos.runtime.journal import Journal

# The shell becomes the program only after a line of input, which comes once its id is in the journal.
_WAIT_FOR_JOURNAL = ("/bin/sh", "-c", 'read -r _ && exec "$@"', "meshdrill")
_LOG_TAIL_BYTES = 4096
LOG_TAIL_LINES = 12


def python_module(name: str, *arguments: str) -> list[str]:
    # -P: a chaos.py or locust.py in the user's folder must not be imported in place of the real one.
    return [sys.executable, "-P", "-m", name, *arguments]


def is_alive(process: psutil.Process) -> bool:
    """A process shows as a zombie once its first thread has ended, while the others may still hold its ports."""
    with suppress(psutil.Error):
        return process.is_running() and (
            process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
        )
    return False


class Processes:
    def __init__(self, journal: Journal, stack: ExitStack) -> None:
        self.journal = journal
        self._stack = stack

    def log(self, name: str) -> Path:
        return self.journal.folder / f"{name}.log"

    def log_end(self, name: str, size: int) -> str:
        with suppress(FileNotFoundError), self.log(name).open("rb") as log:
            log.seek(max(0, self.log(name).stat().st_size - size))
            return log.read().decode(errors="replace")
        return ""

    def log_tail(self, name: str) -> str:
        return "\n".join(self.log_end(name, _LOG_TAIL_BYTES).splitlines()[-LOG_TAIL_LINES:])

    def start(
        self,
        name: str,
        command: Sequence[str],
        *,
        piped: bool = False,
        cwd: str | None = None,
        env: Mapping[str, str | None] | None = None,
    ) -> subprocess.Popen[bytes]:
        """The process gets its own session, so that Ctrl-C does not reach it. None in `env` unsets a variable."""
        variables = {key: value for key, value in {**os.environ, **(env or {})}.items() if value is not None}
        with self.log(name).open("ab") as log:
            process = subprocess.Popen(
                [*_WAIT_FOR_JOURNAL, *command],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE if piped else log,
                stderr=log,
                start_new_session=True,
                cwd=cwd,
                env=variables,
            )
        self._stack.enter_context(process)
        self._stack.callback(kill_group, process)
        assert process.stdin is not None
        self.journal.add_process(psutil.Process(process.pid))
        process.stdin.write(b"\n")
        if not piped:
            process.stdin.close()
        return process

    @staticmethod
    def has_ended(process: subprocess.Popen[bytes], within: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            process.wait(within)
        return process.returncode is not None


def kill_group(process: subprocess.Popen[bytes]) -> None:
    # Until it is reaped, its id cannot have gone to another process.
    if process.returncode is None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
