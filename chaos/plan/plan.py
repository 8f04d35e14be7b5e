"""From an experiment file and its overrides to a plan. All that can be refused is refused here."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from chaos.actions.policy import Apply
from chaos.capabilities import DEFAULT_RUNTIME, Capabilities
from chaos.faults.fault import Fault, FaultScope, with_spares
from chaos.faults.injector import PodLink
from chaos.judge.check import Criteria
from chaos.load.schedule import count
from chaos.plan.experiment import Experiment
from chaos.plan.policy_summary import summarise
from chaos.plan.redaction import redaction_of, refuse_placeholders
from chaos.plan.script import script, spares_for
from chaos.plan.setting import (
    Setting,
    existing,
    prepare,
    require_few_clusters,
    require_few_routes,
    with_absolute_paths,
)
from chaos.plan.sources import Source, find_policies, find_target, own_policies, with_matched_values
from chaos.plan.user_code import UserCode
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.read.manifests import Policies, read_policies
from chaos.recording.locustfile_digest import digest_of
from chaos.recording.manifest import Manifest, PlannedFault, Remark
from chaos.spec.document import Document, read_document
from chaos.spec.errors import Refused
from chaos.spec.load import Load
from chaos.spec.originals import Originals, Redacted
from chaos.spec.override import Override
from chaos.spec.redaction import Redaction
from chaos.spec.target import Pod, Target
from chaos.spec.units import DURATION
from chaos.spec.uri import encoded


@dataclass(frozen=True)
class Plan:
    document: Document
    experiment: Experiment
    manifest: Manifest
    policies: Policies
    # None for an attached target, whose policy is whatever it runs with.
    compiled: MeshPolicy | None
    # Pods that have ports and settings, and run only if `scale` starts them.
    spares: Sequence[Pod] = ()
    # None for a plan that is only to be read.
    capabilities: Capabilities | None = None
    # Those that its values were read from.
    files: Sequence[Path] = ()
    code: UserCode = field(default_factory=UserCode)
    # With --control: the control of an experiment, or the experiment of a control.
    counterpart: "Plan | None" = None
    # For a game day: the manifest as the experiment has it.
    script: Manifest | None = None

    @property
    def pair(self) -> list["Plan"]:
        """The experiment, and then its control if that is run."""
        both = [self, self.counterpart] if self.counterpart else [self]
        return sorted(both, key=lambda each: each.manifest.is_control)

    @cached_property
    def redaction(self) -> Redaction:
        return redaction_of(self.pair)

    def is_same_drill(self, other: "Plan") -> bool:
        return (self.resolved([]), self.policies.as_yaml()) == (other.resolved([]), other.policies.as_yaml())

    @property
    def grown_target(self) -> Target:
        return with_spares(self.manifest.target, self.spares)

    def scope(self, fault: Fault, index: int) -> FaultScope:
        return fault.scope(index, self.manifest.target, self.spares)

    @property
    def links(self) -> list[PodLink]:
        """Those that a fault may have to break."""
        return [link for fault in self.experiment.faults for link in self.scope(fault, 0).links]

    @property
    def policy(self) -> MeshPolicy:
        if self.compiled is None:
            raise self.document.error("an attached target has no policy that meshdrill could read.", "target")
        return self.compiled

    def resolved(self, policies: list[str]) -> dict[str, Any]:
        """An experiment that needs no other file than these policies, and runs the same drill."""
        manifest = self.manifest
        apart = ("policies", "load", "slo", *(["services"] if manifest.target.attach else []))
        return {
            "name": manifest.name,
            "hypothesis": manifest.hypothesis,
            "target": {key: value for key, value in manifest.target.as_written().items() if key not in apart},
            **({} if manifest.target.attach else {"policies": policies}),
            "seed": manifest.seed,
            "duration": DURATION.spell(manifest.duration),
            "load": manifest.load.as_written(),
            "faults": [fault.settings for fault in manifest.faults],
            **({"actions": manifest.actions} if manifest.actions else {}),
            **manifest.criteria,
        }


def make_plan(path: Path, overrides: Sequence[Override] = (), setting: Setting | None = None) -> Plan:
    """With no setting, the plan is only to be read, and nothing is asked about where it could run."""
    return _Planner(path, read_document(path), setting).plan(overrides)


def make_control_plan(
    path: Path, overrides: Sequence[Override], setting: Setting | None, defended: Plan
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
    plan = make_plan(path, [*overrides, *taking_away], setting)
    if plan.is_same_drill(defended):
        raise document.error("changes nothing: the control would be the experiment itself.", "control")
    return amended(plan, is_control=True, must_fail=control.must_fail or [])


def amended(plan: Plan, **fields: Any) -> Plan:
    return replace(plan, manifest=plan.manifest.model_copy(update=fields))


def _is_inside_a_policy(override: Override) -> bool:
    """Such as policies.DestinationRule.catalog.spec.host, and not an item of the list."""
    return override.keys[0] == "policies" and len(override.keys) > 1 and not override.keys[1].isdecimal()


def _is_inside_the_target(override: Override) -> bool:
    return override.keys[0] == "target" and len(override.keys) > 1


@dataclass
class _Planner:
    path: Path
    document: Document
    setting: Setting | None

    def plan(self, overrides: Sequence[Override]) -> Plan:
        source, load_folder = self._apply([each for each in overrides if not _is_inside_a_policy(each)])
        originals = self._originals()
        source = self._with_real_values(source, originals)
        target, experiment = source.document.validate(Target), self.document.validate(Experiment)
        if target.attach and not self.setting:
            raise source.document.error(
                "an attached target has no policy that meshdrill could read.", "attach"
            )
        with source.document.blamed():
            target, capabilities = with_absolute_paths(target, source.folder), None
            if self.setting:
                target, capabilities = prepare(target, self.setting)
        with self.document.blamed():
            load = _load(experiment, load_folder)
            with Refused.below("load"):
                as_sent = load.with_secrets() if self.setting else load
            manifest = self._manifest(experiment, target, load, capabilities)
            experiment.require_fits(manifest)
        guesses = dict.fromkeys((*self.document.guesses, *source.document.guesses))
        summary: dict[str, Any] = {
            "guesses": [Remark(where=str(where), text=text) for where, text in guesses],
            "route_lines": _route_lines(target, source.document),
        }

        inside = [each.below(1) for each in overrides if _is_inside_a_policy(each)]
        policies, policy = (
            read_policies(self._policy_paths(experiment, source, target), target.namespace, inside),
            None,
        )
        policies = policies.rewritten(originals.restored, target.namespace)
        if self.setting:
            with self.document.blamed():
                originals.require_all()
        if not target.attach:
            with source.document.blamed():
                admit = require_few_routes if self.setting else None
                policy = MeshPolicy(target, policies, load.host, target.istio_release, admit_routes=admit)
                if self.setting:
                    require_few_clusters(target, policy)
                summary |= summarise(policies, policy, target, as_sent)
        with self.document.blamed():
            spares, folders = spares_for(experiment, manifest), (self.path.parent, source.folder)
            if experiment.actions:
                summary["actions"], slips = script(experiment, manifest, spares, policies, policy, folders)
                summary["slips"] = [*summary.get("slips", ()), *slips]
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
        if self.setting:
            plan = replace(plan, code=UserCode.of(manifest))
            refuse_placeholders(plan)
        return plan

    def _originals(self) -> Originals:
        is_given = self.document.data.get("redacted") is not None
        redacted = self.document.part("redacted").validate(Redacted) if is_given else Redacted(values=[])
        return Originals(redacted, self.path.parent)

    def _with_real_values(self, source: Source, originals: Originals) -> Source:
        """In the experiment and in its target. A control's values come in as overrides, if it is run."""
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
        # Inherited first, so that `--set load.rate` changes the target's load rather than replacing it.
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
        if target.attach:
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
        return load.model_copy(update={"locustfile": existing(folder, load.locustfile, "load", "locustfile")})
    return load


def _locustfile_digest(load: Load) -> str | None:
    try:
        return digest_of(load.locustfile) if load.locustfile else None
    except OSError as error:
        raise Refused(f"cannot be read: {error.strerror}.", "load", "locustfile") from None
