"""Waits for a part that has been started to be ready."""

import socket
import time
from collections.abc import Callable

from chaos.runtime.driver import MeshDriver
from chaos.runtime.http_client import UNANSWERED, ask
from chaos.runtime.interface import CONFIRM_SECONDS
from chaos.runtime.layout import TOXIPROXY_PART, Address, Part
from chaos.spec.errors import FaultError
from chaos.spec.service import Service
from chaos.spec.units import DURATION
from chaos.spec.url_paths import encoded

_START_SECONDS = 60.0


def await_ready(driver: MeshDriver, part: Part, is_cancelled: Callable[[], bool]) -> None:
    own, address, began = driver.mesh_config.own_code(part), driver.admin(part), time.monotonic()
    patience = own.ready_timeout if own else _START_SECONDS
    while why := _own_not_ready(own, address) if own else _not_ready(part, address):
        waited = time.monotonic() - began
        if driver.state(part) == "dead":
            problem = "ended as it started" + (" (it has to stay in the foreground)" if own else "")
        elif waited > patience or (is_cancelled() and waited > 1):
            problem = f"was not ready after {DURATION.show(waited, 2)}: {why}"
        else:
            time.sleep(0.05 if own else 0.01)
            continue
        raise FaultError(f"{part} {problem}. Its last lines:\n{driver.log_tail(part) or '(none)'}")
    driver.became_ready(part)


def _not_ready(part: Part, address: Address) -> str | None:
    """Why not, or None if it is."""
    try:
        ask(address, "/version" if part == TOXIPROXY_PART else "/ready", timeout=CONFIRM_SECONDS)
    except UNANSWERED as error:
        return str(error) or "no answer"
    return None


def _own_not_ready(service: Service, address: Address) -> str | None:
    try:
        if service.ready:
            ask(address, encoded(service.ready), timeout=1)
            return None
        with socket.create_connection(address, timeout=1) as connection:
            # Docker's published port accepts for a container that does not, and then hangs up.
            connection.settimeout(0.1)
            try:
                return None if connection.recv(1) else "its port is closed"
            except TimeoutError:
                return None
    except UNANSWERED as error:
        return f"{f'GET {service.ready}' if service.ready else 'connecting'} gave: {error}"
