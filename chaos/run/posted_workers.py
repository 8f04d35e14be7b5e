"""The processes of `meshdrill worker`."""

import subprocess
import time
from contextlib import ExitStack, suppress

from chaos.load.job import GAVE_UP, NOT_STARTED, load_arguments
from chaos.load.workers.config import WorkerConfig
from chaos.run.clock import Interruption
from chaos.runtime.process.processes import Processes, python_module

_STOP_SECONDS = 2.0


def serve_one_run(posting: WorkerConfig, count: int, interruption: Interruption) -> int:
    """Returns the worst exit code. Each process ends with its input, so none outlives this one."""
    assert posting.limits
    command = python_module(*load_arguments(posting.limits.locustfile), "worker")
    with ExitStack() as stack:
        processes = []
        for _ in range(count):
            processes.append(process := subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0))
            stack.callback(_stop, process)
            assert process.stdin
            with suppress(BrokenPipeError):
                process.stdin.write(posting.to_line())
        while not interruption.by and any(process.poll() is None for process in processes):
            time.sleep(0.05)
    return max(each.returncode if each.returncode in (0, NOT_STARTED) else GAVE_UP for each in processes)


def _stop(process: subprocess.Popen[bytes]) -> None:
    with process:
        assert process.stdin
        process.stdin.close()
        if not Processes.has_ended(process, _STOP_SECONDS):
            process.kill()
