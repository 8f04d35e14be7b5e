"""The requests and calls that sample_traffic a mesh's rules, and the hops that they take."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from pydantic import ValidationError

from chaos.analysis.call_graph import CallGraph
from chaos.init.draft import MeshDraft, slug
from chaos.init.target_file import as_target, service_names, unique
from chaos.policy.defaults import Config
from chaos.policy.effective.cluster import Cluster
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.effective.outbound import Outbound
from chaos.policy.effective.route import Route
from chaos.policy.envoy.matching import Sent, destinations, route_taken
from chaos.policy.envoy.routes import status_answered
from chaos.policy.read.manifests import Policies
from chaos.policy.regex import sample_of
from chaos.spec.load import Request
from chaos.spec.secrets import masked
from chaos.spec.target import EDGE, Pod, Target
from chaos.spec.url_paths import encoded


@dataclass(frozen=True)
class SampleRequest:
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


def examples(outbound: Outbound, authority: str | None, host: str) -> list[SampleRequest]:
    """The most ordinary first. `authority` picks the table, and the edge has only one."""
    routes = outbound.routes_for(authority)
    clusters = {cluster.name: cluster for cluster in outbound.clusters}
    found: dict[str | None, SampleRequest] = {}
    for config in routes:
        route = outbound.routes[config["name"]]
        for request in () if route.rule in found else _candidates(config):
            sent = Sent.to(host, request.method, encoded(request.path), request.headers)
            if route_taken(routes, sent) is config:
                shares = [(each["name"], share) for each, share in destinations(config.get("route", {}))]
                busiest = max(shares, key=lambda each: each[1], default=("", 0))[0]
                found[route.rule] = SampleRequest(request, route, config, shares, clusters.get(busiest))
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


_MOST_HOSTS = 10
_MOST_CALLS_A_LINK = 5
_MOST_REQUESTS = 100


@dataclass(frozen=True)
class EntryHost:
    """One host at which load enters."""

    # None where the edge picks the same by itself.
    host: str | None
    policy: MeshPolicy
    # Ordinary traffic, with the service that each request goes to first.
    plain: list[tuple[Request, str | None]] = field(default_factory=list)
    # That, and a request for each other rule.
    every: list[Request] = field(default_factory=list)

    @cached_property
    def graph(self) -> CallGraph:
        return CallGraph.of(self.policy)


@dataclass(frozen=True)
class SampleHop:
    """The route that one caller's ordinary calls take, and the request that leads to them."""

    entrance: EntryHost
    request: Request
    first: str | None
    caller: str
    example: SampleRequest
    cluster: Cluster
    # To the cluster, for each request.
    tries: float


@dataclass(frozen=True)
class SampleTraffic:
    target: Target
    entrances: list[EntryHost]
    hops: list[SampleHop]


def proxies(target: Target, entrances: Sequence[EntryHost]) -> list[Outbound]:
    """Each edge, and one sidecar of each service."""
    sidecars = map(entrances[0].policy.outbound, {pod.service: pod for pod in target.pods}.values())
    return [*(each.policy.outbound(None) for each in entrances), *sidecars]


def compile_draft(
    draft: MeshDraft, policies: Policies, hosts: Sequence[str]
) -> tuple[Target, list[EntryHost]]:
    target = as_target(draft)
    entrances = [EntryHost(None, MeshPolicy(target, policies, None))]
    for host in dict.fromkeys(each.lower().replace("*", target.entry_service) for each in hosts):
        if len(entrances) == _MOST_HOSTS:
            draft.notes.append(f"Only {_MOST_HOSTS} gateway hosts get load. For another, set `load.host`.")
            break
        policy = MeshPolicy(target, policies, host)
        rules = _rules(policy)
        reaches_a_service = policy.outbound(None).clusters or not draft.left_out
        if (
            policy.edge_is_gateway
            and reaches_a_service
            and all(rules != _rules(each.policy) for each in entrances)
        ):
            entrances.append(EntryHost(host, policy))
    return target, entrances


def _rules(policy: MeshPolicy) -> list[str | None]:
    return [route.rule for route in policy.outbound(None).routes.values()]


def sample_traffic(draft: MeshDraft, policies: Policies, hosts: Sequence[str]) -> SampleTraffic:
    """Also gives the draft's calls the paths and headers that their callees' rules ask for."""
    target = as_target(draft)
    called = _choose_calls(draft, target, MeshPolicy(target, policies, None))
    target, entrances = compile_draft(draft, policies, hosts)
    hops = [hop for entrance in entrances for hop in _enter(entrance, called, draft.left_out)]
    return SampleTraffic(target, entrances, hops)


def _choose_calls(
    draft: MeshDraft, target: Target, policy: MeshPolicy
) -> dict[str, list[list[SampleRequest]]]:
    """By caller, each call that it makes, and then those that differ from it only in headers."""
    names = service_names(draft)
    called: dict[str, list[list[SampleRequest]]] = defaultdict(list)
    kinds: dict[str, dict[object, Pod]] = defaultdict(dict)
    for pod in target.pods:
        kinds[pod.service].setdefault(frozenset(pod.labels.items()), pod)
    for host, service in draft.services.items():
        for callee, link in service.links.items():
            authority = target.authority(names[callee], link.port, service.namespace)
            found = [
                example
                for pod in kinds[names[host]].values()
                for example in examples(policy.outbound(pod), authority, authority)
                if example.shares
            ]
            if not found:
                continue
            calls = {(found[0].request.method, found[0].request.path): found[0]}
            by_header = []
            for example in found[1:]:
                if calls.setdefault((example.request.method, example.request.path), example) is not example:
                    by_header += [example] if example.request.headers else []
            most = _MOST_CALLS_A_LINK if link.per_request is None else link.times
            made = list(calls.values())[:most]
            link.calls = [_as_call(each.request) for each in made]
            called[names[host]] += [[made[0], *by_header], *([each] for each in made[1:])]
    return called


def _as_call(request: Request) -> dict[str, object]:
    return {key: given for key, given in request.as_written().items() if key != "name" and given != "/"}


def _enter(
    entrance: EntryHost, called: dict[str, list[list[SampleRequest]]], left_out: set[str]
) -> Iterator[SampleHop]:
    """Fills in the entrance's requests."""
    policy, names, seen = entrance.policy, Counter[str](), set[str]()

    def add(request: Request) -> Request:
        if (key := request.model_dump_json(exclude={"name"})) not in seen:
            seen.add(key)
            shown = masked({"path": request.path, "headers": request.headers}, ("requests", 0))
            words = ["" if request.method == "GET" else request.method, shown["path"].strip("/")]
            words += [each for header in shown["headers"].items() for each in header]
            name = slug(" ".join(words))[:40].strip("-") if any(words) else "home"
            request = Request.model_validate({"name": unique(name, names)} | _as_call(request))
            entrance.every.append(request)
        return request

    found = [
        example
        for example in examples(policy.outbound(None), None, policy.edge_host)
        if not any(name.rpartition("|")[2] in left_out for name, _ in example.shares)
    ][:_MOST_REQUESTS]
    for example in found:
        request, first = add(example.request), example.cluster.service if example.cluster else None
        if example.is_plain or not entrance.plain:
            entrance.plain.append((request, first))
        tries = entrance.graph.healthy_tries(request)
        callers = dict.fromkeys(caller for caller, _ in tries if caller != EDGE)
        onward = [(caller, each) for caller in callers for each in called.get(caller, ())]
        for caller, (ordinary, *by_header) in [(EDGE, [example]), *onward]:
            cluster = ordinary.cluster
            if cluster and cluster.pods and (count := tries.get((caller, cluster.service))):
                share = max(share for _, share in ordinary.shares)
                yield SampleHop(entrance, request, first, caller, ordinary, cluster, count * share)
            for other in by_header if example.is_plain or example is found[0] else ():
                key = f"{caller} {other.route.rule}"
                if key not in seen and len(entrance.every) < _MOST_REQUESTS:
                    seen.add(key)
                    add(request.model_copy(update={"headers": request.headers | other.request.headers}))
    if not found:
        entrance.plain.append((add(Request()), None))
