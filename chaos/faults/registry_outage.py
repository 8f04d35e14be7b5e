"""The registry is down, so no caller can get a list of pods from it."""

from typing import Literal

from chaos.faults.dose import Dose
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault, FaultScope, Requirements
from chaos.faults.injector import Applied, FaultInjector
from chaos.recording.series import FAILED_LIST_UPDATES, TRIES
from chaos.spec.errors import Refused
from chaos.spec.target import Pod, Target


class RegistryOutage(Fault):
    type: Literal["registry_outage"]

    @property
    def effect(self) -> str:
        return "no caller can get a list of pods"

    def select(self, target: Target) -> list[Pod]:
        for key in self.given("service", "zone", "version", "pods"):
            raise Refused("a registry_outage picks no pods: the whole mesh has one registry.", key)
        return []

    def check_requirements(self, require: Requirements) -> None:
        require.registry()

    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        return injector.stopping_registry()

    def dose(self, evidence: FaultEvidence) -> Dose:
        used = evidence.clusters_with_rise("responses", *TRIES)
        return Dose(
            len(used),
            len(used & evidence.clusters_with_rise(FAILED_LIST_UPDATES)),
            rounding=0,
            counted="lists in use",
            untouched="no request was made during the fault. Lengthen the fault, or raise the rate.",
            advice="Lengthen it.",
        )
