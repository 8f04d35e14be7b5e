"""What the stand-in does with a request: pass its gates, spend the service time, make the calls."""

import random
from typing import Any

import aiohttp
from aiohttp import web

from chaos.spec.headers import DEGRADED_HEADER, NO_RETRY_HEADER
from chaos.standin.admission.order import behind_gates
from chaos.standin.call_defences.order import Wrappers
from chaos.standin.calls import Caller, make_calls
from chaos.standin.clock import now
from chaos.standin.config import SLOWDOWNS, SWITCHED, PodConfig
from chaos.standin.cores import Cores
from chaos.standin.request import Reply, Request
from chaos.standin.routes import Routes
from chaos.standin.service_time import ServiceTime
from chaos.standin.stats import Stats, Tally
from chaos.standin.store import Store
from chaos.standin.surroundings import Surroundings


class Application:
    def __init__(self, config: PodConfig, session: aiohttp.ClientSession) -> None:
        self.stats = Stats()
        self._tally, self._body = Tally(self.stats), f"{config['name']}\n".encode()
        seed, cores = (
            f"{config['seed']} {config['name']}",
            Cores(config["cores"]) if config["cores"] else None,
        )
        self._service_time = ServiceTime(cores, random.Random(seed), self.stats.plain)
        # Defences draw apart, so that a control has the same service times.
        self._pod = pod = Surroundings(
            config["service"],
            self.stats,
            random.Random(f"{seed} defences"),
            Store(session, config["registry"], config["service"]),
            cores.usage if cores else None,
        )
        caller = Caller(config["outbound_port"], Wrappers(pod), self.stats.plain)
        self._routes = [(route, caller.prepare(route["steps"])) for route in config["routes"]]
        self._route_index = Routes(
            [route["prefix"] for route in config["routes"]], self._tally, config.get("uris", ())
        ).index_for
        # The requests that are being worked on for a caller who still waits.
        self._awaited: set[Request] = set()
        self._admit = behind_gates(self._work, config["defences"], pod)
        if usage := pod.usage:
            self._tally.watch("busy_seconds", lambda: usage.busy_seconds(now()))
            self._tally.watch("up_seconds", lambda: usage.up_seconds(now()))

    def follow(self, told: dict[str, Any]) -> None:
        """Takes in what the registry says."""
        self._service_time.slow_by(told[SLOWDOWNS])
        self._pod.switched = set(told[SWITCHED])

    async def handle(self, received: web.BaseRequest) -> web.Response:
        """Never cancelled: like a thread-pool server, it works on when its caller has given up."""
        whose = self.stats.whose(received.headers)
        self._tally.count("arrived", whose)
        reply = await self._admit(
            Request(
                received.method, received.raw_path, received.headers, whose, lambda: not received.transport
            )
        )
        marks = {DEGRADED_HEADER: reply.is_degraded, NO_RETRY_HEADER: reply.is_final}
        return web.Response(
            status=reply.status,
            body=self._body,
            headers={name: "1" for name, is_set in marks.items() if is_set},
        )

    async def _work(self, request: Request) -> Reply:
        route, steps = self._routes[self._route_index(request.path)]
        self._awaited.add(request)
        await self._service_time.spend(route)
        reply = await make_calls(steps, request) if steps else Reply(200)
        self._count_if_wasted(request)
        if request in self._awaited and reply.status == 200:
            self._tally.count("served", request.whose)
        self._awaited.discard(request)
        return reply

    def _count_if_wasted(self, request: Request) -> None:
        if request in self._awaited and request.is_abandoned():
            self._awaited.remove(request)
            self._tally.count("wasted", request.whose)

    def counters(self) -> dict[str, float]:
        # In a collapse no work ends, and it must not look as if none were wasted.
        for request in list(self._awaited):
            self._count_if_wasted(request)
        return self.stats.read()
