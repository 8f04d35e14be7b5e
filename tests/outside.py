"""Things that a user already runs: a web server, Toxiproxy, Envoy, Prometheus, a Compose project."""

import json
import os
import subprocess
import sys
import uuid
from contextlib import contextmanager
from pathlib import Path

from chaos.runtime.docker.engine import compose_command, connect, engine_settings
from chaos.runtime.docker.leftovers import LABEL
from chaos.runtime.docker.project import BASE_IMAGE
from chaos.runtime.http_client import UNANSWERED, ask
from chaos.spec import yaml12
from tests.drilling import eventually

LOOPBACK = "127.0.0.1"
PYTHON_IMAGE = os.environ.get("MESHDRILL_BASE_IMAGE", BASE_IMAGE)
SERVER = (Path(__file__).parent / "own_server.py").read_text()


def answers(port, path="/"):
    try:
        return ask((LOOPBACK, port), path, timeout=1) is not None
    except UNANSWERED:
        return False


@contextmanager
def serving(command, port, path="/", **popen):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **popen) as process:
        try:
            assert eventually(lambda: answers(port, path), seconds=30), command
            yield process
        finally:
            process.kill()


def web_server(port, **env):
    return serving(
        [sys.executable, "-c", SERVER],
        port,
        "/ready",
        env=os.environ | {"HOST": LOOPBACK, "PORT": str(port)} | env,
    )


def toxics_of(api_port):
    proxies = json.loads(ask((LOOPBACK, api_port), "/proxies", timeout=5))
    return {toxic["name"] for proxy in proxies.values() for toxic in proxy["toxics"]}


def docker():
    return connect(engine_settings())


def ours_in_docker():
    """The containers and networks of every meshdrill run."""
    api, filters = docker(), {"label": LABEL}
    return {
        each["Id"]
        for each in (*api.containers(all=True, filters=filters), *api.networks(filters=filters))
        if each["Labels"][LABEL]
    }


@contextmanager
def compose_up(folder, services=None, *arguments, **env):
    """Yields the project's name."""
    name = f"test-{uuid.uuid4().hex[:8]}"
    if services:
        (folder / "compose.yaml").write_text(yaml12.dump({"services": services}).replace("$", "$$"))

    def compose(*words):
        ran = subprocess.run(
            [*compose_command(), "--project-name", name, *words],
            cwd=folder,
            env=os.environ | env,
            capture_output=True,
            text=True,
        )
        assert ran.returncode == 0, ran.stdout + ran.stderr

    try:
        compose("up", "--detach", *arguments)
        yield name
    finally:
        compose("down", "--timeout", "0")
