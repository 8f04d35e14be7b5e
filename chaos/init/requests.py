"""Chooses requests and calls that between them take every rule of a mesh, and finds the hops that they take."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from pydantic import ValidationError

from chaos.analysis.call_graph import CallGraph
from chaos.analysis.hop import Hop
from chaos.init.draft import MeshDraft, slug
from chaos.init.target_file import as_target, service_names, unique
from chaos.policy.effective.cluster import Cluster
from chaos.policy.effective.matching import SentRequest
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.effective.outbound import Outbound
from chaos.policy.effective.route import Route
from chaos.policy.read.manifests import Policies
from chaos.spec.load import Request
from chaos.spec.secrets import masked
from chaos.spec.target import EDGE, Pod, Target
from chaos.spec.url_paths import encoded

_MOST_HOSTS = 10
_MOST_CALLS_A_LINK = 5
_MOST_REQUESTS = 100


@dataclass(frozen=True)
class SampleRequest:
    """A request that takes a given route."""

    request: Request
    route: Route
    # The cluster that gets the largest share. It is None if that does not exist, or the proxy answers itself.
    cluster: Cluster | None

    @property
    def is_plain(self) -> bool:
        """Whether it is ordinary traffic, and not for a tester's rule."""
        return bool(self.route.backends) and not self.request.headers and not self.route.faults


@dataclass(frozen=True)
class EntryHost:
    """One host at which load enters."""

    # It is None for the host that the edge picks by itself.
    host: str | None
    policy: MeshPolicy
    # Ordinary traffic, with the service that each request goes to first.
    plain: list[tuple[Request, str | None]] = field(default_factory=list)
    # The ordinary traffic, and a request for each other rule.
    every: list[Request] = field(default_factory=list)

    @cached_property
    def graph(self) -> CallGraph:
        return CallGraph.of(self.policy)


@dataclass(frozen=True, eq=False, kw_only=True)
class SampleHop(Hop):
    """The hop that one caller's ordinary calls take, and the user's request that leads to them."""

    entry_host: EntryHost
    request: Request
    # The service that the request goes to first.
    first: str | None
    cluster: Cluster
    is_plain: bool
    # The tries that the cluster gets for each such request.
    per_request: float


@dataclass(frozen=True)
class SampleTraffic:
    target: Target
    entry_hosts: list[EntryHost]
    hops: list[SampleHop]


def compile_draft(
    draft: MeshDraft, policies: Policies, hosts: Sequence[str]
) -> tuple[Target, list[EntryHost]]:
    target = as_target(draft)
    entry_hosts = [EntryHost(None, MeshPolicy(target, policies, None))]
    for host in dict.fromkeys(each.lower().replace("*", target.entry_service) for each in hosts):
        if len(entry_hosts) == _MOST_HOSTS:
            draft.notes.append(f"Only {_MOST_HOSTS} gateway hosts get load. For another, set `load.host`.")
            break
        policy = MeshPolicy(target, policies, host)
        rules = _rules(policy)
        reaches_a_service = policy.outbound(None).clusters or not draft.left_out
        if (
            policy.edge_is_gateway
            and reaches_a_service
            and all(rules != _rules(each.policy) for each in entry_hosts)
        ):
            entry_hosts.append(EntryHost(host, policy))
    return target, entry_hosts


def _rules(policy: MeshPolicy) -> list[str | None]:
    return [route.rule for route in policy.outbound(None).routes.values()]


def sample_traffic(draft: MeshDraft, policies: Policies, hosts: Sequence[str]) -> SampleTraffic:
    """It also changes the draft: each call gets the path and headers that a rule of its callee matches."""
    target = as_target(draft)
    called = _choose_calls(draft, target, MeshPolicy(target, policies, None))
    target, entry_hosts = compile_draft(draft, policies, hosts)
    hops = [hop for entry_host in entry_hosts for hop in _enter(entry_host, called, draft.left_out)]
    return SampleTraffic(target, entry_hosts, hops)


def _choose_calls(
    draft: MeshDraft, target: Target, policy: MeshPolicy
) -> dict[str, list[list[SampleRequest]]]:
    """For each caller, its calls. Each is followed by the samples that differ from it only in headers."""
    names = service_names(draft)
    called: dict[str, list[list[SampleRequest]]] = defaultdict(list)
    kinds: dict[str, dict[object, Pod]] = defaultdict(dict)
    for pod in target.pods:
        kinds[pod.service].setdefault(frozenset(pod.labels.items()), pod)
    for host, service in draft.services.items():
        for callee, link in service.links.items():
            authority = target.authority(names[callee], link.port, service.namespace)
            found = [
                sample
                for pod in kinds[names[host]].values()
                for sample in _samples(policy.outbound(pod), authority, authority)
                if sample.route.backends
            ]
            if not found:
                continue
            calls = {(found[0].request.method, found[0].request.path): found[0]}
            by_header = []
            for sample in found[1:]:
                if calls.setdefault((sample.request.method, sample.request.path), sample) is not sample:
                    by_header += [sample] if sample.request.headers else []
            most = _MOST_CALLS_A_LINK if link.per_request is None else link.times
            made = list(calls.values())[:most]
            link.calls = [_as_call(each.request) for each in made]
            called[names[host]] += [[made[0], *by_header], *([each] for each in made[1:])]
    return called


def _as_call(request: Request) -> dict[str, object]:
    return {key: given for key, given in request.as_written().items() if key != "name" and given != "/"}


def _enter(
    entry_host: EntryHost, called: dict[str, list[list[SampleRequest]]], left_out: set[str]
) -> Iterator[SampleHop]:
    """Fills in the requests of the entry host, and yields the hops that they take."""
    policy, names, seen = entry_host.policy, Counter[str](), set[str]()

    def add(request: Request) -> Request:
        if (key := request.model_dump_json(exclude={"name"})) not in seen:
            seen.add(key)
            shown = masked({"path": request.path, "headers": request.headers}, ("requests", 0))
            words = ["" if request.method == "GET" else request.method, shown["path"].strip("/")]
            words += [each for header in shown["headers"].items() for each in header]
            name = slug(" ".join(words))[:40].strip("-") if any(words) else "home"
            request = Request.model_validate({"name": unique(name, names)} | _as_call(request))
            entry_host.every.append(request)
        return request

    found = [
        sample
        for sample in _samples(policy.outbound(None), None, policy.edge_host)
        if not any(each.host in left_out for each in sample.route.backends)
    ][:_MOST_REQUESTS]
    for sample in found:
        request, first = add(sample.request), sample.cluster.service if sample.cluster else None
        if sample.is_plain or not entry_host.plain:
            entry_host.plain.append((request, first))
        tries = entry_host.graph.healthy_tries(request)
        callers = dict.fromkeys(caller for caller, _ in tries if caller != EDGE)
        onward = [(caller, each) for caller in callers for each in called.get(caller, ())]
        for caller, (ordinary, *by_header) in [(EDGE, [sample]), *onward]:
            cluster = ordinary.cluster
            if cluster and cluster.pods and (count := tries.get((caller, cluster.service))):
                yield SampleHop(
                    ordinary.route,
                    cluster.service,
                    caller,
                    entry_host=entry_host,
                    request=request,
                    first=first,
                    cluster=cluster,
                    is_plain=ordinary.is_plain,
                    per_request=count * max(each.share for each in ordinary.route.backends),
                )
            for other in by_header if sample.is_plain or sample is found[0] else ():
                key = f"{caller} {other.route.rule}"
                if key not in seen and len(entry_host.every) < _MOST_REQUESTS:
                    seen.add(key)
                    add(request.model_copy(update={"headers": request.headers | other.request.headers}))
    if not found:
        entry_host.plain.append((add(Request()), None))


def _samples(outbound: Outbound, authority: str | None, host: str) -> list[SampleRequest]:
    """A request for each rule in the table for `authority` (None at the edge). The most ordinary comes first."""
    table = outbound.table_for(authority)
    found: dict[str | None, SampleRequest] = {}
    for route in table.routes:
        for request in () if route.rule in found else _candidates(route):
            sent = SentRequest.to(host, request.method, encoded(request.path), request.headers)
            if table.route_for(sent) is route:
                busiest = max(route.backends, key=lambda each: each.share, default=None)
                found[route.rule] = SampleRequest(
                    request, route, busiest and outbound.cluster(busiest.cluster)
                )
                break
    return sorted(
        found.values(),
        key=lambda each: (
            not each.route.backends,
            bool(each.request.headers),
            not each.is_plain,
            each.request.path != "/",
        ),
    )


def _candidates(route: Route) -> Iterator[Request]:
    match = route.match
    headers = {each.name.lower(): each.test.sample for each in match.headers if not each.is_inverted}
    method, path = headers.pop(":method", "GET"), match.path.sample
    query = "&".join(f"{each.name}={each.test.sample}" for each in match.query)
    # The second path gets past an earlier rule that matches exactly the first.
    for each in (path, f"{path.rstrip('/')}/a"):
        written = {
            "method": method,
            "path": f"/{each.removeprefix('/')}{'?' if query else ''}{query}",
            "headers": {name: text for name, text in headers.items() if name[0] != ":" and name != "host"},
            "status": route.status,
        }
        with suppress(ValidationError):
            yield Request.model_validate(
                {key: given for key, given in written.items() if given not in (None, {}, "GET")}
            )
