"""Marks for tests that need more than Python. In CI a missing program fails them; elsewhere they skip."""

import os
import shutil
import subprocess

import pytest

from chaos.runtime.docker.engine import require_local_engine
from chaos.runtime.toxiproxy import server_path
from chaos.spec.errors import FaultError, InputError


def _on_path(program):
    if not shutil.which(program):
        raise InputError(f"{program} is not on PATH")


def _namespaces():
    for program in ("unshare", "nsenter", "ip", "mount", "setpriv"):
        _on_path(program)
    trial = subprocess.run(["unshare", "--net", "--mount", "--time", "--fork", "true"], capture_output=True)
    if trial.returncode:
        raise InputError("only root on Linux can make them")


_TRIALS = {
    "namespaces": _namespaces,
    "docker": require_local_engine,
    "toxiproxy": server_path,
    "actionlint": lambda: _on_path("actionlint"),
    "git": lambda: _on_path("git"),
    "patch": lambda: _on_path("patch"),
    "redis": lambda: _on_path("redis-server"),
    "prometheus": lambda: _on_path("prometheus"),
    "chromium": lambda: _on_path("chromium"),
}


def require(*names):
    for name in names:
        try:
            _TRIALS[name]()
        except (FaultError, InputError) as error:
            give_up = pytest.fail if os.environ.get("MESHDRILL_TEST_EVERYTHING") else pytest.skip
            give_up(f"needs {name}: {str(error).splitlines()[0]}")
