"""The tries that one user request causes on each hop of a healthy mesh."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from chaos.policy.defaults import TCP, Config
from chaos.policy.effective.cluster import Cluster
from chaos.policy.effective.outbound import Outbound
from chaos.policy.envoy.matching import Sent, forwards
from chaos.spec.errors import Refused
from chaos.spec.headers import is_forwarded
from chaos.spec.load import Request
from chaos.spec.secrets import masked_label
from chaos.spec.target import EDGE, Pod, Target
from chaos.spec.uri import as_called, encoded

# A cycle that only some requests take dies out; below this it is taken to have.
_NEGLIGIBLE = 1e-12
_SPARE_HOPS = 1000
_MOST_VISITS = 200_000


@dataclass(frozen=True)
class _Visit:
    """A request at a pod. One pod stands for all that are alike."""

    pod: Pod
    path: str
    headers: frozenset[tuple[str, str]]


class TryCounter:
    def __init__(
        self, target: Target, outbound: Callable[[Pod | None], Outbound], routed_on: set[str]
    ) -> None:
        self._target, self._outbound = target, outbound
        # Only the headers that some rule matches on are followed, so that few visits differ.
        self._routed_on = routed_on
        self._onward: dict[_Visit, list[tuple[_Visit, float]]] = {}
        self._alike: dict[object, Pod] = {}

    def count(self, request: Request, host: str) -> dict[tuple[str, str], float]:
        tries: dict[tuple[str, str], float] = defaultdict(float)
        sent = Sent.to(host, request.method, encoded(request.path), request.headers)
        wave: dict[_Visit, float] = defaultdict(float)
        for visit, share in self._send(None, self._outbound(None).routes_for(), sent):
            wave[visit] += share
            tries[EDGE, visit.pod.service] += share
        came_from: list[dict[_Visit, _Visit]] = []
        visits = 0
        while wave := {visit: count for visit, count in wave.items() if count > _NEGLIGIBLE}:
            visits += len(wave)
            depth = len(came_from) - len(self._target.services)
            if depth > _SPARE_HOPS or (depth > 0 and visits > _MOST_VISITS):
                raise self._endless(request, max(wave, key=wave.__getitem__), came_from)
            following: dict[_Visit, float] = defaultdict(float)
            came_from.append({})
            for visit, count in wave.items():
                for onward, share in self._calls(visit):
                    following[onward] += count * share
                    tries[visit.pod.service, onward.pod.service] += count * share
                    came_from[-1].setdefault(onward, visit)
            wave = following
        return {hop: round(count, 9) for hop, count in tries.items()}

    def _calls(self, visit: _Visit) -> list[tuple[_Visit, float]]:
        if visit not in self._onward:
            pod, shares = visit.pod, defaultdict[_Visit, float](float)
            for call, _ in self._target.services[pod.service].behaviour(pod.variant, visit.path).each_call():
                callee = self._target.services[call.service]
                if callee.protocols[call.port or callee.first_port] == TCP:
                    continue
                authority = self._target.authority(call.service, call.port, pod.namespace)
                sent = Sent.to(
                    authority, call.method, as_called(call.path), dict(visit.headers) | call.headers
                )
                picked = [
                    each
                    for each in self._target.pods
                    if each.service == call.service and call.failover is not None
                ]
                for onward, share in self._send(pod, self._outbound(pod).routes_for(authority), sent, picked):
                    shares[onward] += share
            self._onward[visit] = list(shares.items())
        return self._onward[visit]

    def _send(
        self, caller: Pod | None, routes: list[Config], sent: Sent, picked: Sequence[Pod] = ()
    ) -> Iterator[tuple[_Visit, float]]:
        clusters = {cluster.name: cluster for cluster in self._outbound(caller).clusters}
        for name, share, arrived in forwards(routes, sent):
            passed_on = frozenset(
                (header, value)
                for header, value in arrived.headers.items()
                if header in self._routed_on and is_forwarded(header)
            )
            for pod, part in _shares(clusters[name], picked) if name in clusters else ():
                alike = self._alike.setdefault(pod.likeness, pod)
                yield _Visit(alike, arrived.path, passed_on), share * part

    def _endless(self, request: Request, last: _Visit, came_from: list[dict[_Visit, _Visit]]) -> Refused:
        trail = [last]
        for origins in reversed(came_from):
            trail.append(origins[trail[-1]])
        chain: list[str] = []
        for visit in reversed(trail):
            chain.append(f"{visit.pod.service} {visit.path[:40]}")
            if chain[-1] in chain[:-1]:
                break
        return Refused(
            f"the calls for {masked_label(request.label)} never end: "
            f"{' -> '.join(chain[:30])}. "
            "Give one of these calls a `path` whose entry in `routes` does not call back.",
            "services",
            last.pod.service,
        )


def _shares(cluster: Cluster, picked: Sequence[Pod]) -> list[tuple[Pod, float]]:
    """An application with `failover` picks pods in turn. For one that the cluster lacks, the sidecar picks."""
    obeyed = [(pod, 1 / len(picked)) for pod in picked if pod in cluster.pods]
    rest = 1 - len(obeyed) / len(picked) if picked else 1
    return obeyed + [(pod, rest * share) for pod, share in cluster.placement.shares(cluster.pods) if rest]
