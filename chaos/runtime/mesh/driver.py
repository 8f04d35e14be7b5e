"""What a mesh needs from the driver that runs its parts, and how it waits for a part to be ready."""

import time
from collections.abc import Callable
from typing import Protocol

from chaos.runtime.http_client import UNANSWERED, ask
from chaos.runtime.interface import CONFIRM_SECONDS, Driver
from chaos.runtime.layout import TOXIPROXY_PART, Part
from chaos.runtime.mesh.config import MeshConfig
from chaos.runtime.process.ports import accepts_connections
from chaos.spec.errors import FaultError
from chaos.spec.hosts import Address
from chaos.spec.units import DURATION
from chaos.spec.url_paths import encoded

_START_SECONDS = 60.0


class MeshDriver(Driver, Protocol):
    mesh_config: MeshConfig

    def address(self, part: Part, port: int) -> Address:
        """The address at which the runner reaches a port of a part."""

    def new_lines(self, part: Part, log: str) -> list[bytes]:
        """The lines that a sidecar has written to one of its SIDECAR_LOGS since the last call."""

    def admin(self, part: Part) -> Address:
        return self.address(part, self.mesh_config.layout.admin_port(part))

    def became_ready(self, part: Part) -> None:
        return

    def cpu_counters(self, part: Part) -> dict[str, float]:
        """What the operating system has counted of the part's use of the CPU, if that is cheap to find out."""
        return {}

    def log(self, part: Part) -> str:
        """As much of the log as is worth saving with the run."""
        return self.log_tail(part)


def await_ready(driver: MeshDriver, part: Part, is_cancelled: Callable[[], bool]) -> None:
    own, address, began = driver.mesh_config.own_code(part), driver.admin(part), time.monotonic()
    timeout = own.ready_timeout if own else _START_SECONDS
    path = "/version" if part == TOXIPROXY_PART else "/ready"
    while why := _not_ready(address, own.ready, 1) if own else _not_ready(address, path, CONFIRM_SECONDS):
        waited = time.monotonic() - began
        if driver.state(part) == "dead":
            problem = "ended as it started" + (" (it has to stay in the foreground)" if own else "")
        elif waited > timeout or (is_cancelled() and waited > 1):
            problem = f"was not ready after {DURATION.show(waited, 2)}: {why}"
        else:
            time.sleep(0.05 if own else 0.01)
            continue
        raise FaultError(f"{part} {problem}. Its last lines:\n{driver.log_tail(part) or '(none)'}")
    driver.became_ready(part)


def _not_ready(address: Address, path: str | None, timeout: float) -> str | None:
    """Returns the reason, or None if the part is ready. With no path to ask, an open port is enough."""
    try:
        if path:
            ask(address, encoded(path), timeout=timeout)
            return None
        return None if accepts_connections(address, timeout) else "its port is closed"
    except UNANSWERED as error:
        return f"{f'GET {path}' if path else 'connecting'} gave: {error}"
