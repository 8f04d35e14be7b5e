"""Notices a change in the user's code. A plan cannot hold that code, so a run reads it from disk."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from chaos.plan.folders import is_virtualenv
from chaos.recording.locustfile_digest import digest_of
from chaos.recording.manifest import Manifest
from chaos.spec.document import shown_path
from chaos.spec.errors import InputError
from chaos.spec.folders import files_below
from chaos.spec.service import Service

# A command may also name files that the service writes, such as a log or a database. Those are not code.
_CODE_SUFFIXES = (
    *(
        ".py",
        ".js",
        ".mjs",
        ".cjs",
        ".jsx",
        ".ts",
        ".tsx",
        ".sh",
        ".rb",
        ".php",
        ".pl",
        ".lua",
        ".ex",
        ".exs",
    ),
    *(".go", ".rs", ".java", ".jar", ".kt", ".scala", ".clj", ".cs", ".c", ".cc", ".cpp", ".h", ".swift"),
)
# These say what a command such as `npm start` runs, and with which libraries.
_PROJECT_FILES = ("package.json", "package-lock.json", "go.mod", "cargo.toml", "pom.xml", "makefile")
# These programs run the code in their directory, even if the command names no file.
_PROJECT_RUNNERS = {
    "go",
    "cargo",
    "npm",
    "yarn",
    "pnpm",
    "node",
    "mvn",
    "gradle",
    "dotnet",
    "mix",
    "make",
    "flask",
}
# A command may write these folders each time it starts.
_BUILD_OUTPUT = ("build", "dist", "obj", "target")


@dataclass(frozen=True)
class UserCode:
    """The locustfile and the code of own services, with the digest that each file had when it was planned."""

    # The key is a file, and whether its digest includes the Python modules that it imports.
    digests: dict[tuple[Path, bool], str | None] = field(default_factory=dict)

    @classmethod
    def of(cls, manifest: Manifest) -> "UserCode":
        services = manifest.target.services.values()
        if manifest.capabilities.starts_containers:
            files = {(path, False) for service in services for path in _build_files(service)}
        else:
            files = {(path, path.suffix == ".py") for service in services for path in _command_files(service)}
        digests = {file: _digest(*file) for file in sorted(files)}
        if manifest.load.locustfile:
            digests[Path(manifest.load.locustfile), True] = manifest.locustfile_digest
        return cls(digests)

    def with_directories(self, manifest: Manifest) -> "UserCode":
        """Adds all the code in each command's directory, because a command such as `go run .` names no file.

        Some of it may belong to other programs, so this is only for runs that are combined or reused.
        """
        services = () if manifest.capabilities.starts_containers else manifest.target.services.values()
        files = {(path, False) for service in services for path in _directory_files(service)}
        return UserCode(self.digests | {file: _digest(*file) for file in sorted(files)})

    def change(self) -> str | None:
        """Describes the first file that has changed since it was planned, if there is one."""
        for (path, with_imports), digest in self.digests.items():
            if _digest(path, with_imports) != digest:
                imports = ", or a module that it imports," if with_imports else ""
                return f"{shown_path(path)}{imports} changed after it was checked. Run the experiment again."
        return None


def is_identified(service: Service, *, in_containers: bool) -> bool:
    """Whether a change in the code of an own service could be noticed."""
    if in_containers:
        return bool(service.build) or "@sha256:" in (service.image or "")
    runs_a_project = any(Path(word).name in _PROJECT_RUNNERS for word in _words(service))
    return any(_command_files(service)) or (runs_a_project and any(_directory_files(service)))


def _digest(path: Path, with_imports: bool) -> str | None:
    try:
        return digest_of(str(path)) if with_imports else hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return None


def _words(service: Service) -> list[str]:
    return re.findall(r"[\w./-]+", " ".join(service.command or ()))


def _command_files(service: Service) -> Iterator[Path]:
    """The programs, scripts and Python modules that the command names in the service's directory."""
    for word in _words(service):
        module = word.replace(".", "/").strip("/")
        for name in (word, f"{module}.py", f"{module}/__main__.py"):
            path = Path(os.path.normpath(Path(service.directory, name)))
            is_program = path.is_relative_to(service.directory) and os.access(path, os.X_OK)
            # A word may be too long for a file name.
            with suppress(OSError):
                if (path.suffix in _CODE_SUFFIXES or (is_program and not path.suffix)) and path.is_file():
                    yield path


def _directory_files(service: Service) -> Iterator[Path]:
    def is_skipped(folder: Path) -> bool:
        return (
            folder.name in _BUILD_OUTPUT
            or _holds_packages(folder)
            or not os.access(folder, os.R_OK | os.X_OK)
        )

    if service.command:
        yield from files_below(Path(service.directory), (*_CODE_SUFFIXES, *_PROJECT_FILES), is_skipped)


def _build_files(service: Service) -> Iterator[Path]:
    if service.build:
        context = Path(service.directory, service.build.context)
        yield context / service.build.dockerfile
        # Docker decides whether a folder that cannot be read matters.
        with suppress(InputError):
            yield from files_below(context, _CODE_SUFFIXES, skip_folder=_holds_packages)


def _holds_packages(folder: Path) -> bool:
    return folder.name == "node_modules" or is_virtualenv(folder)
