"""The store holds what the pods of a service share: its quota, and the writes that it has applied.

The registry's process serves it, and no fault affects it.
"""

import hashlib
from typing import Any

import aiohttp
from aiohttp import web
from cachetools import FIFOCache

from chaos.standin.clock import now

_MOST_WRITES_KEPT = 1_000_000
_TIMEOUT = 1.0


class FairShares:
    """Divides a rate between tenants with max-min fairness.

    Each tenant has a token bucket, and the rate flows in equal parts into the buckets that have room. So a tenant
    that wants less than an equal part gets all that it wants, and the others share the rest equally.
    """

    def __init__(self, rate: float, depth: float, t: float) -> None:
        self._rate, self._depth, self._at = rate, depth, t
        self._levels: dict[str, float] = {}

    def take(self, tenant: str, count: int, t: float) -> bool:
        """Takes all `count` tokens, or none. A new tenant's bucket starts full."""
        self._fill(t)
        if self._levels.setdefault(tenant, self._depth) < count:
            return False
        self._levels[tenant] -= count
        return True

    def _fill(self, t: float) -> None:
        left, self._at = self._rate * (t - self._at), t
        fullest_first = sorted(self._levels, key=self._levels.__getitem__, reverse=True)
        for done, tenant in enumerate(fullest_first):
            level = min(self._depth, self._levels[tenant] + left / (len(fullest_first) - done))
            left -= level - self._levels[tenant]
            self._levels[tenant] = level


def store_routes() -> list[web.RouteDef]:
    quotas: dict[str, FairShares] = {}
    written: FIFOCache[bytes, None] = FIFOCache(_MOST_WRITES_KEPT)

    async def lease(request: web.Request) -> web.Response:
        body = await request.json()
        if body["service"] not in quotas:
            quotas[body["service"]] = FairShares(body["rate"], body["depth"], now())
        return web.json_response(quotas[body["service"]].take(body["tenant"], body["count"], now()))

    async def write(request: web.Request) -> web.Response:
        key = hashlib.blake2b(await request.read(), digest_size=16).digest()
        is_new, written[key] = key not in written, None
        return web.json_response(is_new)

    return [web.post("/store/lease", lease), web.post("/store/write", write)]


class StoreClient:
    """Each method returns None if the store could not be reached."""

    def __init__(self, session: aiohttp.ClientSession, address: tuple[str, int], service: str) -> None:
        self._session, self._service = session, service
        self._url = f"http://{address[0]}:{address[1]}/store"

    async def lease(self, tenant: str, count: int, rate: float, depth: float) -> bool | None:
        return await self._post("lease", tenant=tenant, count=count, rate=rate, depth=depth)

    async def write(self, key: str) -> bool | None:
        """Returns whether this is the first write with this key."""
        return await self._post("write", key=key)

    async def _post(self, path: str, **body: Any) -> bool | None:
        try:
            async with self._session.post(
                f"{self._url}/{path}",
                json=body | {"service": self._service},
                timeout=aiohttp.ClientTimeout(_TIMEOUT),
                raise_for_status=True,
            ) as response:
                return bool(await response.json())
        except (aiohttp.ClientError, TimeoutError):
            return None
