"""The application dies and its sidecar lives, so that callers see a plain 503."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Literal

from chaos.faults.controls import Controls
from chaos.faults.dose import Dose, Traces
from chaos.faults.fault import Fault


class Crash(Fault):
    type: Literal["crash"]

    @property
    def effect(self) -> str:
        return "application killed, sidecar alive"

    def applied(self, mesh: Controls, index: int, pods: Sequence[str]) -> AbstractContextManager[None]:
        return mesh.halting(pods, ("application",), "dead")

    def dose(self, traces: Traces) -> Dose:
        return traces.unanswered()
