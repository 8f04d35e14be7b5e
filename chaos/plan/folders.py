"""Which experiments a name stands for. One that a folder's run left out would let a gate pass."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path

from chaos import bundle
from chaos.plan.experiment import Experiment
from chaos.plan.sources import looks_like_a_path
from chaos.spec.document import as_text, parse_documents, read_bytes, shown_path
from chaos.spec.errors import InputError, suggest
from chaos.spec.folders import files_below
from chaos.spec.target import Target

_SUFFIXES = (".yaml", ".yml")
_TELLING_KEY = re.compile(r"""(^|[{,])\s*["']?(expect|faults|hypothesis)["']?\s*:""", re.MULTILINE)
_KEYS_OF_A_CHECK = [re.compile(rf"""\b{key}["']?\s*:""") for key in ("signal", "at_(least|most)")]
_OUTERMOST_KEY = re.compile(r"""^["']?(\w[\w-]*)["']?[ \t]*:""", re.MULTILINE)
_REQUIRED = {name for name, field in Experiment.model_fields.items() if field.is_required()}
# Two letters that have changed places in a word of six leave 0.83.
_LIKENESS = 0.8


def _looks_like_an_experiment(path: Path) -> bool:
    """By its text, so that one that is misspelt, or is not even YAML, is still known for one."""
    text = as_text(read_bytes(path))
    if _TELLING_KEY.search(text) or all(key.search(text) for key in _KEYS_OF_A_CHECK):
        return True
    keys = {key.lower() for key in _OUTERMOST_KEY.findall(text)}
    meant = {name for key in keys for name in get_close_matches(key, Experiment.model_fields, 1, _LIKENESS)}
    return len(meant & _REQUIRED) >= 2 and 2 * len(meant) > len(keys)


def other_kind(path: Path) -> str | None:
    """What a file is, if it is plainly no experiment. Whatever is in doubt is one, and is refused as one."""
    try:
        contents = [document.data for document in parse_documents(read_bytes(path), shown_path(path))]
    except InputError:
        return None
    telling = Experiment.model_fields.keys() - Target.model_fields.keys()
    if not contents or any(not isinstance(data, dict) or telling & data.keys() for data in contents):
        return None
    if all({"apiVersion", "kind"} <= data.keys() for data in contents):
        return "manifests"
    return "a target" if all({"services", "attach"} & data.keys() for data in contents) else None


def _in_folder(folder: Path, passed_over: Callable[[str], None]) -> list[Path]:
    """Deeper down, where charts and other tools' files live too, a file has to look like an experiment."""
    found, others = [], {}
    for path in files_below(folder, _SUFFIXES):
        is_deeper = path.parent != folder
        if is_deeper and not _looks_like_an_experiment(path):
            continue
        if not (kind := other_kind(path)):
            found.append(path)
        elif not is_deeper and path.name != bundle.TARGET_FILE:
            others[path] = kind
    if not found:
        holds = "targets or manifests, but no experiment" if others else "no experiment (*.yaml or *.yml)"
        raise InputError(f"{folder}: the folder holds {holds}.")
    for path, kind in others.items():
        passed_over(f"{shown_path(path)} holds {kind}, not an experiment")
    return found


def _holds_an_experiment(path: Path) -> bool:
    if not path.is_dir():
        return path.is_file()
    return any(
        _looks_like_an_experiment(each) and not other_kind(each) for each in files_below(path, _SUFFIXES)
    )


def experiment_files(name: str, passed_over: Callable[[str], None]) -> list[Path]:
    """A file, a bundled experiment, or the experiments in and below a folder. The user's own come first."""
    path, bundled = Path(name), bundle.runnable()
    if name in bundled and not _holds_an_experiment(path):
        return [bundled[name]]
    if path.is_dir():
        return _in_folder(path, passed_over)
    if path.exists() or looks_like_a_path(name):
        return [path]
    raise InputError(
        f"{name}: no such file, and no bundled experiment of that name. {suggest(name, bundled)}"
    )
