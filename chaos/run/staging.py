"""Sets up what a plan is played on: local processes, containers, or a system that already runs."""

import socket
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any
from urllib.parse import urlsplit

from chaos.capabilities import Capabilities
from chaos.plan.plan import Plan
from chaos.policy.effective.mesh import MeshPolicy
from chaos.runtime.driver import MeshDriver
from chaos.runtime.interface import Runtime
from chaos.runtime.layout import Layout
from chaos.runtime.local.runtime import LocalDriver
from chaos.runtime.mesh.config import MeshConfig, links_in_use
from chaos.runtime.mesh.runtime import MeshRuntime
from chaos.runtime.process.capacity import require_room
from chaos.runtime.process.ports import Ports, require_free
from chaos.runtime.process.processes import Processes
from chaos.spec.attach import Attach, address_of
from chaos.spec.errors import FaultError, InputError, Refused
from chaos.spec.hosts import is_allowed

# Docker's and Toxiproxy's clients are imported only by the runs that use them.


def discover(attach: Attach, allowed_hosts: Sequence[str]) -> Capabilities:
    from chaos.runtime.attached import runtime as attached
    from chaos.runtime.docker.engine import engine_host

    try:
        host = engine_host() if attach.compose_project else None
    except FaultError as error:
        raise Refused(str(error), "attach", "compose_project") from None
    if host is not None and not is_allowed(host, allowed_hosts):
        advice = f"If it is yours to break, add --allow-host {host}."
        raise Refused(
            f"the Docker engine is on {host}, not this machine. {advice}", "attach", "compose_project"
        )
    return attached.discover(attach).means


def require_prerequisites(plan: Plan) -> None:
    """All that can be known to be missing before anything is started."""
    manifest, target = plan.manifest, plan.manifest.target
    if target.metrics_port:
        require_free(target.metrics_port, "`metrics_port` in the target")
    if target.prometheus:
        from chaos.run.prometheus import require_answerable

        with plan.document.blamed():
            require_answerable(target.prometheus, plan.experiment)
    if target.attach:
        return
    require_room(len(target.pods))
    if manifest.runtime == "docker":
        from chaos.runtime.docker.engine import require_local_engine

        try:
            require_local_engine()
        except FaultError as error:
            raise InputError(str(error)) from None
    elif plan.links:
        from chaos.runtime.toxiproxy import server_path

        server_path()


@contextmanager
def staged(
    plan: Plan, processes: Processes, say: Callable[[str], None], is_cancelled: Callable[[], bool], jobs: int
) -> Iterator[tuple[Runtime, dict[str, Any]]]:
    """Also gives the fields of the load's job that say where to send it."""
    manifest, target = plan.manifest, plan.manifest.target
    with ExitStack() as stack:
        runtime: Runtime
        try:
            if target.attach:
                from chaos.runtime.attached.runtime import AttachedRuntime

                destination = _reach(target.attach, manifest.load.host)
                faulted = {pod for fault in manifest.faults for pod in fault.pods}
                if manifest.is_game_day:
                    faulted = {pod.name for pod in target.pods}
                runtime = AttachedRuntime(target.attach, processes.journal, faulted)
            else:
                driver = _runtime(plan, processes, stack, say, is_cancelled)
                runtime = MeshRuntime(driver, is_cancelled)
                runtime.start(beside_others=jobs > 1)
                destination = dict(
                    zip(("address", "port"), driver.entrance, strict=True), host=plan.policy.edge_host
                )
        except (FaultError, Refused) as error:
            raise InputError(f"The run could not start: {error}") from None
        yield runtime, destination


def _runtime(
    plan: Plan,
    processes: Processes,
    stack: ExitStack,
    say: Callable[[str], None],
    is_cancelled: Callable[[], bool],
) -> MeshDriver:
    manifest, target, policy = plan.manifest, plan.grown_target, plan.policy
    if plan.spares:
        policy = MeshPolicy(target, plan.policies, manifest.load.host, target.istio_release)
    links = plan.links and links_in_use(target, policy, plan.links)
    if manifest.runtime == "local":
        layout = Layout.on_loopback(target, stack.enter_context(Ports()).take, links)
        spares = frozenset(pod.name for pod in plan.spares)
        return LocalDriver(MeshConfig(target, policy, layout, manifest.seed, spares), processes)
    from chaos.runtime.docker.mesh_file import MeshFile
    from chaos.runtime.docker.runtime import DockerDriver

    driver = DockerDriver(processes, is_cancelled)
    recipe = MeshFile(target, plan.policies.as_yaml(), manifest.load.host, manifest.seed, links)
    stack.enter_context(driver.up(recipe, plan.policy, say))
    return driver


def _reach(attach: Attach, host: str | None) -> dict[str, Any]:
    """Looks the name up once, so that every request goes to the address that was found to accept."""
    url = urlsplit(attach.url)
    try:
        with socket.create_connection(address_of(attach.url), timeout=5) as connection:
            address, port = connection.getpeername()[:2]
    except OSError as error:
        raise FaultError(f"{attach.url} accepts no connection: {error.strerror or error}.") from None
    tls_name = (host.partition(":")[0] if host else url.hostname) if url.scheme == "https" else None
    return {
        "address": address,
        "port": port,
        "host": host or url.netloc,
        "tls_name": tls_name,
        "ca_file": attach.ca_file,
        "attached_host": url.hostname,
    }
