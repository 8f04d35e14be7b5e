"""Makes a plan from an experiment file and its overrides. Bad input is refused here, before anything starts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from chaos.actions.action import Action
from chaos.actions.policy import Apply, Rollback, applied_over
from chaos.actions.scale import Scale, spare_pods
from chaos.capabilities import DEFAULT_RUNTIME, Capabilities, capabilities_of
from chaos.faults.fault import with_spares
from chaos.judge.check import Criteria
from chaos.load.schedule import count
from chaos.plan.experiment import Experiment
from chaos.plan.folders import experiment_files
from chaos.plan.plan import Drill, Plan, amended
from chaos.plan.policy_summary import applied_near_misses, summarise
from chaos.plan.requirements import (
    RunEnvironment,
    existing_path,
    require_few_clusters,
    require_few_routes,
    resolve_target,
    with_absolute_paths,
)
from chaos.plan.sources import Source, find_policies, find_target, own_policies, with_matched_values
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
    return _Planner(path, read_document(path), environment).plan(overrides)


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


@dataclass
class _Planner:
    path: Path
    document: Document
    environment: RunEnvironment | None

    def plan(self, overrides: Sequence[Override]) -> Plan:
        source, load_folder = self._apply([each for each in overrides if not _is_inside_a_policy(each)])
        originals = self._originals()
        source = self._with_real_values(source, originals)
        target, experiment = source.document.validate(Target), self.document.validate(Experiment)
        if not (self.environment or capabilities_of(target).owns_mesh):
            raise source.document.error(
                "an attached target has no policy that meshdrill could read.", "attach"
            )
        with source.document.blamed():
            target, capabilities = with_absolute_paths(target, source.folder), None
            if self.environment:
                target, capabilities = resolve_target(target, self.environment)
        with self.document.blamed():
            load = _load(experiment, load_folder)
            with Refused.below("load"):
                as_sent = load.with_secrets() if self.environment else load
            manifest = self._manifest(experiment, target, load, capabilities)
            experiment.require_fits(manifest)
        guesses = dict.fromkeys((*self.document.guesses, *source.document.guesses))
        summary: dict[str, Any] = {
            "guesses": [Remark(where=str(where), text=text) for where, text in guesses],
            "route_lines": _route_lines(target, source.document),
        }

        inside = [each.below(1) for each in overrides if _is_inside_a_policy(each)]
        policies = read_policies(self._policy_paths(experiment, source, target), target.namespace, inside)
        policies, policy = policies.rewritten(originals.restored, target.namespace), None
        if self.environment:
            with self.document.blamed():
                originals.require_all()
        if manifest.capabilities.owns_mesh:
            with source.document.blamed():
                admit = require_few_routes if self.environment else None
                policy = MeshPolicy(
                    target, policies, load.host, target.istio_release, check_route_count=admit
                )
                if self.environment:
                    require_few_clusters(target, policy)
                summary |= summarise(policies, policy, target, as_sent)
        with self.document.blamed():
            spares, folders = _spare_pods(experiment, manifest), (self.path.parent, source.folder)
            if experiment.actions:
                summary["actions"], near_misses = _resolve_actions(
                    experiment, manifest, spares, policies, policy, folders
                )
                summary["slips"] = [*summary.get("slips", ()), *near_misses]
        applied = [each.file for each in experiment.actions if isinstance(each, Apply) and each.file]
        files = [
            Path(self.document.file),
            Path(source.document.file),
            *policies.files,
            *(folder / file for file in applied for folder in folders),
            *originals.files,
        ]
        manifest = manifest.model_copy(update=summary)
        plan = Plan(self.document, experiment, manifest, policies, policy, spares, capabilities, files)
        if self.environment:
            plan = replace(plan, code=UserCode.of(manifest))
            _refuse_placeholders(plan)
        return plan

    def _originals(self) -> Originals:
        is_given = self.document.data.get("redacted") is not None
        redacted = self.document.part("redacted").validate(Redacted) if is_given else Redacted(values=[])
        return Originals(redacted, self.path.parent)

    def _with_real_values(self, source: Source, originals: Originals) -> Source:
        """Restores redacted values in the experiment and its target. A control gets its own as overrides."""
        source = replace(
            source, document=replace(source.document, data=originals.restored(source.document.data))
        )
        own = {key: value for key, value in self.document.data.items() if key not in ("target", "control")}
        document = with_matched_values(replace(self.document, data=originals.restored(own)), source)
        self.document = replace(document, data=self.document.data | document.data)
        return replace(source, document=with_matched_values(source.document, source))

    def _apply(self, overrides: Sequence[Override]) -> tuple[Source, Path]:
        """Returns the target, and the folder that a locustfile is relative to."""
        own = [each for each in overrides if not _is_inside_the_target(each)]
        for override in own:
            if override.keys[0] not in ("load", "slo"):
                self.document = override.apply(self.document)
        source = find_target(Source(self.document, self.path.parent))
        for override in filter(_is_inside_the_target, overrides):
            source = replace(source, document=override.below(1).apply(source.document))
        load_folder = self.path.parent if self.document.data.get("load") else source.folder
        # These are inherited first, so that `--set load.rate` changes the target's load and does not replace it.
        for key in ("load", "slo"):
            if self.document.data.get(key) is None and (value := source.document.data.get(key)) is not None:
                self.document = Override((key,), value, source.document.where(key)).apply(self.document)
        for override in own:
            if override.keys[0] in ("load", "slo"):
                self.document = override.apply(self.document)
        return source, load_folder

    def _policy_paths(self, experiment: Experiment, source: Source, target: Target) -> list[Path]:
        if experiment.policies is None:
            return own_policies(source, target)
        if not capabilities_of(target).owns_mesh:
            raise self.document.error(
                "cannot be applied to an attached target, which is drilled as it runs.", "policies"
            )
        return find_policies(self.document.part("policies"), self.path.parent, source.folder)

    def _manifest(
        self, experiment: Experiment, target: Target, load: Load, capabilities: Capabilities | None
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
            name=experiment.name or self.path.stem,
            hypothesis=experiment.hypothesis.strip(),
            runtime=capabilities.name if capabilities else DEFAULT_RUNTIME,
            seed=experiment.seed,
            duration=experiment.duration,
            target=target,
            load=load,
            scheduled=scheduled,
            locustfile_digest=_locustfile_digest(load),
            faults=faults,
            criteria=experiment.model_dump(
                mode="json", exclude_unset=True, include=set(Criteria.model_fields)
            ),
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
            action.require_capabilities(with_spares(target, spares), manifest.capabilities)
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
                near_misses += applied_near_misses(action, compiled, target, manifest.load)
                action = action.stripped(target.namespace).model_copy(update={"name": Path(action.name).name})
        actions.append(action)
    return [
        {key: value for key, value in action.as_written().items() if value is not None} for action in actions
    ], near_misses


def _with_file_read(action: Apply, folders: Sequence[Path]) -> Apply:
    if action.file is None:
        return action
    tried = list(dict.fromkeys(folder / action.file for folder in folders))
    for path in filter(Path.is_file, tried):
        text = as_text(read_bytes(path))
        return action.model_copy(update={"file": None, "manifests": text, "name": shown_path(path)})
    raise Refused(f"no such file: {' or '.join(map(shown_path, tried))}.", "file")


def _refuse_placeholders(plan: Plan) -> None:
    """A placeholder cannot stand for its value if the saved files were edited, or mixed with other files."""
    if unfit := plan.redaction.unfit_placeholders(are_needed=plan.runs_user_code):
        why = (
            "your own code would get it"
            if plan.runs_user_code
            else "it would meet a value that is not redacted"
        )
        raise plan.document.error(
            f"{spell_path(unfit[0].keys)} has a placeholder for a value that was not saved, and {why}. "
            "Write the real value there, or run the original experiment."
        )
