"""Whole pods go away, application and sidecar, while the registry keeps listing them."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Literal

from chaos.faults.controls import Controls
from chaos.faults.dose import Dose, Traces
from chaos.faults.fault import Fault


class Outage(Fault):
    type: Literal["outage"]
    mode: Literal["refuse", "hang"] = "refuse"
    """`refuse` kills the pods and later restarts them. `hang` freezes them."""

    @property
    def effect(self) -> str:
        return "killed" if self.mode == "refuse" else "frozen"

    def applied(self, mesh: Controls, index: int, pods: Sequence[str]) -> AbstractContextManager[None]:
        return mesh.halting(pods, ("sidecar", "application"), "dead" if self.mode == "refuse" else "frozen")

    def dose(self, traces: Traces) -> Dose:
        return traces.unanswered()
