"""Healthy pods' heartbeats are lost again and again, so that the registry takes them off its lists."""

from typing import Annotated, Literal

from chaos.capabilities import Capabilities
from chaos.faults.controls import Applied, Controls, Silence
from chaos.faults.dose import Dose
from chaos.faults.fault import Aim, Fault
from chaos.faults.needs import require_registry
from chaos.faults.traces import Traces
from chaos.spec.errors import Refused
from chaos.spec.target import Pod, Target
from chaos.spec.units import DURATION, Duration, Positive


class Flapping(Fault):
    type: Literal["flapping"]
    down: Annotated[Duration, Positive]
    """For how long each pod's heartbeats are lost."""
    up: Duration
    """For how long they then get through, before they are lost again."""

    @property
    def effect(self) -> str:
        return (
            f"heartbeats lost for {DURATION.spell(self.down)} of every {DURATION.show(self.down + self.up)}"
        )

    def require_means(self, target: Target, pods: list[Pod], means: Capabilities) -> None:
        require_registry(means)
        if (heartbeat := target.registry.heartbeat) is None:
            raise Refused(
                "there are no heartbeats to lose. Add `registry: {heartbeat: 1s}` to the target.", "type"
            )
        for key in ("down", "up"):
            if 0 < getattr(self, key) < heartbeat:
                raise Refused(f"is shorter than one heartbeat, which is {DURATION.spell(heartbeat)}.", key)

    def _silence(self, index: int, pods: list[str]) -> Silence:
        return Silence(index, tuple(pods), self.down, self.up)

    def applied(self, mesh: Controls, aim: Aim) -> Applied:
        return mesh.silencing(self._silence(aim.index, aim.pods))

    def dose(self, traces: Traces) -> Dose:
        if not traces.was_called:
            return Dose(0, 0, untouched="no request went to its service. Send requests that reach it.")
        heartbeat = traces.recording.manifest.target.registry.heartbeat or 1
        lost, heard = self._silence(traces.index, traces.pods).rounds(heartbeat)
        return Dose(
            traces.own("seen"),
            traces.own("lost"),
            lost / (lost + heard),
            rounding=len(traces.pods) * min(lost, heard),
            counted="heartbeats",
            untouched="its pods sent no heartbeat while it held. Lengthen it.",
            advice="Lengthen it.",
        )
