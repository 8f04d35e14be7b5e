"""The guardian is a process that waits for the runner to end, and cleans up after it if it was killed."""

import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

from chaos.runtime.process.file_limit import raise_file_limit
from chaos.runtime.process.processes import Processes, kill_group, python_module
from chaos.runtime.undo.cleanup import open_journal, undo_when_abandoned


@contextmanager
def guarded() -> Iterator[Processes]:
    """No process started in this context outlives it, or outlives the runner."""
    raise_file_limit()
    with ExitStack() as guardian_stack, ExitStack() as reaping, open_journal() as journal:
        guardian = subprocess.Popen(
            python_module("chaos.runtime.undo.guardian", str(journal.folder)),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        guardian_stack.enter_context(guardian)
        guardian_stack.callback(kill_group, guardian)
        journal.set_guardian(psutil.Process(guardian.pid))
        yield Processes(journal, reaping)


if __name__ == "__main__":
    # `pkill -f meshdrill` and a CI job's cancellation reach this process too.
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    undo_when_abandoned(Path(sys.argv[1]), wait=True)
