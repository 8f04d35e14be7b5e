"""Starts the load's worker processes: those of `run --workers`, and those of `meshdrill worker`."""

import ipaddress
import secrets
import shlex
import socket
import subprocess
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

from chaos.load.job import GAVE_UP, NOT_STARTED, Job, MasterAddress, load_arguments
from chaos.load.workers.config import WorkerConfig
from chaos.load.workers.options import KEY_VARIABLE, WorkerOptions, shared_key, spell_address
from chaos.recording.manifest import Manifest
from chaos.run.clock import Interruption
from chaos.runtime.journal import start_time
from chaos.runtime.process.ports import try_binding
from chaos.runtime.process.processes import Processes, python_module
from chaos.spec.errors import InputError
from chaos.spec.hosts import LOOPBACK, is_allowed
from chaos.spec.load import Load
from chaos.spec.units import DURATION, counted

_STOP_SECONDS = 2.0


def require_workers_can_join(workers: WorkerOptions, manifests: Sequence[Manifest]) -> None:
    if not workers.listen:
        return
    for manifest in manifests:
        if manifest.capabilities.runs_on_this_machine:
            raise InputError(
                f"{manifest.name}: --expect-workers needs an attached target. A mesh that meshdrill starts "
                "can be reached only from this machine: use --workers."
            )
    shared_key()
    try:
        try_binding(*workers.listen)
    except OSError as error:
        raise InputError(
            f"The master cannot listen on {spell_address(*workers.listen)}: "
            f"{error.strerror}. Name another address or port with --listen."
        ) from None


def joining_instructions(workers: WorkerOptions, job: Job) -> list[str]:
    """Returns the lines that tell the user how to start a worker for this job."""
    assert workers.listen and job.attached_host
    address, port = workers.listen
    reached_at = socket.gethostname() if ipaddress.ip_address(address).is_unspecified else address
    words = ["meshdrill", "worker", spell_address(reached_at, port)]
    hosts = [job.attached_host, *(job.allowed_hosts if job.load.locustfile else ())]
    for host in dict.fromkeys(host for host in hosts if not is_allowed(host)):
        words += ["--allow-host", host]
    for variable in job.load.variables:
        words += ["--allow-env", variable]
    if job.load.locustfile:
        words += ["--locustfile", Path(job.load.locustfile).name]
    waiting = f"waiting up to {DURATION.show(workers.wait)} for {counted(workers.count, 'worker')}"
    lines = [f"{waiting}. Start each, with the same {KEY_VARIABLE}, as:", f"  {shlex.join(words)}"]
    if is_allowed(address):
        lines.append("only this machine can reach the master. For others, add --listen ADDRESS.")
    return lines


def start_load(processes: Processes, name: str, load: Load, *role: str) -> subprocess.Popen[bytes]:
    process = processes.start(name, python_module(*load_arguments(load.locustfile), *role), piped=True)
    if load.locustfile:
        # A locustfile may start daemons, and its process cannot stop them if it is killed.
        processes.journal.add_undo(
            "descendants", pid=process.pid, born=start_time(psutil.Process(process.pid))
        )
    return process


def send_line(process: subprocess.Popen[bytes], line: bytes) -> None:
    assert process.stdin
    # If the process has died, the code that waits for its output or its exit code reports that.
    with suppress(BrokenPipeError):
        process.stdin.write(line)


class LocalWorkers:
    def __init__(self, processes: Processes, load: Load, count: int) -> None:
        self._processes = processes
        self._started = {
            name: start_load(processes, name, load, "worker")
            for name in (f"load-worker-{n}" for n in range(count))
        }

    def send_config(self, port: int, wait: float) -> MasterAddress:
        """Returns where the master has to listen. It needs a key, since other users here can reach it."""
        master = MasterAddress(address=LOOPBACK, port=port, key=secrets.token_hex(16), wait=wait)
        for process in self._started.values():
            send_line(process, WorkerConfig(master=master).to_line())
        return master

    def failure(self) -> str:
        """Returns the exit code and log of the first worker that failed, or an empty string."""
        for name, process in self._started.items():
            if code := process.poll():
                said = self._processes.log_tail(name)
                return f"A worker's process ended with exit code {code}.\n{said}".strip()
        return ""

    def let_finish(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        for process in self._started.values():
            self._processes.has_ended(process, max(deadline - time.monotonic(), 0))


def serve_one_run(config: WorkerConfig, count: int, interruption: Interruption) -> int:
    """Returns the worst exit code. A worker exits when its input closes, so none outlives this process."""
    assert config.limits
    command = python_module(*load_arguments(config.limits.locustfile), "worker")
    with ExitStack() as stack:
        processes = []
        for _ in range(count):
            processes.append(process := subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0))
            stack.callback(_stop, process)
            send_line(process, config.to_line())
        while not interruption.by and any(process.poll() is None for process in processes):
            time.sleep(0.05)
    return max(each.returncode if each.returncode in (0, NOT_STARTED) else GAVE_UP for each in processes)


def _stop(process: subprocess.Popen[bytes]) -> None:
    with process:
        assert process.stdin
        process.stdin.close()
        if not Processes.has_ended(process, _STOP_SECONDS):
            process.kill()
