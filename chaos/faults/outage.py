"""Whole pods go away, application and sidecar, while the registry keeps listing them."""

from typing import Literal

from chaos.faults.dose import Dose
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault, FaultScope, Requirements
from chaos.faults.injector import Applied, FaultInjector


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

    def check_requirements(self, require: Requirements) -> None:
        require.containers()
        if self.mode == "refuse":
            require.killable()

    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        return injector.halting(
            scope.pods, ("sidecar", "application"), "dead" if self.mode == "refuse" else "frozen"
        )

    def dose(self, evidence: FaultEvidence) -> Dose:
        return evidence.unanswered_dose()
