"""Starts stand-ins and the registry by forking, so that their libraries are imported once.

A pod then starts in milliseconds, and a restart in mid-run takes no CPU from the experiment.
Each line of input asks for one process, and is answered with its id.
"""

import gc
import json
import os
import signal
import sys
import traceback
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, NoReturn

import uvloop

from chaos.mesh import registry
from chaos.pod import server

PROGRAMS: dict[str, Callable[[Any], Coroutine[None, None, None]]] = {
    "application": server.serve,
    "registry": registry.serve,
}


def _become(program: str, config: str, log: str) -> NoReturn:
    try:
        output = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
        for descriptor in (0, 1, 2):
            os.dup2(output, descriptor)
        uvloop.run(PROGRAMS[program](json.loads(Path(config).read_bytes())))
    except BaseException:
        traceback.print_exc()
    os._exit(1)


def main() -> None:
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    # Or a pod's first full collection, which comes with its first backlog, copies every page and stalls it.
    gc.freeze()
    try:
        for line in sys.stdin:
            pid = os.fork() or _become(**json.loads(line))
            print(pid, flush=True)
    finally:
        # The runner is gone or done. This group is this process and those that it forked.
        os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    main()
