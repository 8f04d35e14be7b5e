"""The `slo` block."""

from typing import Annotated

from pydantic import field_validator

from chaos.spec.model import Model
from chaos.spec.units import Duration, Positive, Share


class Slo(Model):
    availability: Annotated[Share, Positive]
    latency: Annotated[Duration, Positive] | None = None
    """A request slower than this spends budget, as a failed one does."""
    window: Annotated[Duration, Positive] = 30 * 86400.0

    @field_validator("availability")
    @classmethod
    def _leaves_a_budget(cls, availability: float) -> float:
        if availability == 1:
            raise ValueError("100% leaves no error budget. To allow no failure, expect `failures` at_most 0.")
        return availability

    @property
    def budget(self) -> float:
        """The share of requests that may be bad. Rounded, since 1 - 0.999 is not 0.001 in binary."""
        return round(1 - self.availability, 15)
