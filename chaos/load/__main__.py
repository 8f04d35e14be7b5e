"""Sets up the load's process. This comes before the imports, which read the environment."""

import gc
import os
import resource
import signal
import sys
from contextlib import suppress

# macOS reports no hard limit, but refuses a soft one above the kernel's own. It always allows this many.
_OPEN_MAX = 10240


def _raise_file_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (max(soft, _OPEN_MAX), hard):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _clean_environment() -> None:
    for name in list(os.environ):
        if name.startswith(("LOCUST_", "GEVENT_")):
            del os.environ[name]
    # Nothing here blocks on the standard library, and patching it is a quarter of Locust's import time.
    os.environ["LOCUST_SKIP_MONKEY_PATCH"] = "1"
    # Or numpy starts a thread for each core, and they spin for a while.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"


if __name__ == "__main__":
    # Ctrl-C reaches the whole process group. The parent decides when the load stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Imports make no garbage worth finding. It is turned on again once they are done.
    gc.disable()
    _raise_file_limit()
    _clean_environment()

    from chaos.load.process import main

    sys.exit(main())
