"""The server's sidecar answers with an error, so that callers' retries and ejection see it."""

from typing import Annotated, Literal

from pydantic import Field

from chaos.faults.dose import Dose
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault, FaultScope, Requirements
from chaos.faults.injector import Applied, FaultInjector, Injection
from chaos.recording.series import INJECTED_ABORTS
from chaos.spec.units import SHARE, Positive, Share


class Errors(Fault):
    type: Literal["errors"]
    status: Annotated[int, Field(ge=400, le=599)] = 503
    percent: Annotated[Share, Positive] | None = None
    """Each try fails with this chance. Default: 100%."""
    every: Annotated[int, Field(ge=1, le=10**9)] | None = None
    """Instead of `percent`: exactly every Nth try at each pod fails."""

    def check(self) -> None:
        self.at_most_one("percent", "every")

    @property
    def share(self) -> float:
        return 1 / self.every if self.every else self.percent or 1

    @property
    def effect(self) -> str:
        which = f"1 try in {self.every}" if self.every else f"{SHARE.spell(self.share)} of tries"
        return f"{which} answered {self.status}"

    def check_requirements(self, require: Requirements) -> None:
        require.sidecar("a `toxic` such as reset_peer")

    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        return injector.injecting(
            scope.pods, Injection(scope.index, self.share, self.every, status=self.status)
        )

    def dose(self, evidence: FaultEvidence) -> Dose:
        hit = evidence.injected("aborted", INJECTED_ABORTS)
        return Dose(evidence.fault_count("seen"), hit, self.share, rounding=len(evidence.pods))
