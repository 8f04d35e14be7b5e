"""What the pods of a service share: its quota, and the writes that it has applied.

It is served by the registry's process, and no fault reaches it.
"""

import hashlib
from typing import Any

import aiohttp
from aiohttp import web
from cachetools import FIFOCache

from chaos.standin.clock import now
from chaos.standin.fair_shares import FairShares

WRITES_KEPT = 1_000_000
_PATIENCE = 1.0


def store_routes() -> list[web.RouteDef]:
    quotas: dict[str, FairShares] = {}
    written: FIFOCache[bytes, None] = FIFOCache(WRITES_KEPT)

    async def lease(request: web.Request) -> web.Response:
        asked = await request.json()
        if asked["service"] not in quotas:
            quotas[asked["service"]] = FairShares(asked["rate"], asked["depth"], now())
        return web.json_response(quotas[asked["service"]].take(asked["tenant"], asked["count"], now()))

    async def write(request: web.Request) -> web.Response:
        key = hashlib.blake2b(await request.read(), digest_size=16).digest()
        is_new, written[key] = key not in written, None
        return web.json_response(is_new)

    return [web.post("/store/lease", lease), web.post("/store/write", write)]


class Store:
    """A pod's way to it. An answer of None means that it could not be reached."""

    def __init__(self, session: aiohttp.ClientSession, address: tuple[str, int], service: str) -> None:
        self._session, self._service = session, service
        self._url = f"http://{address[0]}:{address[1]}/store"

    async def lease(self, tenant: str, count: int, rate: float, depth: float) -> bool | None:
        return await self._ask("lease", tenant=tenant, count=count, rate=rate, depth=depth)

    async def write(self, key: str) -> bool | None:
        """Whether it is the first with this key."""
        return await self._ask("write", key=key)

    async def _ask(self, what: str, **body: Any) -> bool | None:
        try:
            async with self._session.post(
                f"{self._url}/{what}",
                json=body | {"service": self._service},
                timeout=aiohttp.ClientTimeout(_PATIENCE),
                raise_for_status=True,
            ) as response:
                return bool(await response.json())
        except (aiohttp.ClientError, TimeoutError):
            return None
