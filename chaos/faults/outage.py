"""Whole pods go away, application and sidecar, while the registry keeps listing them."""

from typing import Literal

from chaos.capabilities import Capabilities
from chaos.faults.controls import Applied, Controls
from chaos.faults.dose import Dose
from chaos.faults.fault import Aim, Fault
from chaos.faults.needs import require_container, require_killable
from chaos.faults.traces import Traces
from chaos.spec.target import Pod, Target


class Outage(Fault):
    type: Literal["outage"]
    mode: Literal["refuse", "hang"] = "refuse"
    """`refuse` kills the pods and later restarts them. `hang` freezes them."""

    @property
    def effect(self) -> str:
        return "killed" if self.mode == "refuse" else "frozen"

    @property
    def stalls_pods(self) -> bool:
        return self.mode == "hang"

    def require_means(self, target: Target, pods: list[Pod], means: Capabilities) -> None:
        (require_killable if self.mode == "refuse" else require_container)(pods, means)

    def applied(self, mesh: Controls, aim: Aim) -> Applied:
        return mesh.halting(
            aim.pods, ("sidecar", "application"), "dead" if self.mode == "refuse" else "frozen"
        )

    def dose(self, traces: Traces) -> Dose:
        return traces.unanswered()
