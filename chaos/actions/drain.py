"""The registry stops listing pods, or lists them again. They keep running, and finish what they have."""

from typing import Literal

from chaos.actions.action import MeshOperator, PodAction
from chaos.spec.target import Target


class Drain(PodAction):
    type: Literal["drain"]

    def take(self, mesh: MeshOperator, target: Target) -> str:
        mesh.drain(self.select(target))
        return f"drained {self.description}"


class Restore(PodAction):
    type: Literal["restore"]

    def take(self, mesh: MeshOperator, target: Target) -> str:
        mesh.restore(self.select(target))
        return f"restored {self.description}"
