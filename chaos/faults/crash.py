"""The application dies and its sidecar lives, so that callers see a plain 503."""

from typing import Literal

from chaos.faults.dose import Dose
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault, FaultScope, Requirements
from chaos.faults.injector import Applied, FaultInjector
from chaos.spec.errors import Refused


class Crash(Fault):
    type: Literal["crash"]

    @property
    def effect(self) -> str:
        return "application killed, sidecar alive"

    def check_requirements(self, require: Requirements) -> None:
        for name, service in require.killable().items():
            if service.dependents:
                raise Refused(
                    f"{service.dependents[0]} shares a namespace of {name}, so it cannot stay up while {name} "
                    "is dead. Use `outage`, which kills and restarts both.",
                    "type",
                )

    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        return injector.halting(scope.pods, ("application",), "dead")

    def dose(self, evidence: FaultEvidence) -> Dose:
        return evidence.unanswered_dose()
