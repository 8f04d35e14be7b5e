"""What can still be learnt from a pod before it is stopped."""

import time
from contextlib import suppress

from chaos.runtime.http_client import UNANSWERED, ask
from chaos.runtime.layout import Part, parts_of
from chaos.runtime.local.runtime import LocalDriver
from chaos.runtime.mesh.runtime import MeshRuntime

_PATIENCE = 1.0
_GRACE = 2.0


def _stats(mesh: MeshRuntime, part: Part, query: str = "") -> str:
    if mesh.is_readable(part) and mesh.mesh_config.is_configured(part):
        with suppress(*UNANSWERED):
            return ask(mesh.driver.admin(part), f"/stats{query}", timeout=_PATIENCE).decode(errors="replace")
    return ""


def logs_and_stats(mesh: MeshRuntime, pod: str) -> dict[str, str]:
    """By file name. A part that does not answer has no stats."""
    files, driver = {}, mesh.driver
    for part in parts_of(pod):
        files[f"{part.role}.log"] = (
            driver.log(part) if isinstance(driver, LocalDriver) else driver.log_tail(part)
        )
        if stats := _stats(mesh, part, "?usedonly"):
            files[f"{part.role}.stats"] = stats
    return files


def await_idle(mesh: MeshRuntime, pods: list[str]) -> None:
    """Gives pods that are no longer listed a moment to answer what they have."""
    deadline = time.monotonic() + _GRACE
    for pod in pods:
        while time.monotonic() < deadline:
            time.sleep(0.02)
            active = _stats(mesh, Part(pod, "sidecar"), "?filter=inbound_.*downstream_rq_active")
            if all(line.endswith(": 0") for line in active.splitlines()):
                break
