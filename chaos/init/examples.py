"""A request for each rule of a route table. It reads Envoy's routes, whatever they came from."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from pydantic import ValidationError

from chaos.policy.defaults import Config
from chaos.policy.effective.cluster import Cluster
from chaos.policy.effective.outbound import Outbound
from chaos.policy.effective.route import Route
from chaos.policy.envoy.matching import Sent, destinations, route_taken
from chaos.policy.envoy.routes import status_answered
from chaos.policy.samples import sample_of
from chaos.spec.load import Request
from chaos.spec.uri import encoded


@dataclass(frozen=True)
class Example:
    request: Request
    route: Route
    config: Config
    # The names of the clusters that get the request, and their shares of it. Nobody waits for a mirror.
    shares: list[tuple[str, float]]
    # The one that gets the most. None where that does not exist, or the proxy answers itself.
    cluster: Cluster | None

    @property
    def is_plain(self) -> bool:
        """Whether it is ordinary traffic, and not for a tester's rule."""
        return bool(self.shares) and not self.request.headers and "typed_per_filter_config" not in self.config


def examples(outbound: Outbound, authority: str | None, host: str) -> list[Example]:
    """The most ordinary first. `authority` picks the table, and the edge has only one."""
    routes = outbound.routes_for(authority)
    clusters = {cluster.name: cluster for cluster in outbound.clusters}
    found: dict[str | None, Example] = {}
    for config in routes:
        route = outbound.routes[config["name"]]
        for request in () if route.rule in found else _candidates(config):
            sent = Sent.to(host, request.method, encoded(request.path), request.headers)
            if route_taken(routes, sent) is config:
                shares = [(each["name"], share) for each, share in destinations(config.get("route", {}))]
                busiest = max(shares, key=lambda each: each[1], default=("", 0))[0]
                found[route.rule] = Example(request, route, config, shares, clusters.get(busiest))
                break
    return sorted(
        found.values(),
        key=lambda each: (
            not each.shares,
            bool(each.request.headers),
            not each.is_plain,
            each.request.path != "/",
        ),
    )


def _candidates(config: Config) -> Iterator[Request]:
    match = config["match"]
    headers = {
        each["name"].lower(): _text(each.get("string_match", {}))
        for each in match.get("headers", ())
        if not each.get("invert_match")
    }
    method = headers.pop(":method", "GET")
    path = match.get("path") or _text(match)
    query = "&".join(
        f"{each['name']}={_text(each.get('string_match', {}))}" for each in match.get("query_parameters", ())
    )
    # The second gets past an earlier rule for exactly the first.
    for each in (path, f"{path.rstrip('/')}/a"):
        written = {
            "method": method,
            "path": f"/{each.removeprefix('/')}{'?' if query else ''}{query}",
            "headers": {name: text for name, text in headers.items() if name[0] != ":" and name != "host"},
            "status": status_answered(config),
        }
        with suppress(ValidationError):
            yield Request.model_validate(
                {key: given for key, given in written.items() if given not in (None, {}, "GET")}
            )


def _text(test: Config) -> str:
    if "safe_regex" not in test:
        return str(test.get("exact", test.get("prefix", test.get("path_separated_prefix", "1"))))
    return sample_of(test["safe_regex"]["regex"])
