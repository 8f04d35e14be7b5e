"""Sets up a load's process. This comes before the imports, which read the environment."""

import gc
import os
import resource
import signal
from contextlib import suppress

# macOS reports no hard limit, but refuses a soft one above the kernel's own. It always allows this many.
_OPEN_MAX = 10240


def set_up(ignored_variables: tuple[str, ...]) -> None:
    """Variables are named by their prefixes. The caller turns garbage collection on again."""
    # Ctrl-C reaches the whole process group. The parent decides when the load stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Imports make no garbage worth finding.
    gc.disable()
    _raise_file_limit()
    for name in list(os.environ):
        if name.startswith(ignored_variables):
            del os.environ[name]
    # Or numpy starts a thread for each core, and they spin for a while.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"


def _raise_file_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (max(soft, _OPEN_MAX), hard):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
