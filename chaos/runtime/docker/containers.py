"""Kills, pauses and limits containers: those of our own mesh, or with a journal, someone else's."""

import time
from collections.abc import Callable, Mapping, Sequence, Set
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from typing import Any

import docker
from docker.errors import NotFound

from chaos.faults.injector import Measured
from chaos.runtime.attached.inspection import cpu_setting, name_of
from chaos.runtime.docker.engine import connect, explained
from chaos.runtime.driver import State
from chaos.runtime.journal import Journal, Promise
from chaos.runtime.layout import Part
from chaos.runtime.process.processes import LOG_TAIL_LINES
from chaos.spec.errors import FaultError

_STATES: dict[str, State] = {"running": "running", "paused": "frozen"}
_STATES_KEEP = 0.05


def _update(api: docker.APIClient, container: str, resources: dict[str, int]) -> None:
    # The SDK's own method cannot set NanoCpus, and a container that has it takes no quota.
    api.post(
        f"{api.base_url}/v{api.api_version}/containers/{container}/update", json=resources, timeout=30
    ).raise_for_status()


def restore(api: docker.APIClient, container: str, resources: dict[str, int] | None = None) -> list[str]:
    """Puts back its limits, if they are given, and otherwise sets it running again."""
    with explained(f"restore the container {container[:12]}"), suppress(NotFound):
        # The engine may still be carrying out the last thing that a killed runner asked for.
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
        self._promises: dict[tuple[Part, str], Promise] = {}
        self._limits_before: dict[Part, dict[str, int]] = {}
        self._states: dict[str, str] = {}
        self._states_until = 0.0

    @cached_property
    def api(self) -> docker.APIClient:
        return connect(self._engine)

    def _promise(self, part: Part, about: str, **changed: Any) -> None:
        """The journal is undone from its end, so the entry moves there with each change."""
        if self._journal:
            promise = self._journal.promise(
                "container", engine=self._engine, container=self.ids[part], **changed
            )
            self._kept(part, about)
            self._promises[part, about] = promise

    def _kept(self, part: Part, about: str) -> None:
        if promise := self._promises.pop((part, about), None):
            promise.kept()

    def _each(self, verb: str, parts: Sequence[Part], act: Callable[[str], object], *, halts: bool) -> None:
        def one(part: Part) -> None:
            if halts:
                self._promise(part, "state")
            with explained(f"{verb} {part}"):
                act(self.ids[part])
            if not halts:
                self._kept(part, "state")

        try:
            with ThreadPoolExecutor(len(parts)) as threads:
                list(threads.map(one, parts))
        finally:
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
        with explained(f"limit {part}"):
            had = self.api.inspect_container(self.ids[part])["HostConfig"]
            # The API takes 0 for "leave as it is", and -1 for no limit.
            key, per_cpu = cpu_setting(had)
            before = self._limits_before.setdefault(part, {key: had[key] or -1})
            self._promise(part, "limit", resources=before)
            _update(self.api, self.ids[part], before if cpus is None else {key: round(cpus * per_cpu)})
        if cpus is None:
            self._kept(part, "limit")

    def _stats(self, parts: Sequence[Part]) -> list[dict[str, Any]]:
        """All at once: an engine may answer only at its next round of readings, which comes once a second."""

        def one(part: Part) -> dict[str, Any]:
            with explained(f"read the figures of {part}"):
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

    def state(self, part: Part) -> State:
        # One call answers for all the containers, and they are asked about together.
        if time.monotonic() > self._states_until:
            with explained("list containers"):
                listed = self.api.containers(all=True, filters={"id": list(self.ids.values())})
            self._states = {container["Id"]: container["State"] for container in listed}
            self._states_until = time.monotonic() + _STATES_KEEP
        return _STATES.get(self._states.get(self.ids[part], ""), "dead")

    def log_tail(self, part: Part, *, stdout: bool = True) -> str:
        with suppress(FaultError), explained("read a log"):
            return (
                self.api.logs(self.ids[part], stdout=stdout, tail=LOG_TAIL_LINES)
                .decode(errors="replace")
                .strip()
            )
        return ""
