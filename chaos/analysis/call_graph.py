"""Who calls whom in a mesh, by which routes, and how often."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from chaos.analysis.hop import Hop
from chaos.analysis.model import MeshModel
from chaos.policy.defaults import TCP
from chaos.policy.effective.cluster import Cluster
from chaos.policy.effective.matching import SentRequest
from chaos.spec.call import Call
from chaos.spec.errors import KeyPath, Refused
from chaos.spec.headers import is_forwarded
from chaos.spec.load import Load, Request
from chaos.spec.secrets import masked_label
from chaos.spec.service import Behaviour
from chaos.spec.target import EDGE, Pod
from chaos.spec.url_paths import as_called, encoded, prefix_of

if TYPE_CHECKING:
    from chaos.policy.effective.mesh import MeshPolicy

# A cycle that only some requests take dies out. Fewer tries than this count as none.
_NEGLIGIBLE = 1e-12
_SPARE_HOPS = 1000
_MOST_VISITS = 200_000


@dataclass(eq=False)
class Handler:
    """A node of the graph: what one version of a service does with the paths under one prefix."""

    service: str
    behaviour: Behaviour
    # Each hop that it can take, and the handlers at the other end.
    hops: list[tuple[Hop, list["Handler"]]] = field(default_factory=list)


@dataclass(frozen=True)
class _Arrival:
    """A request at a pod. One pod stands for all that are alike."""

    pod: Pod
    path: str
    headers: frozenset[tuple[str, str]]


class CallGraph:
    """Shows every hop that a request can take, and follows one given request through them."""

    def __init__(self, model: MeshModel) -> None:
        assert model.policy
        self.model, self.target, self.policy = model, model.target, model.policy
        self._handlers: dict[tuple[str, str | None], dict[str, Handler]] = {}
        self._next_visits: dict[_Arrival, list[tuple[_Arrival, float]]] = {}
        self._alike: dict[object, Pod] = {}

    @classmethod
    def of(cls, policy: "MeshPolicy", load: Load | None = None) -> Self:
        return cls(MeshModel(policy.target, policy.policies, policy, load))

    @cached_property
    def hops(self) -> list[Hop]:
        return [hop for handler in self.bottom_up for hop, _ in handler.hops]

    @cached_property
    def bottom_up(self) -> list[Handler]:
        """Every handler. Callees come before their callers, except for the call that closes a cycle."""
        pods = {(pod.service, pod.variant): pod for pod in self.target.pods}
        for pod in pods.values():
            self._connect(pod)
        load, seen = self.model.load, set[Handler]()
        loaded = _depth_first([self._edge(load.requests if load else [Request()])], seen)
        for handler in loaded:
            handler.hops = [(replace(hop, is_loaded=True), ends) for hop, ends in handler.hops]
        other_paths = [Request(path=path) for path in self.target.services[self.target.entry_service].routes]
        every = (each for pod in pods.values() for each in self._handlers_of(pod).values())
        return loaded + _depth_first([self._edge(other_paths), *every], seen)

    def healthy_tries(self, request: Request) -> dict[tuple[str, str], float]:
        """For each caller and callee, the tries that one such request causes with no fault and no retry.

        Raises Refused if the calls never end.
        """
        tries: dict[tuple[str, str], float] = defaultdict(float)
        sent = SentRequest.to(self.policy.edge_host, request.method, encoded(request.path), request.headers)
        wave: dict[_Arrival, float] = defaultdict(float)
        for visit, share in self._send(None, None, sent):
            wave[visit] += share
            tries[EDGE, visit.pod.service] += share
        came_from: list[dict[_Arrival, _Arrival]] = []
        visits = 0
        while wave := {visit: count for visit, count in wave.items() if count > _NEGLIGIBLE}:
            visits += len(wave)
            depth = len(came_from) - len(self.target.services)
            if depth > _SPARE_HOPS or (depth > 0 and visits > _MOST_VISITS):
                raise _endless(request, max(wave, key=wave.__getitem__), came_from)
            following: dict[_Arrival, float] = defaultdict(float)
            came_from.append({})
            for visit, count in wave.items():
                for onward, share in self._visits_after(visit):
                    following[onward] += count * share
                    tries[visit.pod.service, onward.pod.service] += count * share
                    came_from[-1].setdefault(onward, visit)
            wave = following
        return {hop: round(count, 9) for hop, count in tries.items()}

    def _handlers_of(self, pod: Pod) -> dict[str, Handler]:
        key = pod.service, pod.variant
        if key not in self._handlers:
            behaviours = self.target.services[pod.service].behaviours(pod.variant)
            self._handlers[key] = {prefix: Handler(pod.service, each) for prefix, each in behaviours}
        return self._handlers[key]

    def _handler(self, pod: Pod, path: str) -> Handler:
        sent, handlers = encoded(path), self._handlers_of(pod)
        return next(handler for prefix, handler in handlers.items() if prefix_of(prefix).match(sent))

    def _http_calls(self, pod: Pod, handler: Handler) -> Iterator[tuple[Call, str]]:
        """Each call with its Host header."""
        for call, _ in handler.behaviour.each_call():
            callee = self.target.services[call.service]
            if callee.protocols[call.port or callee.first_port] != TCP:
                yield call, self.target.authority(call.service, call.port, pod.namespace)

    def _edge(self, requests: list[Request]) -> Handler:
        edge, entry, load = Handler(EDGE, Behaviour()), self.target.entry_service, self.model.load
        for each in requests if self.model.is_complete or self.policy.edge_is_gateway else ():
            reloads, path = load.retries if load else 0, encoded(each.path)
            call = Call(service=entry, path=path, method=each.method, headers=each.headers, retries=reloads)
            edge.hops += self._hops(None, call, (), self.policy.edge_host)
        return edge

    def _connect(self, pod: Pod) -> None:
        written_at = {id(call): keys for call, keys in self.target.services[pod.service].every_call()}
        for handler in self._handlers_of(pod).values():
            for call, authority in self._http_calls(pod, handler):
                if self.model.knows_call(pod.service, call, written_at[id(call)]):
                    handler.hops += self._hops(pod, call, written_at[id(call)], authority)

    def _hops(
        self, pod: Pod | None, call: Call, keys: KeyPath, authority: str
    ) -> Iterator[tuple[Hop, list[Handler]]]:
        outbound, caller = self.policy.outbound(pod), pod.service if pod else EDGE
        where = self.model.where(pod.service if pod else call.service, *keys)
        deadline = self.target.services[pod.service].deadline if pod else None
        own = {name.lower(): value for name, value in call.headers.items()}
        sent = SentRequest(as_called(call.path), own | {":method": call.method, ":authority": authority})
        # Users' headers are passed on, so a match on a header that the call does not set may go either way.
        for route in outbound.table_for(authority if pod else None).possible_routes(sent):
            # Nobody waits for a mirror.
            paths = {to.cluster: arrived.path for to, arrived in route.forward(sent, with_mirrors=False)}
            clusters = [each for each in outbound.clusters if each.name in paths]
            ends = {self._handler(to, paths[each.name]): None for each in clusters for to in each.pods}
            callee, placed = route.service or call.service, self.model.placed_route(route)
            yield Hop(placed, callee, caller, call, where, clusters, deadline=deadline), list(ends)

    def _visits_after(self, visit: _Arrival) -> list[tuple[_Arrival, float]]:
        if visit not in self._next_visits:
            shares = defaultdict[_Arrival, float](float)
            for call, authority in self._http_calls(visit.pod, self._handler(visit.pod, visit.path)):
                headers = dict(visit.headers) | call.headers
                sent = SentRequest.to(authority, call.method, as_called(call.path), headers)
                picked = self.target.pods if call.failover is not None else ()
                picked = [each for each in picked if each.service == call.service]
                for onward, share in self._send(visit.pod, authority, sent, picked):
                    shares[onward] += share
            self._next_visits[visit] = list(shares.items())
        return self._next_visits[visit]

    def _send(
        self, caller: Pod | None, authority: str | None, sent: SentRequest, picked: Sequence[Pod] = ()
    ) -> Iterator[tuple[_Arrival, float]]:
        outbound = self.policy.outbound(caller)
        route = outbound.table_for(authority).route_for(sent)
        for backend, arrived in route.forward(sent) if route else ():
            # Only the headers that some rule matches on are followed, so that few visits differ.
            passed_on = frozenset(
                (header, value)
                for header, value in arrived.headers.items()
                if header in self.policy.matched_headers and is_forwarded(header)
            )
            cluster = outbound.cluster(backend.cluster)
            for pod, part in _shares(cluster, picked) if cluster else ():
                alike = self._alike.setdefault(pod.likeness, pod)
                yield _Arrival(alike, arrived.path, passed_on), backend.share * part


@dataclass(frozen=True)
class Link:
    """A cluster that a service was seen to send traffic to."""

    caller: str
    # The number of pods that the caller has.
    callers: int
    cluster: Cluster
    # Tries a second.
    tries: float


class MeasuredGraph:
    """The part of a call graph that carried traffic in a healthy run."""

    def __init__(
        self,
        graph: CallGraph,
        rate: float,
        tries: Mapping[tuple[str, str], float],
        idle_rules: Container[str | None] = (),
        *,
        has_unknown_calls: bool = False,
    ) -> None:
        """`rate` is in user requests a second, and `tries` in tries a second by caller and cluster name.

        `has_unknown_calls` means that a locustfile or the user's own code picks the calls, not the target.
        """
        self.graph, target = graph, graph.target
        pods, links = Counter(pod.service for pod in target.pods), {}
        for pod in (None, *target.pods):
            caller = pod.service if pod else EDGE
            for cluster in graph.policy.outbound(pod).clusters:
                if cluster.pods and (count := tries.get((caller, cluster.name))):
                    # For plain TCP, Envoy counts only connections, and one of them may carry every request.
                    if target.services[cluster.service].protocols[cluster.port] == TCP:
                        count = rate
                    links[caller, cluster.name] = Link(caller, pods[caller] or 1, cluster, count)
        self.links = list(links.values())
        self.hops = [
            hop
            for hop in graph.hops
            if (hop.is_loaded or has_unknown_calls)
            and hop.route.rule not in idle_rules
            and any((hop.caller, each.name) in links for each in hop.clusters)
        ]

    def links_to(self, service: str) -> list[Link]:
        """The link with the fewest pods comes first."""
        found = (link for link in self.links if link.cluster.service == service)
        return sorted(found, key=lambda link: len(link.cluster.pods))

    def hops_to(self, service: str) -> list[Hop]:
        return [hop for hop in self.hops if any(each.service == service for each in hop.clusters)]

    def above(self, service: str) -> list[str]:
        """The service, then those that call it directly or indirectly, the nearest first."""
        return reachable(service, lambda name: (link.caller for link in self.links_to(name)))

    def try_limit_above(self, service: str) -> float:
        """The shortest time after which a call to one of the service's callers is given up."""
        hops = (hop for caller in self.above(service)[1:] for hop in self.hops_to(caller))
        return min((hop.try_limit for hop in hops), default=math.inf)

    @cached_property
    def required(self) -> set[str]:
        """The services without which some request fails. The user's own code may need fewer."""
        return set(reachable(EDGE, self._required_by))

    def _required_by(self, caller: str) -> Iterator[str]:
        for callee in (link.cluster.service for link in self.links if link.caller == caller):
            calls = [hop.call for hop in self.hops_to(callee) if hop.caller == caller]
            if not calls and caller != EDGE:
                # A TCP call has no hop. Traffic that the target does not declare is a mirror's.
                declared = self.graph.target.services[caller].every_call()
                if any(call.service == callee and not call.hides_failure for call, _ in declared):
                    yield callee
            elif not calls or not all(call and call.hides_failure for call in calls):
                yield callee

    @cached_property
    def heights(self) -> dict[str, int]:
        """For each service, the number of layers from it down to the deepest service that it reaches."""
        heights = {link.cluster.service: 1 for link in self.links}
        # The rounds are limited because a cycle would grow for ever.
        for _ in range(len(heights) - 1):
            for link in self.links:
                if link.caller not in (EDGE, link.cluster.service):
                    below = min(heights[link.cluster.service] + 1, len(heights))
                    heights[link.caller] = max(heights.get(link.caller, 1), below)
        return heights


def reachable(start: str, neighbours: Callable[[str], Iterable[str]]) -> list[str]:
    """Breadth first, with the start."""
    found, seen = [start], {start}
    for name in found:
        fresh = [each for each in dict.fromkeys(neighbours(name)) if each not in seen]
        seen.update(fresh)
        found += fresh
    return found


def _depth_first(roots: list[Handler], seen: set[Handler]) -> list[Handler]:
    """Adds to `seen` and skips what is in it. It does not recurse, because a chain of calls can be long."""
    found: list[Handler] = []
    stack = [(root, False) for root in reversed(roots)]
    while stack:
        handler, is_leaving = stack.pop()
        if is_leaving:
            found.append(handler)
        elif handler not in seen:
            seen.add(handler)
            stack.append((handler, True))
            stack += [(end, False) for _, ends in handler.hops for end in ends]
    return found


def _shares(cluster: Cluster, picked: Sequence[Pod]) -> list[tuple[Pod, float]]:
    """An application with `failover` picks pods in turn. If the cluster lacks that pod, the sidecar picks."""
    obeyed = [(pod, 1 / len(picked)) for pod in picked if pod in cluster.pods]
    rest = 1 - len(obeyed) / len(picked) if picked else 1
    return obeyed + [(pod, rest * share) for pod, share in cluster.placement.shares(cluster.pods) if rest]


def _endless(request: Request, last: _Arrival, came_from: list[dict[_Arrival, _Arrival]]) -> Refused:
    trail = [last]
    for origins in reversed(came_from):
        trail.append(origins[trail[-1]])
    chain: list[str] = []
    for visit in reversed(trail):
        chain.append(f"{visit.pod.service} {visit.path[:40]}")
        if chain[-1] in chain[:-1]:
            break
    return Refused(
        f"the calls for {masked_label(request.label)} never end: {' -> '.join(chain[:30])}. "
        "Give one of these calls a `path` whose entry in `routes` does not call back.",
        "services",
        last.pod.service,
    )
