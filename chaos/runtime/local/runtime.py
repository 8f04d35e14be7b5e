"""The local runtime: plain processes on loopback."""

import json
import os
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from chaos.envoy.binary import envoy_arguments, envoy_path
from chaos.faults.injector import Measured
from chaos.runtime import own_code
from chaos.runtime.driver import State
from chaos.runtime.layout import EDGE_PART, TOXIPROXY_PART, Address, Part
from chaos.runtime.local.log_pipe import LogPipe
from chaos.runtime.mesh.config import MeshConfig, ejection_log, request_log
from chaos.runtime.process.file_limit import is_short_of_files
from chaos.runtime.process.ports import LOOPBACK
from chaos.runtime.process.processes import Processes, is_alive, python_module
from chaos.runtime.undo.steps import born
from chaos.spec.errors import FaultError
from chaos.spec.service import Service
from chaos.standin.stalls import scheduling_counters

_SAVED_LOG_BYTES = 4 * 2**20


class LocalDriver:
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
            name: LogPipe(self._folder / name)
            for part in mesh_config.parts
            if part.role == "sidecar"
            for name in (ejection_log(part), request_log(part))
        }
        for part in filter(mesh_config.is_configured, mesh_config.parts):
            self._config(part).write_text(json.dumps(mesh_config.part_config(part, str(self._folder))))

    @property
    def entrance(self) -> Address:
        return LOOPBACK, self.mesh_config.layout.ports[EDGE_PART.owner].outbound

    def admin(self, part: Part) -> Address:
        return LOOPBACK, self.mesh_config.layout.admin_port(part)

    def _config(self, part: Part) -> Path:
        return self._folder / f"{part.file_name}.json"

    def start(self, parts: Sequence[Part]) -> None:
        for part in parts:
            if service := self.mesh_config.own_code(part):
                pid, ports = (
                    self._start_own(part, service),
                    self.mesh_config.layout.ports[part.owner].application,
                )
                self._processes.journal.promise(
                    "daemon", ports=list(ports.values()), born_with=born(psutil.Process(pid))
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
        known = own_code.variables(
            mesh_config.target, mesh_config.layout, mesh_config.pods[part.owner], lambda _: LOOPBACK
        )
        sidecar, direct = (
            f"http://{LOOPBACK}:{mesh_config.layout.ports[part.owner].outbound}",
            f"{LOOPBACK},localhost",
        )
        known |= {"HTTP_PROXY": sidecar, "http_proxy": sidecar, "NO_PROXY": direct, "no_proxy": direct}
        known |= {"MESHDRILL_PYTHON": sys.executable, "PYTHONUNBUFFERED": "1"}
        command = [own_code.expand(word, known) for word in service.command or []]
        return self._processes.start(
            part.file_name, command, cwd=service.directory, env=own_code.environment(service, known)
        ).pid

    def _start_toxiproxy(self) -> int:
        from chaos.runtime.toxiproxy import server_path

        host, port = self.mesh_config.layout.toxiproxy
        command = [server_path(), f"-host={host}", f"-port={port}", f"-seed={self.mesh_config.seed}"]
        return self._processes.start(TOXIPROXY_PART.file_name, command, env={"LOG_LEVEL": "error"}).pid

    def _fork(self, part: Part) -> int:
        asked = {
            "program": part.role,
            "config": str(self._config(part)),
            "log": str(self._processes.log(part.file_name)),
        }
        assert self._forkserver.stdin is not None and self._forkserver.stdout is not None
        try:
            with self._forking:
                self._forkserver.stdin.write(json.dumps(asked).encode() + b"\n")
                pid = int(self._forkserver.stdout.readline())
            self._processes.journal.started(psutil.Process(pid))
        except (BrokenPipeError, ValueError, psutil.NoSuchProcess):
            said = self.log_tail(part) or self._processes.log_tail("forkserver")
            raise FaultError(f"{part} could not be started.\n{said}") from None
        return pid

    def _family(self, part: Part) -> list[psutil.Process]:
        """A user's command may have workers, even in groups of their own."""
        with suppress(psutil.NoSuchProcess):
            return self._running[part].children(recursive=True) if self.mesh_config.own_code(part) else []
        return []

    def became_ready(self, part: Part) -> None:
        for process in self._family(part):
            with suppress(psutil.NoSuchProcess):
                self._processes.journal.started(process)

    def _signal(self, parts: Sequence[Part], number: int) -> dict[Part, list[psutil.Process]]:
        """Returns each part's family."""
        families = {}
        for part in parts:
            leader, families[part] = self._running[part], self._family(part)
            for process in (leader, *families[part]):
                # psutil sends nothing if the id has gone to another process.
                with suppress(psutil.NoSuchProcess):
                    process.send_signal(number)
            if self.mesh_config.own_code(part):
                # Its leader is not reaped before the run ends, so the group is still ours.
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(leader.pid, number)
        return families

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

    def state(self, part: Part) -> State:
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

    def ejections(self, part: Part) -> list[bytes]:
        return self._logs[ejection_log(part)].lines()

    def requests(self, part: Part) -> list[bytes]:
        return self._logs[request_log(part)].lines()
