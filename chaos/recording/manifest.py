"""`run.json`: the settings of a run that the judge and the reports need."""

from collections.abc import Collection
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from chaos.capabilities import DEFAULT_RUNTIME, Capabilities, capabilities_of
from chaos.spec.load import Load
from chaos.spec.target import Pod, Target


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class RecordedSetting(Record):
    """An effective policy value."""

    value: Any
    # Its file and line. For a default, those of the block in which it would be written.
    where: str | None = None
    is_default: bool = True


class RecordedHop(Record):
    """One Envoy cluster of one calling service."""

    caller: str
    service: str
    cluster: str
    pods: list[str]
    rules: list[str] = Field(default_factory=list)
    settings: dict[str, RecordedSetting] = Field(default_factory=dict)
    # The longest that a call can wait before a route's timeout or per-try timeout ends it. 0 if no route has either.
    timeout: float = 0


class RecordedRule(Record):
    id: str
    description: str
    where: str


class RecordedUnmodelled(Record):
    kind: str
    name: str
    where: str
    why: str
    # It applies to a service of the target, and the target does not list it under `ignore`.
    blocks: bool


class RecordedNearMiss(Record):
    """Policy that seems to be meant for some hops, but misses them because of a wrong name, port or label."""

    where: str
    text: str
    # Pairs of a caller and a service.
    hops: list[tuple[str, str]]
    # It matters only if a request took the rule with this id, or only if none did.
    if_rule: str | None = None
    unless_rule: str | None = None
    # The rule does apply, but it sends its requests nowhere.
    is_dead_end: bool = False
    # Whether a scripted action with no `when` applies it. A game day leaves those out.
    is_timed: bool = False
    # It matters only if a request's path nearly matched this `uri`, and was not closer to that of another entry.
    uri: str | None = None


class AppliedRule(Record):
    """A rule that an `apply` action added, and the counters that show whether a request used it."""

    # Its id in the manifest's `rules`.
    id: str
    # The name of its route in the counters.
    route: str
    # Pairs of a caller and a cluster's name.
    clusters: list[tuple[str, str]]
    # The services whose own sidecars it configures.
    servers: list[str]


class Revision(Record):
    """The applied rules that are in force from an `apply` or a `rollback` until the next."""

    # The times of the samples that were taken just before and just after the change.
    began: float
    since: float
    rules: list[AppliedRule]


class Remark(Record):
    where: str
    text: str


class RecordedFinding(Record):
    """A lint finding, and the services and signals whose failures it may explain."""

    rule: str
    where: str
    message: str
    fix: str
    services: list[str]
    signals: list[str]


class PlannedFault(Record):
    # As the experiment file has them.
    settings: dict[str, Any]
    pods: list[str]


class HealthyTries(Record):
    """The tries on one hop that one user request causes in a healthy mesh."""

    request: int
    caller: str
    service: str
    tries: float


class Manifest(Record):
    format: Literal[1] = 1
    name: str
    hypothesis: str = ""
    is_control: bool = False
    # A control's second run, which shows that the control is healthy with no fault.
    is_without_faults: bool = False
    # People controlled the run, so its faults, load and duration are those that they chose.
    is_game_day: bool = False
    runtime: str = DEFAULT_RUNTIME
    started_at: str = ""
    versions: dict[str, str] = Field(default_factory=dict)
    seed: int = 1
    duration: float
    target: Target
    load: Load
    # How many requests the schedule holds. A locustfile has no schedule.
    scheduled: int | None
    # A digest of the locustfile's text. Older runs do not have it.
    locustfile_digest: str | None = None
    # A slow, salted digest of the load's hidden values, other than credentials. None if it has none.
    load_digest: str | None = None
    # The machine of each worker that sent the load. Empty if one process did.
    workers: list[str] = Field(default_factory=list)
    faults: list[PlannedFault] = Field(default_factory=list)
    # For a game day: the experiment's own faults, which the facilitator may start.
    offered: list[PlannedFault] = Field(default_factory=list)
    # For a game day: the checks with a `from` or `to` whose window never came.
    unplaced_checks: list[Remark] = Field(default_factory=list)
    # For a game day: the types of the script's timed actions, which people have to take themselves.
    awaited_actions: list[str] = Field(default_factory=list)
    # As an experiment file has them, with the text of each policy file.
    actions: list[dict[str, Any]] = Field(default_factory=list)
    # The pods that `scale` started in addition to the target's own.
    added_pods: list[Pod] = Field(default_factory=list)
    # `expect`, `steady_state`, `abort_when` and `slo`, as the experiment file has them.
    criteria: dict[str, Any]
    # For a control: the checks that have to fail. Empty means any.
    must_fail: list[str] = Field(default_factory=list)
    require_coverage: bool = False
    hops: list[RecordedHop] = Field(default_factory=list)
    # By service: the rules that configure the inbound side of its own sidecars.
    inbound_rules: dict[str, list[str]] = Field(default_factory=dict)
    healthy_tries: list[HealthyTries] = Field(default_factory=list)
    rules: list[RecordedRule] = Field(default_factory=list)
    revisions: list[Revision] = Field(default_factory=list)
    unmodelled: list[RecordedUnmodelled] = Field(default_factory=list)
    # The key keeps the name that released runs have.
    slips: list[RecordedNearMiss] = Field(default_factory=list)
    # By service and percent-encoded prefix: the file and line of each entry of `routes`.
    route_lines: dict[str, dict[str, str]] = Field(default_factory=dict)
    findings: list[RecordedFinding] = Field(default_factory=list)
    guesses: list[Remark] = Field(default_factory=list)
    not_applied: list[Remark] = Field(default_factory=list)

    @field_validator("added_pods", mode="before")
    @classmethod
    def _with_variants(cls, pods: Any) -> Any:
        """Older runs have no `variant`. They used the version for it."""
        if not isinstance(pods, list):
            return pods
        return [{"variant": pod.get("version")} | pod if isinstance(pod, dict) else pod for pod in pods]

    @property
    def capabilities(self) -> Capabilities:
        return capabilities_of(self.target, self.runtime)

    @property
    def pods(self) -> list[Pod]:
        return [*self.target.pods, *self.added_pods]

    def offered_as_started(self) -> list[int | None]:
        """For each offered fault, its index in `faults`, or None if it was not started."""

        def untimed(fault: PlannedFault) -> object:
            return {key: value for key, value in fault.settings.items() if key not in ("at", "duration")}

        found: list[int | None] = []
        for offered in map(untimed, self.offered):
            same = (n for n, each in enumerate(self.faults) if n not in found and untimed(each) == offered)
            found.append(next(same, None))
        return found

    def pods_of(self, service: str) -> list[Pod]:
        return [pod for pod in self.pods if pod.service == service]

    def services_of(self, pods: Collection[str]) -> list[str]:
        return list(dict.fromkeys(pod.service for pod in self.pods if pod.name in pods))

    def hops_to(self, service: str | None, caller: str | None) -> list[RecordedHop]:
        return [hop for hop in self.hops if service in (None, hop.service) and caller in (None, hop.caller)]
