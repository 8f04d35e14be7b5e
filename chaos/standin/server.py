"""The stand-in's process: its port, its admin port, and its subscription to the registry."""

import asyncio
import gc

import aiohttp
from aiohttp import web

from chaos.standin.application import Application
from chaos.standin.config import SLOWDOWNS, PodConfig
from chaos.standin.http1 import HttpCaller, http_server
from chaos.standin.stalls import count_stalls, scheduling_counters
from chaos.standin.stats import Stats
from chaos.standin.store import StoreClient


async def serve(config: PodConfig) -> None:
    # A full garbage collection visits every waiting request, so it stalls a pod just when it is overloaded.
    # By default Python would run one for every thousand waiting requests.
    gc.set_threshold(*gc.get_threshold()[:2], 100)
    # No timeout, because the registry holds a request until it has an update. No limit, so that nothing queues.
    session = aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=600), timeout=aiohttp.ClientTimeout()
    )
    stats = Stats()
    store = StoreClient(session, config["registry"], config["service"])
    caller = HttpCaller(config["outbound_port"], stats.unlabelled)
    application = Application(config, stats, store, caller.send)

    async def admin(request: web.BaseRequest) -> web.Response:
        """Answers /ready and /stats as Envoy's admin port does. With ?increments, a last line has the increments."""
        counters = application.read_counters() | scheduling_counters("/proc/self")
        text = "".join(f"{name}: {value:f}\n" for name, value in counters.items())
        if request.query_string == "increments":
            text += stats.take_increments()
        return web.Response(text=text)

    loop = asyncio.get_running_loop()
    server = http_server(application, f"{config['name']}\n".encode())
    await loop.create_server(server, "127.0.0.1", config["port"], backlog=4096)
    await loop.create_server(web.Server(admin, access_log=None), *config["admin"])
    await asyncio.gather(count_stalls(stats.unlabelled), _follow_registry(config, session, application))


async def _follow_registry(
    config: PodConfig, session: aiohttp.ClientSession, application: Application
) -> None:
    host, port = config["registry"]
    request = {"node": {"id": config["name"]}, "resource_names": [SLOWDOWNS], "version_info": ""}
    while True:
        try:
            async with session.post(f"http://{host}:{port}/v3/discovery:pod", json=request) as response:
                update = await response.json()
        except aiohttp.ClientError:
            await asyncio.sleep(0.05)
            continue
        application.apply_registry_update(update["resources"][0])
        request["version_info"] = update["version_info"]
