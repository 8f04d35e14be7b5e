"""Finds the Docker engine and Compose, and explains their errors."""

import hashlib
import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import docker
import requests
from docker.context.config import get_current_context_name
from docker.errors import APIError, DockerException
from docker.utils import kwargs_from_env

from chaos.spec.errors import FaultError
from chaos.spec.hosts import is_allowed

_SETTINGS = ("DOCKER_HOST", "DOCKER_TLS_VERIFY", "DOCKER_CERT_PATH")
_TIMEOUT = 30


def engine_settings() -> dict[str, str]:
    """The engine that the docker command would use. The journal keeps this, so that the undo finds the same one."""
    settings = {name: os.environ[name] for name in _SETTINGS if os.environ.get(name)}
    if "DOCKER_HOST" not in settings:
        settings["DOCKER_HOST"] = _host_of_context()
    return settings


def _host_of_context() -> str:
    """Docker Desktop and Colima select their socket with a context."""
    chosen = os.environ.get("DOCKER_CONTEXT")
    name = chosen or get_current_context_name() or "default"
    if name == "default":
        return "unix:///var/run/docker.sock"
    # The SDK finds no context unless there is a config.json, which `docker context create` does not write.
    folder = Path(os.environ.get("DOCKER_CONFIG") or Path.home() / ".docker")
    path = folder / "contexts/meta" / hashlib.sha256(name.encode()).hexdigest() / "meta.json"
    try:
        return str(json.loads(path.read_bytes())["Endpoints"]["docker"]["Host"])
    except (OSError, ValueError, LookupError, TypeError):
        where = "DOCKER_CONTEXT" if chosen else f"currentContext in {folder / 'config.json'}"
        raise FaultError(
            f'{where} is "{name}", and Docker has no usable context of that name. '
            "Choose one from `docker context ls`."
        ) from None


def engine_host() -> str:
    """The engine's host name, or localhost if it is reached through a Unix socket."""
    url = urlsplit(engine_settings()["DOCKER_HOST"])
    return "localhost" if url.scheme.endswith("unix") else url.hostname or ""


def connect(settings: dict[str, str]) -> docker.APIClient:
    where = settings["DOCKER_HOST"]
    try:
        api = docker.APIClient(**kwargs_from_env(environment=settings), timeout=_TIMEOUT, max_pool_size=256)
    except DockerException as error:
        if "Permission" in str(error):
            advice = "Add yourself to the docker group (sudo usermod -aG docker $USER) and log in again."
            raise FaultError(f"No permission to use the Docker engine at {where}. {advice}") from None
        raise FaultError(
            f"No Docker engine answers at {where}. Start it, or name another in DOCKER_HOST."
        ) from None
    # Requests to the engine must not go through HTTP_PROXY.
    api.trust_env = False
    return api


@contextmanager
def explaining_errors(doing: str) -> Iterator[None]:
    try:
        yield
    except APIError as error:
        raise FaultError(f"Docker could not {doing}: {error.explanation}") from None
    except (DockerException, requests.RequestException) as error:
        raise FaultError(f"Docker did not answer when asked to {doing}: {error}") from None


@cache
def compose_command() -> list[str]:
    for command in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(command[0]):
            ran = subprocess.run(
                [*command, "version", "--short"], capture_output=True, text=True, check=False
            )
            numbers = [
                int(each) for each in ran.stdout.strip().lstrip("v").split(".")[:2] if each.isdecimal()
            ]
            # Older versions cannot hold a file's content in the project. A build from source says "dev".
            if not ran.returncode and (not numbers or numbers >= [2, 24]):
                return command
    raise FaultError(
        "The Docker runtime needs Compose 2.24 or later, as `docker compose` or `docker-compose`."
    )


def require_local_engine() -> None:
    if not is_allowed(host := engine_host()):
        raise FaultError(
            f"The Docker engine is on {host}. The Docker runtime needs one that publishes on this machine."
        )
    connect(engine_settings()).close()
    compose_command()
