"""Pods of a service are started or stopped."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from chaos.actions.action import Action, MeshOperator
from chaos.capabilities import Capabilities
from chaos.policy.effective.defences import main_pool
from chaos.spec.errors import Refused, suggest
from chaos.spec.target import Pod, Target


class Scale(Action):
    type: Literal["scale"]
    service: str
    version: str | None = None
    """Required for a service that has several."""
    replicas: Annotated[int, Field(ge=0, le=1000)]

    def select(self, target: Target) -> list[Pod]:
        pods = target.matching_pods(self.service, None, self.version)
        if self.version is None:
            pods = main_pool(target.services[self.service], pods)
        if len(versions := dict.fromkeys(pod.version or "" for pod in pods)) > 1:
            raise Refused(f'the key "version" is required for {self.service}. {suggest("", versions)}')
        return pods

    def require_capabilities(self, target: Target, capabilities: Capabilities) -> None:
        super().require_capabilities(target, capabilities)
        if self.replicas > (most := len(self.select(target))):
            why = (
                f"on the {capabilities.name} runtime, a mesh has only the pods that it starts with"
                if not capabilities.can_add_pods
                else "there are no more spare pods"
            )
            raise Refused(f"must be at most {most}: {why}. For more, raise them in the target.", "replicas")

    def take(self, mesh: MeshOperator, target: Target) -> str:
        mesh.scale(self.select(target), self.replicas)
        return (
            f"scaled {self.service}{f', version {self.version}' if self.version else ''} to {self.replicas}"
        )


def spare_pods(target: Target, wanted: Iterable[Scale]) -> list[Pod]:
    """Returns the extra pods that these actions need.

    Versions take turns at the numbers, so that a pod has the same name in a game day and in its replay.
    """
    spares: dict[str, Pod] = {}
    for scale in wanted:
        alike, own = scale.select(target), [pod for pod in target.pods if pod.service == scale.service]
        versions = list(dict.fromkeys(pod.version for pod in own))
        for n in range(scale.replicas - len(alike)):
            name = f"{scale.service}-{len(own) + n * len(versions) + versions.index(alike[0].version) + 1}"
            spares[name] = replace(alike[0], name=name, zone=target.zones[(len(own) + n) % len(target.zones)])
    return list(spares.values())
