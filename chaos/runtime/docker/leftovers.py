"""Finds and removes a run's containers and networks by their label."""

import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import docker
import psutil
from docker.errors import APIError

from chaos.runtime.docker.engine import connect, engine_host, engine_settings, explained
from chaos.runtime.undo.steps import born, is_the_process
from chaos.spec.errors import FaultError
from chaos.spec.hosts import is_allowed

LABEL = "meshdrill.run"
_SECONDS = 30


def _here() -> str:
    """Runners in other containers may share the engine, and their process ids mean nothing here."""
    namespace = os.stat("/proc/self/ns/pid").st_ino if psutil.LINUX else 0  # noqa: PTH116
    return f"{socket.gethostname()}/{namespace}/{os.getuid()}"


def label_of_this_run(name: str) -> str:
    """It says whose the containers are, so that they can be found dead even if the journal is lost."""
    return f"{_here()}/{os.getpid()}/{born(psutil.Process())}/{name}"


def remove_run(api: docker.APIClient, run: str) -> list[str]:
    filters, deadline = {"label": f"{LABEL}={run}"}, time.monotonic() + _SECONDS
    seen: set[str] = set()
    with explained("remove a run's containers"):
        # Until a look finds nothing: the engine may still have been making some for a Compose that was killed.
        while True:
            containers, networks = api.containers(all=True, filters=filters), api.networks(filters=filters)
            if not containers and not networks:
                return (
                    [f"removed {len(seen)} containers and networks of {run.rpartition('/')[2]}"]
                    if seen
                    else []
                )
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


def remove_abandoned() -> list[str]:
    """Those whose runner was on this machine and is gone. With no engine there is nothing to look at."""
    if not is_allowed(engine_host()):
        return []
    try:
        api = connect(engine_settings())
    except FaultError:
        return []
    with explained("list containers"):
        labelled = (
            *api.containers(all=True, filters={"label": LABEL}),
            *api.networks(filters={"label": LABEL}),
        )
    done = []
    for run in {each["Labels"][LABEL] for each in labelled}:
        if run.startswith(f"{_here()}/"):
            pid, birth, _ = run.removeprefix(f"{_here()}/").split("/")
            if not is_the_process(int(pid), float(birth)):
                done += remove_run(api, run)
    return done
