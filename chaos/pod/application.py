"""What the stand-in does with a request: wait for a worker, spend the service time, make the calls."""

import asyncio
import math
import random
import time
from collections import defaultdict
from typing import Any

from aiohttp import web

from chaos.pod.calls import Answer, Caller
from chaos.pod.config import PodConfig, RouteConfig
from chaos.pod.workers import QueueFull, Workers
from chaos.spec.headers import DEGRADED_HEADER


class Application:
    def __init__(self, config: PodConfig) -> None:
        self.stats: defaultdict[str, float] = defaultdict(float)
        self.slowdowns: list[dict[str, Any]] = []
        self._routes = config["routes"]
        self._body = f"{config['name']}\n".encode()
        self._random = random.Random(f"{config['seed']} {config['name']}")
        self._workers = Workers(config["workers"], config["queue"])
        self._caller = Caller(config["outbound_port"])

    async def handle(self, request: web.BaseRequest) -> web.Response:
        """Never cancelled: like a thread-pool server, it works on when its caller has given up."""
        path = request.raw_path
        route = next(route for route in self._routes if path.startswith(route["prefix"]))
        try:
            async with self._workers:
                await self._work(route)
                answer = (
                    await self._caller.make(route["steps"], request.headers)
                    if route["steps"]
                    else Answer.WHOLE
                )
        except QueueFull:
            return web.Response(status=503, body=self._body)
        return web.Response(
            status=500 if answer is Answer.FAILED else 200,
            body=self._body,
            headers={DEGRADED_HEADER: "1"} if answer is Answer.DEGRADED else None,
        )

    async def _work(self, route: RouteConfig) -> None:
        usual = route["median"] * (math.exp(self._random.gauss(0, route["sigma"])) if route["sigma"] else 1)
        seconds, slowed_by = usual, []
        for slowdown in self.slowdowns:
            counter = f"fault_{slowdown['fault']}"
            self.stats[f"{counter}.seen"] += 1
            if max(usual * slowdown["factor"], slowdown["at_least"]) > usual:
                seconds = max(seconds * slowdown["factor"], slowdown["at_least"])
                self.stats[f"{counter}.slowed"] += 1
                slowed_by.append(counter)
        if not seconds:
            return
        began = time.monotonic()
        await asyncio.sleep(seconds)
        for counter in slowed_by:
            self.stats[f"{counter}.slowed_done"] += 1
            self.stats[f"{counter}.slowed_ms"] += (time.monotonic() - began) * 1000
