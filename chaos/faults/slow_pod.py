"""The application's service time grows while it holds its worker."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from chaos.faults.controls import Controls, Slowdown
from chaos.faults.dose import Dose, Traces
from chaos.faults.fault import Fault
from chaos.spec.units import DURATION, Duration, Positive


class SlowPod(Fault):
    type: Literal["slow_pod"]
    latency: Annotated[Duration, Positive] | None = None
    """The service time while the fault holds. A request that would take longer anyway still does."""
    factor: Annotated[float, Field(gt=1, le=10**6)] | None = None
    """Instead of `latency`: what the service time is multiplied by."""

    @model_validator(mode="after")
    def _has_one_size(self) -> Self:
        if (self.latency is None) == (self.factor is None):
            raise ValueError("give either `latency`, such as 500ms, or `factor`, such as 10.")
        return self

    @property
    def effect(self) -> str:
        return f"service time {DURATION.spell(self.latency) if self.latency else f'x{self.factor:g}'}"

    def applied(self, mesh: Controls, index: int, pods: Sequence[str]) -> AbstractContextManager[None]:
        return mesh.slowing(pods, Slowdown(index, self.latency or 0, self.factor or 1))

    def dose(self, traces: Traces) -> Dose:
        # A route with no service time, or a long one, is not slowed. That is the dose asked for,
        # provided that some request was.
        seen, slowed, done = traces.own("seen"), traces.own("slowed"), traces.own("slowed_done")
        detail = f"mean service time {DURATION.show(traces.own('slowed_ms') / done / 1000)}" if done else ""
        advice = "No service time grew: give the service a `latency`, and the fault a longer one."
        return Dose(slowed or seen, slowed, detail=detail, advice=advice)
