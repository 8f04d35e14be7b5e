"""Tells whether two copies of a locustfile, in different places, are the same and read the same files."""

import ast
import hashlib
import os
import re
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

# Files that libraries read for themselves, and that differ from one machine or checkout to the next.
_OF_TOOLS = re.compile(
    r"/((site|dist)-packages|__pycache__|[^/]+\.egg-info)/|/(pyproject\.toml|setup\.cfg|(tox|\.?pytest)\.ini)$"
)
_OF_THE_SYSTEM = re.compile(r"/(proc|sys|dev|usr/(lib|share)|etc/(ssl|pki))/|/etc/[^/]+$")


class FilesRead:
    """The data files and modules that this process reads from now on, besides the locustfile."""

    def __init__(self, locustfile: str) -> None:
        self._folder = f"{Path(locustfile).parent}/"
        self._installed = (f"{sysconfig.get_path('stdlib')}/", f"{Path(__file__).parents[1]}/")
        self._seen = {os.path.normpath(locustfile)}
        self.hashes: set[str] = set()
        sys.addaudithook(self._audit)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        # The source of a module that has cached bytecode is not opened.
        if event in ("open", "exec", "sqlite3.connect"):
            with suppress(OSError, TypeError, ValueError, AttributeError):
                given = os.fsdecode(getattr(arguments[0], "co_filename", arguments[0]))
                if event == "sqlite3.connect":
                    given = given.removeprefix("file:").partition("?")[0]
                is_output = event == "open" and arguments[2] & (
                    os.O_WRONLY | os.O_TRUNC | os.O_EXCL | os.O_APPEND
                )
                self._note(os.path.abspath(given), is_output)  # noqa: PTH100

    def _note(self, path: str, is_output: bool) -> None:
        if path in self._seen:
            return
        self._seen.add(path)
        is_of_the_system = _OF_THE_SYSTEM.match(path) and not path.startswith(self._folder)
        if is_output or is_of_the_system or path.startswith(self._installed) or _OF_TOOLS.search(path):
            return
        if (file := Path(path)).is_file():
            digest = hashlib.sha256()
            with file.open("rb") as content:
                while chunk := content.read(1 << 20):
                    digest.update(chunk.replace(b"\r", b""))
            self.hashes.add(f"{file.name} {digest.hexdigest()}")


def digest_of(path: str) -> str:
    """A digest of the file and of the modules that it imports from its folder. It ignores line endings."""
    file = Path(path)
    digest = hashlib.sha256(_text(file))
    for module in sorted(_imported_by(file)):
        digest.update(b"\0%b\0%b" % (bytes(module.relative_to(file.parent)), _text(module)))
    return digest.hexdigest()


def _text(file: Path) -> bytes:
    return b"\n".join(file.read_bytes().splitlines())


def _imported_by(locustfile: Path) -> set[Path]:
    found, unread = {locustfile}, [locustfile]
    while unread:
        new = {module for module in _candidates(unread.pop(), locustfile.parent) if module.is_file()} - found
        found |= new
        unread += new
    return found - {locustfile}


def _candidates(file: Path, root: Path) -> Iterator[Path]:
    """Each file that one of this file's import statements would run if it existed."""
    try:
        tree = ast.parse(file.read_bytes())
    except (SyntaxError, ValueError):
        # The load reports this when it imports the file.
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from _along(root, alias.name)
        elif isinstance(node, ast.ImportFrom) and node.level <= len(file.relative_to(root).parts):
            folder = file.parents[node.level - 1] if node.level else root
            for alias in node.names:
                yield from _along(folder, f"{node.module or ''}.{alias.name}")


def _along(folder: Path, dotted_name: str) -> Iterator[Path]:
    for part in filter(None, dotted_name.split(".")):
        yield folder / f"{part}.py"
        folder /= part
        yield folder / "__init__.py"
