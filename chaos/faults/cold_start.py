"""A pod that starts during this fault is slow at first, and then warms up."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from chaos.faults.dose import Dose
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault, FaultScope, Requirements
from chaos.faults.injector import Applied, FaultInjector, Slowdown
from chaos.faults.slow_pod import slowed_requests
from chaos.spec.units import DURATION, Duration, Positive


class ColdStart(Fault):
    type: Literal["cold_start"]
    factor: Annotated[float, Field(gt=1, le=10**6)] = 10
    """What the service time of a pod's first request is multiplied by."""
    warm_up: Annotated[Duration, Positive]
    """The time from that request until the pod has its full speed."""

    @property
    def effect(self) -> str:
        return f"service time x{self.factor:g} after a start, and warm in {DURATION.spell(self.warm_up)}"

    def check_requirements(self, require: Requirements) -> None:
        require.stand_in(self.type, "the action `restart`, which gives it a real cold start")

    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        return injector.slowing(scope.pods, Slowdown(scope.index, factor=self.factor, warm_up=self.warm_up))

    def dose(self, evidence: FaultEvidence) -> Dose:
        untouched = (
            "none of its pods started and then got a request during the fault. "
            "Add a `restart` or `scale` action, or an `outage` that ends inside it."
        )
        return replace(slowed_requests(evidence, "give the service a `latency`"), untouched=untouched)
