"""Works out where Envoy would send a request, from the routes that this package writes."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, Self

from chaos.policy.defaults import Config
from chaos.policy.regex import compile_regex


class Sent(NamedTuple):
    # With its query.
    path: str
    # By lower-case name, with :method, :authority and :scheme.
    headers: Mapping[str, str]

    @classmethod
    def to(cls, authority: str, method: str, path: str, headers: Mapping[str, str]) -> Self:
        """With the headers that every request has when a proxy routes it."""
        own = {":method": method, ":authority": authority, "host": authority, ":scheme": "http"}
        given = {name.lower(): value for name, value in headers.items()}
        return cls(path, {"x-forwarded-proto": "http"} | given | own)


def route_taken(routes: list[Config], request: Sent) -> Config | None:
    return next((each for each in routes if matches(each["match"], request)), None)


def destinations(action: Config) -> list[tuple[Config, float]]:
    """Each entry of a RouteAction that names a cluster, with its share of the requests."""
    if "cluster" in action:
        return [({"name": action["cluster"]}, 1.0)]
    weighted = action.get("weighted_clusters", {}).get("clusters", [])
    total = sum(each["weight"] for each in weighted)
    return [(each, each["weight"] / total) for each in weighted]


def mirrors(action: Config) -> list[tuple[Config, float]]:
    """Likewise for the clusters that get copies."""
    return [
        ({"name": each["cluster"]}, each["runtime_fraction"]["default_value"]["numerator"] / 1_000_000)
        for each in action.get("request_mirror_policies", ())
    ]


def forwards(
    routes: list[Config], request: Sent, *, with_mirrors: bool = True
) -> Iterator[tuple[str, float, Sent]]:
    """Each cluster that gets the request, how often it does, and the request as it arrives."""
    route = route_taken(routes, request)
    if route is None or "route" not in route:
        return
    action = route["route"]
    request = request._replace(path=_rewritten(request.path, route["match"], action))
    for each, share in destinations(action) + (mirrors(action) if with_mirrors else []):
        yield each["name"], share, _edited(_edited(request, each), route)


def matches(match: Config, request: Sent) -> bool:
    path, _, query = request.path.partition("?")
    fold = str if match.get("case_sensitive", True) else str.lower
    if "prefix" in match:
        path_fits = fold(request.path).startswith(fold(match["prefix"]))
    elif "path_separated_prefix" in match:
        path_fits = f"{path}/".startswith(f"{match['path_separated_prefix']}/")
    else:
        path_fits = fold(path) == fold(match["path"]) if "path" in match else _fits(match, path)
    # Envoy looks at the first value of a parameter, as it was sent.
    parameters = dict(pair.partition("=")[::2] for pair in reversed(query.split("&")))
    return (
        path_fits
        and all(_holds(each, request.headers.get(each["name"].lower())) for each in match.get("headers", ()))
        and all(_holds(each, parameters.get(each["name"])) for each in match.get("query_parameters", ()))
    )


def _holds(matcher: Config, value: str | None) -> bool:
    is_inverted = bool(matcher.get("invert_match"))
    if "present_match" in matcher:
        return (value is not None) != is_inverted
    if value is None and not matcher.get("treat_missing_header_as_empty"):
        return False
    return _fits(matcher["string_match"], value or "") != is_inverted


def _fits(test: Config, value: str) -> bool:
    if "safe_regex" in test:
        return compile_regex(test["safe_regex"]["regex"]).fullmatch(value) is not None
    return value.startswith(test["prefix"]) if "prefix" in test else bool(value == test["exact"])


def _rewritten(path: str, match: Config, action: Config) -> str:
    bare, mark, query = path.partition("?")
    if "prefix_rewrite" in action:
        matched = next((match[key] for key in ("prefix", "path_separated_prefix") if key in match), bare)
        return f"{action['prefix_rewrite']}{path[len(matched) :]}"
    if rewrite := action.get("regex_rewrite"):
        pattern = compile_regex(rewrite["pattern"]["regex"])
        return f"{pattern.sub(lambda found: _expanded(rewrite['substitution'], found), bare)}{mark}{query}"
    return path


def _expanded(substitution: str, found: Any) -> str:
    """RE2's own escapes, which are not Python's: one digit for a group, and a doubled backslash."""
    groups = {str(number): text or "" for number, text in enumerate((found.group(), *found.groups()))}
    return re.sub(r"\\(.)", lambda escape: groups.get(escape[1], escape[1]), substitution)


def _edited(request: Sent, operations: Config) -> Sent:
    if operations.keys().isdisjoint(("request_headers_to_remove", "request_headers_to_add")):
        return request
    removed = {name.lower() for name in operations.get("request_headers_to_remove", ())}
    headers = {name: value for name, value in request.headers.items() if name not in removed}
    for each in operations.get("request_headers_to_add", ()):
        name, value = each["header"]["key"].lower(), each["header"]["value"].replace("%%", "%")
        appends = each["append_action"].startswith("APPEND") and name in headers
        # Envoy does not add a header whose value is empty.
        if value:
            headers[name] = f"{headers[name]},{value}" if appends else value
    return request._replace(headers=headers)
