"""An experiment's `actions`, checked against its target and with their files read."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from chaos.actions.action import Action
from chaos.actions.policy import Apply, Rollback, applied_over
from chaos.actions.scale import Scale, spare_pods
from chaos.faults.fault import with_spares
from chaos.plan.experiment import Experiment
from chaos.plan.policy_summary import applied_slips
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.read.manifests import Policies
from chaos.recording.manifest import Manifest, RecordedNearMiss
from chaos.spec.document import as_text, read_bytes, shown_path
from chaos.spec.errors import Refused
from chaos.spec.target import Pod


def spares_for(experiment: Experiment, manifest: Manifest) -> list[Pod]:
    scales = []
    for index, action in enumerate(experiment.actions):
        if isinstance(action, Scale) and manifest.capabilities.can_add_pods:
            with Refused.below("actions", index):
                action.select(manifest.target)
            scales.append(action)
    return spare_pods(manifest.target, scales)


def script(
    experiment: Experiment,
    manifest: Manifest,
    spares: Sequence[Pod],
    policies: Policies,
    compiled: MeshPolicy | None,
    folders: Sequence[Path],
) -> tuple[list[dict[str, Any]], list[RecordedNearMiss]]:
    """The manifest's `actions`, and the slips in what they apply. Files are looked for in each of the folders."""
    target, actions, slips = manifest.target, list[Action](), list[RecordedNearMiss]()
    for index, action in enumerate(experiment.actions):
        with Refused.below("actions", index):
            action.require_capabilities(with_spares(target, spares), manifest.capabilities)
            if action.when:
                with Refused.below("when"):
                    action.when.require_fits(manifest, experiment.slo)
            if isinstance(action, Rollback) and not any(isinstance(each, Apply) for each in actions):
                raise Refused("there is no `apply` before it to roll back.", "type")
            if isinstance(action, Apply) and compiled:
                action = _read(action, folders)
                policies, compiled = applied_over(
                    policies, compiled, action.name, action.manifests or "", target, manifest.load.host
                )
                slips += applied_slips(action, compiled, target, manifest.load)
                action = action.stripped(target.namespace).model_copy(update={"name": Path(action.name).name})
        actions.append(action)
    return [
        {key: value for key, value in action.as_written().items() if value is not None} for action in actions
    ], slips


def _read(action: Apply, folders: Sequence[Path]) -> Apply:
    if action.file is None:
        return action
    tried = list(dict.fromkeys(folder / action.file for folder in folders))
    for path in filter(Path.is_file, tried):
        text = as_text(read_bytes(path))
        return action.model_copy(update={"file": None, "manifests": text, "name": shown_path(path)})
    raise Refused(f"no such file: {' or '.join(map(shown_path, tried))}.", "file")
