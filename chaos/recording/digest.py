"""Tells whether two copies of a locustfile, in different places, are the same."""

import ast
import hashlib
from collections.abc import Iterator
from pathlib import Path


def digest_of(path: str) -> str:
    """Of the file and the modules that it imports from its folder, whatever line ends a checkout gave them."""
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
