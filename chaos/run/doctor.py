"""The checks of `meshdrill doctor`. Each one really uses the thing that a run needs."""

import platform
import resource
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from typing import Literal

import psutil

from chaos.envoy.binary import envoy_path, envoy_version
from chaos.runtime.docker.engine import compose_command, connect, engine_settings, require_local_engine
from chaos.runtime.process import capacity
from chaos.runtime.process.ports import Ports
from chaos.runtime.process.processes import python_module
from chaos.runtime.toxiproxy import server_path
from chaos.spec.errors import FaultError, InputError
from chaos.spec.hosts import LOOPBACK

State = Literal["ok", "note", "missing"]
_FILES_WANTED = 4096


def _python() -> tuple[State, str]:
    return "ok", f"{platform.python_version()} on {platform.system()} {platform.machine()}"


def _envoy() -> tuple[State, str]:
    return "ok", f"{envoy_version()} at {envoy_path()}"


def _locust() -> tuple[State, str]:
    ran = subprocess.run(
        python_module("locust", "--version"), capture_output=True, text=True, timeout=60, check=False, cwd="/"
    )
    if ran.returncode:
        return "missing", f"does not start. Reinstall meshdrill.\n{ran.stderr.strip()[-500:]}"
    return "ok", ran.stdout.split()[1]


def _ports() -> tuple[State, str]:
    with Ports() as ports:
        ports.take()
    return "ok", f"free ports on {LOOPBACK}"


def _scratch() -> tuple[State, str]:
    with tempfile.TemporaryFile() as file:
        file.write(bytes(1 << 20))
    return "ok", f"{tempfile.gettempdir()} is writable"


def _open_files() -> tuple[State, str]:
    limit = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    if limit == resource.RLIM_INFINITY:
        return "ok", "no hard limit"
    if limit < _FILES_WANTED:
        return (
            "note",
            f"at most {limit:,}, one for each waiting request. Raise `ulimit -Hn` to {_FILES_WANTED:,}.",
        )
    return "ok", f"up to {limit:,}"


def _machine() -> tuple[State, str]:
    cores, busy = capacity.cores(), psutil.cpu_percent(0.2)
    text = f"{cores} cores, {busy:.0f}% busy, {psutil.virtual_memory().available / 2**30:.1f} GiB free"
    if cores * (100 - busy) < 100:
        return "note", f"{text}. With less than one core free, runs may be inconclusive."
    return "ok", text


def _toxiproxy() -> tuple[State, str]:
    try:
        ran = subprocess.run(
            [server_path(), "-version"], capture_output=True, text=True, timeout=10, check=False
        )
    except InputError as error:
        return "note", str(error)
    return "ok", f"{ran.stdout.strip()} at {server_path()}"


def _docker() -> tuple[State, str]:
    try:
        require_local_engine()
    except FaultError as error:
        return "note", f"{error} Only --runtime docker needs it."
    version = connect(engine_settings()).version()["Version"]
    return "ok", f"engine {version}, with `{' '.join(compose_command())}`"


_CHECKS: dict[str, Callable[[], tuple[State, str]]] = {
    "Python": _python,
    "Envoy": _envoy,
    "Locust": _locust,
    "Toxiproxy": _toxiproxy,
    "Docker": _docker,
    "network": _ports,
    "scratch": _scratch,
    "open files": _open_files,
    "machine": _machine,
}


def check_machine() -> Iterator[tuple[str, State, str]]:
    """Yields the name, the state and the details of each check."""
    for about, check in _CHECKS.items():
        try:
            yield about, *check()
        except (InputError, OSError, subprocess.TimeoutExpired) as error:
            yield about, "missing", str(error)
