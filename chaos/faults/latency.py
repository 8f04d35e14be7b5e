"""The server's sidecar delays tries, so that callers' timeouts and retries see the delay."""

from typing import Annotated, Literal

from chaos.faults.dose import Dose
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault, FaultScope, Requirements
from chaos.faults.injector import Applied, FaultInjector, Injection
from chaos.recording.series import INJECTED_DELAYS
from chaos.spec.errors import Refused
from chaos.spec.units import DURATION, SHARE, Duration, Positive, Share


class Latency(Fault):
    type: Literal["latency"]
    delay: Duration
    percent: Annotated[Share, Positive] = 1.0

    def check(self) -> None:
        if self.delay < 0.001 or round(self.delay, 3) != self.delay:
            raise Refused("must be a whole number of milliseconds, 1ms or more.", "delay")

    @property
    def effect(self) -> str:
        return f"{SHARE.spell(self.percent)} of tries delayed by {DURATION.spell(self.delay)}"

    def check_requirements(self, require: Requirements) -> None:
        require.sidecar("a `toxic` of latency")

    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        return injector.injecting(
            scope.pods, Injection(scope.index, self.percent, delay_ms=round(self.delay * 1000))
        )

    def dose(self, evidence: FaultEvidence) -> Dose:
        return Dose(evidence.fault_count("seen"), evidence.injected("delayed", INJECTED_DELAYS), self.percent)
