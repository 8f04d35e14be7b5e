"""The registry's process: clusters, endpoints, routes and slowdowns over Envoy's REST xDS protocol.

A subscriber's poll is held until its resource changes, so a change arrives at once, and the next poll
acknowledges it. A subscriber that was frozen or restarted catches up by itself.
"""

import asyncio
from dataclasses import dataclass, field
from typing import Any, TypedDict

from aiohttp import web

from chaos.mesh.admin import CLUSTERS

# node -> resource name -> resource
Resources = dict[str, dict[str, dict[str, Any]]]


class RegistryConfig(TypedDict):
    address: tuple[str, int]
    resources: Resources
    # For parts in containers, which fetch their own configuration as they start. By the part's file name.
    configs: dict[str, Any]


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
    def __init__(self, resources: Resources) -> None:
        self._entries = {
            (node, name): _Entry(resource)
            for node, named in resources.items()
            for name, resource in named.items()
        }

    async def discover(self, request: web.Request) -> web.Response:
        asked = await request.json()
        name = asked.get("resource_names", [CLUSTERS])[0]
        entry, held = self._entries[asked["node"]["id"], name], asked.get("version_info", "")
        async with entry.changed:
            entry.acknowledged = held
            entry.changed.notify_all()
            await entry.changed.wait_for(lambda: held != str(entry.version))
        resources = entry.resource[CLUSTERS] if name == CLUSTERS else [entry.resource]
        return web.json_response({"version_info": str(entry.version), "resources": resources})

    async def publish(self, request: web.Request) -> web.Response:
        for node, named in (await request.json()).items():
            for name, resource in named.items():
                entry = self._entries.setdefault((node, name), _Entry(resource))
                async with entry.changed:
                    entry.resource, entry.version = resource, entry.version + 1
                    entry.changed.notify_all()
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

    async def ready(self, request: web.Request) -> web.Response:
        return web.Response()


async def serve(config: RegistryConfig) -> None:
    registry = _Registry(config["resources"])

    async def part_config(request: web.Request) -> web.Response:
        return web.json_response(config["configs"][request.match_info["part"]])

    application = web.Application(client_max_size=2**28)
    application.add_routes(
        [
            web.post("/v3/{kind}", registry.discover),
            web.put("/publish", registry.publish),
            web.put("/confirm", registry.confirm),
            web.get("/config/{part}", part_config),
            web.get("/ready", registry.ready),
        ]
    )
    runner = web.AppRunner(application, access_log=None, handler_cancellation=True)
    await runner.setup()
    await web.TCPSite(runner, *config["address"], backlog=4096).start()
    await asyncio.Event().wait()
