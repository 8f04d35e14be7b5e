"""A pod leases its service's quota in batches, for each tenant."""

import asyncio
import math
from collections import defaultdict
from dataclasses import dataclass, field

from chaos.standin.admission.gate import Gate, Handler, refused
from chaos.standin.clock import now
from chaos.standin.request import Reply, Request
from chaos.standin.surroundings import Surroundings


@dataclass
class _Lease:
    left: int = 0
    ask_again: float = -math.inf
    asking: asyncio.Lock = field(default_factory=asyncio.Lock)


class FairQuota(Gate):
    def __init__(self, pod: Surroundings, *, rate: float, batch: int | None, pods: int) -> None:
        self._tally, self._store = pod.tally("fair_quota"), pod.store
        self._rate, self._batch = rate, batch or math.ceil(rate / 20)
        # Every pod can lease at the same moment, and nothing overflows while one waits to ask again.
        self._depth = self._batch * (pods + 2)
        self._leases: defaultdict[str, _Lease] = defaultdict(_Lease)

    async def admit(self, request: Request, proceed: Handler) -> Reply:
        self._tally.count("offered", request.whose)
        lease = self._leases[request.whose.tenant]
        async with lease.asking:
            if not lease.left and now() >= lease.ask_again:
                await self._renew(lease, request)
            if not lease.left:
                return refused(self._tally, request, 429)
            lease.left -= 1
        return await proceed(request)

    async def _renew(self, lease: _Lease, request: Request) -> None:
        granted = await self._store.lease(request.whose.tenant, self._batch, self._rate, self._depth)
        if granted is False:
            lease.ask_again = now() + self._batch / self._rate
            return
        # A quota that cannot be asked refuses nobody.
        self._tally.count("leased" if granted else "store_unreachable", request.whose)
        lease.left = self._batch
