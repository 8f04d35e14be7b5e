"""Asks an attached system what it consists of, and which faults it can safely take. Nothing here changes it."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

import docker
from docker.errors import NotFound

from chaos.capabilities import ATTACHED, Capabilities, ContainerService
from chaos.envoy.stats import CLUSTER_STATS, has_istio_clusters, outbound_clusters, stats_path
from chaos.runtime.docker.containers import SERVICE, Inspected, cpu_setting, name_of, published_ports
from chaos.runtime.docker.engine import connect, engine_settings, explaining_errors
from chaos.runtime.http_client import UNANSWERED, ask
from chaos.runtime.journal import Journal, require_unclaimed
from chaos.runtime.layout import Part
from chaos.runtime.probe import StatsSource
from chaos.runtime.toxiproxy import Toxiproxy
from chaos.spec.attach import OUTSIDE_NAME, Attach, address_of
from chaos.spec.errors import FaultError, Refused, suggest

_PROJECT, _ONE_OFF = "com.docker.compose.project", "com.docker.compose.oneoff"
_NAMESPACES = {"NetworkMode": "network", "PidMode": "PID", "IpcMode": "IPC"}


@dataclass
class ComposeProject:
    # The ids of each service's running containers. We do not touch one that its owner has paused or stopped.
    services: dict[str, list[str]] = field(default_factory=dict)
    # Every container of the engine that is not stopped, by id. One of another project can share a namespace too.
    containers: dict[str, Inspected] = field(default_factory=dict)

    def joined_by(self, owner: str) -> dict[str, set[str]]:
        """The containers that have joined namespaces of this one, each with the kinds of namespace."""
        name = name_of(self.containers[owner])
        joined: dict[str, set[str]] = {}
        for other, container in self.containers.items():
            for key, kind in _NAMESPACES.items():
                mode, _, named = container["HostConfig"][key].partition(":")
                if mode == "container" and (named == name or owner.startswith(named)):
                    joined.setdefault(other, set()).add(kind)
        return joined

    def dependents(self, owner: str) -> set[str]:
        """The containers that lose a namespace when this one dies. Only a restart gives them its new one."""
        return {each for other in self.joined_by(owner) for each in (other, *self.dependents(other))}

    def on_the_network_of(self, container: str) -> set[str]:
        """The containers that have the same network interfaces as this one, which is among them."""
        for owner in self.containers:
            if "network" in self.joined_by(owner).get(container, ()):
                return self.on_the_network_of(owner)
        found = [container]
        for each in found:
            found += [other for other, kinds in self.joined_by(each).items() if "network" in kinds]
        return set(found)

    def service(self, name: str, ports_in_use: Collection[int]) -> ContainerService:
        """`ports_in_use` are the host's ports that the target names."""
        ids = self.services[name]
        limits = []
        for settings in (self.containers[each]["HostConfig"] for each in ids):
            key, per_cpu = cpu_setting(settings)
            limits += [settings[key] / per_cpu] if settings[key] > 0 else []
        dependents = {other for each in ids for other in self.dependents(each)}
        risks = (risk for each in (*ids, *dependents) for risk in self._risks_of_killing(each, ports_in_use))
        return ContainerService(
            cpus=min(limits, default=None),
            dependents=tuple(sorted(name_of(self.containers[each]) for each in dependents)),
            why_not_to_kill=next(risks, None),
        )

    def _risks_of_killing(self, killed: str, ports_in_use: Collection[int]) -> Iterator[str]:
        container = self.containers[killed]
        name, settings = name_of(container), container["HostConfig"]
        if settings["AutoRemove"]:
            yield f"{name} would be deleted when it stops"
        for port, _, on_host in published_ports(container):
            fixed = {binding["HostPort"] for binding in (settings["PortBindings"] or {}).get(port) or ()}
            if on_host in ports_in_use and str(on_host) not in fixed:
                yield f"Docker chose the port {on_host} of {name}, and would choose another when it starts again"
        for other, kinds in self.joined_by(killed).items():
            sharing = f"{name_of(self.containers[other])} shares the {' and '.join(sorted(kinds))} namespace of {name}"
            if not any(other in ids for ids in self.services.values()):
                yield f"{sharing} and would need a restart, but is not a running service in the project"
            # Without its network or its processes a container is down anyway. This one would still serve.
            elif kinds == {"IPC"}:
                yield f"{sharing}, so it would have to be killed too, which would make the fault larger"


def inspect_project(api: docker.APIClient, project: str) -> ComposeProject:
    found, projects = ComposeProject(), set()
    with explaining_errors("list containers"):
        for listed in sorted(api.containers(), key=lambda each: (len(each["Names"][0]), each["Names"][0])):
            with suppress(NotFound):
                found.containers[listed["Id"]] = api.inspect_container(listed["Id"])
                labels = listed["Labels"] or {}
                if listed["State"] == "running" and _PROJECT in labels and labels.get(_ONE_OFF) == "False":
                    projects.add(labels[_PROJECT])
                    if labels[_PROJECT] == project:
                        found.services.setdefault(labels[SERVICE], []).append(listed["Id"])
    if not found.services:
        raise FaultError(
            f'no container of the Compose project "{project}" is running. {suggest(project, projects)}'
        )
    return found


@dataclass
class AttachedSystem:
    attach: Attach
    project: ComposeProject = field(default_factory=ComposeProject)
    proxies: list[str] = field(default_factory=list)
    sidecars: list[StatsSource] = field(default_factory=list)

    @property
    def capabilities(self) -> Capabilities:
        named = [
            *self.proxies,
            *(name for each in self.sidecars for name in (each.service, *each.clusters.values())),
        ]
        # A name that an experiment could not contain is left out. The other names can still be used.
        named = [name for name in named if re.fullmatch(OUTSIDE_NAME, name, re.ASCII)]
        replicas = dict.fromkeys(named, 1) | {name: len(ids) for name, ids in self.project.services.items()}
        ports = {address_of(url)[1] for url in (self.attach.url, self.attach.toxiproxy) if url}
        ports |= {sidecar.admin[1] for sidecar in self.sidecars}
        containers = {name: self.project.service(name, ports) for name in self.project.services}
        return replace(
            ATTACHED,
            url=self.attach.url,
            has_envoy_stats=bool(self.sidecars),
            containers=containers,
            proxies=frozenset(self.proxies),
            replicas=replicas,
        )


def claim_on(project: str) -> str:
    return f'the Compose project "{project}" on {engine_settings()["DOCKER_HOST"]}'


def discover(attach: Attach, journal: Journal | None = None) -> AttachedSystem:
    found = AttachedSystem(attach)
    try:
        key = "compose_project"
        if attach.compose_project:
            # A container that another run has stopped would not be found.
            require_unclaimed(claim_on(attach.compose_project), but_by=journal.folder if journal else None)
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
    path = stats_path(f"{CLUSTER_STATS}$")
    try:
        stats = ask(address_of(url), path, timeout=5).decode(errors="replace")
    except UNANSWERED as error:
        raise Refused(f"{url}/stats does not answer: {error}", "attach", "envoy_admin", service) from None
    if not has_istio_clusters(stats):
        raise Refused(
            f"{url} has no stats for a cluster named as Istio does (outbound|PORT|SUBSET|HOST). "
            "Istio hides them unless proxyStatsMatcher includes `cluster.outbound`.",
            *("attach", "envoy_admin", service),
        )
    part = Part(f"{service}-{number}", "sidecar")
    return StatsSource(part=part, admin=address_of(url), service=service, clusters=outbound_clusters(stats))
