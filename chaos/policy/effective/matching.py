"""Which requests a route matches. This is the one model of matching: Envoy's config is written from it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Self

from chaos.policy.istio.match import Match, UriMatch
from chaos.policy.regex import compile_regex, sample_of

METHOD = ":method"


class SentRequest(NamedTuple):
    """A request as a proxy sees it."""

    # The path includes the query.
    path: str
    # The names are in lower case. They include :method, :authority and :scheme.
    headers: Mapping[str, str]

    @classmethod
    def to(cls, authority: str, method: str, path: str, headers: Mapping[str, str]) -> Self:
        """Adds the headers that every request has when a proxy routes it."""
        own = {METHOD: method, ":authority": authority, "host": authority, ":scheme": "http"}
        given = {name.lower(): value for name, value in headers.items()}
        return cls(path, {"x-forwarded-proto": "http"} | given | own)


class TextTest(NamedTuple):
    """A test of a path, or of the value of a header or a query parameter."""

    # "segments" is a prefix that ends at a slash, so /api matches /api/v1 but not /apix.
    kind: Literal["exact", "prefix", "segments", "regex", "present"]
    value: str = ""

    def accepts(self, text: str) -> bool:
        match self.kind:
            case "exact":
                return text == self.value
            case "prefix":
                return text.startswith(self.value)
            case "segments":
                return f"{text}/".startswith(f"{self.value}/")
            case "regex":
                return compile_regex(self.value).fullmatch(text) is not None
        return True

    @property
    def sample(self) -> str:
        """A short text that should pass the test. For a regular expression it is a guess."""
        if self.kind == "present":
            return "1"
        return sample_of(self.value) if self.kind == "regex" else self.value


class FieldTest(NamedTuple):
    """A test of one header or query parameter."""

    name: str
    test: TextTest
    is_inverted: bool = False

    def accepts(self, value: str | None) -> bool:
        if self.test.kind == "present":
            return (value is not None) != self.is_inverted
        # An inverted test treats a missing header as an empty one.
        if value is None and not self.is_inverted:
            return False
        return self.test.accepts(value or "") != self.is_inverted


ANY_PATH = TextTest("prefix", "/")


class RouteMatch(NamedTuple):
    """All that a request must have to take a route. With no arguments, it matches every request."""

    path: TextTest = ANY_PATH
    ignores_case: bool = False
    # The method, authority and scheme are tested as the headers :method, :authority and :scheme.
    headers: tuple[FieldTest, ...] = ()
    query: tuple[FieldTest, ...] = ()

    def accepts(self, request: SentRequest) -> bool:
        # Envoy looks at the first value of a parameter, and does not decode it.
        pairs = reversed(request.path.partition("?")[2].split("&"))
        parameters = dict(pair.partition("=")[::2] for pair in pairs)
        return (
            self._accepts_path(request.path)
            and all(each.accepts(request.headers.get(each.name.lower())) for each in self.headers)
            and all(each.accepts(parameters.get(each.name)) for each in self.query)
        )

    def _accepts_path(self, path: str) -> bool:
        test = self.path
        if test.kind != "prefix":
            path = path.partition("?")[0]
        if self.ignores_case and test.kind != "regex":
            test, path = test._replace(value=test.value.lower()), path.lower()
        return test.accepts(path)

    @property
    def tests_method(self) -> bool:
        return any(each.name == METHOD for each in self.headers)

    def accepts_method(self, method: str) -> bool:
        return all(each.accepts(method) for each in self.headers if each.name == METHOD)


def route_match(match: Match | None, *, by_segment: bool = False) -> RouteMatch:
    """Translates a rule's match. `by_segment` makes a prefix end at a slash, as in the Gateway API."""
    if match is None:
        return RouteMatch()
    path = TextTest(*match.uri.test) if match.uri else ANY_PATH
    if path.kind == "present":
        path = ANY_PATH
    elif by_segment and path.kind == "prefix" and path != ANY_PATH:
        path = TextTest("segments", path.value)
    headers = [*_field_tests(match.headers), *_field_tests(match.withoutHeaders, is_inverted=True)]
    headers.sort(key=lambda each: each.name)
    headers += _field_tests(
        {f":{key}": getattr(match, key) for key in match.given("method", "authority", "scheme")}
    )
    return RouteMatch(path, match.ignoreUriCase, tuple(headers), tuple(_field_tests(match.queryParams)))


def _field_tests(tests: Mapping[str, UriMatch], *, is_inverted: bool = False) -> list[FieldTest]:
    return [FieldTest(name, TextTest(*each.test), is_inverted) for name, each in tests.items()]
