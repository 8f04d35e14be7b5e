"""Makes a plan from an experiment file and its overrides. Bad input is refused here, before anything starts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from chaos.actions.action import Action
from chaos.actions.policy import Apply, Rollback, applied_over
from chaos.actions.scale import Scale, spare_pods
from chaos.capabilities import DEFAULT_RUNTIME, Capabilities, capabilities_of
from chaos.judge.check import Criteria
from chaos.load.schedule import count
from chaos.plan.experiment import Experiment
from chaos.plan.folders import experiment_files
from chaos.plan.plan import Drill, Plan, amended
from chaos.plan.policy_summary import applied_near_misses, summarise
from chaos.plan.requirements import RunEnvironment, require_few_clusters, require_few_routes, resolve_target
from chaos.plan.sources import (
    existing_path,
    find_path,
    find_policies,
    find_target,
    with_absolute_paths,
    with_matched_values,
)
from chaos.plan.user_code import UserCode
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.read.manifests import Policies, read_policies
from chaos.recording.locustfile_digest import digest_of
from chaos.recording.manifest import Manifest, PlannedFault, RecordedNearMiss, Remark
from chaos.spec.document import Document, as_text, read_bytes, read_document, shown_path
from chaos.spec.errors import Refused, spell_path
from chaos.spec.load import Load
from chaos.spec.originals import Originals, Redacted
from chaos.spec.override import Override
from chaos.spec.target import Pod, Target
from chaos.spec.units import DURATION
from chaos.spec.url_paths import encoded


def plan_drills(
    names: Sequence[str],
    overrides: Sequence[Override] = (),
    environment: RunEnvironment | None = None,
    *,
    control: bool = False,
    require_coverage: bool = False,
    on_skipped: Callable[[str], None] = lambda _: None,
) -> list[Drill]:
    """Each name is a file, a folder or a bundled experiment."""
    drills = []
    for path in (path for name in names for path in experiment_files(name, on_skipped)):
        plan = amended(make_plan(path, overrides, environment), require_coverage=require_coverage)
        undefended = make_control_plan(path, overrides, environment, plan) if control else None
        if undefended:
            plan, undefended = replace(plan, counterpart=undefended), replace(undefended, counterpart=plan)
        drills.append(Drill(path, plan, undefended))
    return drills


def make_plan(
    path: Path, overrides: Sequence[Override] = (), environment: RunEnvironment | None = None
) -> Plan:
    """Without an environment, the plan can be inspected but not run, and its requirements are not checked."""
    outside = [each for each in overrides if not _is_inside_a_policy(each)]
    document, target_document, load_folder = _with_overrides(read_document(path), outside)
    originals = _originals(document)
    document, target_document = _with_real_values(document, target_document, originals)
    target, experiment = target_document.validate(Target), document.validate(Experiment)
    owns_mesh = capabilities_of(target).owns_mesh
    if not (environment or owns_mesh):
        raise target_document.error("an attached target has no policy that meshdrill could read.", "attach")
    with target_document.blamed():
        target, capabilities = with_absolute_paths(target, target_document.folder), None
        if environment:
            target, capabilities = resolve_target(target, environment)
    with document.blamed():
        load = _load(experiment, load_folder)
        with Refused.below("load"):
            as_sent = load.with_secrets() if environment else load
        manifest = _manifest(experiment.name or path.stem, experiment, target, load, capabilities)
        experiment.require_fits(manifest)
    guesses = dict.fromkeys((*document.guesses, *target_document.guesses))
    summary: dict[str, Any] = {
        "guesses": [Remark(where=str(where), text=text) for where, text in guesses],
        "route_lines": _route_lines(target, target_document),
    }

    if experiment.policies is not None and not owns_mesh:
        raise document.error(
            "cannot be applied to an attached target, which meshdrill does not configure.", "policies"
        )
    listing = target_document if experiment.policies is None else document
    inside = [each.below(1) for each in overrides if _is_inside_a_policy(each)]
    policies = read_policies(find_policies(listing, target_document.folder), target.namespace, inside)
    policies, policy = policies.rewritten(originals.restored, target.namespace), None
    if environment:
        with document.blamed():
            originals.require_all()
    if owns_mesh:
        with target_document.blamed():
            admit = require_few_routes if environment else None
            policy = MeshPolicy(target, policies, load.host, target.istio_release, check_route_count=admit)
            if environment:
                require_few_clusters(target, policy)
            summary |= summarise(policy, as_sent)
    with document.blamed():
        spares, folders = _spare_pods(experiment, manifest), (document.folder, target_document.folder)
        if experiment.actions:
            summary["actions"], near_misses = _resolve_actions(
                experiment, manifest, spares, policies, policy, folders
            )
            summary["slips"] = [*summary.get("slips", ()), *near_misses]
    applied = [each.file for each in experiment.actions if isinstance(each, Apply) and each.file]
    files = [
        Path(document.file),
        Path(target_document.file),
        *policies.files,
        *(folder / file for file in applied for folder in folders),
        *originals.files,
    ]
    manifest = manifest.model_copy(update=summary)
    plan = Plan(document, experiment, manifest, policies, policy, spares, capabilities, files)
    if environment:
        plan = replace(plan, code=UserCode.of(manifest))
        _refuse_placeholders(plan)
    return plan


def make_control_plan(
    path: Path, overrides: Sequence[Override], environment: RunEnvironment | None, defended: Plan
) -> Plan:
    document, control = defended.document, defended.experiment.control
    if control is None:
        raise document.error("--control needs a `control` block, which says how to take the defence away.")
    taking_away = [
        Override(tuple(key.split(".")), value, document.where("control", "set", key))
        for key, value in control.set.items()
    ]
    if control.policies is not None:
        # A change to a policy that the control does not have cannot apply to it.
        overrides = [each for each in overrides if not _is_inside_a_policy(each)]
        taking_away.insert(
            0, Override(("policies",), control.policies, document.where("control", "policies"))
        )
    plan = make_plan(path, [*overrides, *taking_away], environment)
    if plan.is_same_drill(defended):
        raise document.error("changes nothing: the control would be the experiment itself.", "control")
    return amended(plan, is_control=True, must_fail=control.must_fail or [])


def _is_inside_a_policy(override: Override) -> bool:
    """True for policies.DestinationRule.catalog.spec.host, and false for a list item such as policies.0."""
    return override.keys[0] == "policies" and len(override.keys) > 1 and not override.keys[1].isdecimal()


def _is_inside_the_target(override: Override) -> bool:
    return override.keys[0] == "target" and len(override.keys) > 1


def _with_overrides(document: Document, overrides: Sequence[Override]) -> tuple[Document, Document, Path]:
    """Returns the experiment, its target, and the folder that a locustfile is relative to."""
    own = [each for each in overrides if not _is_inside_the_target(each)]
    for override in own:
        if override.keys[0] not in ("load", "slo"):
            document = override.apply(document)
    target = find_target(document)
    for override in filter(_is_inside_the_target, overrides):
        target = override.below(1).apply(target)
    load_folder = document.folder if document.data.get("load") else target.folder
    # These are inherited first, so that `--set load.rate` changes the target's load and does not replace it.
    for key in ("load", "slo"):
        if document.data.get(key) is None and (value := target.data.get(key)) is not None:
            document = Override((key,), value, target.where(key)).apply(document)
    for override in own:
        if override.keys[0] in ("load", "slo"):
            document = override.apply(document)
    return document, target, load_folder


def _originals(document: Document) -> Originals:
    is_given = document.data.get("redacted") is not None
    redacted = document.part("redacted").validate(Redacted) if is_given else Redacted(values=[])
    return Originals(redacted, document.folder)


def _with_real_values(
    document: Document, target: Document, originals: Originals
) -> tuple[Document, Document]:
    """Restores redacted values in the experiment and its target. A control gets its own as overrides."""
    target = replace(target, data=originals.restored(target.data))
    own = {key: value for key, value in document.data.items() if key not in ("target", "control")}
    restored = with_matched_values(replace(document, data=originals.restored(own)), target)
    return replace(document, data=document.data | restored.data), with_matched_values(target, target)


def _manifest(
    name: str, experiment: Experiment, target: Target, load: Load, capabilities: Capabilities | None
) -> Manifest:
    scheduled = None if load.locustfile else count(load, experiment.duration, experiment.seed)
    if scheduled == 0:
        raise Refused("no request would be due. Raise the rate or lengthen `duration`.", "load")
    faults = []
    for index, fault in enumerate(experiment.faults):
        with Refused.below("faults", index):
            pods = fault.select(target)
            if capabilities:
                fault.require_capabilities(target, pods, capabilities)
        faults.append(PlannedFault(settings=fault.as_written(), pods=[pod.name for pod in pods]))
    return Manifest(
        name=name,
        hypothesis=experiment.hypothesis.strip(),
        runtime=capabilities.name if capabilities else DEFAULT_RUNTIME,
        seed=experiment.seed,
        duration=experiment.duration,
        target=target,
        load=load,
        scheduled=scheduled,
        locustfile_digest=_locustfile_digest(load),
        faults=faults,
        criteria=experiment.model_dump(mode="json", exclude_unset=True, include=set(Criteria.model_fields)),
    )


def _route_lines(target: Target, document: Document) -> dict[str, dict[str, str]]:
    return {
        name: {
            encoded(each): str(document.where("services", name, "routes", each)) for each in service.routes
        }
        for name, service in target.services.items()
        if service.routes
    }


def _load(experiment: Experiment, folder: Path) -> Load:
    load = experiment.load
    if load is None:
        raise Refused('the key "load" is required, here or in the target, such as {rate: 100/s}.')
    if (staged := round(sum(stage.duration for stage in load.stages or []), 9)) > experiment.duration:
        limit = f"the experiment's duration of {DURATION.spell(experiment.duration)}"
        raise Refused(f"add up to {DURATION.spell(staged)}, more than {limit}.", "load", "stages")
    if load.locustfile:
        return load.model_copy(
            update={"locustfile": existing_path(folder, load.locustfile, "load", "locustfile")}
        )
    return load


def _locustfile_digest(load: Load) -> str | None:
    try:
        return digest_of(load.locustfile) if load.locustfile else None
    except OSError as error:
        raise Refused(f"cannot be read: {error.strerror}.", "load", "locustfile") from None


def _spare_pods(experiment: Experiment, manifest: Manifest) -> list[Pod]:
    scales = []
    for index, action in enumerate(experiment.actions):
        if isinstance(action, Scale) and manifest.capabilities.can_add_pods:
            with Refused.below("actions", index):
                action.select(manifest.target)
            scales.append(action)
    return spare_pods(manifest.target, scales)


def _resolve_actions(
    experiment: Experiment,
    manifest: Manifest,
    spares: Sequence[Pod],
    policies: Policies,
    compiled: MeshPolicy | None,
    folders: Sequence[Path],
) -> tuple[list[dict[str, Any]], list[RecordedNearMiss]]:
    """Returns the manifest's `actions`, and the near misses in the policies that they apply."""
    target, actions, near_misses = manifest.target, list[Action](), list[RecordedNearMiss]()
    for index, action in enumerate(experiment.actions):
        with Refused.below("actions", index):
            action.require_capabilities(target.with_spares(spares), manifest.capabilities)
            if action.when:
                with Refused.below("when"):
                    action.when.require_fits(manifest, experiment.slo)
            if isinstance(action, Rollback) and not any(isinstance(each, Apply) for each in actions):
                raise Refused("there is no `apply` before it to roll back.", "type")
            if isinstance(action, Apply) and compiled:
                action = _with_file_read(action, folders)
                policies, compiled = applied_over(
                    policies, compiled, action.name, action.manifests or "", target, manifest.load.host
                )
                near_misses += applied_near_misses(action, compiled, manifest.load)
                action = action.stripped(target.namespace).model_copy(update={"name": Path(action.name).name})
        actions.append(action)
    return [
        {key: value for key, value in action.as_written().items() if value is not None} for action in actions
    ], near_misses


def _with_file_read(action: Apply, folders: Sequence[Path]) -> Apply:
    if action.file is None:
        return action
    with Refused.below("file"):
        path = find_path(action.file, *folders)
    text = as_text(read_bytes(path))
    return action.model_copy(update={"file": None, "manifests": text, "name": shown_path(path)})


def _refuse_placeholders(plan: Plan) -> None:
    """A placeholder cannot stand for its value if the saved files were edited, or mixed with other files."""
    if unfit := plan.redaction.unfit_placeholders(are_needed=plan.runs_user_code):
        why = (
            "your own code would get it"
            if plan.runs_user_code
            else "it would be compared with a value that is not redacted"
        )
        raise plan.document.error(
            f"{spell_path(unfit[0].keys)} has a placeholder for a value that was not saved, and {why}. "
            "Write the real value there, or run the original experiment."
        )
