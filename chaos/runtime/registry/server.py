"""The registry's process: clusters, endpoints, routes and slowdowns over Envoy's REST xDS protocol.

A subscriber's poll is held until its resource changes, so a change arrives at once, and the next poll
acknowledges it. A subscriber that was frozen or restarted catches up by itself.

Faults on the registry, and its defences, touch only the lists of endpoints. The run controls its mesh through
the other resources, so those have to keep working.
"""

import asyncio
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypedDict

from aiohttp import web

from chaos.envoy.xds import CLUSTERS, is_endpoint_list
from chaos.faults.injector import HeartbeatLoss
from chaos.runtime.registry.endpoints import EndpointDirectory, EndpointLists, Key
from chaos.runtime.registry.heartbeats import (
    HeartbeatDropper,
    HeartbeatTarget,
    HeartbeatTracker,
    heartbeat_rounds,
)
from chaos.standin.store import store_routes

# node -> resource name -> resource
Resources = dict[str, dict[str, dict[str, Any]]]

# Envoy asks again at once, so a registry that is down waits this long before each refusal.
_REFUSAL_SECONDS = 0.2


class RegistryConfig(TypedDict):
    address: tuple[str, int]
    resources: Resources
    # A part in a container fetches its own configuration when it starts. The key is the part's file name.
    configs: dict[str, Any]
    # The target's `registry`.
    discovery: dict[str, Any]
    pods: dict[str, HeartbeatTarget]


@dataclass
class _Entry:
    resource: dict[str, Any]
    version: int = 1
    acknowledged: str = ""
    changed: asyncio.Condition = field(default_factory=asyncio.Condition)

    @property
    def is_current(self) -> bool:
        return self.acknowledged == str(self.version)


class _Registry:
    def __init__(self, config: RegistryConfig) -> None:
        self._discovery, self._pods = config["discovery"], config["pods"]
        self._directory = EndpointDirectory(
            self._discovery["floor"], keeps_snapshots=self._discovery["snapshot"]
        )
        # A counter is named NAME;SERVICE;CALLER, or fault_N.NAME.
        self._stats = Counter[str]()
        self._dropper = HeartbeatDropper(self._discovery["heartbeat"], self._stats)
        self._entries = {key: _Entry(each) for key, each in self._accepted(config["resources"]).items()}

    def _accepted(self, resources: Resources) -> EndpointLists:
        """Returns the resources as subscribers are to get them, with the registry's faults and defences applied."""
        flat = {(node, name): each for node, named in resources.items() for name, each in named.items()}
        lists = {key: flat.pop(key) for key in list(flat) if is_endpoint_list(flat[key])}
        return flat | self._directory.publish(lists)

    async def _offer(self, resources: EndpointLists) -> None:
        for key, resource in resources.items():
            entry = self._entries.setdefault(key, _Entry(resource))
            entry.resource, entry.version = resource, entry.version + 1
        await self._wake(resources)

    async def _wake(self, keys: Iterable[Key]) -> None:
        for entry in [self._entries[key] for key in keys]:
            async with entry.changed:
                entry.changed.notify_all()

    async def discover(self, request: web.Request) -> web.Response:
        asked, directory = await request.json(), self._directory
        node, name = key = asked["node"]["id"], asked.get("resource_names", [CLUSTERS])[0]
        entry, held = self._entries[key], asked.get("version_info", "")
        if name == CLUSTERS and not held:
            await self._started(node, asked["node"]["cluster"])

        def is_cut_off() -> bool:
            return directory.is_down and key in directory

        async with entry.changed:
            entry.acknowledged = held
            entry.changed.notify_all()
            if is_cut_off():
                with suppress(TimeoutError):
                    async with asyncio.timeout(_REFUSAL_SECONDS):
                        await entry.changed.wait_for(lambda: held != str(entry.version))
            await entry.changed.wait_for(lambda: held != str(entry.version) or is_cut_off())
        if held == str(entry.version):
            return web.Response(status=503)
        if key in directory:
            directory.delivered(key)
        resources = entry.resource[CLUSTERS] if name == CLUSTERS else [entry.resource]
        return web.json_response({"version_info": str(entry.version), "resources": resources})

    async def _started(self, node: str, service: str) -> None:
        """Envoy keeps no list on disk, so what a client library would find there is handed over from here."""
        if self._directory.is_down:
            self._stats[f"blind_starts;;{service}"] += 1
            self._stats[f"snapshot_loads;;{service}"] += self._directory.has_snapshot(node)
            await self._offer(self._directory.started(node))

    async def publish(self, request: web.Request) -> web.Response:
        await self._offer(self._accepted(await request.json()))
        return web.json_response([])

    async def faults(self, request: web.Request) -> web.Response:
        asked = await request.json()
        self._dropper.set(HeartbeatLoss(**each | {"pods": tuple(each["pods"])}) for each in asked["losses"])
        await self._offer(self._directory.set_down(asked["is_down"]))
        await self._wake(self._entries)
        return web.json_response([])

    async def confirm(self, request: web.Request) -> web.Response:
        """Waits for subscribers to hold the current version, and answers with those that do not."""
        asked = await request.json()
        keys = [(node, name) for node, name in asked["subscriptions"]]
        try:
            async with asyncio.timeout(asked["timeout"]):
                for key in keys:
                    await self._acknowledged(self._entries[key])
        except TimeoutError:
            return web.json_response([key for key in keys if not self._entries[key].is_current])
        return web.json_response([])

    async def _acknowledged(self, entry: _Entry) -> None:
        async with entry.changed:
            await entry.changed.wait_for(lambda: entry.is_current)

    async def stats(self, request: web.Request) -> web.Response:
        return web.Response(text="".join(f"{name}: {value}\n" for name, value in self._stats.items()))

    async def take_heartbeats(self) -> None:
        tracker = HeartbeatTracker(self._discovery["misses"], self._discovery["batch"])
        async for beats in heartbeat_rounds(self._pods, self._discovery["heartbeat"]):
            if self._directory.is_down:
                continue
            before, heard = tracker.silent, self._dropper.heard(beats)
            expired = tracker.hear(heard, asyncio.get_running_loop().time())
            self._stats.update(f"heartbeats;{self._pods[pod]['service']};" for pod in heard)
            self._stats.update(f"expirations;{self._pods[pod]['service']};" for pod in expired)
            if tracker.silent != before:
                await self._offer(self._directory.set_expired(tracker.silent))


async def serve(config: RegistryConfig) -> None:
    registry = _Registry(config)

    async def part_config(request: web.Request) -> web.Response:
        return web.json_response(config["configs"][request.match_info["part"]])

    application = web.Application(client_max_size=2**28)
    application.add_routes(
        [
            web.post("/v3/{kind}", registry.discover),
            web.put("/publish", registry.publish),
            web.put("/faults", registry.faults),
            web.put("/confirm", registry.confirm),
            web.get("/config/{part}", part_config),
            web.get("/ready", registry.stats),
            web.get("/stats", registry.stats),
            *store_routes(),
        ]
    )
    runner = web.AppRunner(application, access_log=None, handler_cancellation=True, keepalive_timeout=86400)
    await runner.setup()
    await web.TCPSite(runner, *config["address"], backlog=4096).start()
    await (registry.take_heartbeats() if config["discovery"]["heartbeat"] else asyncio.Event().wait())
