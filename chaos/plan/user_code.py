"""Notices a change in the user's code. A plan cannot hold that code, so a run reads it from disk."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from chaos.recording.locustfile_digest import digest_of
from chaos.recording.manifest import Manifest
from chaos.spec.document import shown_path
from chaos.spec.errors import InputError
from chaos.spec.folders import files_below
from chaos.spec.service import Service

# A command may also name files that the service writes, such as a log or a database. Those are not code.
_CODE_SUFFIXES = (".py", ".js", ".mjs", ".cjs", ".ts", ".sh", ".rb", ".php", ".go", ".rs", ".java", ".jar")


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

    def change(self) -> str | None:
        """Describes the first file that has changed since it was planned, if there is one."""
        for (path, with_imports), digest in self.digests.items():
            if _digest(path, with_imports) != digest:
                imports = ", or a module that it imports," if with_imports else ""
                return f"{shown_path(path)}{imports} changed after it was checked. Run the experiment again."
        return None


def _digest(path: Path, with_imports: bool) -> str | None:
    try:
        return digest_of(str(path)) if with_imports else hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return None


def _command_files(service: Service) -> Iterator[Path]:
    """The programs, scripts and Python modules that the command names in the service's directory."""
    for word in re.findall(r"[\w./-]+", " ".join(service.command or ())):
        module = word.replace(".", "/").strip("/")
        for name in (word, f"{module}.py", f"{module}/__main__.py"):
            path = Path(os.path.normpath(Path(service.directory, name)))
            is_program = path.is_relative_to(service.directory) and os.access(path, os.X_OK)
            # A word may be too long for a file name.
            with suppress(OSError):
                if (path.suffix in _CODE_SUFFIXES or (is_program and not path.suffix)) and path.is_file():
                    yield path


def _build_files(service: Service) -> Iterator[Path]:
    if service.build:
        context = Path(service.directory, service.build.context)
        yield context / service.build.dockerfile
        # Docker decides whether a folder that cannot be read matters.
        with suppress(InputError):
            yield from files_below(context, _CODE_SUFFIXES, skip_folder=_holds_packages)


def _holds_packages(folder: Path) -> bool:
    return folder.name == "node_modules" or os.path.exists(folder / "pyvenv.cfg")  # noqa: PTH110
