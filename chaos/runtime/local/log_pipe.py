"""A named pipe that a sidecar logs to. Unlike a file, it takes no more room as the run goes on."""

import fcntl
import os
import weakref
from contextlib import suppress
from io import FileIO
from pathlib import Path

# A fifth of a second at 5,000 calls a second. By default, Linux lets one user's pipes hold 64 MiB in all.
_CAPACITY = 2**18


class LogPipe:
    def __init__(self, path: Path) -> None:
        os.mkfifo(path)
        # Open for writing too, so that it stays open while its sidecar is restarted.
        self._file = FileIO(os.open(path, os.O_RDWR | os.O_NONBLOCK))
        weakref.finalize(self, self._file.close)
        self._unfinished = b""
        # Only Linux can enlarge a pipe. Envoy keeps in memory what does not fit.
        with suppress(AttributeError, OSError):
            fcntl.fcntl(self._file, fcntl.F_SETPIPE_SZ, _CAPACITY)

    def lines(self) -> list[bytes]:
        """Those that have not been asked for yet."""
        *lines, self._unfinished = (self._unfinished + (self._file.read() or b"")).split(b"\n")
        return lines
