"""Finds the files that an experiment is made of."""

from dataclasses import replace
from pathlib import Path

from chaos import bundle
from chaos.capabilities import capabilities_of
from chaos.policy.matched_values import MatchedValues, has_references
from chaos.policy.read.manifests import Policies, read_policies
from chaos.spec.document import Document, read_document, shown_path
from chaos.spec.errors import InputError, Refused, suggest
from chaos.spec.target import Target


def looks_like_a_path(name: str) -> bool:
    return "/" in name or "." in name


def find_path(written: str, *folders: Path) -> Path:
    """Looks up a path in the first of the folders that has it."""
    tried = list(dict.fromkeys(folder / written for folder in folders))
    for path in filter(Path.exists, tried):
        return path
    raise Refused(f"no such file or folder: {' or '.join(map(shown_path, tried))}.")


def existing_path(folder: Path, written: str, *at: str | int) -> str:
    """Returns an absolute path, so that the saved experiment can run from its own folder."""
    with Refused.below(*at):
        return str(find_path(written, folder).resolve())


def with_absolute_paths(target: Target, folder: Path) -> Target:
    own = {}
    for name, service in target.services.items():
        if service.is_own:
            directory = existing_path(folder, service.directory, "services", name, "directory")
            own[name] = service.model_copy(update={"directory": directory})
    changes: dict[str, object] = {"services": target.services | own} if own else {}
    for key in ("attach", "prometheus"):
        if (block := getattr(target, key)) and block.ca_file:
            ca_file = existing_path(folder, block.ca_file, key, "ca_file")
            changes[key] = block.model_copy(update={"ca_file": ca_file})
    return target.model_copy(update=changes)


def find_target(experiment: Document) -> Document:
    if "target" not in experiment.data:
        raise experiment.error(
            'the key "target" is required: a bundled name such as shop, a path, or the target itself.'
        )
    written = experiment.data["target"]
    if isinstance(written, dict):
        return experiment.part("target")
    if not isinstance(written, str):
        raise experiment.error("expected a bundled name, a path, or the target itself.", "target")
    with experiment.blamed("target"):
        return _target_file(written, experiment.folder)


def _target_file(name: str, folder: Path) -> Document:
    path, bundled = folder / name, bundle.targets()
    if path.is_dir():
        path /= bundle.TARGET_FILE
    if not path.is_file():
        if looks_like_a_path(name):
            raise Refused(f"no such file: {shown_path(path)}.")
        if name not in bundled:
            raise Refused(f'no bundled target "{name}", and no such file. {suggest(name, bundled)}')
        path = bundled[name]
    return read_document(path)


def locate_target(name: str) -> Document:
    """`name` comes from the command line: a bundled name, a file or a folder."""
    try:
        return _target_file(name, Path())
    except Refused as refusal:
        raise InputError(f"{name}: {refusal}") from None


def target_with_policies(document: Document) -> tuple[Target, Policies]:
    """Reads a target and its policies, without an experiment."""
    document = with_matched_values(document, document)
    target = document.validate(Target)
    if not capabilities_of(target).owns_mesh:
        raise document.error("an attached target already runs, with whatever policy it has.", "attach")
    paths = find_policies(document)
    with document.blamed():
        return with_absolute_paths(target, document.folder), read_policies(paths, target.namespace)


def with_matched_values(document: Document, target: Document) -> Document:
    """Fills in `from-policy:` values from the target's policies, so a control without those sends them too."""
    if not has_references(document.data):
        return document
    namespace = target.validate(Target).namespace
    matched = MatchedValues(read_policies(find_policies(target), namespace))
    with document.blamed():
        return replace(document, data=matched.resolved(document.data))


def find_policies(document: Document, *other_folders: Path) -> list[Path]:
    """The paths under `policies` in a valid target or experiment. Its own folder is searched first."""
    paths = []
    for index, written in enumerate(document.data.get("policies", [])):
        with document.blamed("policies", index):
            paths.append(find_path(written, document.folder, *other_folders))
    return paths
