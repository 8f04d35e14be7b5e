"""The undo step for each kind of journal entry. Each returns what it did, and is safe to run twice.

The kinds and the names of the parameters are in the journals of earlier releases, so they must not change.
"""

import os
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psutil

from chaos.runtime.journal import is_same_process, start_time

_DAEMON_SECONDS = 10


def _process(pid: int, born: float) -> list[str]:
    with suppress(ProcessLookupError, PermissionError):
        if is_same_process(pid, born):
            os.killpg(os.getpgid(pid), signal.SIGKILL)
            return [f"ended process {pid}"]
    return []


def _descendants(pid: int, born: float) -> list[str]:
    """Children that have left a process's group can be found only while that process lives."""
    ended = []
    with suppress(psutil.Error):
        for each in psutil.Process(pid).children(recursive=True) if is_same_process(pid, born) else ():
            with suppress(psutil.Error):
                each.kill()
                ended.append(f"ended process {each.pid}")
    return ended


def _daemon(ports: list[int], born_with: float) -> list[str]:
    """A command that goes into the background leaves its group and its parent, but keeps the port that we gave it."""
    ended = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if 0 <= start_time(process) - born_with < _DAEMON_SECONDS and process.uids().real == os.getuid():
                listening = {
                    each.laddr.port
                    for each in process.net_connections("tcp")
                    if each.status == psutil.CONN_LISTEN
                }
                if listening & set(ports):
                    ended += _process(process.pid, start_time(process))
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


UNDO_STEPS: dict[str, Callable[..., list[str]]] = {
    "process": _process,
    "descendants": _descendants,
    "daemon": _daemon,
    "toxics": _toxics,
    "project": _project,
    "container": _container,
    "recovery": _recovery,
}
