"""Pods of a service are started or stopped."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from chaos.actions.action import Action, Operations, Reach
from chaos.actions.picking import matching_pods
from chaos.policy.defences import main_pool
from chaos.spec.errors import Refused, suggest
from chaos.spec.target import Pod, Target


class Scale(Action):
    type: Literal["scale"]
    service: str
    version: str | None = None
    """Required for a service that has several."""
    replicas: Annotated[int, Field(ge=0, le=1000)]

    def select(self, target: Target) -> list[Pod]:
        pods = matching_pods(target, self.service, None, self.version)
        if self.version is None:
            pods = main_pool(target.services[self.service], pods)
        if len(versions := dict.fromkeys(pod.version or "" for pod in pods)) > 1:
            raise Refused(f'the key "version" is required for {self.service}. {suggest("", versions)}')
        return pods

    def require_means(self, reach: Reach) -> None:
        super().require_means(reach)
        if self.replicas > (most := len(self.select(reach.target))):
            why = (
                "on Docker, a mesh has only the containers that it starts with"
                if reach.runtime == "docker"
                else "there are no more spare pods"
            )
            raise Refused(f"must be at most {most}: {why}. For more, raise them in the target.", "replicas")

    def take(self, mesh: Operations, target: Target) -> str:
        mesh.scale(self.select(target), self.replicas)
        return (
            f"scaled {self.service}{f', version {self.version}' if self.version else ''} to {self.replicas}"
        )


def spare_pods(target: Target, wanted: Iterable[Scale]) -> list[Pod]:
    """What it takes to scale that far. They are named and dealt out to zones as further replicas would be."""
    spares: list[Pod] = []
    for scale in wanted:
        alike = scale.select(target)
        alike += [pod for pod in spares if (pod.service, pod.version) == (scale.service, alike[0].version)]
        taken = sum(pod.service == scale.service for pod in (*target.pods, *spares))
        spares += [
            replace(alike[0], name=f"{scale.service}-{n + 1}", zone=target.zones[n % len(target.zones)])
            for n in range(taken, taken + scale.replicas - len(alike))
        ]
    return spares
