"""The requests and calls that exercise a mesh's rules, and the hops that they take."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from chaos.analysis.call_graph import CallGraph
from chaos.init.draft import Draft, slug
from chaos.init.examples import Example, examples
from chaos.init.spelling import as_target, service_names, unique
from chaos.policy.effective.cluster import Cluster
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.effective.outbound import Outbound
from chaos.policy.read.manifests import Policies
from chaos.spec.load import Request
from chaos.spec.secrets import masked
from chaos.spec.target import EDGE, Pod, Target

_MOST_HOSTS = 10
_MOST_CALLS_A_LINK = 5
_MOST_REQUESTS = 100


@dataclass(frozen=True)
class Entrance:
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
class Hop:
    """The route that one caller's ordinary calls take, and the request that leads to them."""

    entrance: Entrance
    request: Request
    first: str | None
    caller: str
    example: Example
    cluster: Cluster
    # To the cluster, for each request.
    tries: float


@dataclass(frozen=True)
class Traffic:
    target: Target
    entrances: list[Entrance]
    hops: list[Hop]


def proxies(target: Target, entrances: Sequence[Entrance]) -> list[Outbound]:
    """Each edge, and one sidecar of each service."""
    sidecars = map(entrances[0].policy.outbound, {pod.service: pod for pod in target.pods}.values())
    return [*(each.policy.outbound(None) for each in entrances), *sidecars]


def compile_draft(draft: Draft, policies: Policies, hosts: Sequence[str]) -> tuple[Target, list[Entrance]]:
    target = as_target(draft)
    entrances = [Entrance(None, MeshPolicy(target, policies, None))]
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
            entrances.append(Entrance(host, policy))
    return target, entrances


def _rules(policy: MeshPolicy) -> list[str | None]:
    return [route.rule for route in policy.outbound(None).routes.values()]


def exercise(draft: Draft, policies: Policies, hosts: Sequence[str]) -> Traffic:
    """Also gives the draft's calls the paths and headers that their callees' rules ask for."""
    target = as_target(draft)
    called = _choose_calls(draft, target, MeshPolicy(target, policies, None))
    target, entrances = compile_draft(draft, policies, hosts)
    hops = [hop for entrance in entrances for hop in _enter(entrance, called, draft.left_out)]
    return Traffic(target, entrances, hops)


def _choose_calls(draft: Draft, target: Target, policy: MeshPolicy) -> dict[str, list[list[Example]]]:
    """By caller, each call that it makes, and then those that differ from it only in headers."""
    names = service_names(draft)
    called: dict[str, list[list[Example]]] = defaultdict(list)
    kinds: dict[str, dict[object, Pod]] = defaultdict(dict)
    for pod in target.pods:
        kinds[pod.service].setdefault(frozenset(pod.labels.items()), pod)
    for host, member in draft.members.items():
        for callee, link in member.links.items():
            authority = target.authority(names[callee], link.port, member.namespace)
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


def _enter(entrance: Entrance, called: dict[str, list[list[Example]]], left_out: set[str]) -> Iterator[Hop]:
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
                yield Hop(entrance, request, first, caller, ordinary, cluster, count * share)
            for other in by_header if example.is_plain or example is found[0] else ():
                key = f"{caller} {other.route.rule}"
                if key not in seen and len(entrance.every) < _MOST_REQUESTS:
                    seen.add(key)
                    add(request.model_copy(update={"headers": request.headers | other.request.headers}))
    if not found:
        entrance.plain.append((add(Request()), None))
