"""A stand-in's defences, made from a target's own words and run on a clock that jumps."""

import asyncio
import random
import selectors

from chaos.runtime.mesh.standin_config import admission_defences, call_defences
from chaos.spec import call as call_spec
from chaos.spec.service import Service
from chaos.standin.capacity import VirtualCores
from chaos.standin.clock import now
from chaos.standin.defences.base import PodContext
from chaos.standin.defences.chains import DefenceChains
from chaos.standin.messages import (
    CallOutcome,
    CallResult,
    IncomingRequest,
    OutgoingCall,
    Reply,
    RequestLabels,
)
from chaos.standin.stats import Stats
from chaos.standin.store import FairShares


class _Jumping(selectors.SelectSelector):
    time = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "everything waits, and no timer is set"
        self.time += timeout
        return []


def virtually(scenario):
    clock = _Jumping()
    loop = asyncio.SelectorEventLoop(clock)
    loop.time = lambda: clock.time
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        return runner.run(scenario())


async def at(times, act):
    """Starts `act(n)` at the nth time. Gives each result, and the time at which it came."""

    async def one(n):
        return await act(n), now()

    tasks = []
    for n, t in enumerate(times):
        await asyncio.sleep(t - now())
        tasks.append(asyncio.ensure_future(one(n)))
    return await asyncio.gather(*tasks)


def evenly(rate, until, since=0):
    return [since + n / rate for n in range(round(rate * (until - since)))]


class LocalStore:
    def __init__(self):
        self.shares, self.is_down = None, False

    async def lease(self, tenant, count, rate, depth):
        await asyncio.sleep(0.001)
        self.shares = self.shares or FairShares(rate, depth, now())
        return None if self.is_down else self.shares.take(tenant, count, now())


class Pod:
    def __init__(self, seconds=0, *, store=None, pods=1, **service):
        """Its work takes `seconds`."""
        self.seconds, self.service = seconds, Service.model_validate(service)
        cores = VirtualCores(self.service.cores) if self.service.cores else None
        self.context = PodContext("web", Stats(), random.Random(1), store, cores and cores.utilisation)
        self._chains, self._spend = DefenceChains(self.context), cores.spend if cores else asyncio.sleep
        self._admit = self._chains.around_handler(self._work, admission_defences(self.service, pods))

    async def _work(self, request):
        await self._spend(self.seconds)
        return Reply(200)

    async def ask(self, headers=()):
        headers = dict(headers)
        request = IncomingRequest("GET", "/", headers, self.context.stats.labels_of(headers), lambda: False)
        return (await self._admit(request)).status

    def calling(self, callee, pods=(), **call):
        spec = call_spec.Call.model_validate({"service": "api"} | call)
        config = {
            "service": spec.service,
            "path": spec.path,
            "defences": call_defences(spec, self.service, list(pods)),
        }
        send = self._chains.around_call(callee, config)

        async def make(_=None, until=float("inf"), **headers):
            return (await send(OutgoingCall(headers, RequestLabels(), until))).outcome

        return make

    def counted(self, name):
        return sum(value for stat, value in self.context.stats.read().items() if stat.split(";")[1] == name)


class Callee:
    def __init__(self, ending=CallOutcome.OK, seconds=0):
        self.ending, self.seconds, self.calls = ending, seconds, []

    async def __call__(self, call):
        self.calls.append((now(), call.headers))
        ending = self.ending(call) if callable(self.ending) else self.ending
        await asyncio.sleep(self.seconds)
        return ending if isinstance(ending, CallResult) else CallResult(ending)
