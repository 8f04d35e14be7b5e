"""What an attached Compose project consists of, and which faults its containers can safely take."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import docker
from docker.errors import NotFound

from chaos.capabilities import ContainerService
from chaos.runtime.docker.engine import explained
from chaos.spec.errors import FaultError, suggest

PROJECT, SERVICE = "com.docker.compose.project", "com.docker.compose.service"
_ONE_OFF = "com.docker.compose.oneoff"
_NAMESPACES = {"NetworkMode": "network", "PidMode": "PID", "IpcMode": "IPC"}

Inspected = dict[str, Any]


def name_of(container: Inspected) -> str:
    return str(container["Name"]).lstrip("/")


def published_ports(container: Inspected) -> Iterator[tuple[str, str, int]]:
    """Each port of the container, such as 80/tcp, with an address and a port that it has on the host."""
    for port, bindings in (container["NetworkSettings"]["Ports"] or {}).items():
        for binding in bindings or ():
            yield port, binding["HostIp"], int(binding["HostPort"])


def cpu_setting(settings: dict[str, Any]) -> tuple[str, int]:
    """The key of a container's HostConfig that limits its CPU, and its value for one core."""
    return ("NanoCpus", 10**9) if settings["NanoCpus"] else ("CpuQuota", settings["CpuPeriod"] or 100_000)


@dataclass
class ComposeProject:
    # The ids of each service's running containers. One that its owner paused or stopped is not ours to touch.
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
    with explained("list containers"):
        for listed in sorted(api.containers(), key=lambda each: (len(each["Names"][0]), each["Names"][0])):
            with suppress(NotFound):
                found.containers[listed["Id"]] = api.inspect_container(listed["Id"])
                labels = listed["Labels"] or {}
                if listed["State"] == "running" and PROJECT in labels and labels.get(_ONE_OFF) == "False":
                    projects.add(labels[PROJECT])
                    if labels[PROJECT] == project:
                        found.services.setdefault(labels[SERVICE], []).append(listed["Id"])
    if not found.services:
        raise FaultError(
            f'no container of the Compose project "{project}" is running. {suggest(project, projects)}'
        )
    return found
