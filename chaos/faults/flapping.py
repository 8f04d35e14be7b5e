"""Healthy pods' heartbeats are lost again and again, so that the registry takes them off its lists."""

from typing import Annotated, Literal

from chaos.faults.dose import Dose
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault, FaultScope, Requirements
from chaos.faults.injector import Applied, FaultInjector, HeartbeatLoss
from chaos.spec.errors import Refused
from chaos.spec.units import DURATION, Duration, Positive


class Flapping(Fault):
    type: Literal["flapping"]
    down: Annotated[Duration, Positive]
    """How long each pod's heartbeats are lost."""
    up: Duration
    """How long they then get through, before they are lost again."""

    @property
    def effect(self) -> str:
        return (
            f"heartbeats lost for {DURATION.spell(self.down)} of every {DURATION.show(self.down + self.up)}"
        )

    def check_requirements(self, require: Requirements) -> None:
        require.registry()
        if (heartbeat := require.target.registry.heartbeat) is None:
            raise Refused(
                "there are no heartbeats to lose. Add `registry: {heartbeat: 1s}` to the target.", "type"
            )
        for key in ("down", "up"):
            if 0 < getattr(self, key) < heartbeat:
                raise Refused(f"is shorter than one heartbeat, which is {DURATION.spell(heartbeat)}.", key)

    def _loss(self, index: int, pods: list[str]) -> HeartbeatLoss:
        return HeartbeatLoss(index, tuple(pods), self.down, self.up)

    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        return injector.losing_heartbeats(self._loss(scope.index, scope.pods))

    def dose(self, evidence: FaultEvidence) -> Dose:
        if not evidence.was_called:
            return Dose(0, 0, untouched="no request went to its service. Send requests that reach it.")
        heartbeat = evidence.recording.manifest.target.registry.heartbeat or 1
        lost, heard = self._loss(evidence.index, evidence.pods).rounds(heartbeat)
        return Dose(
            evidence.fault_count("seen"),
            evidence.fault_count("lost"),
            lost / (lost + heard),
            rounding=len(evidence.pods) * min(lost, heard),
            counted="heartbeats",
            untouched="its pods sent no heartbeat during the fault. Lengthen the fault.",
            advice="Lengthen it.",
        )
