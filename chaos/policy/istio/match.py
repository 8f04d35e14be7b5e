"""The `match` of an HTTP rule."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from chaos.policy.istio.base import Block, HeaderName, Labels, Regex
from chaos.spec.errors import Refused
from chaos.spec.model import empty_list, matching

GatewayName = Annotated[
    str, matching(r"([a-z0-9][-a-z0-9]*/|\./)?[a-z0-9][-.a-z0-9]*", "a gateway: write name or namespace/name")
]


class UriMatch(Block):
    exact: str | None = None
    prefix: str | None = None
    regex: Regex | None = None

    def check(self) -> None:
        self.at_most_one("exact", "prefix", "regex")

    @property
    def test(self) -> tuple[Literal["exact", "prefix", "regex", "present"], str]:
        """The field that it has, and the value of that field."""
        for kind in ("exact", "prefix", "regex"):
            if (value := getattr(self, kind)) is not None:
                return kind, value
        return "present", ""


class StringMatch(UriMatch):
    """If it has no field, it requires only that the value is present."""

    def check(self) -> None:
        super().check()
        if self.prefix == "":
            raise Refused("cannot be empty. To match any value, write {} instead.", "prefix")


def _refuse_claims(headers: Any) -> Any:
    for name in headers if isinstance(headers, dict) else ():
        if str(name).startswith("@request.auth.claims"):
            advice = "Match on a plain header in a copy of the file."
            raise Refused(
                f"routing on JWT claims would change behaviour and is not supported. {advice}", name
            )
    return headers


# "*" is not a regular expression, but in withoutHeaders Istio takes it to mean any value.
_AbsentMatch = Annotated[StringMatch, BeforeValidator(lambda match: {} if match == {"regex": "*"} else match)]
_QueryName = Annotated[str, Field(min_length=1, max_length=256)]


class Match(Block):
    NOT_APPLIED: ClassVar = {"statPrefix": "it only names statistics."}

    name: str | None = None
    uri: UriMatch | None = None
    ignoreUriCase: bool = False
    scheme: StringMatch | None = None
    method: StringMatch | None = None
    authority: StringMatch | None = None
    headers: Annotated[dict[HeaderName, StringMatch], BeforeValidator(_refuse_claims)] = Field(
        default_factory=dict
    )
    withoutHeaders: Annotated[dict[HeaderName, _AbsentMatch], BeforeValidator(_refuse_claims)] = Field(
        default_factory=dict
    )
    queryParams: dict[_QueryName, StringMatch] = Field(default_factory=dict)
    port: Annotated[int, Field(ge=0, le=65535)] = 0
    sourceLabels: Labels = Field(default_factory=dict)
    sourceNamespace: str = ""
    gateways: list[GatewayName] = empty_list()
    statPrefix: str | None = None

    @property
    def takes_every_request(self) -> bool:
        """Whether it matches every request from the callers, and on the port, that it applies to."""
        if self.headers or self.withoutHeaders or self.queryParams:
            return False
        uri = self.uri or UriMatch.unwritten()
        any_path = uri.exact is None and uri.prefix in (None, "/") and uri.regex in (None, ".*")
        return any_path and not self.given("scheme", "method", "authority")
