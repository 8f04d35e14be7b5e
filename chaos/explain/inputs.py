"""Sorts the paths given to `lint` into targets, experiments and one set of bare manifests."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from chaos.analysis.model import Evidence, MeshModel
from chaos.explain.reading import has_keys, is_experiment, is_target, locate, read_subject
from chaos.init.inputs import placed_policies, read_input
from chaos.spec.document import Document
from chaos.spec.errors import InputError
from chaos.spec.target import Target
from chaos.spec.yaml12 import AliasBudget


def read_subjects(names: Sequence[str], namespace: str | None) -> tuple[list[MeshModel], list[str]]:
    """With notes on files that were skipped. Manifests with no policy make no subject. Raises InputError."""
    if namespace is not None:
        Document({"namespace": namespace, "services": {"any": {}}}, "--namespace").validate(Target)
    subjects: list[MeshModel] = []
    manifests: list[Document] = []
    notes: list[str] = []
    budget = AliasBudget()
    for name in dict.fromkeys(names):
        given = read_input(name if name == "-" else str(locate(name)), budget)
        drills = [each for each in given.resources if is_experiment(each) or is_target(each)]
        if given.path and given.path.is_dir():
            # A chart's values may well have `services` or `faults` of their own.
            drills = [each for each in drills if has_keys(each, "expect", "entry", "policies")]
        if drills and not given.path:
            raise drills[0].error("give a target or an experiment as a file: its paths are relative to it.")
        if not drills and not any("kind" in each.data or "services" in each.data for each in given.resources):
            raise InputError(f"{given.shown}: holds no manifest, target or experiment.")
        subjects += [read_subject(Path(each.file))[0] for each in drills]
        manifests += given.resources
        notes += given.notes
    # Files that a target or an experiment lists are linted with it, and not a second time alone.
    listed = {each.where.file for subject in subjects for each in subject.policies.resources}
    listed |= {subject.document.file for subject in subjects if subject.document}
    bare = _bare([each for each in manifests if each.file not in listed], namespace)
    return [*subjects, bare] if bare else subjects, notes


def _bare(documents: list[Document], given: str | None) -> MeshModel | None:
    policies, namespace, _ = placed_policies(documents, given)
    if not policies.resources:
        return None
    from chaos.init.survey import survey

    found = survey(documents, policies, namespace)
    target = found.target
    calls = {(name, callee) for name in target.services for callee in target.callees(name)}
    calls -= found.guessed_calls
    policy = None
    if calls:
        from chaos.policy.effective.mesh import MeshPolicy

        # Some valid policy cannot be drilled, such as PASSTHROUGH. Its rules can still be linted one by one.
        with suppress(InputError):
            policy = MeshPolicy(target, policies, None)
    return MeshModel(
        target, policies, policy, evidence=Evidence(found.defined, found.replicas_known, calls, found.opaque)
    )
