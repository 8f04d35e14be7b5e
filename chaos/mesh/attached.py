"""A system that already runs. Whatever is changed in it is in the journal first, and is put back."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from urllib.parse import urlencode

from chaos.faults.controls import (
    Applied,
    Halt,
    Injection,
    Link,
    Means,
    Measured,
    Poison,
    Role,
    Silence,
    Slowdown,
)
from chaos.faults.failure import FaultError
from chaos.mesh.admin import UNANSWERED, ask
from chaos.mesh.docker.containers import Containers, compose_services
from chaos.mesh.docker.engine import connect, engine_settings
from chaos.mesh.istio_stats import CLUSTER_STATS, outbound_clusters
from chaos.mesh.journal import Journal, require_unclaimed
from chaos.mesh.layout import Part
from chaos.mesh.stage import Source, Stage
from chaos.mesh.toxiproxy import Toxiproxy
from chaos.spec.attach import OUTSIDE_NAME, Attach, address_of
from chaos.spec.errors import Refused


@dataclass
class Found:
    """What there is, by asking and changing nothing."""

    # By service: the ids of its running containers.
    containers: dict[str, list[str]] = field(default_factory=dict)
    proxies: list[str] = field(default_factory=list)
    sidecars: list[Source] = field(default_factory=list)

    @property
    def means(self) -> Means:
        named = [
            *self.proxies,
            *(name for each in self.sidecars for name in (each.service, *each.clusters.values())),
        ]
        # A name that no experiment could write is of no use, and no reason to refuse the others.
        named = [name for name in named if re.fullmatch(OUTSIDE_NAME, name, re.ASCII)]
        replicas = dict.fromkeys(named, 1) | {name: len(ids) for name, ids in self.containers.items()}
        return Means("attached", frozenset(self.containers), frozenset(self.proxies), replicas)


def _claim(project: str) -> str:
    return f'the Compose project "{project}" on {engine_settings()["DOCKER_HOST"]}'


def discover(attach: Attach, journal: Journal | None = None) -> Found:
    found = Found()
    try:
        key = "compose_project"
        if attach.compose_project:
            # What another run has stopped would not be found.
            require_unclaimed(_claim(attach.compose_project), but_by=journal.folder if journal else None)
            found.containers = compose_services(connect(engine_settings()), attach.compose_project)
        key = "toxiproxy"
        if attach.toxiproxy:
            found.proxies = [
                name
                for name, proxy in Toxiproxy(address_of(attach.toxiproxy)).proxies().items()
                if proxy["enabled"]
            ]
    except FaultError as error:
        raise Refused(str(error), "attach", key) from None
    for service, urls in attach.envoy_admin.items():
        found.sidecars += [_sidecar(service, number, url) for number, url in enumerate(urls, 1)]
    return found


def _sidecar(service: str, number: int, url: str) -> Source:
    path = f"/stats?{urlencode({'filter': f'{CLUSTER_STATS}$'})}"
    try:
        stats = ask(address_of(url), path, timeout=5).decode(errors="replace")
    except UNANSWERED as error:
        raise Refused(f"{url}/stats does not answer: {error}", "attach", "envoy_admin", service) from None
    clusters = outbound_clusters(stats)
    if not clusters and "cluster.inbound|" not in stats:
        raise Refused(
            f"{url} has no stats for a cluster named as Istio does (outbound|PORT|SUBSET|HOST). "
            "Istio hides them unless proxyStatsMatcher includes `cluster.outbound`.",
            *("attach", "envoy_admin", service),
        )
    return Source(Part(f"{service}-{number}", "sidecar"), address_of(url), service, clusters)


def _service_of(pod: str) -> str:
    return pod.rpartition("-")[0]


class Attached(Stage):
    def __init__(self, attach: Attach, journal: Journal) -> None:
        # A second run would take the first one's faults for how things were, and put those back.
        if attach.compose_project:
            journal.claim(_claim(attach.compose_project))
        self._found = found = discover(attach, journal)
        ids = {
            Part(f"{name}-{n}", "application"): each
            for name, ids in found.containers.items()
            for n, each in enumerate(ids, 1)
        }
        self._containers = Containers(engine_settings(), ids, journal)
        super().__init__(self._containers, list(ids), "running")
        self._toxiproxy = Toxiproxy(address_of(attach.toxiproxy), journal) if attach.toxiproxy else None
        self._were_healthy = self._containers.healthy()
        self._packets_before = self._containers.packets(list(ids))

    def sources(self) -> list[Source]:
        return self._found.sidecars

    def is_readable(self, part: Part) -> bool:
        """A sidecar may be in a container that a fault has stopped, and nothing says in which of a service's."""
        service = _service_of(part.owner)
        return all(
            Stage.is_readable(self, each) for each in self._state if _service_of(each.owner) == service
        )

    def _waves(self, parts: list[Part]) -> list[list[Part]]:
        return [parts]

    def _await_ready(self, parts: list[Part]) -> None:
        self._await_state(parts, "running")
        self._containers.await_healthy(self._were_healthy.intersection(parts))

    @contextmanager
    def halting(self, pods: Sequence[str], roles: Sequence[Role], how: Halt) -> Iterator[Measured]:
        parts = [part for pod in pods if (part := Part(pod, "application")) in self.up]
        taken = self._containers.packets(parts)
        packets = sum(max(0, taken[part] - self._packets_before[part]) for part in parts)
        with super().halting(pods, roles, how):
            yield {"packets": packets}

    def poisoning(self, links: Sequence[Link], poisons: Sequence[Poison]) -> Applied:
        assert self._toxiproxy is not None
        return self._toxiproxy.poisoned(list({_service_of(link.pod) for link in links}), poisons)

    def injecting(self, pods: Sequence[str], injection: Injection) -> Applied:
        raise FaultError("an attached target has no sidecar of ours.")

    def slowing(self, pods: Sequence[str], slowdown: Slowdown) -> Applied:
        raise FaultError("an attached target has no stand-in.")

    def silencing(self, silence: Silence) -> Applied:
        return self.losing_registry()

    def losing_registry(self) -> Applied:
        raise FaultError("an attached target has no registry of ours.")
