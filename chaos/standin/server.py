"""The stand-in's process: its port, its admin port, and its subscription to the registry."""

import asyncio
import gc

import aiohttp
from aiohttp import web

from chaos.standin.application import Application
from chaos.standin.config import SLOWDOWNS, PodConfig
from chaos.standin.stalls import count_stalls, scheduling_counters


async def serve(config: PodConfig) -> None:
    # A full collection walks every waiting request, and stalls a pod just when it is overloaded.
    # By default one comes with each thousand of them.
    gc.set_threshold(*gc.get_threshold()[:2], 100)
    # No timeout: the registry holds a request until it has news. No limit: nothing is to queue for the store.
    session = aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=600), timeout=aiohttp.ClientTimeout()
    )
    application = Application(config, session)

    async def admin(request: web.BaseRequest) -> web.Response:
        """Answers /ready and /stats as Envoy's admin port does. With ?increments, those follow on a last line."""
        counters = application.counters() | scheduling_counters("/proc/self")
        text = "".join(f"{name}: {value:f}\n" for name, value in counters.items())
        if request.query_string == "increments":
            text += application.stats.take_increments()
        return web.Response(text=text)

    loop = asyncio.get_running_loop()
    server = web.Server(
        application.handle,
        access_log=None,
        keepalive_timeout=86400,
        max_line_size=2**16,
        max_field_size=2**16,
    )
    await loop.create_server(server, "127.0.0.1", config["port"], backlog=4096)
    await loop.create_server(web.Server(admin, access_log=None), *config["admin"])
    await asyncio.gather(
        count_stalls(application.stats.plain), _follow_registry(config, session, application)
    )


async def _follow_registry(
    config: PodConfig, session: aiohttp.ClientSession, application: Application
) -> None:
    host, port = config["registry"]
    asking = {"node": {"id": config["name"]}, "resource_names": [SLOWDOWNS], "version_info": ""}
    while True:
        try:
            async with session.post(f"http://{host}:{port}/v3/discovery:pod", json=asking) as response:
                update = await response.json()
        except aiohttp.ClientError:
            await asyncio.sleep(0.05)
            continue
        application.follow(update["resources"][0])
        asking["version_info"] = update["version_info"]
