"""How each kind of journal entry is undone. Each says what it did, and can safely be done twice."""

import os
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psutil

_DAEMON_SECONDS = 10


def born(process: psutil.Process) -> float:
    """With the id, this tells a process from a later one. On Linux only time since boot holds still."""
    return round(process.create_time() - (psutil.boot_time() if psutil.LINUX else 0), 2)


def is_the_process(pid: int, birth: float) -> bool:
    with suppress(psutil.Error):
        return abs(born(psutil.Process(pid)) - birth) < 0.015
    return False


def _process(pid: int, born: float) -> list[str]:
    with suppress(ProcessLookupError, PermissionError):
        if is_the_process(pid, born):
            os.killpg(os.getpgid(pid), signal.SIGKILL)
            return [f"ended process {pid}"]
    return []


def _descendants(pid: int, born: float) -> list[str]:
    """Those that have left a process's group can be found only while that process lives."""
    ended = []
    with suppress(psutil.Error):
        for each in psutil.Process(pid).children(recursive=True) if is_the_process(pid, born) else ():
            with suppress(psutil.Error):
                each.kill()
                ended.append(f"ended process {each.pid}")
    return ended


def _daemon(ports: list[int], born_with: float) -> list[str]:
    """A command that goes into the background leaves its group and its parent, but keeps the port that we gave it."""
    ended = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if 0 <= born(process) - born_with < _DAEMON_SECONDS and process.uids().real == os.getuid():
                listening = {
                    each.laddr.port
                    for each in process.net_connections("tcp")
                    if each.status == psutil.CONN_LISTEN
                }
                if listening & set(ports):
                    ended += _process(process.pid, born(process))
    return ended


def _toxics(address: tuple[str, int], toxics: list[list[str]]) -> list[str]:
    from chaos.runtime.toxiproxy import Toxiproxy

    Toxiproxy(address).remove([(proxy, name) for proxy, name in toxics])
    return [f"removed the toxic {name} from the proxy {proxy}" for proxy, name in toxics]


def _project(engine: dict[str, str], run: str) -> list[str]:
    from chaos.runtime.docker.engine import connect
    from chaos.runtime.docker.leftovers import remove_run

    return remove_run(connect(engine), run)


def _container(engine: dict[str, str], **changed: Any) -> list[str]:
    from chaos.runtime.docker.containers import restore
    from chaos.runtime.docker.engine import connect

    return restore(connect(engine), **changed)


def _recovery(engine: dict[str, str], containers: list[Any]) -> list[str]:
    """Changes nothing. It is a run's first entry for an attached project, so it comes after every undo."""
    from chaos.runtime.attached.recovery import confirm_recovery
    from chaos.runtime.docker.engine import connect

    confirm_recovery(connect(engine), containers)
    return []


UNDO: dict[str, Callable[..., list[str]]] = {
    "process": _process,
    "descendants": _descendants,
    "daemon": _daemon,
    "toxics": _toxics,
    "project": _project,
    "container": _container,
    "recovery": _recovery,
}
