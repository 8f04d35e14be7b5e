"""A running mesh that meshdrill has started, and the changes that faults and actions make to it."""

import json
import time
from abc import abstractmethod
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import asdict, replace
from functools import partial
from itertools import product
from typing import Self

from chaos.envoy.access_logs import EjectionRecord, read_ejection_log
from chaos.envoy.clusters import cluster_config
from chaos.envoy.proto import Config
from chaos.envoy.stats import ACTIVE_REQUESTS, read_stats, stats_path
from chaos.envoy.xds import CLUSTERS, OUTBOUND
from chaos.faults.attribution import BYTES_SENT, TRIES_TO_SERVICE
from chaos.faults.injector import Applied, HeartbeatLoss, Injection, PodLink, Slowdown, ToxicSpec
from chaos.plan.plan import Plan
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.effective.route import Route
from chaos.recording.series import CONNECTION_BYTES, RUNNER, TRIES, Series
from chaos.runtime.http_client import UNANSWERED, ask
from chaos.runtime.interface import CONFIRM_SECONDS, Runtime, StartContext, TrafficCounter
from chaos.runtime.layout import EDGE_PART, REGISTRY, REGISTRY_PART, TOXIPROXY_PART, Part, parts_of
from chaos.runtime.mesh.config import MeshConfig, links_in_use
from chaos.runtime.mesh.driver import MeshDriver, await_ready
from chaos.runtime.probe import StatsSource, cluster_totals
from chaos.runtime.process.capacity import require_room, sidecars_to_start
from chaos.spec.errors import FaultError
from chaos.spec.target import EDGE

# A fault that reaches a pod as configuration from the registry.
ConfigFault = Injection | Slowdown

_STATS_SECONDS = 1.0
_DRAIN_SECONDS = 2.0


class MeshRuntime(Runtime):
    driver: MeshDriver

    def __init__(self, driver: MeshDriver, is_cancelled: Callable[[], bool] = lambda: False) -> None:
        self.mesh_config = config = driver.mesh_config
        super().__init__(driver, config.parts, "dead")
        self._is_cancelled = is_cancelled
        self._config_faults: dict[Part, list[ConfigFault]] = defaultdict(list)
        self._registry = driver.admin(REGISTRY_PART)
        # None is an outage of the registry.
        self._registry_faults: list[HeartbeatLoss | None] = []
        self._links = None
        if config.layout.toxiproxy_ports:
            # Importing Toxiproxy's client takes a while, and most runs do not need it.
            from chaos.runtime.toxiproxy import ToxiproxyLinks

            self._links = ToxiproxyLinks(driver.admin(TOXIPROXY_PART), config.layout)
        self._sidecars = {
            part: _SidecarState(part.owner, config) for part in config.parts if part.role == "sidecar"
        }
        for part in (part for pod in config.unlisted for part in parts_of(pod)):
            self._halts[part].append("dead")

    @classmethod
    @abstractmethod
    def make_driver(
        cls, plan: Plan, policy: MeshPolicy, links: list[PodLink], context: StartContext
    ) -> MeshDriver:
        """`policy` covers the spare pods too. `links` have to go through Toxiproxy."""

    @classmethod
    def require_prerequisites(cls, plan: Plan) -> None:
        require_room(len(plan.manifest.target.pods))

    @classmethod
    def create(cls, plan: Plan, context: StartContext) -> Self:
        target, policy = plan.target_with_spares, plan.policy
        if plan.spares:
            policy = MeshPolicy(target, plan.policies, plan.manifest.load.host, target.istio_release)
        links = plan.links and links_in_use(target, policy, plan.links)
        mesh = cls(cls.make_driver(plan, policy, links, context), context.is_cancelled)
        mesh.start(beside_others=context.beside_others)
        address, port = mesh.driver.address(EDGE_PART, mesh.mesh_config.layout.ports[EDGE].outbound)
        mesh.load_destination = {"address": address, "port": port, "host": plan.policy.edge_host}
        return mesh

    def start(self, *, beside_others: bool = False) -> None:
        """Returns once every part is ready and has acknowledged its configuration."""
        at_once = sidecars_to_start(beside_others=beside_others)
        for group in self.mesh_config.start_order(self.mesh_config.parts, at_once):
            self._reconcile(group)

    def sources(self) -> list[StatsSource]:
        config = self.mesh_config
        parts = [part for part in config.parts if part != REGISTRY_PART and config.is_configured(part)]
        registry = StatsSource(part=REGISTRY_PART, admin=self._registry, service=REGISTRY)
        return [*map(self._source, parts), registry]

    def _source(self, part: Part) -> StatsSource:
        pod, sidecar = self.mesh_config.pods.get(part.owner), self._sidecars[Part(part.owner, "sidecar")]
        return StatsSource(
            part=part,
            admin=self.driver.admin(part),
            service=pod.service if pod else EDGE,
            clusters=sidecar.clusters,
            pods=sidecar.pods,
            routes=sidecar.routes,
            ejections=partial(self._ejections, part) if part.role == "sidecar" else list,
            requests=partial(self.driver.new_lines, part, "requests") if part.role == "sidecar" else list,
            cpu_counters=partial(self.driver.cpu_counters, part),
        )

    def _ejections(self, part: Part) -> list[EjectionRecord]:
        unlogged = self._sidecars[part].take_unlogged()
        return unlogged + read_ejection_log(self.driver.new_lines(part, "ejections"))

    def traffic_counters(self) -> list[TrafficCounter]:
        # A stand-in makes no call that a request did not cause. Only a user's own code may.
        target = self.mesh_config.target
        has_own_caller = any(each.is_own and target.callees(name) for name, each in target.services.items())
        return [self._sent_to_services] if has_own_caller else []

    def _sent_to_services(self) -> dict[Series, int]:
        """Has counts for every service, even for one that was never called."""
        stats = {("caller", CONNECTION_BYTES): BYTES_SENT} | {
            ("caller", stat): TRIES_TO_SERVICE for stat in TRIES
        }
        sent = dict.fromkeys(product((BYTES_SENT, TRIES_TO_SERVICE), self.mesh_config.target.services), 0)
        for series, count in cluster_totals(self.readable_sidecars(), stats).items():
            if (key := (series.name, series.service or "")) in sent:
                sent[key] += count
        return {
            Series(source=RUNNER, name=name, service=service): count
            for (name, service), count in sent.items()
        }

    def _stats(self, part: Part, path: str) -> str:
        if self.is_readable(part) and self.mesh_config.is_configured(part):
            with suppress(*UNANSWERED):
                return ask(self.driver.admin(part), path, timeout=_STATS_SECONDS).decode(errors="replace")
        return ""

    def logs_and_stats(self, pod: str) -> dict[str, str]:
        """Returns texts by file name. A part that does not answer has no stats."""
        files = {}
        for part in parts_of(pod):
            files[f"{part.role}.log"] = self.driver.log(part)
            if stats := self._stats(part, "/stats?usedonly"):
                files[f"{part.role}.stats"] = stats
        return files

    def await_idle(self, pods: list[str]) -> None:
        """Gives pods that are no longer listed a moment to answer the requests that they have."""
        deadline = time.monotonic() + _DRAIN_SECONDS
        for pod in pods:
            while time.monotonic() < deadline:
                time.sleep(0.02)
                if not any(
                    read_stats(self._stats(Part(pod, "sidecar"), stats_path(ACTIVE_REQUESTS))).values()
                ):
                    break

    def reconfigure(self, after: MeshConfig, before_removal: Callable[[], object] = lambda: None) -> None:
        """Changes the policy, or which pods are listed, in three steps so that no route is ever without its cluster.

        `before_removal` is called before the unused clusters are removed, together with their counters.
        """
        before, sidecars = self.mesh_config, list(self._sidecars)
        old, new = ({part: each.routing(part) for part in sidecars} for each in (before, after))

        def with_old_clusters(part: Part) -> Config:
            both = {each["name"]: each for side in (old, new) for each in side[part][CLUSTERS][CLUSTERS]}
            return new[part] | {CLUSTERS: {CLUSTERS: list(both.values())}, OUTBOUND: old[part][OUTBOUND]}

        added = {part: with_old_clusters(part) for part in sidecars}
        routed = {part: added[part] | {OUTBOUND: new[part][OUTBOUND]} for part in sidecars}
        with self._locked(sidecars):
            for sidecar in self._sidecars.values():
                sidecar.add_names(after)
            self.mesh_config = after
            self._publish_changes(old, added)
            for sidecar in self._sidecars.values():
                sidecar.note_ended_ejections(before, after)
            self._publish_changes(added, routed)
            before_removal()
            self._publish_changes(routed, new)

    def _publish_changes(self, old: Mapping[Part, Config], new: Mapping[Part, Config]) -> None:
        changes = {
            part: {name: resource for name, resource in new[part].items() if old[part].get(name) != resource}
            for part in new
        }
        self._publish({part: changed for part, changed in changes.items() if changed})

    def _publish(self, resources: Mapping[Part, Config]) -> None:
        self._ask_registry("/publish", {part.owner: each for part, each in resources.items()})
        # Parts that are halted get the change when they are back, and confirm it then.
        self._confirm(filter(self.is_readable, resources))

    def _publish_faults(self, parts: Sequence[Part]) -> None:
        self._publish(
            {part: self.mesh_config.under_faults(part, self._config_faults[part]) for part in parts}
        )

    def _confirm(self, parts: Iterable[Part]) -> None:
        """Returns once each part holds what was last published for it."""
        names = self.mesh_config.subscriptions
        subscribers = {(part.owner, name): part for part in parts for name in names[part]}
        asked = {"subscriptions": list(subscribers), "timeout": CONFIRM_SECONDS}
        for node, name in self._ask_registry("/confirm", asked):
            part = subscribers[node, name]
            raise FaultError(f'{part} did not take "{name}" from the registry.\n{self.driver.log_tail(part)}')

    def _ask_registry(self, path: str, body: object) -> list[tuple[str, str]]:
        try:
            return list(json.loads(ask(self._registry, path, body, timeout=2 * CONFIRM_SECONDS)))
        except UNANSWERED as error:
            raise FaultError(f"the registry did not answer: {error}") from None

    def restart(self, pod: str) -> bool:
        """Returns whether the pod came back. A pod that a fault has halted stays halted. A slowdown ends."""
        parts, application = parts_of(pod), Part(pod, "application")
        with self._locked(parts):
            if any(self._halts[part] for part in parts):
                return False
            self._halt(parts, "dead", self.driver.kill)
            if held := self._config_faults[application]:
                # A cold start is kept, because it applies to the new process.
                held[:] = [each for each in held if isinstance(each, Slowdown) and each.warm_up]
                self._publish_faults([application])
            self._reconcile(parts)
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
            self._reconcile(parts)

    def injecting(self, pods: Sequence[str], injection: Injection) -> Applied:
        return self._with_config_fault([Part(pod, "sidecar") for pod in pods], injection)

    def slowing(self, pods: Sequence[str], slowdown: Slowdown) -> Applied:
        return self._with_config_fault([Part(pod, "application") for pod in pods], slowdown)

    @contextmanager
    def _with_config_fault(self, parts: list[Part], fault: ConfigFault) -> Iterator[None]:
        try:
            with self._locked(parts):
                for part in parts:
                    self._config_faults[part].append(fault)
                self._publish_faults(parts)
            yield
        finally:
            with self._locked(parts):
                for part in parts:
                    # A restart may have ended it already.
                    with suppress(ValueError):
                        self._config_faults[part].remove(fault)
                self._publish_faults(parts)

    def losing_heartbeats(self, loss: HeartbeatLoss) -> Applied:
        return self._with_registry_fault(loss)

    def stopping_registry(self) -> Applied:
        return self._with_registry_fault(None)

    @contextmanager
    def _with_registry_fault(self, fault: HeartbeatLoss | None) -> Iterator[None]:
        def publish(edit: Callable[[HeartbeatLoss | None], None]) -> None:
            with self._locked([REGISTRY_PART]):
                edit(fault)
                losses = [asdict(each) for each in self._registry_faults if each]
                self._ask_registry("/faults", {"is_down": None in self._registry_faults, "losses": losses})

        try:
            publish(self._registry_faults.append)
            yield
        finally:
            publish(self._registry_faults.remove)
            # What changed while the registry was down has to arrive.
            with self._locked(sidecars := list(self._sidecars)):
                self._confirm(filter(self.is_readable, sidecars))

    def adding_toxics(self, links: Sequence[PodLink], specs: Sequence[ToxicSpec]) -> Applied:
        return self._links.with_toxics(links, specs) if self._links else nullcontext()

    def _after_kill(self, parts: list[Part]) -> None:
        if self._links:
            self._links.follow_sidecars(parts, enabled=False)

    def _start_order(self, parts: list[Part]) -> list[list[Part]]:
        # How soon pods are back is part of a run, and must not depend on --jobs.
        return self.mesh_config.start_order(parts, sidecars_to_start(beside_others=False))

    def _await_ready(self, parts: list[Part]) -> None:
        for part in parts:
            await_ready(self.driver, part, self._is_cancelled)
        self._confirm(parts)
        if self._links:
            if TOXIPROXY_PART in parts:
                self._links.create()
            self._links.follow_sidecars(parts, enabled=True)


class _SidecarState:
    """What the names in a sidecar's stats refer to, and which ejections ended without a line in its log.

    Names are only ever added, because Envoy keeps the counters of what it no longer has.
    """

    def __init__(self, owner: str, config: MeshConfig) -> None:
        self._owner = owner
        self.clusters: dict[str, str] = {}
        self.pods: dict[str, str] = {}
        self.routes: dict[str, Route] = {}
        self._unlogged: deque[EjectionRecord] = deque()
        self.add_names(config)

    def add_names(self, config: MeshConfig) -> None:
        outbound = config.policy.outbound(config.pods.get(self._owner))
        self.clusters.update({cluster.name: cluster.service for cluster in outbound.clusters})
        self.clusters.update({each.name: self.clusters[main] for main, each in outbound.gutters.items()})
        self.pods.update({address: pod for (_, address), (pod, _) in self._hosts(config).items()})
        for name, route in outbound.routes.items():
            # A rule of a later policy may have the same id as an earlier one.
            rule = route.rule and route.rule + config.route_suffix
            self.routes[name + config.route_suffix] = replace(route, rule=rule)

    def _hosts(self, config: MeshConfig) -> dict[tuple[str, str], tuple[str, Config]]:
        """Maps a cluster and an address to the pod and the cluster's settings."""
        caller = config.pods.get(self._owner)
        return {
            (cluster.name, "{}:{}".format(*config.layout.endpoint(pod.name, cluster.port, caller))): (
                pod.name,
                cluster_config(cluster),
            )
            for cluster in config.policy.outbound(caller).clusters
            for pod in cluster.pods
        }

    def note_ended_ejections(self, before: MeshConfig, after: MeshConfig) -> None:
        """Envoy forgets, and does not log, the ejection of a host that is unlisted or whose cluster changes."""
        now, kept = time.time(), self._hosts(after)
        for (cluster, address), host in self._hosts(before).items():
            if kept.get((cluster, address)) != host or host[0] in after.unlisted - before.unlisted:
                self._unlogged.append(EjectionRecord(now, cluster, address, is_ejected=False))

    def take_unlogged(self) -> list[EjectionRecord]:
        return [self._unlogged.popleft() for _ in range(len(self._unlogged))]
