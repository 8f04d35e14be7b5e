"""From an experiment file and its overrides to a plan. All that can be refused is refused here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from chaos.faults.fault import Fault
from chaos.judge.check import Criteria
from chaos.load.schedule import count
from chaos.plan.experiment import Experiment
from chaos.plan.policy_summary import summarise
from chaos.plan.sources import Source, find_policies, find_target
from chaos.policy.manifests import Policies, read_policies
from chaos.policy.mesh import MeshPolicy
from chaos.recording.manifest import Manifest, PlannedFault, Remark
from chaos.spec.document import Document, read_document
from chaos.spec.errors import Refused
from chaos.spec.load import Load
from chaos.spec.override import Override
from chaos.spec.target import Target
from chaos.spec.units import DURATION


@dataclass(frozen=True)
class Plan:
    document: Document
    experiment: Experiment
    policies: Policies
    policy: MeshPolicy
    manifest: Manifest

    @property
    def faults(self) -> list[tuple[Fault, list[str]]]:
        return [
            (fault, planned.pods)
            for fault, planned in zip(self.experiment.faults, self.manifest.faults, strict=True)
        ]

    def resolved(self, policies: list[str]) -> dict[str, Any]:
        """An experiment that needs no other file than these policies, and runs the same drill."""
        manifest = self.manifest
        target = {
            key: value
            for key, value in manifest.target.as_written().items()
            if key not in ("policies", "load", "slo")
        }
        return {
            "name": manifest.name,
            "hypothesis": manifest.hypothesis,
            "target": target,
            "policies": policies,
            "seed": manifest.seed,
            "duration": DURATION.spell(manifest.duration),
            "load": manifest.load.as_written(),
            "faults": [fault.settings for fault in manifest.faults],
            **manifest.criteria,
        }


def make_plan(path: Path, overrides: Sequence[Override] = (), *, require_coverage: bool = False) -> Plan:
    return _Planner(path, read_document(path), require_coverage).plan(overrides)


def make_control_plan(path: Path, overrides: Sequence[Override], defended: Plan) -> Plan:
    document, control = defended.document, defended.experiment.control
    if control is None:
        raise document.error("--control needs a `control` block, which says how to take the defence away.")
    planner = _Planner(path, read_document(path), require_coverage=False)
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
    plan = planner.plan([*overrides, *taking_away])
    if (plan.resolved([]), plan.policies.as_yaml()) == (defended.resolved([]), defended.policies.as_yaml()):
        raise document.error("changes nothing: the control would be the experiment itself.", "control")
    return replace(
        plan,
        manifest=plan.manifest.model_copy(update={"is_control": True, "must_fail": control.must_fail or []}),
    )


def _is_inside_a_policy(override: Override) -> bool:
    """Such as policies.DestinationRule.catalog.spec.host, and not an item of the list."""
    return override.keys[0] == "policies" and len(override.keys) > 1 and not override.keys[1].isdecimal()


def _is_inside_the_target(override: Override) -> bool:
    return override.keys[0] == "target" and len(override.keys) > 1


@dataclass
class _Planner:
    path: Path
    document: Document
    require_coverage: bool

    def plan(self, overrides: Sequence[Override]) -> Plan:
        own = [
            each for each in overrides if not _is_inside_a_policy(each) and not _is_inside_the_target(each)
        ]
        for override in own:
            if override.keys[0] not in ("load", "slo"):
                self.document = override.apply(self.document)
        source = find_target(Source(self.document, self.path.parent))
        for override in filter(_is_inside_the_target, overrides):
            source = replace(source, document=override.below(1).apply(source.document))
        target = source.document.validate(Target)
        for key in ("load", "slo"):
            self._inherit(key, source.document)
        for override in own:
            if override.keys[0] in ("load", "slo"):
                self.document = override.apply(self.document)
        experiment = self.document.validate(Experiment)

        with self.document.blamed():
            manifest = self._manifest(experiment, target)
            experiment.require_fits(manifest)
        paths = self._policy_paths(experiment, source, target)
        policies = read_policies(
            paths, target.namespace, [each.below(1) for each in overrides if _is_inside_a_policy(each)]
        )
        policy = MeshPolicy(target, policies, manifest.load.host, target.istio_release)
        with source.document.blamed():
            summary = summarise(policy, target, manifest.load)
        guesses = dict.fromkeys((*source.document.guesses, *self.document.guesses))
        summary["guesses"] = [Remark(where=str(where), text=text) for where, text in guesses]
        return Plan(self.document, experiment, policies, policy, manifest.model_copy(update=summary))

    def _inherit(self, key: str, target: Document) -> None:
        """Before overrides, so that `--set load.rate` changes the target's load rather than replacing it."""
        if self.document.data.get(key) is None and target.data.get(key) is not None:
            self.document = Override((key,), target.data[key], target.where(key)).apply(self.document)

    def _policy_paths(self, experiment: Experiment, source: Source, target: Target) -> list[Path]:
        if experiment.policies is not None:
            return find_policies(self.document.part("policies"), self.path.parent, source.folder)
        return find_policies(source.document.part("policies"), source.folder) if target.policies else []

    def _manifest(self, experiment: Experiment, target: Target) -> Manifest:
        load = _require_load(experiment)
        if not (scheduled := count(load, experiment.duration, experiment.seed)):
            raise Refused("no request would be due. Raise the rate or lengthen `duration`.", "load")
        faults = []
        for index, fault in enumerate(experiment.faults):
            with Refused.below("faults", index):
                faults.append(
                    PlannedFault(settings=fault.as_written(), pods=[pod.name for pod in fault.select(target)])
                )
        return Manifest(
            name=experiment.name or self.path.stem,
            hypothesis=experiment.hypothesis.strip(),
            seed=experiment.seed,
            duration=experiment.duration,
            target=target,
            load=load,
            scheduled=scheduled,
            faults=faults,
            criteria=experiment.model_dump(
                mode="json", exclude_unset=True, include=set(Criteria.model_fields)
            ),
            require_coverage=self.require_coverage,
        )


def _require_load(experiment: Experiment) -> Load:
    load = experiment.load
    if load is None:
        raise Refused('the key "load" is required, here or in the target, such as {rate: 100/s}.')
    if (staged := round(sum(stage.duration for stage in load.stages or []), 9)) > experiment.duration:
        limit = DURATION.spell(experiment.duration)
        raise Refused(
            f"add up to {DURATION.spell(staged)}, more than the experiment's duration of {limit}.",
            "load",
            "stages",
        )
    return load
