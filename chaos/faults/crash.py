"""The application dies and its sidecar lives, so that callers see a plain 503."""

from typing import Literal

from chaos.capabilities import Capabilities
from chaos.faults.controls import Applied, Controls
from chaos.faults.dose import Dose
from chaos.faults.fault import Aim, Fault
from chaos.faults.needs import require_killable
from chaos.faults.traces import Traces
from chaos.spec.errors import Refused
from chaos.spec.target import Pod, Target


class Crash(Fault):
    type: Literal["crash"]

    @property
    def effect(self) -> str:
        return "application killed, sidecar alive"

    def require_means(self, target: Target, pods: list[Pod], means: Capabilities) -> None:
        for name, service in require_killable(pods, means).items():
            if service.dependents:
                raise Refused(
                    f"{service.dependents[0]} shares a namespace of {name}, so it cannot stay up while {name} "
                    "is dead. Use `outage`, which kills and restarts both.",
                    "type",
                )

    def applied(self, mesh: Controls, aim: Aim) -> Applied:
        return mesh.halting(aim.pods, ("application",), "dead")

    def dose(self, traces: Traces) -> Dose:
        return traces.unanswered()
