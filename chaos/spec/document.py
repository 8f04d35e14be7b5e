"""A YAML document that remembers the line of every key, so that errors can name it."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from chaos.spec import yaml12
from chaos.spec.errors import InputError, KeyPath, Location, Refused, spell_path
from chaos.spec.model import describe
from chaos.spec.secrets import fields, masked_url, without_quotes

MAX_FILE_BYTES = 16 * 2**20
MAX_PROBLEMS_SHOWN = 10
GUESS_MARK = "# guessed:"

M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True)
class Document:
    data: Any
    file: str
    node: yaml.Node | None = None
    # Where `data` lies in the file, for a part of a document.
    prefix: KeyPath = ()
    # The values that were set from outside the file, and where they came from. Later ones win.
    overridden: tuple[tuple[KeyPath, Location], ...] = ()
    # What the file's `# guessed: ...` comments say, and where.
    guesses: tuple[tuple[Location, str], ...] = ()
    # The paths in a target or an experiment are relative to this folder.
    folder: Path = Path()

    def part(self, *path: str | int) -> Self:
        data = self.data
        for key in path:
            data = data[key]
        return replace(self, data=data, prefix=self.prefix + path)

    def where(self, *path: str | int) -> Location:
        """The line of a key, or of the nearest key above it that the file has."""
        path = self.prefix + path
        for changed, origin in reversed(self.overridden):
            if path[: len(changed)] == changed:
                return origin
        node = self.node
        if node is None:
            return Location(self.file)
        line = node.start_mark.line
        for key in path:
            if isinstance(node, yaml.MappingNode):
                pairs = [pair for pair in node.value if pair[0].value == str(key)]
            elif isinstance(node, yaml.SequenceNode) and isinstance(key, int):
                pairs = [(item, item) for item in node.value[key : key + 1]]
            else:
                pairs = []
            if not pairs:
                break
            line, node = pairs[-1][0].start_mark.line, pairs[-1][1]
        return Location(self.file, line + 1)

    def error(self, message: str, *path: str | int) -> InputError:
        key = masked_url(spell_path(self.prefix + path))
        message = without_quotes(message, fields(self.data, self.prefix), self.prefix + path)
        return InputError(f"{self.where(*path)}: {key + ': ' if key else ''}{message}")

    @contextmanager
    def blamed(self, *path: str | int) -> Iterator[None]:
        """Turns a refusal raised inside into an error at its line of this document, below `path`."""
        try:
            yield
        except Refused as refusal:
            raise self.error(str(refusal), *path, *refusal.at) from None

    def validate(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except ValidationError as failure:
            problems = []
            for detail in failure.errors()[:MAX_PROBLEMS_SHOWN]:
                cause = detail.get("ctx", {}).get("error")
                path = self._written(detail["loc"]) + (cause.at if isinstance(cause, Refused) else ())
                problems.append(str(self.error(describe(detail), *path)))
            raise InputError("\n".join(dict.fromkeys(problems))) from None

    def _written(self, path: KeyPath) -> KeyPath:
        """Removes the steps that are not in the file, such as the tag of a union, from a pydantic location."""
        data, kept = self.data, []
        for key in path:
            if (isinstance(data, dict) and key in data) or (isinstance(data, list) and isinstance(key, int)):
                data = data[key]  # type: ignore[index]
                kept.append(key)
        return tuple(kept)


def shown_path(path: Path) -> str:
    """A path as messages spell it: relative where it lies below the working folder."""
    absolute = Path(os.path.normpath(path.absolute()))
    return str(absolute.relative_to(Path.cwd()) if absolute.is_relative_to(Path.cwd()) else absolute)


def read_start(path: Path) -> bytes:
    """Reads a file up to one byte past the size limit, which is enough to tell that it is too large."""
    try:
        with path.open("rb") as stream:
            return stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{shown_path(path)}: cannot be read: {error.strerror}.") from None


def read_bytes(path: Path) -> bytes:
    return within_limit(read_start(path), shown_path(path))


def as_text(content: bytes) -> str:
    return content.decode(json.detect_encoding(content), errors="replace")


def within_limit(content: bytes, file: str) -> bytes:
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{file}: larger than the limit of {MAX_FILE_BYTES >> 20} MiB a file.")
    return content


def parse_documents(content: bytes, file: str, budget: yaml12.AliasBudget | None = None) -> list[Document]:
    """The documents of a YAML or JSON text that are not empty."""
    try:
        parsed = yaml12.parse(content, budget)
        return [Document(data, file, node) for data, node in parsed if data is not None]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        problem = f"{error.problem}"
        if isinstance(error, yaml12.TooLarge):
            raise InputError(f"{Location(file, line)}: {problem}") from None
        if error.context and error.context_mark:
            problem += f" ({error.context} that starts on line {error.context_mark.line + 1})"
        raise InputError(
            f"{Location(file, line)}: not valid YAML: {problem}.{_invisible_cause(content, line or 1)}"
        ) from None
    except yaml.reader.ReaderError as error:
        where = Location(file, content.count(b"\n", 0, error.position) + 1)
        raise InputError(f"{where}: not readable as text: {error.reason}. Save it as UTF-8.") from None


def _invisible_cause(content: bytes, line: int) -> str:
    """Names a cause of a syntax error that an editor does not show. The parser may stop one line after it."""
    for number, text in list(enumerate(content.split(b"\n", line)[:line], 1))[-2:]:
        if "\N{NO-BREAK SPACE}".encode() in text:
            return f" Line {number} has a no-break space: write a plain one."
        if text.lstrip(b" ").startswith(b"\t"):
            return f" Line {number} is indented with a tab: write spaces."
    return ""


def read_document(path: Path) -> Document:
    """The one document of a target or experiment file."""
    content, file = read_bytes(path), shown_path(path)
    documents = parse_documents(content, file)
    if not documents:
        raise InputError(f"{file}:1: the file is empty.")
    if len(documents) > 1:
        raise documents[1].error("a second YAML document. Keep each in a file of its own.")
    if not isinstance(documents[0].data, dict):
        raise documents[0].error("expected keys and values, such as `name: ...`.")
    return replace(documents[0], guesses=tuple(_guesses(content, file)), folder=path.parent)


def _guesses(content: bytes, file: str) -> Iterator[tuple[Location, str]]:
    for number, line in enumerate(as_text(content).split("\n"), 1):
        value, mark, guess = line.partition(GUESS_MARK)
        if mark and not value.lstrip().startswith("#"):
            yield Location(file, number), guess.strip()
