"""Reads what the user gives to `lint` and `explain`: targets, experiments or bare manifests.

The slow imports are inside functions, so that linting a few manifests starts quickly.
"""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from chaos import bundle
from chaos.analysis.call_graph import CallGraph
from chaos.analysis.model import MeshModel
from chaos.init.inputs import placed_policies, read_input
from chaos.policy.read.documents import read_documents
from chaos.spec.document import Document, read_document
from chaos.spec.errors import InputError, suggest
from chaos.spec.load import Request
from chaos.spec.redaction import Redaction
from chaos.spec.target import Target
from chaos.spec.yaml12 import AliasBudget


def read_models(names: Sequence[str], namespace: str | None) -> tuple[list[MeshModel], list[str]]:
    """One model for each target or experiment and one for all bare manifests, and notes on skipped files.

    Manifests that hold no policy give no model. Raises InputError.
    """
    if namespace is not None:
        Document({"namespace": namespace, "services": {"any": {}}}, "--namespace").validate(Target)
    models: list[MeshModel] = []
    manifests: list[Document] = []
    notes: list[str] = []
    budget = AliasBudget()
    for name in dict.fromkeys(names):
        given = read_input(name if name == "-" else str(_locate(name)), budget)
        drills = [each for each in given.resources if _is_experiment(each) or _is_target(each)]
        if given.path and given.path.is_dir():
            # A Helm chart's values may also have `services` or `faults` of their own.
            drills = [each for each in drills if _has_keys(each, "expect", "entry", "policies")]
        if drills and not given.path:
            raise drills[0].error("give a target or an experiment as a file: its paths are relative to it.")
        if not drills and not any("kind" in each.data or "services" in each.data for each in given.resources):
            raise InputError(f"{given.shown}: holds no manifest, target or experiment.")
        models += [read_model(Path(each.file))[0] for each in drills]
        manifests += given.resources
        notes += given.notes
    # Files that a target or an experiment lists are linted with it, and not a second time alone.
    listed = {each.where.file for model in models for each in model.policies.resources}
    listed |= {model.document.file for model in models if model.document}
    bare = _from_manifests([each for each in manifests if each.file not in listed], namespace)
    return [*models, bare] if bare else models, notes


def _from_manifests(documents: list[Document], given: str | None) -> MeshModel | None:
    policies, namespace, _ = placed_policies(documents, given)
    if not policies.resources:
        return None
    from chaos.init.discovery import infer_model

    model = infer_model(documents, policies, namespace)
    if model.known and model.known.calls:
        from chaos.policy.effective.mesh import MeshPolicy

        # Some valid policy cannot be drilled, such as PASSTHROUGH. Its rules can still be linted one by one.
        with suppress(InputError):
            return replace(model, policy=MeshPolicy(model.target, policies, None))
    return model


def _locate(name: str) -> Path:
    """A file, a folder's target, a bundled target or experiment, or else a folder of manifests."""
    path, bundled = Path(name), bundle.runnable() | bundle.targets()
    if (path / bundle.TARGET_FILE).is_file():
        return path / bundle.TARGET_FILE
    if name in bundled and not path.is_file():
        return bundled[name]
    if path.exists():
        return path
    if "/" in name or "." in name:
        raise InputError(f"{name}: no such file or folder.")
    raise InputError(f"{name}: no such file, and nothing bundled has that name. {suggest(name, bundled)}")


def read_named(name: str) -> tuple[MeshModel, int]:
    path = _locate(name)
    documents = [] if path.is_dir() else read_documents(path)
    if path.is_dir() or any(isinstance(each.data, dict) and "kind" in each.data for each in documents):
        raise InputError(
            f"{name}: not a target or an experiment. To make a target of manifests, run: "
            f"meshdrill init {shlex.quote(name)} --out DIR"
        )
    return read_model(path)


def redacted(model: MeshModel) -> MeshModel:
    """The same mesh, with placeholders for the values that may be secret."""
    from chaos.policy.effective.mesh import MeshPolicy

    written, policies = model.target.as_written(), model.policies
    redaction = Redaction(
        [written, [each.manifest for each in policies.resources]], None, model.target.not_secret
    )
    if not redaction.hides_anything:
        return model
    target = Target.model_validate(redaction.of(written))
    policies = policies.rewritten(redaction.of, target.namespace)
    policy = MeshPolicy(target, policies, model.load.host if model.load else None, target.istio_release)
    return replace(model, target=target, policies=policies, policy=policy)


def _is_experiment(document: Document) -> bool:
    return _has_keys(document, "target", "expect", "faults")


def _is_target(document: Document) -> bool:
    """A Compose file has `services` too, each with an image or a build, but none of a target's other keys."""
    if (
        _has_keys(document, "attach", "entry", "policies", "zones")
        or Path(document.file).name == bundle.TARGET_FILE
    ):
        return _has_keys(document, "services", "attach")
    services = document.data["services"] if _has_keys(document, "services") else None
    return isinstance(services, dict) and not any(
        isinstance(each, dict) and {"image", "build", "extends"} & each.keys() for each in services.values()
    )


def _has_keys(document: Document, *keys: str) -> bool:
    """Whether the document is not a manifest and has any of these keys."""
    data = document.data
    return isinstance(data, dict) and "kind" not in data and any(key in data for key in keys)


def read_model(path: Path) -> tuple[MeshModel, int]:
    """The model and the seed that a run of it would use. Raises InputError for whatever a run would refuse."""
    from chaos.plan.sources import find_target, target_with_policies
    from chaos.policy.effective.mesh import MeshPolicy

    document = read_document(path)
    if _is_experiment(document):
        from chaos.plan.planner import make_plan

        plan, written = make_plan(path), find_target(document)
        manifest = plan.manifest
        return MeshModel(manifest.target, plan.policies, plan.policy, manifest.load, written), manifest.seed
    target, policies = target_with_policies(document)
    load = target.load
    policy = MeshPolicy(target, policies, load.host if load else None, target.istio_release)
    try:
        TopologicalSorter({name: target.callees(name) for name in target.services}).prepare()
    except CycleError:
        # Counting tries refuses calls that never end. It is slow on a deep mesh, so it is done only for a cycle.
        with document.blamed():
            for request in load.requests if load else [Request()]:
                CallGraph.of(policy).healthy_tries(request)
    return MeshModel(target, policies, policy, load, document), 1
