"""What the stand-in does with a request: admit it, spend the service time, and make the calls."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from chaos.spec.headers import is_forwarded
from chaos.standin.capacity import VirtualCores
from chaos.standin.clock import now
from chaos.standin.config import SLOWDOWNS, SWITCHED, CallConfig, PodConfig
from chaos.standin.defences.base import PodContext
from chaos.standin.defences.chains import DefenceChains
from chaos.standin.messages import CallOutcome, CallResult, CallSender, IncomingRequest, OutgoingCall, Reply
from chaos.standin.routes import RouteMatcher
from chaos.standin.service_time import ServiceTime
from chaos.standin.stats import CounterGroup, Stats
from chaos.standin.store import StoreClient

_Steps = list[list[tuple[CallConfig, CallSender]]]


class Application:
    def __init__(
        self,
        config: PodConfig,
        stats: Stats,
        store: StoreClient,
        send: Callable[[CallConfig, OutgoingCall], Awaitable[CallResult]],
    ) -> None:
        self._stats, self._counters = stats, CounterGroup(stats)
        seed = f"{config['seed']} {config['name']}"
        cores = VirtualCores(config["cores"]) if config["cores"] else None
        self._service_time = ServiceTime(cores, random.Random(seed), stats.unlabelled)
        # The defences have their own random numbers, so that a control without them has the same service times.
        draws = random.Random(f"{seed} defences")
        self._pod = PodContext(config["service"], stats, draws, store, cores.utilisation if cores else None)
        chains = DefenceChains(self._pod)

        def with_senders(step: list[CallConfig]) -> list[tuple[CallConfig, CallSender]]:
            return [(call, chains.around_call(partial(send, call), call)) for call in step]

        self._routes = [(route, list(map(with_senders, route["steps"]))) for route in config["routes"]]
        prefixes = [route["prefix"] for route in config["routes"]]
        self._route_index = RouteMatcher(prefixes, self._counters, config.get("uris", ())).index_for
        # The requests in progress whose callers are still waiting.
        self._awaited: set[IncomingRequest] = set()
        self._admit = chains.around_handler(self._work, config["defences"])
        if utilisation := self._pod.utilisation:
            self._counters.add_gauge("busy_seconds", lambda: utilisation.busy_seconds(now()))
            self._counters.add_gauge("up_seconds", lambda: utilisation.up_seconds(now()))

    def apply_registry_update(self, update: dict[str, Any]) -> None:
        self._service_time.set_slowdowns(update[SLOWDOWNS])
        self._pod.switched = set(update[SWITCHED])

    def receive(
        self, method: str, path: str, headers: Mapping[str, str], is_abandoned: Callable[[], bool]
    ) -> Awaitable[Reply]:
        """Do not cancel the result. Like a server with a thread pool, it works on after its caller has given up."""
        labels = self._stats.labels_of(headers)
        self._counters.count("arrived", labels)
        return self._admit(IncomingRequest(method, path, headers, labels, is_abandoned))

    async def _work(self, request: IncomingRequest) -> Reply:
        route, steps = self._routes[self._route_index(request.path)]
        self._awaited.add(request)
        await self._service_time.spend(route)
        reply = await make_calls(steps, request) if steps else Reply(200)
        self._count_if_wasted(request)
        if request in self._awaited and reply.status == 200:
            self._counters.count("served", request.labels)
        self._awaited.discard(request)
        return reply

    def _count_if_wasted(self, request: IncomingRequest) -> None:
        if request in self._awaited and request.is_abandoned():
            self._awaited.remove(request)
            self._counters.count("wasted", request.labels)

    def read_counters(self) -> dict[str, float]:
        # In a collapse no request finishes, and the wasted work must still show.
        for request in list(self._awaited):
            self._count_if_wasted(request)
        return self._stats.read()


async def make_calls(steps: _Steps, request: IncomingRequest) -> Reply:
    """Stops at the first step in which a required call fails."""
    forwarded = {low: value for name, value in request.headers.items() if is_forwarded(low := name.lower())}
    is_degraded = False
    for step in steps:
        calls = [
            send(OutgoingCall(forwarded | call["headers"], request.labels, request.deadline))
            for call, send in step
        ]
        results = await asyncio.gather(*calls) if len(calls) > 1 else [await calls[0]]
        if failed := [
            result
            for result, (call, _) in zip(results, step, strict=True)
            if not (result.is_good or call["optional"])
        ]:
            return Reply(500, forbids_retry=any(result.forbids_retry for result in failed))
        is_degraded |= any(result.outcome is not CallOutcome.OK for result in results)
    return Reply(200, is_degraded)
