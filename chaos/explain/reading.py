"""From what a user names, a target or an experiment, to its compiled policy."""

import shlex
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from chaos import bundle
from chaos.analysis.call_graph import CallGraph
from chaos.analysis.model import MeshModel
from chaos.policy.read.sources import read_documents
from chaos.spec.document import Document, read_document
from chaos.spec.errors import InputError, suggest
from chaos.spec.load import Request
from chaos.spec.redaction import Redaction
from chaos.spec.target import Target


def locate(name: str) -> Path:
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
    path = locate(name)
    documents = [] if path.is_dir() else read_documents(path)
    if path.is_dir() or any(isinstance(each.data, dict) and "kind" in each.data for each in documents):
        raise InputError(
            f"{name}: not a target or an experiment. To make a target of manifests, run: "
            f"meshdrill init {shlex.quote(name)} --out DIR"
        )
    return read_subject(path)


def redacted(subject: MeshModel) -> MeshModel:
    """The same mesh, with placeholders for the values that may be secret."""
    from chaos.policy.effective.mesh import MeshPolicy

    written, policies = subject.target.as_written(), subject.policies
    redaction = Redaction(
        [written, [each.manifest for each in policies.resources]], None, subject.target.not_secret
    )
    if not redaction.hides_anything:
        return subject
    target = Target.model_validate(redaction.of(written))
    policies = policies.rewritten(redaction.of, target.namespace)
    policy = MeshPolicy(target, policies, subject.load.host if subject.load else None, target.istio_release)
    return replace(subject, target=target, policies=policies, policy=policy)


def is_experiment(document: Document) -> bool:
    return has_keys(document, "target", "expect", "faults")


def is_target(document: Document) -> bool:
    """A Compose file has `services` too, each with an image or a build, but none of a target's other keys."""
    if (
        has_keys(document, "attach", "entry", "policies", "zones")
        or Path(document.file).name == bundle.TARGET_FILE
    ):
        return has_keys(document, "services", "attach")
    services = document.data["services"] if has_keys(document, "services") else None
    return isinstance(services, dict) and not any(
        isinstance(each, dict) and {"image", "build", "extends"} & each.keys() for each in services.values()
    )


def has_keys(document: Document, *keys: str) -> bool:
    """Whether it is no manifest, and has any of them."""
    data = document.data
    return isinstance(data, dict) and "kind" not in data and any(key in data for key in keys)


def read_subject(path: Path) -> tuple[MeshModel, int]:
    """With the seed that a run of it has. Raises InputError for whatever a run would refuse."""
    from chaos.plan.sources import Source, find_target, target_with_policies
    from chaos.policy.effective.mesh import MeshPolicy

    document = read_document(path)
    if is_experiment(document):
        from chaos.plan.plan import make_plan

        plan, written = make_plan(path), find_target(Source(document, path.parent)).document
        manifest = plan.manifest
        return MeshModel(manifest.target, plan.policies, plan.policy, manifest.load, written), manifest.seed
    target, policies = target_with_policies(Source(document, path.parent))
    load = target.load
    policy = MeshPolicy(target, policies, load.host if load else None, target.istio_release)
    try:
        TopologicalSorter({name: target.callees(name) for name in target.services}).prepare()
    except CycleError:
        # Counting tries refuses calls that never end. It is slow on a deep mesh, so only a cycle gets it.
        with document.blamed():
            for request in load.requests if load else [Request()]:
                CallGraph.of(policy).healthy_tries(request)
    return MeshModel(target, policies, policy, load, document), 1
