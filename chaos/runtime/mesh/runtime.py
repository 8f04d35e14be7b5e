"""A running mesh of our own, and what faults and actions do to it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from chaos.envoy.proxy import OUTBOUND
from chaos.faults.injector import Applied, HeartbeatLoss, Injection, PodLink, Slowdown, ToxicSpec
from chaos.policy.defaults import Config
from chaos.runtime.driver import MeshDriver
from chaos.runtime.http_client import CLUSTERS
from chaos.runtime.interface import Runtime, StatsSource
from chaos.runtime.layout import REGISTRY, REGISTRY_PART, TOXIPROXY_PART, Part, parts_of
from chaos.runtime.mesh.config import MeshConfig
from chaos.runtime.process.capacity import sidecars_to_start
from chaos.runtime.readiness import await_ready
from chaos.runtime.registry.client import RegistryClient, Trouble
from chaos.runtime.toxiproxy_links import ToxiproxyLinks
from chaos.runtime.wiring import Wiring
from chaos.spec.target import EDGE

Change = Injection | Slowdown


class MeshRuntime(Runtime):
    def __init__(self, driver: MeshDriver, is_cancelled: Callable[[], bool] = lambda: False) -> None:
        super().__init__(driver, driver.mesh_config.parts, "dead")
        self.driver: MeshDriver = driver
        self.mesh_config = driver.mesh_config
        self._is_cancelled = is_cancelled
        self._changes: dict[Part, list[Change]] = defaultdict(list)
        self._registry, self._links = RegistryClient(driver), ToxiproxyLinks(driver)
        self._troubles: list[Trouble] = []
        self._wiring = {part: Wiring(part.owner) for part in self.mesh_config.parts if part.role == "sidecar"}
        for wiring in self._wiring.values():
            wiring.learn(self.mesh_config)
        for part in (part for pod in self.mesh_config.unlisted for part in parts_of(pod)):
            self._halts[part].append("dead")

    def start(self, *, beside_others: bool = False) -> None:
        """Returns once every part is ready and has acknowledged its configuration."""
        for wave in self.mesh_config.waves(
            self.mesh_config.parts, sidecars_to_start(beside_others=beside_others)
        ):
            self._settle(wave)

    def sources(self) -> list[StatsSource]:
        mesh_config = self.mesh_config
        parts = [
            part for part in mesh_config.parts if part != REGISTRY_PART and mesh_config.is_configured(part)
        ]
        return [
            *map(self._source, parts),
            StatsSource(REGISTRY_PART, self.driver.admin(REGISTRY_PART), REGISTRY),
        ]

    def _source(self, part: Part) -> StatsSource:
        pod, wiring = self.mesh_config.pods.get(part.owner), self._wiring[Part(part.owner, "sidecar")]
        return StatsSource(
            part,
            self.driver.admin(part),
            pod.service if pod else EDGE,
            clusters=wiring.clusters,
            pods=wiring.pods,
            routes=wiring.routes,
            ejections=partial(self._ejections, part) if part.role == "sidecar" else list,
            requests=partial(self.driver.requests, part) if part.role == "sidecar" else list,
            cpu_counters=partial(self.driver.cpu_counters, part),
        )

    def _ejections(self, part: Part) -> list[bytes]:
        return self._wiring[part].forgotten() + self.driver.ejections(part)

    def reconfigure(self, after: MeshConfig, last_look: Callable[[], object] = lambda: None) -> None:
        """Changes the policy, or which pods are listed. No route is ever without its cluster.

        `last_look` is called before the clusters that are no longer used go, with their counters.
        """
        before, sidecars = self.mesh_config, list(self._wiring)
        old, new = ({part: each.wiring(part) for part in sidecars} for each in (before, after))

        def with_old_clusters(part: Part) -> Config:
            both = {each["name"]: each for side in (old, new) for each in side[part][CLUSTERS][CLUSTERS]}
            return new[part] | {CLUSTERS: {CLUSTERS: list(both.values())}, OUTBOUND: old[part][OUTBOUND]}

        made = {part: with_old_clusters(part) for part in sidecars}
        routed = {part: made[part] | {OUTBOUND: new[part][OUTBOUND]} for part in sidecars}
        with self._locked(sidecars):
            for wiring in self._wiring.values():
                wiring.learn(after)
            self.mesh_config = after
            self._publish_changes(old, made)
            for wiring in self._wiring.values():
                wiring.moved(before, after)
            self._publish_changes(made, routed)
            last_look()
            self._publish_changes(routed, new)

    def _publish_changes(self, old: Mapping[Part, Config], new: Mapping[Part, Config]) -> None:
        changes = {
            part: {name: resource for name, resource in new[part].items() if old[part].get(name) != resource}
            for part in new
        }
        self._publish({part: changed for part, changed in changes.items() if changed})

    def _publish(self, resources: Mapping[Part, Config]) -> None:
        self._registry.publish(resources)
        # The others catch up when they are back, and confirm it then.
        self._confirm(filter(self.is_readable, resources))

    def _publish_faults(self, parts: Sequence[Part]) -> None:
        self._publish({part: self.mesh_config.under(part, self._changes[part]) for part in parts})

    def _confirm(self, parts: Iterable[Part]) -> None:
        self._registry.confirm({part: self.mesh_config.subscriptions[part] for part in parts})

    def restart(self, pod: str) -> bool:
        """Whether it came back. One that a fault holds down stays so, and a slowdown ends with its process."""
        parts, application = parts_of(pod), Part(pod, "application")
        with self._locked(parts):
            if any(self._halts[part] for part in parts):
                return False
            self._halt(parts, "dead", self.driver.kill)
            if held := self._changes[application]:
                # A cold start is for just this moment.
                held[:] = [each for each in held if isinstance(each, Slowdown) and each.warm_up]
                self._publish_faults([application])
            self._settle(parts)
        return True

    def switch_fallbacks(self, services: frozenset[str]) -> None:
        parts = [
            part
            for part in self.mesh_config.parts
            if part.role == "application" and self.mesh_config.is_configured(part)
        ]
        with self._locked(parts):
            self.mesh_config = replace(self.mesh_config, switched=services)
            self._publish_faults(parts)

    def set_stopped(self, pods: Sequence[str], *, is_stopped: bool) -> None:
        parts = [part for pod in pods for part in parts_of(pod)]
        with self._locked(parts):
            for part in parts:
                (self._halts[part].append if is_stopped else self._halts[part].remove)("dead")
            self._settle(parts)

    def injecting(self, pods: Sequence[str], injection: Injection) -> Applied:
        return self._changed([Part(pod, "sidecar") for pod in pods], injection)

    def slowing(self, pods: Sequence[str], slowdown: Slowdown) -> Applied:
        return self._changed([Part(pod, "application") for pod in pods], slowdown)

    @contextmanager
    def _changed(self, parts: list[Part], change: Change) -> Iterator[None]:
        def publish(edit: Callable[[list[Change], Change], None]) -> None:
            with self._locked(parts):
                for part in parts:
                    edit(self._changes[part], change)
                self._publish_faults(parts)

        def take_back(changes: list[Change], change: Change) -> None:
            # A restart may have ended it already.
            if change in changes:
                changes.remove(change)

        try:
            publish(list.append)
            yield
        finally:
            publish(take_back)

    def losing_heartbeats(self, silence: HeartbeatLoss) -> Applied:
        return self._troubling(silence)

    def stopping_registry(self) -> Applied:
        return self._troubling(None)

    @contextmanager
    def _troubling(self, trouble: Trouble) -> Iterator[None]:
        def tell(edit: Callable[[Trouble], None]) -> None:
            with self._locked([REGISTRY_PART]):
                edit(trouble)
                self._registry.set_troubles(self._troubles)

        try:
            tell(self._troubles.append)
            yield
        finally:
            tell(self._troubles.remove)
            # What changed while the registry was down has to arrive.
            with self._locked(sidecars := list(self._wiring)):
                self._confirm(filter(self.is_readable, sidecars))

    def adding_toxics(self, links: Sequence[PodLink], specs: Sequence[ToxicSpec]) -> Applied:
        return self._links.with_toxics(links, specs)

    def _killed(self, parts: list[Part]) -> None:
        self._links.follow_sidecars(parts, enabled=False)

    def _waves(self, parts: list[Part]) -> list[list[Part]]:
        # How soon pods are back is part of a run, and must not depend on --jobs.
        return self.mesh_config.waves(parts, sidecars_to_start(beside_others=False))

    def _await_ready(self, parts: list[Part]) -> None:
        for part in parts:
            await_ready(self.driver, part, self._is_cancelled)
        self._confirm(parts)
        if TOXIPROXY_PART in parts:
            self._links.create()
        self._links.follow_sidecars(parts, enabled=True)
