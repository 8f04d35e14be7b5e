"""Whole pods go away, application and sidecar, while the registry keeps listing them."""

from typing import Literal

from chaos.capabilities import Capabilities
from chaos.faults.dose import Dose
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault, FaultScope, require_container, require_killable
from chaos.faults.injector import Applied, FaultInjector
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

    def require_capabilities(self, target: Target, pods: list[Pod], capabilities: Capabilities) -> None:
        (require_killable if self.mode == "refuse" else require_container)(pods, capabilities)

    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        return injector.halting(
            scope.pods, ("sidecar", "application"), "dead" if self.mode == "refuse" else "frozen"
        )

    def dose(self, evidence: FaultEvidence) -> Dose:
        return evidence.unanswered()
