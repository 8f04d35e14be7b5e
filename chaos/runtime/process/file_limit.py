"""The limit on open files."""

import math
import resource
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import psutil

# Counting a process's files means listing them all. With a higher limit, it runs out of CPU or ports first.
_WORTH_COUNTING = 16_384
# A process that is this close may have been at its limit between two counts.
_NEARLY_ALL = 0.9


def raise_file_limit() -> None:
    """Every connection is a file, and a login shell may allow as few as 256. Children inherit the limit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no hard limit, but refuses more than this.
    wanted = 10240 if hard == resource.RLIM_INFINITY else hard
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def file_limit() -> float:
    soft = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return math.inf if soft == resource.RLIM_INFINITY else soft


def file_limit_advice() -> str:
    return f"A process may have {file_limit():,}: raise `ulimit -Hn`."


def is_short_of_files(process: "psutil.Process") -> bool:
    """The process must have the same limit as this one."""
    # Our containers import this module too, and have no psutil.
    import psutil

    with suppress(psutil.Error):
        return (limit := file_limit()) <= _WORTH_COUNTING and process.num_fds() >= _NEARLY_ALL * limit
    return False
