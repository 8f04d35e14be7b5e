"""Notes how an attached project's containers work before any fault, and waits until they work like that again."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypedDict

import docker
from docker.errors import NotFound

from chaos.runtime.docker.containers import Inspected, name_of, published_ports
from chaos.runtime.docker.engine import explaining_errors
from chaos.runtime.process.ports import accepts_connections
from chaos.spec.errors import FaultError
from chaos.spec.hosts import LOOPBACK

# Two of Docker's default intervals between health checks.
RECOVERY_SECONDS = 65
# A container that cannot start, because of a stale lock file for example, runs for a moment all the same.
_STAYS_UP_SECONDS = 1.0


class WorkingState(TypedDict):
    """The journal holds this, so that the guardian and `cleanup` can check it too."""

    container: str
    started_at: str
    is_healthy: bool
    open_ports: list[str]


def working_state(container: Inspected, *, try_ports: bool) -> WorkingState:
    return WorkingState(
        container=container["Id"],
        started_at=container["State"]["StartedAt"],
        is_healthy=_is_healthy(container),
        open_ports=sorted(_open_ports(container)) if try_ports else [],
    )


def _is_healthy(container: Inspected) -> bool:
    """Docker still says healthy after the first few checks that fail."""
    health = container["State"].get("Health") or {}
    return health.get("Status") == "healthy" and not health["FailingStreak"]


def _open_ports(container: Inspected) -> set[str]:
    return {
        port
        for port, address, on_host in published_ports(container)
        if port.endswith("/tcp") and address in (LOOPBACK, "0.0.0.0") and _is_open(on_host)
    }


def _is_open(port: int) -> bool:
    with suppress(OSError):
        return accepts_connections((LOOPBACK, port), timeout=0.1)
    return False


def _has_restarted(before: WorkingState, now: Inspected) -> bool:
    return bool(now["State"]["StartedAt"] != before["started_at"])


def _problem(before: WorkingState, now: Inspected) -> str | None:
    name, state = name_of(now), now["State"]
    if state["Status"] == "exited":
        # This is a job that has finished its work.
        if not state["ExitCode"] and not _has_restarted(before, now):
            return None
        raise FaultError(
            f"{name} ran before the fault, and has exited with code {state['ExitCode']}. "
            f"Read `docker logs {name}`, and start it again."
        )
    if state["Status"] != "running":
        return f"{name} ran before the fault, and is {state['Status']}"
    if before["is_healthy"] and not _is_healthy(now):
        return f"{name} was healthy before the fault, and does not pass its health check"
    if before["open_ports"] and _has_restarted(before, now):
        for port in sorted(set(before["open_ports"]) - _open_ports(now)):
            return f"{name} accepted connections on {port} before the fault, and refuses them"
    return None


def _inspected(
    api: docker.APIClient, containers: Sequence[WorkingState]
) -> Iterator[tuple[WorkingState, Inspected]]:
    for before in containers:
        # If its owner has removed it since, there is nothing left to put back.
        with explaining_errors("inspect a container"), suppress(NotFound):
            yield before, api.inspect_container(before["container"])


def await_working(api: docker.APIClient, containers: Sequence[WorkingState]) -> None:
    deadline = time.monotonic() + RECOVERY_SECONDS
    while problems := [found for each in _inspected(api, containers) if (found := _problem(*each))]:
        if time.monotonic() > deadline:
            raise FaultError(f"{problems[0]} {RECOVERY_SECONDS} s after the undo. Restart it.")
        time.sleep(0.1)


def confirm_recovery(api: docker.APIClient, containers: Sequence[WorkingState]) -> None:
    """Runs after the last undo step. Nothing watches the containers after this, so a restarted one is checked twice."""
    await_working(api, containers)
    if any(_has_restarted(*each) for each in _inspected(api, containers)):
        time.sleep(_STAYS_UP_SECONDS)
        await_working(api, containers)
