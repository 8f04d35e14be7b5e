"""Finds the experiments that a name or a folder stands for.

An experiment that is skipped by mistake would let CI pass, so a doubtful file counts as an experiment.
"""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from chaos import bundle
from chaos.faults.catalogue import FAULTS
from chaos.plan.experiment import Experiment
from chaos.plan.sources import looks_like_a_path
from chaos.spec.document import as_text, parse_documents, read_bytes, read_start, shown_path
from chaos.spec.errors import InputError, suggest
from chaos.spec.folders import files_below
from chaos.spec.target import Target

SUFFIXES = (".yaml", ".yml")
_EXPERIMENT_KEY = re.compile(r"""(^|[{,])\s*["']?(expect|faults|hypothesis)["']?\s*:""", re.MULTILINE | re.I)
_KEYS_OF_A_CHECK = [re.compile(rf"""\b{key}["']?\s*:""") for key in ("signal", "at_(least|most)")]
_KEYS_OF_A_RUN = [re.compile(rf"""\b{key}["']?\s*:""", re.I) for key in ("target", "duration")]
_FAULT_TYPE = re.compile(rf"""\btype["']?\s*:\s*["']?({"|".join(FAULTS)})\b""")
_KEY = re.compile(r"""^( *)["']?(\w[\w-]*)["']?[ \t]*:""", re.MULTILINE)
_REQUIRED = {name for name, each in Experiment.model_fields.items() if each.is_required()}
# Swapping two letters in a word of six gives a similarity of 0.83.
_SIMILARITY = 0.8


@dataclass
class Listing:
    """The experiments in and below a folder."""

    experiments: list[Path] = field(default_factory=list)
    # A sentence for each file or folder that is skipped and that someone could have meant to run.
    skipped: list[str] = field(default_factory=list)


def _outermost_keys(text: str, contents: list[Any] | None) -> set[str]:
    if contents is not None:
        return {str(key).lower() for data in contents if isinstance(data, dict) for key in data}
    found = _KEY.findall(text)
    least = min((indent for indent, _ in found), key=len, default="")
    return {key.lower() for indent, key in found if indent == least}


def _contents(path: Path) -> list[Any] | None:
    """Returns the data of each document, or None if the file is not valid YAML."""
    try:
        return [document.data for document in parse_documents(read_bytes(path), shown_path(path))]
    except InputError:
        return None


def looks_like_an_experiment(path: Path) -> bool:
    """Also true for an experiment that is misspelt, unfinished, or not valid YAML."""
    text, contents = as_text(read_bytes(path)), _contents(path)
    if all(key.search(text) for key in _KEYS_OF_A_CHECK):
        return True
    keys = _outermost_keys(text, contents)
    meant = {name for key in keys for name in get_close_matches(key, Experiment.model_fields, 1, _SIMILARITY)}
    is_mostly_ours = 2 * len(meant) > len(keys)
    if is_mostly_ours and len(meant & _REQUIRED) >= (1 if meant == keys else 2):
        return True
    # Other tools have these keys too, so one of them needs a second sign.
    return bool(_EXPERIMENT_KEY.search(text)) and (
        is_mostly_ours
        or (contents is None and not _is_a_template(text))
        or bool(_FAULT_TYPE.search(text))
        or len(meant & _REQUIRED) >= 2
        or all(key.search(text) for key in _KEYS_OF_A_RUN)
    )


def _is_an_experiment_in_json(path: Path) -> bool:
    """A JSON file in a folder is never run, so it is not an error if one cannot be read."""
    try:
        text = as_text(read_start(path))
    except InputError:
        return False
    return bool(_EXPERIMENT_KEY.search(text)) and all(key.search(text) for key in _KEYS_OF_A_RUN)


def _is_a_template(text: str) -> bool:
    return "{{" in text and {"apiversion", "kind"} <= _outermost_keys(text, None)


def other_kind(path: Path) -> str | None:
    """Says what a file holds if it is clearly not an experiment. Returns None if there is any doubt."""
    contents = _contents(path)
    experiment_keys = Experiment.model_fields.keys() - Target.model_fields.keys()
    if not contents or not all(isinstance(data, dict) for data in contents):
        return None
    if any(get_close_matches(key, experiment_keys, 1, _SIMILARITY) for key in _outermost_keys("", contents)):
        return None
    if all({"apiVersion", "kind"} <= data.keys() for data in contents):
        return "manifests"
    return "a target" if all({"services", "attach"} & data.keys() for data in contents) else None


def is_virtualenv(folder: Path) -> bool:
    """A virtualenv is skipped because it may hold the experiments that come with meshdrill."""
    # Unlike Path.is_file, this does not raise an error for a folder that cannot be read.
    return os.path.isfile(folder / "pyvenv.cfg")  # noqa: PTH113


def list_folder(folder: Path) -> Listing:
    """Subfolders may hold charts and other tools' files, so a file there has to look like an experiment."""
    listing = Listing()
    for path in files_below(folder, (*SUFFIXES, ".json"), skip_folder=is_virtualenv):
        name, is_deeper = shown_path(path), path.parent != folder
        if path.suffix.lower() == ".json":
            if _is_an_experiment_in_json(path):
                listing.skipped.append(f"{name} is not *.yaml or *.yml. To run it, name it or rename it")
        elif kind := other_kind(path):
            if not is_deeper and path.name != bundle.TARGET_FILE:
                listing.skipped.append(f"{name} holds {kind}, not an experiment")
        elif not is_deeper or looks_like_an_experiment(path):
            listing.experiments.append(path)
        elif not _is_a_template(as_text(read_bytes(path))):
            listing.skipped.append(f"{name} does not look like an experiment")
    return listing


def _in_folder(folder: Path, on_skipped: Callable[[str], None]) -> list[Path]:
    listing = list_folder(folder)
    if not listing.experiments:
        holds = "other files, but no experiment" if listing.skipped else "no experiment (*.yaml or *.yml)"
        raise InputError(f"{folder}: the folder holds {holds}.")
    for text in listing.skipped:
        on_skipped(text)
    return listing.experiments


def _holds_an_experiment(path: Path) -> bool:
    if not path.is_dir():
        return path.is_file()
    return any(
        looks_like_an_experiment(each) and not other_kind(each) for each in files_below(path, SUFFIXES)
    )


def experiment_files(name: str, on_skipped: Callable[[str], None]) -> list[Path]:
    """`name` is a file, a folder or a bundled experiment. The user's own files win over a bundled name."""
    path, bundled = Path(name), bundle.runnable()
    if name in bundled and not _holds_an_experiment(path):
        return [bundled[name]]
    if path.is_dir():
        return _in_folder(path, on_skipped)
    if path.exists() or looks_like_a_path(name):
        return [path]
    raise InputError(
        f"{name}: no such file, and no bundled experiment of that name. {suggest(name, bundled)}"
    )
