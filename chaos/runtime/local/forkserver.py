"""Starts stand-ins and the registry by forking, so that their libraries are imported once.

A pod then starts in milliseconds, and a restart in mid-run takes no CPU from the experiment.
Each line of input asks for one process, and is answered with its id.
"""

import asyncio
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

from chaos.runtime.registry import server as registry
from chaos.standin import server

PROGRAMS: dict[str, Callable[[Any], Coroutine[None, None, None]]] = {
    "application": server.serve,
    "registry": registry.serve,
}


async def _serve(program: str, config: str, parent_pipe: int) -> None:
    # The pipe closes when the fork server ends. So a child ends even if it was not yet in the journal.
    asyncio.get_running_loop().add_reader(parent_pipe, os._exit, 1)
    await PROGRAMS[program](json.loads(Path(config).read_bytes()))


def _run_child(pipe: tuple[int, int], program: str, config: str, log: str) -> NoReturn:
    try:
        # Linux may share the CPU equally between sessions. In one session, all pods would get one share.
        os.setsid()
        os.close(pipe[1])
        output = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
        for descriptor in (0, 1, 2):
            os.dup2(output, descriptor)
        uvloop.run(_serve(program, config, pipe[0]))
    except BaseException:
        traceback.print_exc()
    os._exit(1)


def main() -> None:
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    # Without this, a pod's first full garbage collection, under its first backlog, copies every page and stalls it.
    gc.freeze()
    pipe = os.pipe()
    for line in sys.stdin:
        pid = os.fork() or _run_child(pipe, **json.loads(line))
        print(pid, flush=True)


if __name__ == "__main__":
    main()
