"""A rule's match as an Envoy RouteMatch."""

from chaos.policy.defaults import Config
from chaos.policy.envoy.proto import message
from chaos.policy.istio.match import Match, UriMatch


def route_match(match: Match | None, *, by_segment: bool = False) -> Config:
    """`by_segment` is the Gateway API's kind of prefix, for which /api does not match /apix."""
    if match is None:
        return {"prefix": "/"}
    headers = [_named(name, test) for name, test in match.headers.items()]
    for name, test in match.withoutHeaders.items():
        matcher = _named(name, test) | {"invert_match": True}
        headers.append(
            matcher | ({"treat_missing_header_as_empty": True} if "string_match" in matcher else {})
        )
    headers.sort(key=lambda matcher: matcher["name"])
    headers += [
        _named(f":{key}", getattr(match, key)) for key in match.given("method", "authority", "scheme")
    ]
    path = _string(match.uri) if match.uri else {}
    if by_segment and path.get("prefix", "/") != "/":
        path = {"path_separated_prefix": path["prefix"]}
    return message(
        **({"path": path["exact"]} if "exact" in path else path or {"prefix": "/"}),
        case_sensitive=False if match.ignoreUriCase else None,
        headers=headers,
        query_parameters=[_named(name, test) for name, test in match.queryParams.items()],
    )


def _string(test: UriMatch) -> Config:
    return message(exact=test.exact, prefix=test.prefix, safe_regex=test.regex and {"regex": test.regex})


def _named(name: str, test: UriMatch) -> Config:
    string = _string(test)
    return {"name": name, **({"string_match": string} if string else {"present_match": True})}
