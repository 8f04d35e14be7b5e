"""Measures how long the process was kept from running."""

import asyncio
import time
from collections.abc import MutableMapping

_TICK = 0.05
# Less than this is the ordinary jitter of a shared machine.
_NOTICEABLE = 0.02


async def count_stalls(stats: MutableMapping[str, float]) -> None:
    while True:
        began = time.monotonic()
        await asyncio.sleep(_TICK)
        if (late := time.monotonic() - began - _TICK) > _NOTICEABLE:
            stats["stalled_seconds"] += late
