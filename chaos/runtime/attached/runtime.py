"""A system that already runs. Whatever is changed in it is in the journal first, and is put back."""

import re
import threading
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import product
from urllib.parse import urlencode

import psutil

from chaos.capabilities import ATTACHED, Capabilities
from chaos.envoy.istio_stats import CLUSTER_STATS, clusters_through, outbound_clusters
from chaos.faults.injector import (
    WHOLE_NETWORK,
    Applied,
    Halt,
    HeartbeatLoss,
    Injection,
    Measured,
    PodLink,
    Role,
    Slowdown,
    ToxicSpec,
    through_proxy,
)
from chaos.runtime.attached.inspection import ComposeProject, Inspected, inspect_project, published_ports
from chaos.runtime.attached.recovery import await_working, working
from chaos.runtime.docker.containers import Containers
from chaos.runtime.docker.engine import connect, engine_settings
from chaos.runtime.http_client import UNANSWERED, ask
from chaos.runtime.interface import Runtime, StatsSource
from chaos.runtime.journal import Journal, require_unclaimed
from chaos.runtime.layout import Address, Part
from chaos.runtime.toxiproxy import Toxiproxy
from chaos.spec.attach import OUTSIDE_NAME, Attach, address_of
from chaos.spec.errors import FaultError, Refused
from chaos.spec.hosts import is_allowed

_ANY, _LOOPBACK = {"", "0.0.0.0", "::"}, {"127.0.0.1", "::1"}


@dataclass
class Found:
    """What there is, by asking and changing nothing."""

    attach: Attach
    project: ComposeProject = field(default_factory=ComposeProject)
    proxies: list[str] = field(default_factory=list)
    sidecars: list[StatsSource] = field(default_factory=list)

    @property
    def means(self) -> Capabilities:
        named = [
            *self.proxies,
            *(name for each in self.sidecars for name in (each.service, *each.clusters.values())),
        ]
        # A name that no experiment could write is of no use, and no reason to refuse the others.
        named = [name for name in named if re.fullmatch(OUTSIDE_NAME, name, re.ASCII)]
        replicas = dict.fromkeys(named, 1) | {name: len(ids) for name, ids in self.project.services.items()}
        ports = {address_of(url)[1] for url in (self.attach.url, self.attach.toxiproxy) if url}
        ports |= {sidecar.admin[1] for sidecar in self.sidecars}
        containers = {name: self.project.service(name, ports) for name in self.project.services}
        return replace(
            ATTACHED,
            has_envoy_stats=bool(self.sidecars),
            containers=containers,
            proxies=frozenset(self.proxies),
            replicas=replicas,
        )


def _claim(project: str) -> str:
    return f'the Compose project "{project}" on {engine_settings()["DOCKER_HOST"]}'


def discover(attach: Attach, journal: Journal | None = None) -> Found:
    found = Found(attach)
    try:
        key = "compose_project"
        if attach.compose_project:
            # What another run has stopped would not be found.
            require_unclaimed(_claim(attach.compose_project), but_by=journal.folder if journal else None)
            found.project = inspect_project(connect(engine_settings()), attach.compose_project)
        key = "toxiproxy"
        if attach.toxiproxy:
            toxiproxy = Toxiproxy(address_of(attach.toxiproxy))
            toxiproxy.require_no_other_run()
            found.proxies = [name for name, proxy in toxiproxy.proxies().items() if proxy["enabled"]]
    except FaultError as error:
        raise Refused(str(error), "attach", key) from None
    for service, urls in attach.envoy_admin.items():
        found.sidecars += [_sidecar(service, number, url) for number, url in enumerate(urls, 1)]
    return found


def _sidecar(service: str, number: int, url: str) -> StatsSource:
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
    return StatsSource(Part(f"{service}-{number}", "sidecar"), address_of(url), service, clusters)


def _service_of(pod: str) -> str:
    return pod.rpartition("-")[0]


def _local_servers() -> list[tuple[str, set[int]]]:
    """The name of each process that can be inspected on this machine, and the ports that it listens on."""
    return [
        (each.info["name"] or "", {one.laddr.port for one in sockets if one.status == psutil.CONN_LISTEN})
        for each in psutil.process_iter(["name", "net_connections"])
        if (sockets := each.info["net_connections"])
    ]


class AttachedRuntime(Runtime):
    def __init__(self, attach: Attach, journal: Journal, faulted: Collection[str]) -> None:
        """`faulted` are the pods that a fault may pick."""
        # A second run would take the first one's faults for how things were, and put those back.
        if attach.compose_project:
            journal.claim(_claim(attach.compose_project))
        self._found = found = discover(attach, journal)
        self._journal, self._engine = journal, engine_settings() if attach.compose_project else {}
        self._parts = {
            each: Part(f"{name}-{n}", "application")
            for name, ids in found.project.services.items()
            for n, each in enumerate(ids, 1)
        }
        ids = {part: each for each, part in self._parts.items()}
        self._dependents = {
            part: {self._parts[other] for other in found.project.dependents(each) if other in self._parts}
            for part, each in ids.items()
        }
        self._containers = Containers(self._engine, ids, journal, self._dependents)
        super().__init__(self._containers, list(ids), "running")
        self._toxiproxy = Toxiproxy(address_of(attach.toxiproxy), journal) if attach.toxiproxy else None
        self._proxy_addresses = (
            self._find_proxy_addresses(address_of(attach.toxiproxy)) if attach.toxiproxy else {}
        )
        self.faulted_containers = [part for part in ids if part.owner in faulted]
        # The ports that another machine's engine publishes are not on this one.
        is_local = self._engine.get("DOCKER_HOST", "").startswith("unix:")
        tried = self._with_dependents(self.faulted_containers) if is_local else []
        self._working = {
            part: working(found.project.containers[each], try_ports=part in tried)
            for part, each in ids.items()
        }
        self._first_fault = threading.Lock()
        self._has_promised_recovery = False

    def _container_at(self, address: Address) -> Inspected | None:
        if is_allowed(address[0], [address_of(self._engine.get("DOCKER_HOST", ""))[0]]):
            for container in self._found.project.containers.values():
                if any(port == address[1] for _, _, port in published_ports(container)):
                    return container
        return None

    def _find_proxy_addresses(self, api: Address) -> dict[Part, dict[str, set[Address]]]:
        """For each sidecar and proxy, the addresses that are known to lead from the one to the other."""
        assert self._toxiproxy is not None
        found: dict[Part, dict[str, set[Address]]] = {each.part: {} for each in self._found.sidecars}
        servers, container = _local_servers() if found else [], self._container_at(api)
        networks = container["NetworkSettings"]["Networks"].values() if container else ()
        own = {each[key] for each in networks for key in ("IPAddress", "GlobalIPv6Address")}
        for (name, proxy), sidecar in product(self._toxiproxy.proxies().items(), self._found.sidecars):
            host, _, number = proxy["listen"].rpartition(":")
            host, port = host.strip("[]"), int(number or 0)
            # A forwarded admin port says nothing of where its Envoy runs, and so of what loopback means to it.
            is_here = is_allowed(sidecar.admin[0]) and any(
                "envoy" in program and sidecar.admin[1] in ports for program, ports in servers
            )
            if container:
                shares_loopback = container is self._container_at(sidecar.admin)
            else:
                shares_loopback = (
                    is_here and is_allowed(api[0]) and any({api[1], port} <= ports for _, ports in servers)
                )
            hosts = own | _LOOPBACK if host in _ANY else {host}
            known = {(each, port) for each in hosts if shares_loopback or not is_allowed(each)}
            for inside, ip, on_host in published_ports(container) if container and is_here else ():
                if inside == f"{port}/tcp":
                    known |= {(each, on_host) for each in (_LOOPBACK if ip in _ANY else [ip])}
            found[sidecar.part][name] = known
        return found

    def _proxied_clusters(self, proxies: Collection[str]) -> set[str]:
        """A key of `Measured` for each sidecar's cluster that now leads only to one of these proxies."""
        found: set[str] = set()
        for sidecar in (each for each in self._found.sidecars if self.is_readable(each.part)):
            addresses = {name: self._proxy_addresses[sidecar.part].get(name, ()) for name in proxies}
            # The tries of a sidecar that does not list its endpoints are no evidence.
            with suppress(*UNANSWERED, ValueError):
                listed = ask(sidecar.admin, "/clusters?format=json", timeout=2)
                found |= {
                    through_proxy(sidecar.part.owner, name) for name in clusters_through(addresses, listed)
                }
        return found

    def sources(self) -> list[StatsSource]:
        return self._found.sidecars

    def is_readable(self, part: Part) -> bool:
        """A sidecar may be in a container that a fault has stopped, and nothing says in which of a service's."""
        service = _service_of(part.owner)
        return all(
            Runtime.is_readable(self, each) for each in self._state if _service_of(each.owner) == service
        )

    def _waves(self, parts: list[Part]) -> list[list[Part]]:
        return [parts]

    def _await_ready(self, parts: list[Part]) -> None:
        self._await_state(parts, "running")
        await_working(self._containers.api, [self._working[part] for part in parts])

    def _promise_recovery(self) -> None:
        """A fault can also break containers that it did not pick, so all are checked after the last undo."""
        with self._first_fault:
            if self._working and not self._has_promised_recovery:
                self._journal.promise(
                    "recovery", engine=self._engine, containers=list(self._working.values())
                )
                self._has_promised_recovery = True

    def _with_dependents(self, parts: Collection[Part]) -> list[Part]:
        return sorted({each for part in parts for each in (part, *self._dependents[part])})

    def packets(self) -> dict[str, int]:
        """How many each pod that a fault may pick has received since its container started."""
        return {
            part.owner: count for part, count in self._containers.packets(self.faulted_containers).items()
        }

    def _packet_evidence(self, parts: Collection[Part]) -> Measured:
        """Docker counts packets for a network namespace, so they may be for another container in it."""
        project, ids = self._found.project, {self._containers.ids[part] for part in parts}
        receivers = {other for each in ids for other in project.on_the_network_of(each)}
        # The runner reads these ports for just as long as the load runs.
        admin_ports = {sidecar.admin[1] for sidecar in self._found.sidecars}
        is_sampled = any(_service_of(part.owner) in self._found.attach.envoy_admin for part in parts) or any(
            port in admin_ports for each in ids for _, _, port in published_ports(project.containers[each])
        )
        return {WHOLE_NETWORK: float(receivers == ids and not is_sampled)}

    @contextmanager
    def halting(self, pods: Sequence[str], roles: Sequence[Role], how: Halt) -> Iterator[Measured]:
        parts = [Part(pod, "application") for pod in pods]
        if how == "dead":
            parts = self._with_dependents(parts)
        self._promise_recovery()
        with super().halting([part.owner for part in parts], roles, how):
            yield self._packet_evidence(parts)

    @contextmanager
    def limiting_cpu(self, pods: Sequence[str], cpus: float) -> Iterator[Measured]:
        self._promise_recovery()
        with super().limiting_cpu(pods, cpus) as measured:
            measured.update(self._packet_evidence([Part(pod, "application") for pod in pods]))
            yield measured

    @contextmanager
    def adding_toxics(self, links: Sequence[PodLink], specs: Sequence[ToxicSpec]) -> Iterator[Measured]:
        assert self._toxiproxy is not None
        self._promise_recovery()
        proxies = {_service_of(link.pod) for link in links}
        measured: Measured = {}
        # Endpoints can change, so they are read at both ends of the fault, without delaying either.
        with ThreadPoolExecutor(1) as thread, self._toxiproxy.with_toxics(list(proxies), specs):
            at_start = thread.submit(self._proxied_clusters, proxies)
            yield measured
            at_end = thread.submit(self._proxied_clusters, proxies)
        measured.update(dict.fromkeys(at_start.result() & at_end.result(), 1))

    def injecting(self, pods: Sequence[str], injection: Injection) -> Applied:
        raise FaultError("an attached target has no sidecar of ours.")

    def slowing(self, pods: Sequence[str], slowdown: Slowdown) -> Applied:
        raise FaultError("an attached target has no stand-in.")

    def losing_heartbeats(self, silence: HeartbeatLoss) -> Applied:
        return self.stopping_registry()

    def stopping_registry(self) -> Applied:
        raise FaultError("an attached target has no registry of ours.")
