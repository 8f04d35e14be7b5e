"""Starts a load process: `python -m chaos.load [locustfile] [master | worker]`. See `job` for its protocol.

Locust, gevent and numpy read the environment when they are imported, so they are imported only after the set-up.
"""

import gc
import os
import resource
import signal
import sys
from contextlib import suppress

# macOS reports no hard limit, but refuses a soft limit above the kernel's own. It always allows this many files.
_OPEN_MAX = 10240


def main(arguments: list[str]) -> int:
    # Ctrl-C reaches the whole process group, but only the parent process decides when the load stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Imports are faster without garbage collection. Each kind of load turns it on again before it sends.
    gc.disable()
    _raise_file_limit()
    # Otherwise numpy starts a thread for each core, and those threads spin for a while.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"

    if "locustfile" in arguments:
        # Other LOCUST_ variables may belong to the file's own arguments.
        _remove_variables("LOCUST_SKIP_", "LOCUST_PLAYWRIGHT", "GEVENT_")
        # Locust patches the standard library, which works only if nothing else has imported that yet.
        import locust  # noqa: F401

        from chaos.load.locustfile.process import lead_workers, send_load
    else:
        _remove_variables("LOCUST_", "GEVENT_")
        # This load never blocks in the standard library, and patching takes a quarter of Locust's import time.
        os.environ["LOCUST_SKIP_MONKEY_PATCH"] = "1"
        from chaos.load.open_loop import lead_workers, make_every_error_fatal, send_load

        make_every_error_fatal()

    if "master" in arguments:
        from chaos.load.workers.master import MasterChannel

        return MasterChannel().serve(lead_workers)
    if "worker" in arguments:
        from chaos.load.workers.worker import WorkerChannel

        return WorkerChannel().serve(send_load)
    from chaos.load.channel import JobChannel

    return JobChannel().serve(send_load)


def _remove_variables(*prefixes: str) -> None:
    for name in list(os.environ):
        if name.startswith(prefixes):
            del os.environ[name]


def _raise_file_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (max(soft, _OPEN_MAX), hard):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
