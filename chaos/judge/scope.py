"""What a signal is measured over: a window of time, and a part of the traffic."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from chaos.recording.manifest import Manifest
from chaos.recording.series import Side
from chaos.spec.defence_names import TENANT_PATTERN, BreakerState, CallOutcome, Criticality, Refuser
from chaos.spec.errors import Refused
from chaos.spec.model import Model, matching
from chaos.spec.target import Pod
from chaos.spec.units import Duration

# Envoy's %RESPONSE_FLAGS%, and "-" for none.
Flag = Literal[
    "-", "DC", "DF", "DI", "DO", "DPE", "DR", "DT", "FI", "IH", "LH", "LR", "NC", "NFCF", "NR", "OM",
    "RFCF", "RL", "RLSE", "SI", "UAEX", "UC", "UDO", "UF", "UH", "UMSDR", "UO", "UPE", "UR", "URX", "UT",
]  # fmt: skip


def _status_as_text(value: Any) -> Any:
    return str(value) if type(value) is int else value


StatusPattern = Annotated[
    str,
    matching(
        r"0|[1-5](\d\d|xx)", "a status: write one such as 503, a class such as 5xx, or 0 for no response"
    ),
    BeforeValidator(_status_as_text, json_schema_input_type=int | str),
]


class Span(Model):
    start: Duration = Field(0.0, alias="from")
    to: Duration | None = None
    """Default: the end of the run, with its drain."""

    @model_validator(mode="after")
    def _is_ordered(self) -> Self:
        if self.to is not None and self.to <= self.start:
            raise Refused("must be later than `from`.", "to")
        return self


Phase = Literal["run", "baseline", "fault", "recovery"]
During = Annotated[
    Annotated[Phase, Tag("<phase>")] | Annotated[Span, Tag("<span>")],
    Discriminator(lambda value: "<span>" if isinstance(value, dict | Span) else "<phase>"),
]


class Narrowing(Model):
    request: str | None = None
    """The name of one of the load's requests."""
    service: str | None = None
    """The service that is called. Default: all of them."""
    caller: str | None = None
    """The service that calls it, or `edge`. Default: all of them."""
    side: Side | None = None
    """The sidecar that counted: the caller's or the server's."""
    flag: Flag | None = None
    status: StatusPattern | None = None
    zone: str | None = None
    version: str | None = None
    defence: Refuser | None = None
    """The key that switches it on. Default: all that refuse requests."""
    tenant: Annotated[str, matching(TENANT_PATTERN, "a tenant: use letters, digits, -, _ and .")] | None = (
        None
    )
    """The value of the header x-tenant."""
    criticality: Criticality | None = None
    """The value of the header x-criticality."""
    state: BreakerState | None = None
    """The state that a circuit breaker changed to."""
    outcome: CallOutcome | None = None
    """How a call through a circuit breaker ended."""
    stat: str | None = None
    """An Envoy counter or gauge: its full name, or a cluster's without the `cluster.<name>.`."""
    query: str | None = None
    """PromQL that gives one number. $window in it stands for the length of the window."""

    @property
    def narrowed_by(self) -> dict[str, str]:
        return {key: value for key in Narrowing.model_fields if (value := getattr(self, key)) is not None}

    def pods(self, manifest: Manifest) -> list[Pod]:
        """The service's pods in `zone` and of `version`. With neither given, those that a fault picks."""
        pods = manifest.pods_of(self.service or "")
        if self.zone is None and self.version is None:
            return [pod for pod in pods if any(pod.name in fault.pods for fault in manifest.faults)]
        return [
            pod for pod in pods if self.version in (None, pod.version) and pod.is_in(self.zone or pod.zone)
        ]
