"""Inspects, kills, pauses and limits containers. For an attached system, every change goes into the journal first."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from typing import Any

import docker
from docker.errors import NotFound

from chaos.faults.injector import Measured
from chaos.runtime.docker.engine import connect, explaining_errors
from chaos.runtime.journal import Journal
from chaos.runtime.layout import Part, PartState
from chaos.runtime.process.processes import LOG_TAIL_LINES
from chaos.spec.errors import FaultError

_STATES: dict[str, PartState] = {"running": "running", "paused": "frozen"}
_STATES_CACHE_SECONDS = 0.05

# The label that holds the name of a container's Compose service.
SERVICE = "com.docker.compose.service"

# What `docker inspect` says of a container.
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


def _update(api: docker.APIClient, container: str, resources: dict[str, int]) -> None:
    # The SDK's own method cannot set NanoCpus, and a container that has it takes no quota.
    api.post(
        f"{api.base_url}/v{api.api_version}/containers/{container}/update", json=resources, timeout=30
    ).raise_for_status()


def restore(api: docker.APIClient, container: str, resources: dict[str, int] | None = None) -> list[str]:
    """Puts back the container's limits if they are given. Otherwise makes it run again."""
    with explaining_errors(f"restore the container {container[:12]}"), suppress(NotFound):
        # The engine may still be working on the last request of a runner that was killed.
        time.sleep(0.5)
        found = api.inspect_container(container)
        name, state = name_of(found), found["State"]
        if resources:
            _update(api, container, resources)
            return [f"put back the CPU limit of {name}"]
        if state["Paused"]:
            api.unpause(container)
            return [f"unpaused {name}"]
        if not state["Running"]:
            api.start(container)
            return [f"started {name}"]
    return []


class Containers:
    def __init__(
        self,
        engine: dict[str, str],
        ids: dict[Part, str],
        journal: Journal | None = None,
        dependents: Mapping[Part, Set[Part]] | None = None,
    ) -> None:
        """`dependents` has, for a container, all those that need its namespaces in order to start."""
        self.ids, self._dependents = ids, dependents or {}
        self._engine, self._journal = engine, journal
        self._done_markers: dict[tuple[Part, str], Callable[[], None]] = {}
        self._limits_before: dict[Part, dict[str, int]] = {}
        self._states: dict[str, str] = {}
        self._states_until = 0.0
        # Without this, a listing that began before a change could refill the cache after it.
        self._listing = threading.Lock()

    @cached_property
    def api(self) -> docker.APIClient:
        return connect(self._engine)

    def _add_undo(self, part: Part, about: str, **changed: Any) -> None:
        """The journal is undone from its end, so each change replaces the entry with a new one at the end."""
        if self._journal:
            mark_done = self._journal.add_undo(
                "container", engine=self._engine, container=self.ids[part], **changed
            )
            self._mark_done(part, about)
            self._done_markers[part, about] = mark_done

    def _mark_done(self, part: Part, about: str) -> None:
        if mark_done := self._done_markers.pop((part, about), None):
            mark_done()

    def _each(self, verb: str, parts: Sequence[Part], act: Callable[[str], object], *, halts: bool) -> None:
        def one(part: Part) -> None:
            if halts:
                self._add_undo(part, "state")
            with explaining_errors(f"{verb} {part}"):
                act(self.ids[part])
            if not halts:
                self._mark_done(part, "state")

        try:
            with ThreadPoolExecutor(len(parts)) as threads:
                list(threads.map(one, parts))
        finally:
            with self._listing:
                self._states_until = 0

    def _owners_first(self, parts: Sequence[Part]) -> list[list[Part]]:
        depth = {part: sum(part in each for each in self._dependents.values()) for part in parts}
        return [[part for part in parts if depth[part] == level] for level in sorted(set(depth.values()))]

    def start(self, parts: Sequence[Part]) -> None:
        for wave in self._owners_first(parts):
            self._each("start", wave, self.api.start, halts=False)

    def kill(self, parts: Sequence[Part]) -> None:
        for wave in reversed(self._owners_first(parts)):
            self._each("kill", wave, self.api.kill, halts=True)

    def freeze(self, parts: Sequence[Part]) -> None:
        self._each("pause", parts, self.api.pause, halts=True)

    def thaw(self, parts: Sequence[Part]) -> None:
        self._each("unpause", parts, self.api.unpause, halts=False)

    def limit_cpu(self, part: Part, cpus: float | None) -> None:
        with explaining_errors(f"limit {part}"):
            had = self.api.inspect_container(self.ids[part])["HostConfig"]
            # The API takes 0 for "leave as it is", and -1 for no limit.
            key, per_cpu = cpu_setting(had)
            before = self._limits_before.setdefault(part, {key: had[key] or -1})
            self._add_undo(part, "limit", resources=before)
            _update(self.api, self.ids[part], before if cpus is None else {key: round(cpus * per_cpu)})
        if cpus is None:
            self._mark_done(part, "limit")

    def _stats(self, parts: Sequence[Part]) -> list[dict[str, Any]]:
        """Asks for all at once, because an engine may answer only at its next reading, which comes once a second."""

        def one(part: Part) -> dict[str, Any]:
            with explaining_errors(f"read the figures of {part}"):
                return dict(self.api.stats(self.ids[part], stream=False, one_shot=True))

        with ThreadPoolExecutor(len(parts) or 1) as threads:
            return list(threads.map(one, parts))

    def throttling(self, parts: Sequence[Part]) -> Measured:
        figures = [each["cpu_stats"]["throttling_data"] for each in self._stats(parts)]
        return {name: sum(each[name] for each in figures) for name in ("periods", "throttled_periods")}

    def packets(self, parts: Sequence[Part]) -> dict[Part, int]:
        return {
            part: sum(network["rx_packets"] for network in stats.get("networks", {}).values())
            for part, stats in zip(parts, self._stats(parts), strict=True)
        }

    def state(self, part: Part) -> PartState:
        # One call answers for all the containers, and they are asked about together.
        with self._listing:
            if time.monotonic() > self._states_until:
                with explaining_errors("list containers"):
                    listed = self.api.containers(all=True, filters={"id": list(self.ids.values())})
                self._states = {container["Id"]: container["State"] for container in listed}
                self._states_until = time.monotonic() + _STATES_CACHE_SECONDS
        return _STATES.get(self._states.get(self.ids[part], ""), "dead")

    def is_short_of_files(self, part: Part) -> bool:
        return False

    def log_tail(self, part: Part, *, stdout: bool = True) -> str:
        with suppress(FaultError), explaining_errors("read a log"):
            return (
                self.api.logs(self.ids[part], stdout=stdout, tail=LOG_TAIL_LINES)
                .decode(errors="replace")
                .strip()
            )
        return ""
