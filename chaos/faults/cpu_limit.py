"""Docker limits the CPU of the application's container."""

from typing import Annotated, Literal

from pydantic import Field

from chaos.capabilities import Capabilities
from chaos.faults.dose import Dose
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault, FaultScope, require_container
from chaos.faults.injector import Applied, FaultInjector
from chaos.spec.errors import Refused
from chaos.spec.target import Pod, Target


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

    def require_capabilities(self, target: Target, pods: list[Pod], capabilities: Capabilities) -> None:
        if not capabilities.has_containers:
            raise Refused("cpu_limit needs containers. Run with --runtime docker, or use `slow_pod`.", "type")
        for name, service in require_container(pods, capabilities).items():
            if service.cpus is not None and self.cpus >= service.cpus:
                raise Refused(
                    f"{name} is already limited to {service.cpus:g} CPUs, so this would take nothing from it. "
                    "Give a lower number.",
                    "cpus",
                )

    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        return injector.limiting_cpu(scope.pods, self.cpus)

    def dose(self, evidence: FaultEvidence) -> Dose:
        throttled = round(evidence.measured["throttled_periods"])
        traffic = Dose(evidence.sent, evidence.sent) if evidence.counts_tries else evidence.from_outside()
        detail = f"throttled in {throttled:,} of {evidence.measured['periods']:,.0f} scheduling periods"
        advice = "The limit is more than the pods use: lower `cpus`."
        hit = traffic.hit if throttled else 0
        return Dose(
            traffic.reached,
            hit,
            counted=traffic.counted,
            detail=detail,
            advice=advice,
            untouched=traffic.untouched,
        )
