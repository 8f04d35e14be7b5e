"""The types of the single values and references in the Gateway API's resources."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from chaos.policy.gateway_api.kinds import HOSTNAME
from chaos.policy.hosts import CLUSTER_DOMAIN, is_address
from chaos.policy.istio.base import Block
from chaos.spec.http import PortNumber
from chaos.spec.model import Name, matching

NO_SESSION_PERSISTENCE = {"sessionPersistence": "Istio ignores it. Use a DestinationRule's consistentHash."}
_LABEL = r"[a-z0-9]([-a-z0-9]{0,251}[a-z0-9])?"


def _refuse_address(host: str) -> str:
    if is_address(host):
        raise ValueError("must be a name, not an IP address.")
    return host


def at_most(entries: int) -> Any:
    """A list field that may be left out."""
    return Field(default_factory=list, max_length=entries)


# A duration stays text, because the translation passes it on to Istio's models.
Duration = Annotated[
    str, matching(r"([0-9]{1,5}(h|m|s|ms)){1,4}", "a duration: write whole numbers, like 500ms, 10s or 1m30s")
]
Hostname = Annotated[
    str,
    matching(rf"(\*\.)?{_LABEL}(\.{_LABEL})*", "a host: write a lower-case name, with *. only first"),
    AfterValidator(_refuse_address),
]
FieldName = Annotated[str, matching(r"[-!#$%&'*+.^_`|~0-9A-Za-z]{1,256}", "a header or parameter name")]
ObjectName = Annotated[str, matching(rf"{_LABEL}(\.{_LABEL})*", "the name of a resource")]


class Reference(Block):
    group: str = ""
    kind: str = "Service"
    name: ObjectName
    namespace: Name | None = None
    port: PortNumber | None = None

    @property
    def type(self) -> tuple[str, str]:
        return self.group, self.kind

    def key(self, namespace: str) -> str:
        """Its namespace/name. `namespace` is that of the resource which holds the reference."""
        return f"{self.namespace or namespace}/{self.name}"

    def host(self, namespace: str) -> str:
        """`namespace` is that of the resource which holds the reference."""
        if self.type == HOSTNAME:
            return self.name
        return f"{self.name}.{self.namespace or namespace}{CLUSTER_DOMAIN}"
