"""The process that outlives a runner which is killed, and cleans up after it."""

import signal
import sys
from pathlib import Path

from chaos.runtime.journal import undo_when_abandoned

if __name__ == "__main__":
    # `pkill -f meshdrill` and a CI job's cancellation reach this process too.
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    undo_when_abandoned(Path(sys.argv[1]), wait=True)
