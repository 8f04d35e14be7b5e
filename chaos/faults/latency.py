"""The server's sidecar holds tries back, so that callers' timeouts and retries see the delay."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Annotated, Literal

from pydantic import field_validator

from chaos.faults.controls import Controls, Injection
from chaos.faults.dose import Dose, Traces
from chaos.faults.fault import Fault
from chaos.spec.units import DURATION, SHARE, Duration, Positive, Share


class Latency(Fault):
    type: Literal["latency"]
    delay: Duration
    percent: Annotated[Share, Positive] = 1.0

    @field_validator("delay")
    @classmethod
    def _is_whole_milliseconds(cls, delay: float) -> float:
        if delay < 0.001 or round(delay, 3) != delay:
            raise ValueError("must be a whole number of milliseconds, 1ms or more.")
        return delay

    @property
    def effect(self) -> str:
        return f"{SHARE.spell(self.percent)} of tries delayed by {DURATION.spell(self.delay)}"

    def applied(self, mesh: Controls, index: int, pods: Sequence[str]) -> AbstractContextManager[None]:
        return mesh.injecting(pods, Injection(index, self.percent, delay_ms=round(self.delay * 1000)))

    def dose(self, traces: Traces) -> Dose:
        return Dose(traces.own("seen"), traces.injected("delayed", "delays_injected"), self.percent)
