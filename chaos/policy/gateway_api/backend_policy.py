"""An XBackendTrafficPolicy, and the DestinationRule that Istio makes of it."""

from typing import Annotated, Any, ClassVar

from pydantic import Field, PrivateAttr

from chaos.policy.gateway_api.kinds import SERVICE
from chaos.policy.gateway_api.translation import Sourced, Translation
from chaos.policy.gateway_api.values import NO_SESSION_PERSISTENCE, Duration, ObjectName
from chaos.policy.hosts import qualify
from chaos.policy.istio.base import Block, Note, WholePercent
from chaos.policy.istio.destination_rule import DestinationRule
from chaos.policy.read.fields import read_duration
from chaos.spec.document import Document
from chaos.spec.errors import Location


class TargetRef(Block):
    group: str
    kind: str
    name: ObjectName


class Budget(Block):
    percent: WholePercent = 20
    interval: Duration = "10s"


class MinRetryRate(Block):
    NOT_APPLIED: ClassVar = {
        "interval": "Istio reads `count` as a number of concurrent retries, not as a rate."
    }

    count: Annotated[int, Field(ge=1, le=1_000_000)] = 10
    interval: Duration | None = None


class RetryConstraint(Block):
    budget: Budget = Field(default_factory=Budget)
    minRetryRate: MinRetryRate = Field(default_factory=MinRetryRate)


class BackendTrafficPolicy(Block):
    NOT_APPLIED: ClassVar = NO_SESSION_PERSISTENCE

    targetRefs: Annotated[list[TargetRef], Field(min_length=1, max_length=16)]
    retryConstraint: RetryConstraint | None = None
    sessionPersistence: dict[str, Any] | None = None


class TranslatedBackendPolicy(DestinationRule):
    _targets: dict[str, TargetRef] = PrivateAttr()

    @property
    def hosts(self) -> list[str]:
        return list(self._targets)

    def where_host(self, host: str) -> Location:
        return self._targets[host].where("name")


def read_backend_policy(document: Document, namespace: str) -> tuple[TranslatedBackendPolicy, list[Note]]:
    policy, notes = BackendTrafficPolicy.read(document)
    for target in policy.targetRefs:
        if (target.group, target.kind) != SERVICE:
            raise target.error('Istio attaches this policy to a Service only: `group: ""`, `kind: Service`.')
    targets = {qualify(target.name, namespace): target for target in policy.targetRefs}
    spec = {"host": Sourced(next(iter(targets)), policy.targetRefs[0])}
    if limit := policy.retryConstraint:
        if not 1 <= read_duration(limit.budget.interval) <= 3600:
            raise limit.error("must be from 1s to 1h.", "budget", "interval")
        budget = {
            "percent": Sourced(limit.budget.percent, limit, ("budget", "percent")),
            "budgetInterval": Sourced(limit.budget.interval, limit, ("budget", "interval")),
            "minRetryConcurrency": Sourced(limit.minRetryRate.count, limit, ("minRetryRate", "count")),
        }
        spec["trafficPolicy"] = Sourced({"retryBudget": budget}, limit)
    rule, _ = TranslatedBackendPolicy.read(Translation.of(Sourced(spec, policy)))
    rule._targets = targets
    return rule, notes
