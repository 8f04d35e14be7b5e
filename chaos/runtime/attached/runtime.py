"""Drills a system that already runs. Every change to it goes into the journal first, and is undone."""

import socket
import threading
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from itertools import product
from typing import Any, NoReturn, Self
from urllib.parse import urlsplit

import psutil

from chaos.capabilities import Capabilities
from chaos.envoy.stats import MEMBERSHIP_CHANGES, clusters_through, membership_versions, stats_path
from chaos.faults.attribution import CALLS_REFUSED, PACKETS_RECEIVED, TRIES_RECEIVED, TRIES_SENT
from chaos.faults.injector import WHOLE_NETWORK, Halt, Measured, PodLink, Role, ToxicSpec, through_proxy
from chaos.plan.plan import Plan
from chaos.recording.series import OVERFLOWS, TRIES, Series
from chaos.runtime.attached.discovery import claim_on, discover
from chaos.runtime.attached.probe import AttachedProbe
from chaos.runtime.attached.recovery import await_working, working_state
from chaos.runtime.docker.containers import Containers, Inspected, published_ports
from chaos.runtime.docker.engine import engine_host, engine_settings
from chaos.runtime.http_client import UNANSWERED, ask
from chaos.runtime.interface import Runtime, StartContext, TrafficCounter
from chaos.runtime.journal import Journal
from chaos.runtime.layout import Part
from chaos.runtime.probe import Probe, StatsSource, cluster_totals
from chaos.runtime.toxiproxy import Toxiproxy
from chaos.spec.attach import Attach, address_of
from chaos.spec.errors import FaultError, Refused
from chaos.spec.hosts import Address, is_allowed
from chaos.spec.target import Target

_ANY, _LOOPBACK = {"", "0.0.0.0", "::"}, {"127.0.0.1", "::1"}
# Maps the side and the name of an Envoy stat to the series that it is added to.
_TRAFFIC_STATS = {
    **{("caller", stat): TRIES_SENT for stat in TRIES},
    **{("caller", stat): CALLS_REFUSED for stat in OVERFLOWS},
    **{("server", stat): TRIES_RECEIVED for stat in (*TRIES, *OVERFLOWS)},
}


class AttachedRuntime(Runtime):
    def __init__(self, attach: Attach, journal: Journal, faulted: Collection[str]) -> None:
        """`faulted` are the pods that a fault may pick."""
        # A second run would take the first run's faults for the normal state, and restore them.
        if attach.compose_project:
            journal.claim(claim_on(attach.compose_project))
        self._system = system = discover(attach, journal)
        self._journal, self._engine = journal, engine_settings() if attach.compose_project else {}
        self._parts = {
            each: Part(f"{name}-{n}", "application")
            for name, ids in system.project.services.items()
            for n, each in enumerate(ids, 1)
        }
        ids = {part: each for each, part in self._parts.items()}
        self._dependents = {
            part: {self._parts[other] for other in system.project.dependents(each) if other in self._parts}
            for part, each in ids.items()
        }
        self._containers = Containers(self._engine, ids, journal, self._dependents)
        super().__init__(self._containers, list(ids), "running")
        self._toxiproxy = Toxiproxy(address_of(attach.toxiproxy), journal) if attach.toxiproxy else None
        self._proxy_addresses = self._find_proxy_addresses(self._toxiproxy) if self._toxiproxy else {}
        self._faulted = [part for part in ids if part.owner in faulted]
        # The ports that another machine's engine publishes are not on this one.
        is_local = self._engine.get("DOCKER_HOST", "").startswith("unix:")
        tried = self._with_dependents(self._faulted) if is_local else []
        self._working = {
            part: working_state(system.project.containers[each], try_ports=part in tried)
            for part, each in ids.items()
        }
        self._first_fault = threading.Lock()
        self._has_recovery_check = False

    @classmethod
    def discover(cls, target: Target, allowed_hosts: Sequence[str]) -> Capabilities:
        assert target.attach is not None
        try:
            if target.attach.compose_project and not is_allowed(host := engine_host(), allowed_hosts):
                advice = f"If you are allowed to inject faults there, add --allow-host {host}."
                raise FaultError(f"the Docker engine is on {host}, not this machine. {advice}")
        except FaultError as error:
            raise Refused(str(error), "attach", "compose_project") from None
        return discover(target.attach).capabilities

    @classmethod
    def create(cls, plan: Plan, context: StartContext) -> Self:
        manifest, target = plan.manifest, plan.manifest.target
        assert target.attach is not None
        destination = _load_destination(target.attach, manifest.load.host)
        faulted = {pod for fault in manifest.faults for pod in fault.pods}
        if manifest.is_game_day:
            faulted = {pod.name for pod in target.pods}
        runtime = cls(target.attach, context.processes.journal, faulted)
        assert plan.capabilities is not None
        _require_same_containers(
            plan.capabilities, runtime._system.capabilities, set(map(_service_of, faulted))
        )
        runtime.load_destination = destination
        return runtime

    def _container_at(self, address: Address) -> Inspected | None:
        if is_allowed(address[0], [address_of(self._engine.get("DOCKER_HOST", ""))[0]]):
            for container in self._system.project.containers.values():
                if any(port == address[1] for _, _, port in published_ports(container)):
                    return container
        return None

    def _find_proxy_addresses(self, toxiproxy: Toxiproxy) -> dict[Part, dict[str, set[Address]]]:
        """For each sidecar and proxy, the addresses that are known to lead from the one to the other."""
        api = toxiproxy.address
        found: dict[Part, dict[str, set[Address]]] = {each.part: {} for each in self._system.sidecars}
        servers, container = _local_servers() if found else [], self._container_at(api)
        networks = container["NetworkSettings"]["Networks"].values() if container else ()
        own = {each[key] for each in networks for key in ("IPAddress", "GlobalIPv6Address")}
        for (name, proxy), sidecar in product(toxiproxy.proxies().items(), self._system.sidecars):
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

    def _proxied_clusters(self, proxies: Collection[str]) -> set[tuple[str, object]]:
        """Finds the sidecars' clusters that now lead only to one of these proxies.

        Returns the key of `Measured` for each, with a value that changes whenever its endpoints may have.
        """
        found: set[tuple[str, object]] = set()
        for sidecar in (each for each in self._system.sidecars if self.is_readable(each.part)):
            addresses = {name: self._proxy_addresses[sidecar.part].get(name, ()) for name in proxies}
            # A restart resets the counters that show such a change.
            restarts = sum(self.deaths[each] for each in self._parts_around(sidecar.part))
            # The tries of a sidecar that hides its endpoints, or their changes, are no evidence.
            with suppress(*UNANSWERED, ValueError):
                before = _membership_versions(sidecar)
                listed = ask(sidecar.admin, "/clusters?format=json", timeout=2)
                unchanged = dict(before.items() & _membership_versions(sidecar).items())
                found |= {
                    (through_proxy(sidecar.part.owner, name), (restarts, unchanged[name]))
                    for name in clusters_through(addresses, listed)
                    if name in unchanged
                }
        return found

    def sources(self) -> list[StatsSource]:
        return self._system.sidecars

    def probes(self, stats_filter: str) -> list[Probe]:
        return [
            AttachedProbe(each, stats_filter, partial(self.is_readable, each.part)) for each in self.sources()
        ]

    def _parts_around(self, sidecar: Part) -> list[Part]:
        """We cannot tell which container a sidecar is in, so these are all the containers of its service."""
        return [each for each in self._state if _service_of(each.owner) == _service_of(sidecar.owner)]

    def is_readable(self, part: Part) -> bool:
        return all(Runtime.is_readable(self, each) for each in self._parts_around(part))

    def _await_ready(self, parts: list[Part]) -> None:
        self._await_state(parts, "running")
        await_working(self._containers.api, [self._working[part] for part in parts])

    def _add_recovery_check(self) -> None:
        """A fault can also break containers that it did not pick, so all are checked after the last undo."""
        with self._first_fault:
            if self._working and not self._has_recovery_check:
                self._journal.add_undo(
                    "recovery", engine=self._engine, containers=list(self._working.values())
                )
                self._has_recovery_check = True

    def _with_dependents(self, parts: Collection[Part]) -> list[Part]:
        return sorted({each for part in parts for each in (part, *self._dependents[part])})

    def traffic_counters(self) -> list[TrafficCounter]:
        counters: list[TrafficCounter] = [self._packets_received] if self._faulted else []
        if self._system.sidecars:
            counters.append(lambda: cluster_totals(self.readable_sidecars(), _TRAFFIC_STATS))
        return counters

    def _packets_received(self) -> dict[Series, int]:
        """Counts from the start of its container, for each pod that a fault may pick."""
        packets = self._containers.packets(self._faulted)
        return {Series(source=part.owner, name=PACKETS_RECEIVED): count for part, count in packets.items()}

    def _packet_evidence(self, parts: Collection[Part]) -> Measured:
        """Docker counts packets for a network namespace, so they may be for another container in it."""
        project, ids = self._system.project, {self._containers.ids[part] for part in parts}
        receivers = {other for each in ids for other in project.on_the_network_of(each)}
        # The runner reads these ports for just as long as the load runs.
        admin_ports = {sidecar.admin[1] for sidecar in self._system.sidecars}
        is_sampled = any(_service_of(part.owner) in self._system.attach.envoy_admin for part in parts) or any(
            port in admin_ports for each in ids for _, _, port in published_ports(project.containers[each])
        )
        return {WHOLE_NETWORK: float(receivers == ids and not is_sampled)}

    @contextmanager
    def halting(self, pods: Sequence[str], roles: Sequence[Role], how: Halt) -> Iterator[Measured]:
        parts = [Part(pod, "application") for pod in pods]
        if how == "dead":
            parts = self._with_dependents(parts)
        self._add_recovery_check()
        with super().halting([part.owner for part in parts], roles, how):
            yield self._packet_evidence(parts)

    @contextmanager
    def limiting_cpu(self, pods: Sequence[str], cpus: float) -> Iterator[Measured]:
        self._add_recovery_check()
        with super().limiting_cpu(pods, cpus) as measured:
            measured.update(self._packet_evidence([Part(pod, "application") for pod in pods]))
            yield measured

    @contextmanager
    def adding_toxics(self, links: Sequence[PodLink], specs: Sequence[ToxicSpec]) -> Iterator[Measured]:
        assert self._toxiproxy is not None
        self._add_recovery_check()
        proxies = {_service_of(link.pod) for link in links}
        measured: Measured = {}
        # Endpoints can change, so they are read at both ends of the fault, without delaying either.
        with ThreadPoolExecutor(1) as thread, self._toxiproxy.with_toxics(list(proxies), specs):
            at_start = thread.submit(self._proxied_clusters, proxies)
            yield measured
            at_end = thread.submit(self._proxied_clusters, proxies)
        # Endpoints that left the proxy and came back in between show as a different version.
        measured.update({key: 1 for key, _ in at_start.result() & at_end.result()})

    def _needs_own_mesh(self, *_: Any, **__: Any) -> NoReturn:
        raise FaultError("this fault needs a mesh that meshdrill starts, and the target is attached.")

    injecting = slowing = losing_heartbeats = stopping_registry = _needs_own_mesh


def _membership_versions(sidecar: StatsSource) -> dict[str, tuple[float, int]]:
    stats = ask(sidecar.admin, stats_path(MEMBERSHIP_CHANGES), timeout=2)
    return membership_versions(stats.decode(errors="replace"))


def _require_same_containers(planned: Capabilities, found: Capabilities, services: Collection[str]) -> None:
    """A fault's pods were picked when the run was planned. It would miss a container that was added since."""
    for name in sorted(services):
        was, now = ((each.containers.get(name), each.replicas.get(name)) for each in (planned, found))
        if was != now:
            raise FaultError(f"the service {name} changed after it was checked. Run the experiment again.")


def _service_of(pod: str) -> str:
    return pod.rpartition("-")[0]


def _local_servers() -> list[tuple[str, set[int]]]:
    """The name of each process that can be inspected on this machine, and the ports that it listens on."""
    return [
        (each.info["name"] or "", {one.laddr.port for one in sockets if one.status == psutil.CONN_LISTEN})
        for each in psutil.process_iter(["name", "net_connections"])
        if (sockets := each.info["net_connections"])
    ]


def _load_destination(attach: Attach, host: str | None) -> dict[str, Any]:
    """Looks the name up once, so that every request goes to the address that was found to accept."""
    url = urlsplit(attach.url)
    try:
        with socket.create_connection(address_of(attach.url), timeout=5) as connection:
            address, port = connection.getpeername()[:2]
    except OSError as error:
        raise FaultError(f"{attach.url} accepts no connection: {error.strerror or error}.") from None
    tls_name = (host.partition(":")[0] if host else url.hostname) if url.scheme == "https" else None
    return {
        "address": address,
        "port": port,
        "host": host or url.netloc,
        "tls_name": tls_name,
        "ca_file": attach.ca_file,
        "attached_host": url.hostname,
    }


RUNTIME = AttachedRuntime
