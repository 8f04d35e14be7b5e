"""Docker limits the CPU of the application's container."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from chaos.faults.dose import Dose
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault, FaultScope, Requirements
from chaos.faults.injector import Applied, FaultInjector
from chaos.spec.errors import Refused


class CpuLimit(Fault):
    type: Literal["cpu_limit"]
    cpus: Annotated[float, Field(ge=0.01, le=1024)]
    """How many cores each container may use, such as 0.05."""

    @property
    def effect(self) -> str:
        return f"limited to {self.cpus:g} CPUs"

    @property
    def stalls_pods(self) -> bool:
        return True

    def check_requirements(self, require: Requirements) -> None:
        if not require.capabilities.has_containers:
            raise Refused("cpu_limit needs containers. Run with --runtime docker, or use `slow_pod`.", "type")
        for name, service in require.containers().items():
            if service.cpus is not None and self.cpus >= service.cpus:
                raise Refused(
                    f"{name} is already limited to {service.cpus:g} CPUs, so this fault would change nothing. "
                    "Give a lower number.",
                    "cpus",
                )

    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        return injector.limiting_cpu(scope.pods, self.cpus)

    def dose(self, evidence: FaultEvidence) -> Dose:
        throttled = round(evidence.measured["throttled_periods"])
        sent = evidence.tries_sent
        traffic = Dose(sent, sent) if evidence.counts_tries else evidence.indirect_dose()
        detail = f"throttled in {throttled:,} of {evidence.measured['periods']:,.0f} scheduling periods"
        advice = "The limit is more than the pods use: lower `cpus`."
        return replace(traffic, hit=traffic.hit if throttled else 0, detail=detail, advice=advice)
