"""The spec of an HTTPRoute, with its matches, filters and backends."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from chaos.policy.gateway_api.kinds import GATEWAY, GROUP, HOSTNAME, SERVICE
from chaos.policy.gateway_api.values import (
    NO_SESSION_PERSISTENCE,
    Duration,
    FieldName,
    Hostname,
    Reference,
    at_most,
)
from chaos.policy.istio.base import Block, Count, Note, OneLine, WholePercent
from chaos.policy.istio.rule_options import STATUSES
from chaos.policy.read.fields import read_duration
from chaos.policy.regex import check_regex
from chaos.spec.errors import Refused
from chaos.spec.http import PortNumber
from chaos.spec.model import empty_list, refuse_repeats


class BackendObjectRef(Reference):
    port: PortNumber

    def check(self) -> None:
        if self.type == HOSTNAME and self.namespace:
            raise Refused("a Hostname has no namespace. Take it out.", "namespace")
        if self.type != HOSTNAME and "." in self.name:
            raise Refused("write the Service's own name, and its namespace under `namespace`.", "name")


class Header(Block):
    name: FieldName
    value: Annotated[OneLine, Field(min_length=1, max_length=4096)]


class HeaderModifier(Block):
    set: list[Header] = at_most(16)
    add: list[Header] = at_most(16)
    remove: list[FieldName] = at_most(16)


class TaggedUnion(Block):
    """A block whose `type` names the one other key that it has."""

    type: str

    def check(self) -> None:
        keys = [key for key in type(self).model_fields if key != "type"]
        [wanted] = (key for key in keys if key.lower() == self.type.lower())
        if self.given(*keys) != [wanted]:
            raise Refused(f"{self.type} needs `{wanted}`, and no other key.", "type")


class PathModifier(TaggedUnion):
    type: Literal["ReplaceFullPath", "ReplacePrefixMatch"]
    replaceFullPath: OneLine | None = None
    replacePrefixMatch: OneLine | None = None


class UrlRewrite(Block):
    hostname: Hostname | None = None
    path: PathModifier | None = None


class RequestRedirect(UrlRewrite):
    scheme: Literal["http", "https"] | None = None
    port: PortNumber | None = None
    statusCode: Literal[301, 302, 303, 307, 308] = 302


class Fraction(Block):
    numerator: Annotated[int, Field(ge=0)]
    denominator: Annotated[int, Field(ge=1, le=2**31 - 1)] = 100

    def check(self) -> None:
        if self.numerator > self.denominator:
            raise Refused("cannot be more than the denominator.", "numerator")


class RequestMirror(Block):
    backendRef: BackendObjectRef
    percent: WholePercent | None = None
    fraction: Fraction | None = None

    def check(self) -> None:
        self.at_most_one("percent", "fraction")

    @property
    def percentage(self) -> float:
        if self.fraction:
            return 100 * self.fraction.numerator / self.fraction.denominator
        return 100 if self.percent is None else self.percent


class Filter(TaggedUnion):
    NOT_APPLIED: ClassVar = {"cors": "CORS concerns browsers, not load."}

    type: Literal[
        "RequestHeaderModifier",
        "ResponseHeaderModifier",
        "RequestMirror",
        "RequestRedirect",
        "URLRewrite",
        "CORS",
    ]
    requestHeaderModifier: HeaderModifier | None = None
    responseHeaderModifier: HeaderModifier | None = None
    requestMirror: RequestMirror | None = None
    requestRedirect: RequestRedirect | None = None
    urlRewrite: UrlRewrite | None = None
    cors: dict[str, Any] | None = None


def _check_filters(filters: list[Filter]) -> None:
    types = [None if each.type == "RequestMirror" else each.type for each in filters]
    refuse_repeats(types, "a second {} filter. Join the two.", "filters", None)
    if {"RequestRedirect", "URLRewrite"} <= set(types):
        raise Refused("give either a RequestRedirect or a URLRewrite filter, not both.", "filters")


_PLAIN_PATH = r"(?!.*(//|%2[fF]|/\.\.?(/|$)))/([-\w/.~!$&'()*+,;=:@]|%[0-9a-fA-F]{2})*"


def _check_expression(value: str) -> None:
    try:
        check_regex(value)
    except ValueError as error:
        raise Refused(str(error), "value") from None


class ParentRef(Reference):
    group: str = GROUP
    kind: str = "Gateway"
    sectionName: str | None = None

    def idle_parts(self) -> Iterator[Note]:
        if self.type not in (SERVICE, GATEWAY):
            yield self.note(f'Istio ignores a {self.kind} of the group "{self.group}".')
        elif self.type == SERVICE and self.sectionName:
            yield self.note("Istio applies the route to every port. Name one with `port`.", "sectionName")


class PathMatch(Block):
    type: Literal["Exact", "PathPrefix", "RegularExpression"] = "PathPrefix"
    value: Annotated[str, Field(max_length=1024)] = "/"

    def check(self) -> None:
        if self.type == "RegularExpression":
            _check_expression(self.value)
        elif not re.fullmatch(_PLAIN_PATH, self.value, re.ASCII):
            raise Refused("must start with /, and have no //, /./, /../, %2f, ?, # or space.", "value")


class FieldMatch(Block):
    type: Literal["Exact", "RegularExpression"] = "Exact"
    name: FieldName
    value: Annotated[str, Field(min_length=1, max_length=4096)]

    def check(self) -> None:
        if self.type == "RegularExpression":
            _check_expression(self.value)


class HttpRouteMatch(Block):
    path: PathMatch = Field(default_factory=PathMatch)
    headers: list[FieldMatch] = at_most(16)
    queryParams: list[FieldMatch] = at_most(16)
    method: Literal["GET", "HEAD", "POST", "PUT", "DELETE", "CONNECT", "OPTIONS", "TRACE", "PATCH"] | None = (
        None
    )

    def check(self) -> None:
        for key in ("headers", "queryParams"):
            refuse_repeats((each.name for each in getattr(self, key)), '"{}" is listed twice.', key, None)


class BackendRef(BackendObjectRef):
    weight: Annotated[int, Field(ge=0, le=1_000_000)] = 1
    filters: list[Filter] = at_most(16)

    def check(self) -> None:
        super().check()
        _check_filters(self.filters)
        for index, each in enumerate(self.filters):
            if not each.type.endswith("HeaderModifier"):
                raise Refused(
                    f"Istio takes no {each.type} on a backend. Put it on the rule.", "filters", index
                )


class Timeouts(Block):
    request: Duration | None = None
    backendRequest: Duration | None = None

    def check(self) -> None:
        if 0 < self.seconds("request") < self.seconds("backendRequest"):
            raise Refused("cannot be longer than `request`.", "backendRequest")

    def seconds(self, key: str) -> float:
        """The seconds of a timeout, or 0 if there is none."""
        return read_duration(getattr(self, key) or "0s")


class Retry(Block):
    codes: list[Annotated[int, Field(ge=400, le=599)]] = empty_list()
    attempts: Count = 2
    backoff: Duration | None = None

    def idle_parts(self) -> Iterator[Note]:
        for index, code in enumerate(self.codes):
            if str(code) not in STATUSES:
                yield self.note(
                    f"Istio retries only registered statuses, and {code} is not one.", "codes", index
                )


class RouteRule(Block):
    NOT_APPLIED: ClassVar = NO_SESSION_PERSISTENCE

    name: str | None = None
    matches: list[HttpRouteMatch] = at_most(64)
    filters: list[Filter] = at_most(16)
    backendRefs: list[BackendRef] = at_most(16)
    timeouts: Timeouts | None = None
    retry: Retry | None = None
    sessionPersistence: dict[str, Any] | None = None

    def check(self) -> None:
        _check_filters(self.filters)
        for index, each in enumerate(self.filters):
            if each.requestRedirect and self.backendRefs:
                raise Refused("a rule that redirects cannot have `backendRefs`.", "filters", index)
            change = each.requestRedirect or each.urlRewrite
            replaces_prefix = change and change.path and change.path.type == "ReplacePrefixMatch"
            if replaces_prefix and [match.path.type for match in self.matches] not in ([], ["PathPrefix"]):
                raise Refused("ReplacePrefixMatch needs exactly one match, a PathPrefix.", "filters", index)

    def idle_parts(self) -> Iterator[Note]:
        timeouts = self.timeouts
        if timeouts and timeouts.seconds("backendRequest"):
            if self.retry and not self.retry.attempts:
                yield self.note("with no retry attempts, Istio drops it.", "timeouts", "backendRequest")
            elif not self.retry and timeouts.seconds("request") > timeouts.seconds("backendRequest"):
                why = "with no `retry`, Istio uses `backendRequest` for the whole request instead."
                yield self.note(why, "timeouts", "request")


class HttpRoute(Block):
    parentRefs: list[ParentRef] = at_most(32)
    hostnames: list[Hostname] = at_most(16)
    rules: list[RouteRule] = at_most(16)
    useDefaultGateways: Literal["None"] | None = None

    def check(self) -> None:
        names = (rule.name for rule in self.rules)
        refuse_repeats(names, 'a second rule named "{}". Rename one.', "rules", None, "name")

    def parents(self, kind: tuple[str, str]) -> list[ParentRef]:
        return [each for each in self.parentRefs if each.type == kind]

    def backends(self) -> Iterator[BackendObjectRef]:
        for rule in self.rules:
            yield from rule.backendRefs
            yield from (each.requestMirror.backendRef for each in rule.filters if each.requestMirror)

    def idle_parts(self) -> Iterator[Note]:
        if self.hostnames and self.parents(SERVICE) and not self.parents(GATEWAY):
            yield self.note("a route on a Service applies to that Service's host only.", "hostnames")
