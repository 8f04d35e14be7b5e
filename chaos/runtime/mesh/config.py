"""Everything that the parts of a mesh are told, whatever runs them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Any

from chaos.envoy.bootstrap import bootstrap
from chaos.envoy.proxy import Proxy
from chaos.envoy.resources import clusters, endpoints, inbound_routes, outbound_routes
from chaos.faults.injector import Injection, PodLink, Slowdown
from chaos.policy.defaults import Config
from chaos.policy.effective.mesh import MeshPolicy
from chaos.runtime.layout import EDGE_PART, REGISTRY_PART, TOXIPROXY_PART, Layout, Part
from chaos.runtime.mesh.standin_config import standin_config
from chaos.spec.service import Service
from chaos.spec.target import Pod, Target
from chaos.standin.config import SLOWDOWNS, SWITCHED


def links_in_use(target: Target, policy: MeshPolicy, wanted: Iterable[PodLink]) -> list[PodLink]:
    """Those that some caller has a cluster for. Only they need to go through Toxiproxy."""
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
    # Ends the name of every route, so that a policy that is applied later has counters of its own.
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
        """Whether all of them that the policy uses go through Toxiproxy, which is settled as a mesh starts."""
        return {link for link, _ in self.layout.toxiproxy_ports}.issuperset(
            links_in_use(self.target, policy, links)
        )

    def waves(self, parts: Sequence[Part], at_once: int) -> list[list[Part]]:
        """The order of starting, each wave once the one before is ready. Sidecars come `at_once` to a wave.

        A stand-in is there before its sidecar lets traffic in. A user's own code may call out as it
        starts, so it waits for its sidecar and for what it calls.
        """
        ours = [part for part in parts if not self.own_code(part)]
        waves = [
            [part for part in ours if part.role in roles]
            for roles in (("registry", "toxiproxy"), ("application",), ("sidecar",))
        ]
        sidecars = waves.pop()
        waves += [sidecars[first : first + at_once] for first in range(0, len(sidecars), at_once)]
        for services in self._own_services_in_order:
            waves.append(
                [part for part in parts if self.own_code(part) and self.pods[part.owner].service in services]
            )
        return [wave for wave in waves if wave]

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
        return Proxy(self.target, self.policy, self.layout, pod, self.seed, self.unlisted, self.route_suffix)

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
                "pods": {name: self._beating(pod) for name, pod in self.pods.items()},
            }
        if part.role == "application":
            pod = self.pods[part.owner]
            return standin_config(self.target, self.layout, pod, self.seed, self.policy.uris_to(pod.service))
        logs = (
            "/dev/stdout" if folder is None else f"{folder}/{name(part)}"
            for name in (ejection_log, request_log)
        )
        return bootstrap(self._proxy(part), *logs)

    def _beating(self, pod: Pod) -> dict[str, Any]:
        """A user's own code has no admin port, so its sidecar beats for it."""
        ports = self.layout.ports[pod.name]
        return {"service": pod.service, "address": (ports.host, ports.application_admin or ports.admin)}

    def resources(self, part: Part) -> Config:
        """What the part subscribes to in the registry, by name, while no fault holds."""
        if part == REGISTRY_PART or not self.is_configured(part):
            return {}
        return self.under(part, []) | (self.wiring(part) if part.role == "sidecar" else {})

    def wiring(self, sidecar: Part) -> Config:
        """The resources that actions change."""
        proxy = self._proxy(sidecar)
        return endpoints(proxy) | clusters(proxy) | outbound_routes(proxy)

    @cached_property
    def subscriptions(self) -> dict[Part, list[str]]:
        return {part: list(self.resources(part)) for part in self.parts}

    def under(self, part: Part, faults: Sequence[Injection | Slowdown]) -> Config:
        """The resources that faults change."""
        if part.role == "application":
            return {
                SLOWDOWNS: {SLOWDOWNS: [asdict(each) for each in faults], SWITCHED: sorted(self.switched)}
            }
        return inbound_routes(self._proxy(part), [each for each in faults if isinstance(each, Injection)])


def ejection_log(part: Part) -> str:
    return f"{part.owner}.ejections"


def request_log(part: Part) -> str:
    return f"{part.owner}.requests"
