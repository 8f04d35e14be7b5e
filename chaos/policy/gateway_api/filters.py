"""The `filters` of an HTTPRoute's rule or backend."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from chaos.policy.gateway_api.names import HOSTNAME
from chaos.policy.gateway_api.values import FieldName, Hostname, Reference, at_most
from chaos.policy.istio.block import Block
from chaos.policy.istio.values import OneLine, WholePercent
from chaos.spec.errors import Refused
from chaos.spec.http import PortNumber

# Each type of filter, and the key that holds its settings.
SETTINGS = {
    "RequestHeaderModifier": "requestHeaderModifier",
    "ResponseHeaderModifier": "responseHeaderModifier",
    "RequestMirror": "requestMirror",
    "RequestRedirect": "requestRedirect",
    "URLRewrite": "urlRewrite",
    "CORS": "cors",
}


class Backend(Reference):
    port: PortNumber

    @model_validator(mode="after")
    def _is_resolvable(self) -> Self:
        if self.type == HOSTNAME and self.namespace:
            raise Refused("a Hostname has no namespace. Take it out.", "namespace")
        if self.type != HOSTNAME and "." in self.name:
            raise Refused("write the Service's own name, and its namespace under `namespace`.", "name")
        return self


class Header(Block):
    name: FieldName
    value: Annotated[OneLine, Field(min_length=1, max_length=4096)]


class HeaderModifier(Block):
    set: list[Header] = at_most(16)
    add: list[Header] = at_most(16)
    remove: list[FieldName] = at_most(16)


class PathModifier(Block):
    type: Literal["ReplaceFullPath", "ReplacePrefixMatch"]
    replaceFullPath: OneLine | None = None
    replacePrefixMatch: OneLine | None = None

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        key = f"r{self.type[1:]}"
        if self.given("replaceFullPath", "replacePrefixMatch") != [key]:
            raise Refused(f"{self.type} needs `{key}`, and no other key.", "type")
        return self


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

    @model_validator(mode="after")
    def _is_at_most_one(self) -> Self:
        if self.numerator > self.denominator:
            raise Refused("cannot be more than the denominator.", "numerator")
        return self


class RequestMirror(Block):
    backendRef: Backend
    percent: WholePercent | None = None
    fraction: Fraction | None = None

    @model_validator(mode="after")
    def _has_one_share(self) -> Self:
        self.at_most_one("percent", "fraction")
        return self

    @property
    def percentage(self) -> float:
        if self.fraction:
            return 100 * self.fraction.numerator / self.fraction.denominator
        return 100 if self.percent is None else self.percent


class Filter(Block):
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

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        if self.given(*SETTINGS.values()) != [SETTINGS[self.type]]:
            raise Refused(f"{self.type} needs `{SETTINGS[self.type]}`, and no other key.", "type")
        return self


def refuse_repeats(filters: list[Filter]) -> None:
    types = [each.type for each in filters]
    for index, kind in enumerate(types):
        if kind in types[:index] and kind != "RequestMirror":
            raise Refused(f"a second {kind} filter. Join the two.", "filters", index)
    if {"RequestRedirect", "URLRewrite"} <= set(types):
        raise Refused("give either a RequestRedirect or a URLRewrite filter, not both.", "filters")
