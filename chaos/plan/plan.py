"""A plan is an experiment resolved against its target and policies: everything that a run needs."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from chaos.capabilities import Capabilities
from chaos.faults.fault import Fault, FaultScope
from chaos.faults.injector import PodLink
from chaos.plan.experiment import Experiment
from chaos.plan.user_code import UserCode
from chaos.policy.effective.mesh import MeshPolicy, manifests_by_use
from chaos.policy.read.manifests import Policies
from chaos.recording.manifest import Manifest
from chaos.spec.document import Document
from chaos.spec.redaction import Redaction, Scrubber, inherited_secrets
from chaos.spec.target import Pod, Target
from chaos.spec.units import DURATION


@dataclass(frozen=True)
class Plan:
    document: Document
    experiment: Experiment
    manifest: Manifest
    policies: Policies
    # None for an attached target, which keeps the policy that it already runs with.
    compiled: MeshPolicy | None
    # Pods that are configured but run only if `scale` starts them.
    spares: Sequence[Pod] = ()
    # None for a plan that is only inspected and never run.
    capabilities: Capabilities | None = None
    # The files that the plan's values were read from.
    files: Sequence[Path] = ()
    code: UserCode = field(default_factory=UserCode)
    # With --control: the control of an experiment, or the experiment of a control.
    counterpart: "Plan | None" = None
    # For a game day: the manifest of the experiment as it was written.
    script: Manifest | None = None

    @property
    def pair(self) -> list["Plan"]:
        """The experiment, and then its control if that is run."""
        both = [self, self.counterpart] if self.counterpart else [self]
        return sorted(both, key=lambda each: each.manifest.is_control)

    @cached_property
    def redaction(self) -> Redaction:
        """An experiment and its control share one, because their saved files are run together."""
        used, idle = [], []
        for plan in self.pair:
            # An `apply` could bring any resource into use.
            may_change = plan.manifest.actions or plan.manifest.is_game_day
            reached, unreached = manifests_by_use(plan.policies, None if may_change else plan.compiled)
            written = plan.as_experiment([])
            used.append({"load": written["load"]} | written | {"policies": reached})
            idle.append([unreached, plan.manifest.target.as_written()])
        control = {"control": used[1]} if used[1:] else {}
        lists = [set(plan.manifest.target.not_secret) for plan in self.pair]
        return Redaction(used[0] | control, idle, set.intersection(*lists))

    @property
    def runs_user_code(self) -> bool:
        manifest = self.manifest
        has_own_service = any(each.is_own for each in manifest.target.services.values())
        return has_own_service or bool(manifest.load.locustfile) or not manifest.capabilities.owns_mesh

    def is_same_drill(self, other: "Plan") -> bool:
        return (self.as_experiment([]), self.policies.as_yaml()) == (
            other.as_experiment([]),
            other.policies.as_yaml(),
        )

    @property
    def target_with_spares(self) -> Target:
        return self.manifest.target.with_spares(self.spares)

    def scope(self, fault: Fault, index: int) -> FaultScope:
        return fault.scope(index, self.manifest.target, self.spares)

    @property
    def links(self) -> list[PodLink]:
        """The links between pods that a fault may have to break."""
        return [link for fault in self.experiment.faults for link in self.scope(fault, 0).links]

    @property
    def policy(self) -> MeshPolicy:
        if self.compiled is None:
            raise self.document.error("an attached target has no policy that meshdrill could read.", "target")
        return self.compiled

    def as_experiment(self, policies: list[str]) -> dict[str, Any]:
        """The data of an experiment file that runs the same drill and needs only these policy files."""
        manifest, owns_mesh = self.manifest, self.manifest.capabilities.owns_mesh
        apart = ("policies", "load", "slo", *([] if owns_mesh else ["services"]))
        return {
            "name": manifest.name,
            "hypothesis": manifest.hypothesis,
            "target": {key: value for key, value in manifest.target.as_written().items() if key not in apart},
            **({"policies": policies} if owns_mesh else {}),
            "seed": manifest.seed,
            "duration": DURATION.spell(manifest.duration),
            "load": manifest.load.as_written(),
            "faults": [fault.settings for fault in manifest.faults],
            **({"actions": manifest.actions} if manifest.actions else {}),
            **manifest.criteria,
        }


@dataclass(frozen=True)
class Drill:
    """An experiment, and its control if that is run."""

    path: Path
    plan: Plan
    control: Plan | None

    @property
    def plans(self) -> list[Plan]:
        return [self.plan, self.control] if self.control else [self.plan]


def amended(plan: Plan, **fields: Any) -> Plan:
    """Returns the plan with these fields of its manifest replaced."""
    return replace(plan, manifest=plan.manifest.model_copy(update=fields))


def needs_values(plan: Plan) -> bool:
    """Whether the saved drill would behave differently with placeholders instead of its secret values."""
    redaction = plan.redaction
    return bool(redaction.hidden) and (
        any(each.runs_user_code for each in plan.pair) or not redaction.keeps_behaviour
    )


def scrubber_of(plan: Plan) -> Scrubber:
    """Returns the function that removes the plan's secrets from logs and messages."""
    target = plan.manifest.target
    inherited = inherited_secrets() if plan.runs_user_code else []
    return Scrubber(
        [*plan.redaction.secrets(), *inherited], {*target.services, *(pod.name for pod in target.pods)}
    )
