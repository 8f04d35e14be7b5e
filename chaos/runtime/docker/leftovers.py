"""Finds and removes a run's containers and networks by their label."""

import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import docker
import psutil
from docker.errors import APIError

from chaos.runtime.docker.engine import connect, engine_host, engine_settings, explaining_errors
from chaos.runtime.journal import is_same_process, start_time
from chaos.spec.errors import FaultError
from chaos.spec.hosts import is_allowed

LABEL = "meshdrill.run"
_SECONDS = 30


def _here() -> str:
    """Runners in other containers may share the engine, and their process ids mean nothing here."""
    namespace = os.stat("/proc/self/ns/pid").st_ino if psutil.LINUX else 0  # noqa: PTH116
    return f"{socket.gethostname()}/{namespace}/{os.getuid()}"


def label_of_this_run(name: str) -> str:
    """The label names the runner, so that a dead run's containers can be found even if its journal is lost."""
    return f"{_here()}/{os.getpid()}/{start_time(psutil.Process())}/{name}"


def remove_run(api: docker.APIClient, run: str) -> list[str]:
    filters, deadline = {"label": f"{LABEL}={run}"}, time.monotonic() + _SECONDS
    seen: set[str] = set()
    with explaining_errors("remove a run's containers"):
        # Repeat until none is found. If Compose was killed, the engine may still be creating some.
        while True:
            containers, networks = api.containers(all=True, filters=filters), api.networks(filters=filters)
            if not containers and not networks:
                break
            if time.monotonic() > deadline:
                raise FaultError(f"Docker would not remove all that has the label {LABEL}={run}.")
            seen.update(each["Id"] for each in (*containers, *networks))
            with suppress(APIError), ThreadPoolExecutor(16) as threads:
                list(
                    threads.map(lambda each: api.remove_container(each["Id"], v=True, force=True), containers)
                )
                for network in networks:
                    api.remove_network(network["Id"])
            time.sleep(0.2)
    return [f"removed {len(seen)} containers and networks of {run.rpartition('/')[2]}"] if seen else []


def remove_abandoned() -> list[str]:
    """Removes the containers of runners on this machine that have died. Does nothing if there is no engine."""
    if not is_allowed(engine_host()):
        return []
    try:
        api = connect(engine_settings())
    except FaultError:
        return []
    with explaining_errors("list containers"):
        labelled = (
            *api.containers(all=True, filters={"label": LABEL}),
            *api.networks(filters={"label": LABEL}),
        )
    done = []
    for run in {each["Labels"][LABEL] for each in labelled}:
        if run.startswith(f"{_here()}/"):
            pid, started, _ = run.removeprefix(f"{_here()}/").split("/")
            if not is_same_process(int(pid), float(started)):
                done += remove_run(api, run)
    return done
