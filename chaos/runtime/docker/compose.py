"""Writes a Compose project, and runs Compose on it."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from chaos.runtime.docker.engine import compose_command
from chaos.runtime.docker.image import image_name
from chaos.runtime.docker.mesh_file import MeshFile
from chaos.runtime.docker.project import compose_file
from chaos.runtime.process.processes import Processes
from chaos.spec.errors import FaultError

CONTEXT = "image"
# One step of a build, from the classic builder or from BuildKit.
_STEP = re.compile(r"Step \d+/\d+|#\d+ \[.*\d+/\d+\]")


def write_project(folder: Path, mesh_file: MeshFile) -> None:
    """All but the build context, which is needed only until the image is there."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "compose.yaml").write_text(compose_file(mesh_file), encoding="utf-8")
    (folder / ".env").write_text(f"MESHDRILL_SOURCE=./{CONTEXT}\nMESHDRILL_IMAGE={image_name()}\n")


class Compose:
    def __init__(
        self,
        folder: Path,
        name: str,
        env: dict[str, str],
        processes: Processes,
        is_cancelled: Callable[[], bool],
    ) -> None:
        self._command = [
            *compose_command(),
            "--ansi",
            "never",
            "--progress",
            "plain",
            "--project-name",
            name,
            "--file",
            str(folder / "compose.yaml"),
        ]
        # A user's own settings for Compose are for a user's own projects. It refuses some if they are empty.
        self._env = {**{name: None for name in os.environ if name.startswith("COMPOSE_")}, **env}
        self._processes, self._is_cancelled = processes, is_cancelled

    def run(self, doing: str, *arguments: str, say: Callable[[str], None] | None = None) -> None:
        log = self._processes.log("compose")
        log.write_bytes(b"")
        process = self._processes.start("compose", [*self._command, *arguments], env=self._env)
        with log.open(errors="replace") as lines:
            while not self._processes.has_ended(process, within=0.1):
                if self._is_cancelled() and arguments[0] != "down":
                    raise FaultError(f"Interrupted while Compose was to {doing}.")
                for line in lines if say else ():
                    if say and _STEP.match(line):
                        say(line.strip()[:100])
        if process.returncode:
            raise FaultError(
                f"Compose could not {doing}. Its last lines:\n{self._processes.log_tail('compose')}"
            )
