"""The configuration of every part of a mesh, whichever runtime runs it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import count
from typing import Any

from chaos.envoy.bootstrap import bootstrap, self_contained
from chaos.envoy.proto import Config
from chaos.envoy.proxy import Proxy
from chaos.envoy.resources import clusters, endpoints, inbound_routes, outbound_routes
from chaos.faults.injector import Injection, PodLink, Slowdown
from chaos.policy.effective.mesh import MeshPolicy
from chaos.runtime.layout import EDGE_PART, REGISTRY_PART, TOXIPROXY_PART, Layout, Part
from chaos.runtime.mesh.standin_config import standin_config
from chaos.spec.service import Service
from chaos.spec.target import Pod, Target
from chaos.standin.config import SLOWDOWNS, SWITCHED

SIDECAR_LOGS = ("ejections", "requests")


def links_in_use(target: Target, policy: MeshPolicy, wanted: Iterable[PodLink]) -> list[PodLink]:
    """Returns the links that some caller has a cluster for. Only those need to go through Toxiproxy."""
    used = {
        PodLink(caller.zone if caller else None, pod.name)
        for caller in (None, *target.pods)
        for cluster in policy.outbound(caller).clusters
        for pod in cluster.pods
    }
    return [link for link in dict.fromkeys(wanted) if link in used]


@dataclass(frozen=True)
class MeshConfig:
    target: Target
    policy: MeshPolicy
    layout: Layout
    seed: int
    # Pods that the registry leaves out of every cluster. Those that it leaves out from the start do not run.
    unlisted: frozenset[str] = frozenset()
    # This ends the name of every route, so that a policy that is applied later has counters of its own.
    route_suffix: str = ""
    # The services whose callers use their fallbacks and do not call.
    switched: frozenset[str] = frozenset()

    @cached_property
    def pods(self) -> dict[str, Pod]:
        return {pod.name: pod for pod in self.target.pods}

    @property
    def parts(self) -> list[Part]:
        of_pods = [Part(pod, role) for role in ("sidecar", "application") for pod in self.pods]
        return [
            REGISTRY_PART,
            *([TOXIPROXY_PART] if self.layout.toxiproxy_ports else []),
            EDGE_PART,
            *of_pods,
        ]

    def own_code(self, part: Part) -> Service | None:
        """The service, if the part is a user's own application."""
        if (
            part.role == "application"
            and (service := self.target.services[self.pods[part.owner].service]).is_own
        ):
            return service
        return None

    def is_configured(self, part: Part) -> bool:
        return part != TOXIPROXY_PART and not self.own_code(part)

    def has_toxiproxy_links(self, links: Iterable[PodLink], policy: MeshPolicy) -> bool:
        """Whether each of these links that the policy uses goes through Toxiproxy. That is fixed when a mesh starts."""
        return {link for link, _ in self.layout.toxiproxy_ports}.issuperset(
            links_in_use(self.target, policy, links)
        )

    def start_order(self, parts: Sequence[Part], at_once: int) -> list[list[Part]]:
        """Groups of parts, each to be started when the one before is ready. A group has at most `at_once` sidecars.

        A stand-in starts before its sidecar lets traffic in. A user's own code may call out as it
        starts, so it waits for its sidecar and for what it calls.
        """
        ours = [part for part in parts if not self.own_code(part)]
        groups = [
            [part for part in ours if part.role in roles]
            for roles in (("registry", "toxiproxy"), ("application",), ("sidecar",))
        ]
        sidecars = groups.pop()
        groups += [sidecars[first : first + at_once] for first in range(0, len(sidecars), at_once)]
        for services in self._own_services_in_order:
            groups.append(
                [part for part in parts if self.own_code(part) and self.pods[part.owner].service in services]
            )
        return [group for group in groups if group]

    @cached_property
    def _own_services_in_order(self) -> list[tuple[str, ...]]:
        own = [name for name, service in self.target.services.items() if service.is_own]
        order = TopologicalSorter(
            {name: [each for each in self.target.callees(name) if each in own] for name in own}
        )
        try:
            order.prepare()
        except CycleError:
            return [tuple(own)]
        groups = []
        while ready := order.get_ready():
            groups.append(ready)
            order.done(*ready)
        return groups

    def _proxy(self, part: Part) -> Proxy:
        pod = self.pods.get(part.owner)
        return Proxy(
            target=self.target,
            policy=self.policy,
            pod=pod,
            ports=self.layout.ports[part.owner],
            listen=self.layout.listen,
            registry=self.layout.registry,
            address_of=lambda callee, port: self.layout.endpoint(callee, port, pod),
            times_links=bool(self.layout.toxiproxy_ports),
            seed=self.seed,
            unlisted=self.unlisted,
            route_suffix=self.route_suffix,
        )

    def part_config(self, part: Part, folder: str | None) -> Mapping[str, Any]:
        """`folder` is where a sidecar logs its ejections and requests. With None, it logs them to its output."""
        if part == REGISTRY_PART:
            resources: dict[str, Config] = {}
            for each in self.parts:
                resources.setdefault(each.owner, {}).update(self.resources(each))
            return {
                "address": (self.layout.listen, self.layout.registry[1]),
                "resources": resources,
                "configs": {},
                "discovery": dict(self.target.registry),
                "pods": {name: self._heartbeat_target(pod) for name, pod in self.pods.items()},
            }
        if part.role == "application":
            pod = self.pods[part.owner]
            return standin_config(self.target, self.layout, pod, self.seed, self.policy.uris_to(pod.service))
        logs = ("/dev/stdout" if folder is None else f"{folder}/{part.owner}.{log}" for log in SIDECAR_LOGS)
        return bootstrap(self._proxy(part), *logs)

    def _heartbeat_target(self, pod: Pod) -> dict[str, Any]:
        """A user's own code has no admin port, so its sidecar answers the heartbeats."""
        ports = self.layout.ports[pod.name]
        return {"service": pod.service, "address": (ports.host, ports.application_admin or ports.admin)}

    def resources(self, part: Part) -> Config:
        """What the part subscribes to in the registry, by name, while no fault holds."""
        if part == REGISTRY_PART or not self.is_configured(part):
            return {}
        return self.under_faults(part, []) | (self.routing(part) if part.role == "sidecar" else {})

    def routing(self, sidecar: Part) -> Config:
        """The xDS resources that actions change."""
        proxy = self._proxy(sidecar)
        return endpoints(proxy) | clusters(proxy) | outbound_routes(proxy)

    @cached_property
    def subscriptions(self) -> dict[Part, list[str]]:
        return {part: list(self.resources(part)) for part in self.parts}

    def under_faults(self, part: Part, faults: Sequence[Injection | Slowdown]) -> Config:
        """The xDS resources that faults change."""
        if part.role == "application":
            return {
                SLOWDOWNS: {SLOWDOWNS: [asdict(each) for each in faults], SWITCHED: sorted(self.switched)}
            }
        return inbound_routes(self._proxy(part), [each for each in faults if isinstance(each, Injection)])


def envoy_config(target: Target, policy: MeshPolicy, seed: int) -> dict[str, Config]:
    """The Envoy configuration of the edge and of each pod, as `meshdrill explain --envoy` prints it."""
    # A run takes free ports. These are only examples.
    mesh = MeshConfig(target, policy, Layout.on_loopback(target, count(20000).__next__), seed)
    sidecars = (part for part in mesh.parts if part.role == "sidecar")
    return {
        part.owner: self_contained(mesh.part_config(part, "."), mesh.resources(part)) for part in sidecars
    }


def own_code_variables(
    target: Target, layout: Layout, pod: Pod, host_of: Callable[[str], str]
) -> dict[str, str]:
    """Tells a user's code where to listen and where to call each service. `host_of` gives a service's host name."""
    ports = layout.ports[pod.name]
    found = {"HOST": layout.listen, "PORT": str(next(iter(ports.application.values())))}
    found |= {f"PORT_{port}": str(listening) for port, listening in ports.application.items()}
    for (name, port), listening_port in ports.callee_ports.items():
        prefix, service = name.upper().replace("-", "_"), target.services[name]
        found[f"{prefix}_PORT_{port}"] = str(listening_port)
        if port == service.first_port:
            scheme = "tcp" if service.protocols[port] == "tcp" else "http"
            found |= {
                f"{prefix}_HOST": host_of(name),
                f"{prefix}_PORT": str(listening_port),
                f"{prefix}_URL": f"{scheme}://{host_of(name)}:{listening_port}",
            }
    return found


def expand_variables(text: str, known: dict[str, str]) -> str:
    """Replaces only ${NAME}, and only for the known names."""
    return re.sub(r"\$\{(\w+)\}", lambda found: known.get(found[1], found[0]), text)


def own_code_environment(service: Service, known: dict[str, str]) -> dict[str, str]:
    return known | {name: expand_variables(value, known) for name, value in service.env.items()}
