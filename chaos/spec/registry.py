"""How the registry finds pods to be gone, and what callers do without it."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from chaos.spec.errors import Refused
from chaos.spec.model import Model
from chaos.spec.units import Duration, Share, at_least


class Registry(Model):
    snapshot: bool = False
    """A caller that starts while the registry is down loads the lists that it last had."""
    heartbeat: Annotated[Duration, at_least(0.05, "50ms")] | None = None
    """How often each pod has to show that it is alive. Default: a pod stays listed whatever becomes of it."""
    misses: Annotated[int, Field(ge=1, le=1000)] = 3
    """The heartbeats in a row that a pod has to miss to be taken off the lists."""
    floor: Share = 0
    """The share of a list that stays, however many of its pods miss their heartbeats."""
    batch: Duration = 0
    """For how long such changes are collected before callers are told of them."""

    @model_validator(mode="after")
    def _has_heartbeats(self) -> Self:
        for key in ("misses", "floor", "batch"):
            if key in self.model_fields_set and self.heartbeat is None:
                raise Refused("is about missed heartbeats. Set `heartbeat` too, such as to 1s.", key)
        return self
