"""Kills, pauses and limits containers: those of our own mesh, or with a journal, someone else's."""

import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from typing import Any

import docker
from docker.errors import NotFound

from chaos.faults.controls import Measured
from chaos.faults.failure import FaultError
from chaos.mesh.docker.engine import connect, explained
from chaos.mesh.journal import Journal, Promise
from chaos.mesh.layout import Part
from chaos.mesh.processes import LOG_TAIL_LINES
from chaos.mesh.runtime import State
from chaos.spec.errors import suggest

PROJECT, SERVICE = "com.docker.compose.project", "com.docker.compose.service"
_STATES: dict[str, State] = {"running": "running", "paused": "frozen"}
_STATES_KEEP = 0.05
# Two of Docker's default intervals between health checks.
_HEALTHY_SECONDS = 65


def compose_services(api: docker.APIClient, project: str) -> dict[str, list[str]]:
    """The running containers of each service. One that its owner paused or stopped is not ours to touch."""
    with explained("list containers"):
        running = api.containers(
            filters={"label": [PROJECT, "com.docker.compose.oneoff=False"], "status": "running"}
        )
    services: dict[str, list[str]] = {}
    for container in sorted(running, key=lambda each: (len(each["Names"][0]), each["Names"][0])):
        if container["Labels"][PROJECT] == project:
            services.setdefault(container["Labels"][SERVICE], []).append(container["Id"])
    if not services:
        others = suggest(project, {container["Labels"][PROJECT] for container in running})
        raise FaultError(f'no container of the Compose project "{project}" is running. {others}')
    return services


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
        name, state = found["Name"].lstrip("/"), found["State"]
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
    def __init__(self, engine: dict[str, str], ids: dict[Part, str], journal: Journal | None = None) -> None:
        self.ids = ids
        self._engine, self._journal = engine, journal
        self._promises: dict[tuple[Part, str], Promise] = {}
        self._limits_before: dict[Part, dict[str, int]] = {}
        self._states: dict[str, str] = {}
        self._states_until = 0.0

    @cached_property
    def api(self) -> docker.APIClient:
        return connect(self._engine)

    def _promise(self, part: Part, about: str, **changed: Any) -> None:
        if self._journal and (part, about) not in self._promises:
            entry = {"engine": self._engine, "container": self.ids[part], **changed}
            self._promises[part, about] = self._journal.promise("container", **entry)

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

    def start(self, parts: Sequence[Part]) -> None:
        self._each("start", parts, self.api.start, halts=False)

    def kill(self, parts: Sequence[Part]) -> None:
        for part in parts if self._journal else ():
            with explained(f"inspect {part}"):
                if self.api.inspect_container(self.ids[part])["HostConfig"]["AutoRemove"]:
                    raise FaultError(f"{part} would be deleted if it were killed. Use `mode: hang`.")
        self._each("kill", parts, self.api.kill, halts=True)

    def freeze(self, parts: Sequence[Part]) -> None:
        self._each("pause", parts, self.api.pause, halts=True)

    def thaw(self, parts: Sequence[Part]) -> None:
        self._each("unpause", parts, self.api.unpause, halts=False)

    def limit_cpu(self, part: Part, cpus: float | None) -> None:
        with explained(f"limit {part}"):
            had = self.api.inspect_container(self.ids[part])["HostConfig"]
            # The API takes 0 for "leave as it is", and -1 for no limit.
            key, per_cpu = (
                ("NanoCpus", 10**9) if had["NanoCpus"] else ("CpuQuota", had["CpuPeriod"] or 100_000)
            )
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

    def _health(self, part: Part) -> str | None:
        with explained(f"inspect {part}"):
            health: str | None = (
                self.api.inspect_container(self.ids[part])["State"].get("Health", {}).get("Status")
            )
        return health

    def healthy(self) -> set[Part]:
        return {part for part in self.ids if self._health(part) == "healthy"}

    def await_healthy(self, parts: Iterable[Part]) -> None:
        """A container with a health check is not back until that says so."""
        deadline = time.monotonic() + _HEALTHY_SECONDS
        for part in parts:
            while (health := self._health(part)) != "healthy":
                if time.monotonic() > deadline:
                    raise FaultError(f"{part} runs again, but is still {health} after {_HEALTHY_SECONDS} s.")
                time.sleep(0.1)

    def log_tail(self, part: Part) -> str:
        with suppress(FaultError), explained("read a log"):
            return self.api.logs(self.ids[part], tail=LOG_TAIL_LINES).decode(errors="replace").strip()
        return ""
