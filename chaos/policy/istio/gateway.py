"""The spec of an Istio Gateway."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from chaos.policy.istio.base import Block, Labels
from chaos.spec.http import PortNumber


class ServerPort(Block):
    number: PortNumber
    protocol: str
    name: str | None = None
    targetPort: int | None = None


class Server(Block):
    NOT_APPLIED: ClassVar = {"tls": "load reaches the edge in plain text."}

    port: ServerPort
    hosts: Annotated[list[str], Field(min_length=1)]
    tls: dict[str, Any] | None = None
    name: str | None = None
    bind: str | None = None
    defaultEndpoint: str | None = None

    @property
    def routes_http(self) -> bool:
        is_passed_through = "PASSTHROUGH" in str((self.tls or {}).get("mode"))
        is_http = self.port.protocol.upper() in ("HTTP", "HTTPS", "HTTP2", "GRPC", "GRPC-WEB")
        return is_http and not is_passed_through

    @property
    def only_redirects(self) -> bool:
        return bool((self.tls or {}).get("httpsRedirect")) and self.port.protocol.upper() != "HTTPS"


class Gateway(Block):
    servers: Annotated[list[Server], Field(min_length=1)]
    selector: Labels = Field(default_factory=dict)
