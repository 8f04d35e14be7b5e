"""The guardian is a process that waits for the runner to end, and cleans up after it if it was killed."""

import signal
import sys
from pathlib import Path

from chaos.runtime.journal import UndoResult
from chaos.runtime.undo.cleanup import undo_when_abandoned

if __name__ == "__main__":
    # `pkill -f meshdrill` and a CI job's cancellation reach this process too.
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    undo_when_abandoned(Path(sys.argv[1]), UndoResult(), wait=True)
