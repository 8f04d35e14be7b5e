"""A pod's logs and stats are saved, and it is drained, killed, started and listed again."""

from typing import Literal

from chaos.actions.action import Action, Operations, Reach
from chaos.actions.picking import require_pod
from chaos.spec.target import Target


class Restart(Action):
    type: Literal["restart"]
    pod: str
    """Its name, such as catalog-1."""

    def require_means(self, reach: Reach) -> None:
        super().require_means(reach)
        require_pod(reach.target, self.pod)

    def take(self, mesh: Operations, target: Target) -> str:
        is_back = mesh.restart(self.pod)
        return f"restarted {self.pod}" + ("" if is_back else ", which did not come back")
