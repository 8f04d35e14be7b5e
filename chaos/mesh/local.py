"""The local runtime: plain processes on loopback."""

import json
import signal
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from chaos.mesh.blueprint import Blueprint
from chaos.mesh.envoy import envoy_arguments, envoy_path
from chaos.mesh.layout import Address, Part
from chaos.mesh.processes import Processes, python_module
from chaos.mesh.runtime import State
from chaos.spec.errors import InputError

_STATES: dict[str, State] = {
    psutil.STATUS_STOPPED: "frozen",
    psutil.STATUS_ZOMBIE: "dead",
    psutil.STATUS_DEAD: "dead",
}


class LocalRuntime:
    def __init__(self, blueprint: Blueprint, processes: Processes) -> None:
        self.blueprint = blueprint
        self.folder = processes.journal.folder
        self._processes = processes
        self._forkserver = processes.start("forkserver", python_module("chaos.mesh.forkserver"), piped=True)
        self._forking = threading.Lock()
        self._running: dict[Part, psutil.Process] = {}
        for part in blueprint.parts:
            self._config(part).write_text(json.dumps(blueprint.config(part, str(self.folder))))

    @property
    def entrance(self) -> Address:
        return self.blueprint.layout.entrance

    def admin(self, part: Part) -> Address:
        return self.blueprint.layout.admin(part)

    def _config(self, part: Part) -> Path:
        return self.folder / f"{part.file_name}.json"

    def start(self, parts: Sequence[Part]) -> None:
        for part in parts:
            if part.role == "sidecar":
                command = [envoy_path(), *envoy_arguments(str(self._config(part)))]
                self._running[part] = psutil.Process(self._processes.start(part.file_name, command).pid)
            else:
                self._fork(part)

    def _fork(self, part: Part) -> None:
        asked = {
            "program": part.role,
            "config": str(self._config(part)),
            "log": str(self._processes.log(part.file_name)),
        }
        assert self._forkserver.stdin is not None and self._forkserver.stdout is not None
        try:
            with self._forking:
                self._forkserver.stdin.write(json.dumps(asked).encode() + b"\n")
                self._running[part] = psutil.Process(int(self._forkserver.stdout.readline()))
            self._processes.journal.started(self._running[part])
        except (BrokenPipeError, ValueError, psutil.NoSuchProcess):
            said = self.log_tail(part) or self._processes.log_tail("forkserver")
            raise InputError(f"Could not start {part}.\n{said}") from None

    def _signal(self, parts: Sequence[Part], number: int) -> None:
        for part in parts:
            # psutil sends nothing if the id has gone to another process.
            with suppress(psutil.NoSuchProcess):
                self._running[part].send_signal(number)

    def kill(self, parts: Sequence[Part]) -> None:
        self._signal(parts, signal.SIGKILL)

    def freeze(self, parts: Sequence[Part]) -> None:
        self._signal(parts, signal.SIGSTOP)

    def thaw(self, parts: Sequence[Part]) -> None:
        self._signal(parts, signal.SIGCONT)

    def state(self, part: Part) -> State:
        try:
            return _STATES.get(self._running[part].status(), "running")
        except psutil.NoSuchProcess:
            return "dead"

    def cpu_seconds(self, part: Part) -> float | None:
        try:
            times = self._running[part].cpu_times()
        except psutil.Error:
            return None
        return times.user + times.system

    def log_tail(self, part: Part) -> str:
        return self._processes.log_tail(part.file_name)
