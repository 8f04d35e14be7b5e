"""The spec of a VirtualService."""

import base64
import binascii
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import PrivateAttr

from chaos.policy.defaults import MAX_DIRECT_BODY, UNLIMITED
from chaos.policy.hosts import covers
from chaos.policy.istio.base import (
    Block,
    Count,
    DnsLabel,
    Duration,
    ExportTo,
    Host,
    Note,
    OneLine,
    Regex,
    WholePercent,
    keys_only,
)
from chaos.policy.istio.match import GatewayName, Match
from chaos.policy.istio.rule_options import FaultInjection, Headers, Percentage, Retries
from chaos.spec.errors import Location, Refused
from chaos.spec.http import PortNumber, Status
from chaos.spec.model import empty_list

MESH = "mesh"

_CORS_KEYS = keys_only(
    *("allowOrigin", "allowOrigins", "allowMethods", "allowHeaders", "exposeHeaders", "maxAge"),
    *("allowCredentials", "unmatchedPreflights"),
)
_FORWARDING = ("timeout", "retries", "mirror", "mirrors")
_MIRROR_SHARES = ("mirrorPercentage", "mirrorPercent", "mirror_percent")


class PortSelector(Block):
    number: PortNumber


class Destination(Block):
    host: Host
    subset: DnsLabel | Literal[""] = ""
    port: PortSelector | None = None

    def check(self) -> None:
        if self.host == "*":
            raise Refused('a destination cannot be "*". Name a service.', "host")


class WeightedDestination(Block):
    destination: Destination
    weight: Count = 0
    headers: Headers | None = None


class Mirror(Block):
    destination: Destination
    percentage: Percentage | None = None


class RegexRewrite(Block):
    match: Regex
    rewrite: OneLine = ""


class Rewrite(Block):
    uri: OneLine | None = None
    uriRegexRewrite: RegexRewrite | None = None
    authority: OneLine | None = None

    def check(self) -> None:
        if not (self.uri or self.uriRegexRewrite or self.authority):
            raise ValueError("needs one of: uri, uriRegexRewrite, authority.")
        if self.uri:
            self.at_most_one("uri", "uriRegexRewrite")


class Redirect(Block):
    uri: OneLine | None = None
    prefixRewrite: OneLine | None = None
    prefix_rewrite: OneLine | None = None
    authority: OneLine | None = None
    scheme: Literal["http", "https"] | None = None
    port: PortNumber | None = None
    derivePort: Literal["FROM_PROTOCOL_DEFAULT", "FROM_REQUEST_PORT"] | None = None
    redirectCode: Literal[301, 302, 303, 307, 308] = 301

    def check(self) -> None:
        self.at_least_one(
            "uri", "prefixRewrite", "prefix_rewrite", "authority", "scheme", "port", "derivePort"
        )
        self.at_most_one("uri", "prefixRewrite", "prefix_rewrite")
        self.at_most_one("port", "derivePort")


class Body(Block):
    string: str | None = None
    bytes: str | None = None

    def check(self) -> None:
        self.at_most_one("string", "bytes")
        try:
            content = base64.b64decode(self.bytes or "", validate=True) or (self.string or "").encode()
        except (binascii.Error, ValueError):
            raise Refused("is not base64. For plain text, use `string`.", "bytes") from None
        if len(content) > MAX_DIRECT_BODY:
            raise ValueError("larger than Istio's limit of 1 MiB.")


class DirectResponse(Block):
    status: Status
    body: Body | None = None


class Delegate(Block):
    name: str
    namespace: str = ""


class HttpRule(Block):
    NOT_APPLIED: ClassVar = {"corsPolicy": "CORS concerns browsers, not load."}

    name: str | None = None
    match: list[Match] = empty_list()
    route: list[WeightedDestination] = empty_list()
    redirect: Redirect | None = None
    directResponse: DirectResponse | None = None
    delegate: Delegate | None = None
    rewrite: Rewrite | None = None
    timeout: Duration | None = None
    retries: Retries | None = None
    fault: FaultInjection | None = None
    mirror: Destination | None = None
    mirrors: list[Mirror] = empty_list()
    mirrorPercentage: Percentage | None = None
    mirrorPercent: WholePercent | None = None
    mirror_percent: WholePercent | None = None
    corsPolicy: Annotated[dict[str, Any], _CORS_KEYS] | None = None
    headers: Headers | None = None

    # For each field that a delegate's rule inherits, the rule that it inherits it from.
    _inherited: dict[str, Block] = PrivateAttr(default_factory=dict)

    def check(self) -> None:
        self.at_least_one("route", "redirect", "directResponse", "delegate")
        self.at_most_one("redirect", "directResponse", "route", "delegate")
        for forwarding in ("fault", "rewrite"):
            self.at_most_one("redirect", "directResponse", forwarding)
        self.at_most_one("mirror", "mirrors")
        if len(self.route) > 1 and not 0 < sum(each.weight for each in self.route) <= UNLIMITED:
            raise Refused(f"the weights of several destinations must add up to 1 to {UNLIMITED}.", "route")
        if self.rewrite and self.rewrite.authority and self.headers and self.headers.authority:
            raise Refused("the authority is also set in `headers`. Keep one.", "rewrite", "authority")

    def idle_parts(self) -> Iterator[Note]:
        if self.redirect or self.directResponse:
            for key in self.given(*_FORWARDING):
                yield self.note("the rule answers by itself, and forwards nothing.", key)
        if not self.mirror:
            for key in self.given(*_MIRROR_SHARES):
                yield self.note("it applies to `mirror` only.", key)

    def inheriting(self, root: "HttpRule", fields: dict[str, Any]) -> Self:
        rule = self.model_copy(update=fields)
        rule._inherited = dict.fromkeys(fields, root)
        return rule

    def where(self, *keys: str | int) -> Location:
        root = self._inherited.get(str(keys[0])) if keys else None
        return root.where(*keys) if root else super().where(*keys)

    @property
    def destinations(self) -> list[WeightedDestination]:
        """The destinations that get traffic. If there is only one, its weight is ignored."""
        return self.route if len(self.route) == 1 else [each for each in self.route if each.weight]

    @property
    def mirrored(self) -> list[tuple[Destination, float]]:
        """Each mirror that gets traffic, and its percentage."""
        mirrors = [
            (each.destination, each.percentage.value if each.percentage else 100) for each in self.mirrors
        ]
        if self.mirror:
            share = self.mirrorPercentage.value if self.mirrorPercentage else None
            written = (share, self.mirrorPercent, self.mirror_percent)
            mirrors = [(self.mirror, next((each for each in written if each is not None), 100))]
        return [(destination, percent) for destination, percent in mirrors if percent]


class VirtualService(Block):
    NOT_APPLIED: ClassVar = {
        "tcp": "TCP routes are not modelled. They have no effect on HTTP ports.",
        "tls": "TLS routes are not modelled. They have no effect on HTTP ports.",
    }

    hosts: list[Host] = empty_list()
    gateways: list[GatewayName] = empty_list()
    exportTo: ExportTo = empty_list()
    http: list[HttpRule] = empty_list()
    tcp: list[dict[str, Any]] = empty_list()
    tls: list[dict[str, Any]] = empty_list()

    def check(self) -> None:
        self.at_least_one("http", "tcp", "tls")
        if self.gateways and not self.hosts:
            raise Refused("a VirtualService that is bound to gateways needs `hosts`.", "gateways")
        for index, rule in enumerate(self.http):
            if rule.delegate and not self.hosts:
                raise Refused(
                    "with no `hosts` this is a delegate, which cannot delegate.", "http", index, "delegate"
                )
        if "*" in self.hosts and set(self.gateways) <= {MESH}:
            raise Refused('the host "*" needs a Gateway in `gateways`.', "hosts", self.hosts.index("*"))
        wildcards = [host for host in self.hosts if host.startswith("*")]
        seen: set[str] = set()
        for index, host in enumerate(self.hosts):
            wider = next((each for each in wildcards if each != host and covers(each, host)), None)
            if wider or host in seen:
                raise Refused(f'"{host}" is already covered by "{wider or host}". Keep one.', "hosts", index)
            seen.add(host)
