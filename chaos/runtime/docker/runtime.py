"""A mesh in containers. The runner reaches them only through ports published on loopback."""

import os
import re
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from docker.errors import ImageNotFound

from chaos.faults.injector import PodLink
from chaos.plan.plan import Plan
from chaos.policy.effective.mesh import MeshPolicy
from chaos.runtime.docker.containers import SERVICE, Containers
from chaos.runtime.docker.engine import (
    compose_command,
    engine_settings,
    explaining_errors,
    require_local_engine,
)
from chaos.runtime.docker.leftovers import LABEL, label_of_this_run
from chaos.runtime.docker.mesh_file import MeshFile
from chaos.runtime.docker.project import (
    BASE_IMAGE,
    CONTEXT,
    TOXIPROXY_IMAGE,
    compose_service_of,
    image_name,
    write_context,
    write_project,
)
from chaos.runtime.interface import StartContext
from chaos.runtime.layout import REGISTRY, Part, own_code_host
from chaos.runtime.mesh.driver import MeshDriver
from chaos.runtime.mesh.runtime import MeshRuntime
from chaos.runtime.process.ports import require_free
from chaos.runtime.process.processes import Processes
from chaos.spec.errors import FaultError
from chaos.spec.hosts import LOOPBACK, Address

# One step of a build, from the classic builder or from BuildKit.
_BUILD_STEP = re.compile(r"Step \d+/\d+|#\d+ \[.*\d+/\d+\]")


class DockerRuntime(MeshRuntime):
    @classmethod
    def require_prerequisites(cls, plan: Plan) -> None:
        super().require_prerequisites(plan)
        require_local_engine()

    @classmethod
    def make_driver(
        cls, plan: Plan, policy: MeshPolicy, links: list[PodLink], context: StartContext
    ) -> MeshDriver:
        manifest, driver = plan.manifest, DockerDriver(context.processes, context.is_cancelled)
        mesh_file = MeshFile(
            manifest.target, plan.policies.as_yaml(), manifest.load.host, manifest.seed, links
        )
        context.stack.enter_context(driver.up(mesh_file, policy, context.say))
        return driver


class DockerDriver(Containers, MeshDriver):
    def __init__(self, processes: Processes, is_cancelled: Callable[[], bool]) -> None:
        super().__init__(engine_settings(), {})
        self._processes, self._is_cancelled = processes, is_cancelled
        self._folder, name = processes.journal.folder / "compose", processes.journal.folder.name.strip("_-")
        self._run = label_of_this_run(name)
        if port := os.environ.get("MESHDRILL_PORT", ""):
            require_free(port, "MESHDRILL_PORT")
        # The user's own settings for Compose are unset. Compose refuses some of them if they are empty.
        self._compose_env: dict[str, str | None] = {
            **{key: None for key in os.environ if key.startswith("COMPOSE_")},
            **self._engine,
            "MESHDRILL_RUN": self._run,
            "MESHDRILL_PORT": port,
            "MESHDRILL_IMAGE": image_name(),
            "MESHDRILL_SOURCE": f"./{CONTEXT}",
        }
        self._compose_command = [
            *compose_command(),
            *("--ansi", "never"),
            *("--progress", "plain"),
            *("--project-name", name),
            *("--file", str(self._folder / "compose.yaml")),
        ]
        self._listed: dict[str, dict[str, Any]] = {}
        self._lines: dict[tuple[Part, str], deque[bytes]] = defaultdict(deque)

    @contextmanager
    def up(self, mesh_file: MeshFile, policy: MeshPolicy, say: Callable[[str], None]) -> Iterator[None]:
        """Creates every container. Those with a user's own code are started later, once their callees are ready."""
        write_project(self._folder, mesh_file)
        self._prepare_images(mesh_file, say)
        draft = mesh_file.mesh_config(policy, str)
        ours = [compose_service_of(part) for part in draft.parts if not draft.own_code(part)]
        hosts = [own_code_host(part.owner) for part in draft.parts if draft.own_code(part)]
        self._processes.journal.add_undo("project", engine=self._engine, run=self._run)
        say(f"starting {len(draft.parts) + len(draft.pods) + len(hosts)} containers")
        self._compose("start the mesh", "up", "--detach", "--no-build", *ours, *hosts)
        if hosts:
            self._compose("make your containers", "up", "--no-start", "--no-build", "--no-recreate")
        with explaining_errors("list containers"):
            listed = self.api.containers(all=True, filters={"label": f"{LABEL}={self._run}"})
        self._listed = {container["Labels"][SERVICE]: container for container in listed}
        self.ids.update({part: self._listed[compose_service_of(part)]["Id"] for part in draft.parts})
        self.mesh_config = mesh_file.mesh_config(policy, self._container_address)
        yield
        # If this fails, or is never reached, the journal removes them by their label.
        with suppress(FaultError):
            self._compose("take the mesh down", "down", "--volumes", "--timeout", "0")

    def _compose(self, doing: str, *arguments: str, say: Callable[[str], None] = lambda _: None) -> None:
        log = self._processes.log("compose")
        log.write_bytes(b"")
        process = self._processes.start(
            "compose", [*self._compose_command, *arguments], env=self._compose_env
        )
        with log.open(errors="replace") as lines:
            while not self._processes.has_ended(process, within=0.1):
                if self._is_cancelled() and arguments[0] != "down":
                    raise FaultError(f"The run was interrupted before Compose could {doing}.")
                for line in filter(_BUILD_STEP.match, lines):
                    say(line.strip()[:100])
        if process.returncode:
            raise FaultError(
                f"Compose could not {doing}. Its last lines:\n{self._processes.log_tail('compose')}"
            )

    def _has_image(self, image: str) -> bool:
        with explaining_errors("look for an image"), suppress(ImageNotFound):
            return bool(self.api.inspect_image(image))
        return False

    def _require_image(self, image: str, setting: str, say: Callable[[str], None]) -> None:
        if self._has_image(image):
            return
        say(f"pulling {image}")
        try:
            with explaining_errors(f"pull {image}"):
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
            self._require_image(os.environ.get(setting) or default, setting, say)

        if mesh_file.links:
            named("MESHDRILL_TOXIPROXY_IMAGE", TOXIPROXY_IMAGE)
        for name, service in mesh_file.target.services.items():
            if service.image:
                self._require_image(service.image, f"services.{name}.image", say)
        if not self._has_image(image_name()):
            named("MESHDRILL_BASE_IMAGE", BASE_IMAGE)
            say(f"building {image_name()}, which later runs reuse")
            write_context(self._folder / CONTEXT)
            self._compose("build the image", "build", REGISTRY, say=say)
        first_pods = {pod.service: pod.name for pod in reversed(mesh_file.target.pods)}
        for name, pod in first_pods.items():
            if mesh_file.target.services[name].build:
                say(f"building {name}")
                self._compose(f"build {name}", "build", compose_service_of(Part(pod, "application")), say=say)

    def _container_address(self, service: str) -> str:
        """Other containers use this address, and it appears in their stats. The runner never sends to it."""
        addresses = [
            network["IPAddress"] for network in self._listed[service]["NetworkSettings"]["Networks"].values()
        ]
        if not any(addresses):
            output = self.api.logs(self._listed[service]["Id"], tail=10).decode(errors="replace")
            raise FaultError(f"the container {service} ended as it started.\n{output}")
        return str(addresses[0])

    def address(self, part: Part, port: int) -> Address:
        holder = own_code_host(part.owner) if self.mesh_config.own_code(part) else part.owner
        published = (each for each in self._listed[holder]["Ports"] if "PublicPort" in each)
        return LOOPBACK, next(each["PublicPort"] for each in published if each["PrivatePort"] == port)

    def start(self, parts: Sequence[Part]) -> None:
        super().start(parts)
        for part in parts:
            if part.role == "sidecar":
                threading.Thread(target=self._follow_logs, args=(part,), daemon=True).start()

    def _follow_logs(self, part: Part) -> None:
        """Ends when the container does."""
        with suppress(FaultError), explaining_errors("follow a log"):
            pending = b""
            for chunk in self.api.logs(self.ids[part], stderr=False, stream=True, follow=True, tail=0):
                *lines, pending = (pending + chunk).split(b"\n")
                for line in lines:
                    self._lines[part, "ejections" if line.startswith(b"{") else "requests"].append(line)

    def log_tail(self, part: Part, *, stdout: bool = True) -> str:
        """A sidecar's output holds only its requests and ejections."""
        return super().log_tail(part, stdout=stdout and part.role != "sidecar")

    def new_lines(self, part: Part, log: str) -> list[bytes]:
        waiting = self._lines[part, log]
        return [waiting.popleft() for _ in range(len(waiting))]


RUNTIME = DockerRuntime
