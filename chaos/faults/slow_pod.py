"""The application takes longer for each request, and a worker is busy for all of that time."""

from typing import Annotated, Literal

from pydantic import Field

from chaos.faults.dose import Dose
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault, FaultScope, Requirements
from chaos.faults.injector import Applied, FaultInjector, Slowdown
from chaos.spec.units import DURATION, Duration, Positive


def slowed_requests(evidence: FaultEvidence, advice: str) -> Dose:
    # A route with no service time, or a long one, is not slowed. That still counts as the full dose,
    # provided that some request was slowed.
    seen, slowed, done, total_ms = map(evidence.fault_count, ("seen", "slowed", "slowed_done", "slowed_ms"))
    detail = f"mean service time {DURATION.show(total_ms / done / 1000)}" if done else ""
    return Dose(slowed or seen, slowed, detail=detail, advice=f"No service time grew: {advice}.")


class SlowPod(Fault):
    type: Literal["slow_pod"]
    latency: Annotated[Duration, Positive] | None = None
    """The service time during the fault. A request that would take longer anyway still does."""
    factor: Annotated[float, Field(gt=1, le=10**6)] | None = None
    """Instead of `latency`: what the service time is multiplied by."""

    def check(self) -> None:
        if (self.latency is None) == (self.factor is None):
            raise ValueError("give either `latency`, such as 500ms, or `factor`, such as 10.")

    @property
    def effect(self) -> str:
        return f"service time {DURATION.spell(self.latency) if self.latency else f'x{self.factor:g}'}"

    def check_requirements(self, require: Requirements) -> None:
        require.stand_in(self.type, "`latency`, a `toxic`, or `cpu_limit` on Docker")

    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        return injector.slowing(scope.pods, Slowdown(scope.index, self.latency or 0, self.factor or 1))

    def dose(self, evidence: FaultEvidence) -> Dose:
        return slowed_requests(evidence, "give the service a `latency`, and the fault a longer one")
