"""Measures how long the process was kept from running, which no experiment asks for."""

import asyncio
import signal
import time
from collections.abc import MutableMapping

_TICK = 0.05
# Less than this is the ordinary jitter of a shared machine.
_NOTICEABLE = 0.02


async def count_stalls(stats: MutableMapping[str, float]) -> None:
    thawed = False

    def on_thaw(*_: object) -> None:
        nonlocal thawed
        thawed = True

    # Time spent frozen by a fault is no stall.
    signal.signal(signal.SIGCONT, on_thaw)
    while True:
        began = time.monotonic()
        await asyncio.sleep(_TICK)
        late = time.monotonic() - began - _TICK
        if late > _NOTICEABLE and not thawed:
            stats["stalled_seconds"] += late
        thawed = False
