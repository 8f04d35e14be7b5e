"""The local runtime: plain processes on loopback."""

import fcntl
import json
import os
import signal
import sys
import threading
import weakref
from collections.abc import Sequence
from contextlib import suppress
from io import FileIO
from pathlib import Path

import psutil

from chaos.envoy.binary import envoy_arguments, envoy_path
from chaos.faults.injector import Measured, PodLink
from chaos.plan.plan import Plan
from chaos.policy.effective.mesh import MeshPolicy
from chaos.runtime.interface import StartContext
from chaos.runtime.journal import start_time
from chaos.runtime.layout import TOXIPROXY_PART, Layout, Part, PartState
from chaos.runtime.mesh.config import (
    SIDECAR_LOGS,
    MeshConfig,
    expand_variables,
    own_code_environment,
    own_code_variables,
)
from chaos.runtime.mesh.driver import MeshDriver
from chaos.runtime.mesh.runtime import MeshRuntime
from chaos.runtime.process.file_limit import is_short_of_files
from chaos.runtime.process.ports import Ports
from chaos.runtime.process.processes import Processes, is_alive, python_module
from chaos.spec.errors import FaultError
from chaos.spec.hosts import LOOPBACK, Address
from chaos.spec.service import Service
from chaos.standin.stalls import scheduling_counters

_SAVED_LOG_BYTES = 4 * 2**20
# This holds a fifth of a second at 5,000 calls a second. By default, Linux lets one user's pipes hold 64 MiB in all.
_PIPE_BYTES = 2**18


class LocalRuntime(MeshRuntime):
    @classmethod
    def require_prerequisites(cls, plan: Plan) -> None:
        super().require_prerequisites(plan)
        if plan.links:
            from chaos.runtime.toxiproxy import server_path

            server_path()

    @classmethod
    def make_driver(
        cls, plan: Plan, policy: MeshPolicy, links: list[PodLink], context: StartContext
    ) -> MeshDriver:
        target, spares = plan.target_with_spares, frozenset(pod.name for pod in plan.spares)
        layout = Layout.on_loopback(target, context.stack.enter_context(Ports()).take, links)
        return LocalDriver(MeshConfig(target, policy, layout, plan.manifest.seed, spares), context.processes)


class LocalDriver(MeshDriver):
    def __init__(self, mesh_config: MeshConfig, processes: Processes) -> None:
        self.mesh_config = mesh_config
        self._folder = processes.journal.folder
        self._processes = processes
        self._forkserver = processes.start(
            "forkserver", python_module("chaos.runtime.local.forkserver"), piped=True
        )
        self._forking = threading.Lock()
        self._running: dict[Part, psutil.Process] = {}
        # The workers of a user's command that was killed. Its port is not free before they have ended too.
        self._dying: dict[Part, list[psutil.Process]] = {}
        self._logs = {
            (part, log): _LogPipe(self._folder / f"{part.owner}.{log}")
            for part in mesh_config.parts
            if part.role == "sidecar"
            for log in SIDECAR_LOGS
        }
        for part in filter(mesh_config.is_configured, mesh_config.parts):
            self._config(part).write_text(json.dumps(mesh_config.part_config(part, str(self._folder))))

    def address(self, part: Part, port: int) -> Address:
        return LOOPBACK, port

    def _config(self, part: Part) -> Path:
        return self._folder / f"{part.file_name}.json"

    def start(self, parts: Sequence[Part]) -> None:
        for part in parts:
            if service := self.mesh_config.own_code(part):
                pid = self._start_own(part, service)
                ports = self.mesh_config.layout.ports[part.owner].application
                self._processes.journal.add_undo(
                    "daemon", ports=list(ports.values()), born_with=start_time(psutil.Process(pid))
                )
            elif part.role == "sidecar":
                pid = self._processes.start(
                    part.file_name, [envoy_path(), *envoy_arguments(str(self._config(part)))]
                ).pid
            elif part == TOXIPROXY_PART:
                pid = self._start_toxiproxy()
            else:
                pid = self._fork(part)
            self._running[part] = psutil.Process(pid)

    def _start_own(self, part: Part, service: Service) -> int:
        mesh_config = self.mesh_config
        known = own_code_variables(
            mesh_config.target, mesh_config.layout, mesh_config.pods[part.owner], lambda _: LOOPBACK
        )
        sidecar = f"http://{LOOPBACK}:{mesh_config.layout.ports[part.owner].outbound}"
        direct = f"{LOOPBACK},localhost"
        known |= {"HTTP_PROXY": sidecar, "http_proxy": sidecar, "NO_PROXY": direct, "no_proxy": direct}
        known |= {"MESHDRILL_PYTHON": sys.executable, "PYTHONUNBUFFERED": "1"}
        command = [expand_variables(word, known) for word in service.command or []]
        return self._processes.start(
            part.file_name, command, cwd=service.directory, env=own_code_environment(service, known)
        ).pid

    def _start_toxiproxy(self) -> int:
        from chaos.runtime.toxiproxy import server_path

        host, port = self.mesh_config.layout.toxiproxy
        command = [server_path(), f"-host={host}", f"-port={port}", f"-seed={self.mesh_config.seed}"]
        return self._processes.start(TOXIPROXY_PART.file_name, command, env={"LOG_LEVEL": "error"}).pid

    def _fork(self, part: Part) -> int:
        request = {
            "program": part.role,
            "config": str(self._config(part)),
            "log": str(self._processes.log(part.file_name)),
        }
        assert self._forkserver.stdin is not None and self._forkserver.stdout is not None
        try:
            with self._forking:
                self._forkserver.stdin.write(json.dumps(request).encode() + b"\n")
                pid = int(self._forkserver.stdout.readline())
            self._processes.journal.add_process(psutil.Process(pid))
        except (BrokenPipeError, ValueError, psutil.NoSuchProcess):
            output = self.log_tail(part) or self._processes.log_tail("forkserver")
            raise FaultError(f"{part} could not be started.\n{output}") from None
        return pid

    def _children(self, part: Part) -> list[psutil.Process]:
        """A user's command may have workers, even in groups of their own."""
        with suppress(psutil.NoSuchProcess):
            return self._running[part].children(recursive=True) if self.mesh_config.own_code(part) else []
        return []

    def became_ready(self, part: Part) -> None:
        for process in self._children(part):
            with suppress(psutil.NoSuchProcess):
                self._processes.journal.add_process(process)

    def _signal(self, parts: Sequence[Part], number: int) -> dict[Part, list[psutil.Process]]:
        """Returns the child processes of each part."""
        children = {}
        for part in parts:
            leader, children[part] = self._running[part], self._children(part)
            for process in (leader, *children[part]):
                # psutil sends nothing if the id has gone to another process.
                with suppress(psutil.NoSuchProcess):
                    process.send_signal(number)
            if self.mesh_config.own_code(part):
                # Its leader is not reaped before the run ends, so the group is still ours.
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(leader.pid, number)
        return children

    def kill(self, parts: Sequence[Part]) -> None:
        self._dying.update(self._signal(parts, signal.SIGKILL))

    def freeze(self, parts: Sequence[Part]) -> None:
        self._signal(parts, signal.SIGSTOP)

    def thaw(self, parts: Sequence[Part]) -> None:
        self._signal(parts, signal.SIGCONT)

    def limit_cpu(self, part: Part, cpus: float | None) -> None:
        raise FaultError("a plain process has no CPU limit to set.")

    def throttling(self, parts: Sequence[Part]) -> Measured:
        return {}

    def state(self, part: Part) -> PartState:
        if part not in self._running:
            return "dead"
        leader = self._running[part]
        with suppress(psutil.NoSuchProcess):
            if (status := leader.status()) not in (psutil.STATUS_ZOMBIE, psutil.STATUS_DEAD):
                return "frozen" if status == psutil.STATUS_STOPPED else "running"
        return "running" if any(map(is_alive, (leader, *self._dying.get(part, ())))) else "dead"

    def cpu_counters(self, part: Part) -> dict[str, float]:
        try:
            times = self._running[part].cpu_times()
        except psutil.Error:
            return {}
        counters = {"cpu_seconds": times.user + times.system}
        # A stand-in reports its own waits for a core. For a user's own code, its sidecar's are taken.
        pod = self.mesh_config.pods.get(part.owner) if part.role == "sidecar" else None
        if pod and self.mesh_config.target.services[pod.service].is_own:
            threads = Path(f"/proc/{self._running[part].pid}/task").glob("*")
            counters |= scheduling_counters(*map(str, threads))
        return counters

    def is_short_of_files(self, part: Part) -> bool:
        return is_short_of_files(self._running[part])

    def log_tail(self, part: Part) -> str:
        return self._processes.log_tail(part.file_name)

    def log(self, part: Part) -> str:
        return self._processes.log_end(part.file_name, _SAVED_LOG_BYTES)

    def new_lines(self, part: Part, log: str) -> list[bytes]:
        return self._logs[part, log].lines()


class _LogPipe:
    """A named pipe that a sidecar logs to. Unlike a file, it does not grow as the run goes on."""

    def __init__(self, path: Path) -> None:
        os.mkfifo(path)
        # It is opened for writing too, so that it stays open while its sidecar is restarted.
        self._file = FileIO(os.open(path, os.O_RDWR | os.O_NONBLOCK))
        weakref.finalize(self, self._file.close)
        self._unfinished = b""
        # Only Linux can enlarge a pipe. Envoy keeps in memory what does not fit.
        with suppress(AttributeError, OSError):
            fcntl.fcntl(self._file, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)

    def lines(self) -> list[bytes]:
        """Returns the lines that were written since the last call."""
        *lines, self._unfinished = (self._unfinished + (self._file.read() or b"")).split(b"\n")
        return lines


RUNTIME = LocalRuntime
