"""The call graph, with the routes that each call can take."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from chaos.lint.hop import Hop
from chaos.lint.subject import Subject
from chaos.policy.defaults import Config
from chaos.policy.envoy.matching import Sent, forwards, matches
from chaos.spec.call import Call
from chaos.spec.errors import KeyPath
from chaos.spec.load import Request
from chaos.spec.service import Behaviour
from chaos.spec.target import EDGE, Pod
from chaos.spec.uri import as_called, encoded

if TYPE_CHECKING:
    from chaos.policy.effective.mesh import MeshPolicy


@dataclass(eq=False)
class Handler:
    """What one version of a service does with the paths under one prefix."""

    service: str
    behaviour: Behaviour
    # Each hop that it can take, and the handlers at the other end.
    hops: list[tuple[Hop, list["Handler"]]] = field(default_factory=list)


class CallGraph:
    def __init__(self, subject: Subject, policy: "MeshPolicy") -> None:
        self._subject, self._target, self._policy = subject, subject.target, policy
        self._handlers: dict[tuple[str, str | None], dict[str, Handler]] = {}
        pods = {(pod.service, pod.variant): pod for pod in self._target.pods}
        for service, variant in pods:
            behaviours = self._target.services[service].behaviours(variant)
            self._handlers[service, variant] = {path: Handler(service, each) for path, each in behaviours}
        for key, pod in pods.items():
            self._connect(pod, list(self._handlers[key].values()))
        self._seen: set[Handler] = set()
        load = subject.load
        loaded = self._below([self._edge(load.requests if load else [Request()])])
        for handler in loaded:
            handler.hops = [(replace(hop, is_loaded=True), ends) for hop, ends in handler.hops]
        other_paths = [
            Request(path=path) for path in self._target.services[self._target.entry_service].routes
        ]
        rest = [self._edge(other_paths), *(each for of in self._handlers.values() for each in of.values())]
        # Callees come before their callers, but for the call that closes a cycle.
        self.bottom_up = loaded + self._below(rest)

    def _edge(self, requests: list[Request]) -> Handler:
        edge, entry, load = Handler(EDGE, Behaviour()), self._target.entry_service, self._subject.load
        for each in requests if self._subject.is_whole or self._policy.edge_is_gateway else ():
            reloads, path = load.retries if load else 0, encoded(each.path)
            call = Call(service=entry, path=path, method=each.method, headers=each.headers, retries=reloads)
            edge.hops += self._hops(None, call, (), self._policy.edge_host)
        return edge

    def _connect(self, pod: Pod, handlers: list[Handler]) -> None:
        written_at = {id(call): keys for call, keys in self._target.services[pod.service].every_call()}
        for handler in handlers:
            for call, _ in handler.behaviour.each_call():
                if not self._subject.knows_call(pod.service, call, written_at[id(call)]):
                    continue
                authority = self._target.authority(call.service, call.port, pod.namespace)
                handler.hops += self._hops(pod, call, written_at[id(call)], authority)

    def _hops(
        self, pod: Pod | None, call: Call, keys: KeyPath, authority: str
    ) -> Iterator[tuple[Hop, list[Handler]]]:
        outbound, where = (
            self._policy.outbound(pod),
            self._subject.where(pod.service if pod else call.service, *keys),
        )
        own = {name.lower(): value for name, value in call.headers.items()}
        sent = Sent(as_called(call.path), own | {":method": call.method, ":authority": authority})
        for config, arrivals in _possible(outbound.routes_for(authority if pod else None), sent):
            route = self._subject.placed_route(outbound.routes[config["name"]])
            clusters = [each for each in outbound.clusters if each.name in arrivals]
            ends = {self._handler(to, arrivals[each.name]): None for each in clusters for to in each.pods}
            callee = route.service or call.service
            hop = Hop(route, callee, pod.service if pod else EDGE, call, where, clusters)
            yield (
                replace(hop, deadline=self._target.services[pod.service].deadline) if pod else hop,
                list(ends),
            )

    def _handler(self, pod: Pod, path: str) -> Handler:
        handlers, sent = self._handlers[pod.service, pod.variant], encoded(path)
        return next(handler for prefix, handler in handlers.items() if sent.startswith(prefix))

    def _below(self, roots: list[Handler]) -> list[Handler]:
        """Depth first, over those not yet seen. Not recursive, since a chain of calls can be long."""
        found: list[Handler] = []
        stack = [(root, False) for root in reversed(roots)]
        while stack:
            handler, is_leaving = stack.pop()
            if is_leaving:
                found.append(handler)
            elif handler not in self._seen:
                self._seen.add(handler)
                stack.append((handler, True))
                stack += [(end, False) for _, ends in handler.hops for end in ends]
        return found


def _possible(routes: list[Config], sent: Sent) -> Iterator[tuple[Config, dict[str, str]]]:
    """The routes that a call can take, with the path that arrives at each cluster.

    Users' headers are passed on, so a match on one that the call does not set may go either way.
    """
    for route in routes:
        tests = route["match"].get("headers", [])
        decided = [each for each in tests if each["name"].lower() in sent.headers]
        match = route["match"] | {"headers": decided}
        if matches(match, sent):
            # Nobody waits for a mirror.
            arrivals = forwards([route | {"match": match}], sent, with_mirrors=False)
            yield route, {cluster: arrived.path for cluster, _, arrived in arrivals}
            if len(decided) == len(tests):
                return
