"""A mesh in containers. The runner reaches them only through ports published on loopback."""

import os
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from docker.errors import ImageNotFound

from chaos.policy.effective.mesh import MeshPolicy
from chaos.runtime.attached.inspection import SERVICE
from chaos.runtime.docker.compose import CONTEXT, Compose, write_project
from chaos.runtime.docker.containers import Containers
from chaos.runtime.docker.engine import engine_settings, explained
from chaos.runtime.docker.image import image_name, write_context
from chaos.runtime.docker.leftovers import LABEL, label_of_this_run
from chaos.runtime.docker.mesh_file import MeshFile
from chaos.runtime.docker.project import BASE_IMAGE, TOXIPROXY_IMAGE, service_of
from chaos.runtime.layout import EDGE_PART, REGISTRY, Address, Part, own_host
from chaos.runtime.mesh.config import MeshConfig
from chaos.runtime.process.ports import LOOPBACK, require_free
from chaos.runtime.process.processes import Processes
from chaos.spec.errors import FaultError


class DockerDriver(Containers):
    mesh_config: MeshConfig

    def __init__(self, processes: Processes, is_cancelled: Callable[[], bool]) -> None:
        super().__init__(engine_settings(), {})
        self._processes, self._is_cancelled = processes, is_cancelled
        self._folder, name = processes.journal.folder / "compose", processes.journal.folder.name.strip("_-")
        self._run = label_of_this_run(name)
        if port := os.environ.get("MESHDRILL_PORT", ""):
            require_free(port, "MESHDRILL_PORT")
        env = self._engine | {
            "MESHDRILL_RUN": self._run,
            "MESHDRILL_PORT": port,
            "MESHDRILL_IMAGE": image_name(),
            "MESHDRILL_SOURCE": f"./{CONTEXT}",
        }
        self._compose = Compose(self._folder, name, env, processes, is_cancelled)
        self._listed: dict[str, dict[str, Any]] = {}
        self._ejections: dict[Part, deque[bytes]] = defaultdict(deque)
        self._requests: dict[Part, deque[bytes]] = defaultdict(deque)

    @contextmanager
    def up(self, mesh_file: MeshFile, policy: MeshPolicy, say: Callable[[str], None]) -> Iterator[None]:
        """Makes every container. Users' own are started later, once what they call is ready."""
        write_project(self._folder, mesh_file)
        self._prepare_images(mesh_file, say)
        sketch = mesh_file.mesh_config(policy, str)
        ours = [service_of(part) for part in sketch.parts if not sketch.own_code(part)]
        hosts = [own_host(part.owner) for part in sketch.parts if sketch.own_code(part)]
        self._processes.journal.promise("project", engine=self._engine, run=self._run)
        say(f"starting {len(sketch.parts) + len(sketch.pods) + len(hosts)} containers")
        self._compose.run("start the mesh", "up", "--detach", "--no-build", *ours, *hosts)
        if hosts:
            self._compose.run("make your containers", "up", "--no-start", "--no-build", "--no-recreate")
        with explained("list containers"):
            listed = self.api.containers(all=True, filters={"label": f"{LABEL}={self._run}"})
        self._listed = {container["Labels"][SERVICE]: container for container in listed}
        self.ids.update({part: self._listed[service_of(part)]["Id"] for part in sketch.parts})
        self.mesh_config = mesh_file.mesh_config(policy, self._address)
        yield
        # If this fails, or is never reached, the journal removes them by their label.
        with suppress(FaultError):
            self._compose.run("take the mesh down", "down", "--volumes", "--timeout", "0")

    def _has(self, image: str) -> bool:
        with explained("look for an image"), suppress(ImageNotFound):
            return bool(self.api.inspect_image(image))
        return False

    def _require(self, image: str, setting: str, say: Callable[[str], None]) -> None:
        if self._has(image):
            return
        say(f"pulling {image}")
        try:
            with explained(f"pull {image}"):
                for progress in self.api.pull(image, stream=True, decode=True):
                    if "error" in progress or self._is_cancelled():
                        raise FaultError(progress.get("error", "Interrupted."))
        except FaultError as error:
            advice = f"Pull or build it, or name another in {setting}."
            raise FaultError(
                f"The image {image} is not here, and could not be pulled. {advice}\n{error}"
            ) from None

    def _prepare_images(self, mesh_file: MeshFile, say: Callable[[str], None]) -> None:
        def named(setting: str, default: str) -> None:
            self._require(os.environ.get(setting) or default, setting, say)

        if mesh_file.links:
            named("MESHDRILL_TOXIPROXY_IMAGE", TOXIPROXY_IMAGE)
        for name, service in mesh_file.target.services.items():
            if service.image:
                self._require(service.image, f"services.{name}.image", say)
        if not self._has(image_name()):
            named("MESHDRILL_BASE_IMAGE", BASE_IMAGE)
            say(f"building {image_name()}, which later runs reuse")
            write_context(self._folder / CONTEXT)
            self._compose.run("build the image", "build", REGISTRY, say=say)
        first_pods = {pod.service: pod.name for pod in reversed(mesh_file.target.pods)}
        for name, pod in first_pods.items():
            if mesh_file.target.services[name].build:
                say(f"building {name}")
                self._compose.run(f"build {name}", "build", service_of(Part(pod, "application")), say=say)

    def _address(self, service: str) -> str:
        """For other containers, and for reading their stats. The runner never sends to it."""
        addresses = [
            network["IPAddress"] for network in self._listed[service]["NetworkSettings"]["Networks"].values()
        ]
        if not any(addresses):
            said = self.api.logs(self._listed[service]["Id"], tail=10).decode(errors="replace")
            raise FaultError(f"the container {service} ended as it started.\n{said}")
        return str(addresses[0])

    def _published(self, service: str, port: int) -> Address:
        return LOOPBACK, next(
            each["PublicPort"]
            for each in self._listed[service]["Ports"]
            if each["PrivatePort"] == port and "PublicPort" in each
        )

    @property
    def entrance(self) -> Address:
        return self._published(EDGE_PART.owner, self.mesh_config.layout.ports[EDGE_PART.owner].outbound)

    def admin(self, part: Part) -> Address:
        holder = own_host(part.owner) if self.mesh_config.own_code(part) else part.owner
        return self._published(holder, self.mesh_config.layout.admin_port(part))

    def start(self, parts: Sequence[Part]) -> None:
        super().start(parts)
        for part in parts:
            if part.role == "sidecar":
                threading.Thread(target=self._follow_logs, args=(part,), daemon=True).start()

    def _follow_logs(self, part: Part) -> None:
        """Ends when the container does."""
        with suppress(FaultError), explained("follow a log"):
            pending = b""
            for chunk in self.api.logs(self.ids[part], stderr=False, stream=True, follow=True, tail=0):
                *lines, pending = (pending + chunk).split(b"\n")
                for line in lines:
                    (self._ejections if line.startswith(b"{") else self._requests)[part].append(line)

    def log_tail(self, part: Part, *, stdout: bool = True) -> str:
        """A sidecar's output holds only its requests and ejections."""
        return super().log_tail(part, stdout=stdout and part.role != "sidecar")

    def ejections(self, part: Part) -> list[bytes]:
        return _take(self._ejections[part])

    def requests(self, part: Part) -> list[bytes]:
        return _take(self._requests[part])

    def became_ready(self, part: Part) -> None:
        """Its label is all that it takes to find a container again."""

    def cpu_counters(self, part: Part) -> dict[str, float]:
        """Asking the engine five times a second would be too expensive."""
        return {}


def _take(waiting: deque[bytes]) -> list[bytes]:
    return [waiting.popleft() for _ in range(len(waiting))]
