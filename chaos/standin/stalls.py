"""Measures how long the process was kept from running."""

import asyncio
import os
import time
from collections.abc import MutableMapping
from contextlib import suppress

_TICK = 0.05
# Less than this is the ordinary jitter of a shared machine.
_NOTICEABLE = 0.02


async def count_stalls(stats: MutableMapping[str, float]) -> None:
    while True:
        began = time.monotonic()
        await asyncio.sleep(_TICK)
        if (late := time.monotonic() - began - _TICK) > _NOTICEABLE:
            stats["stalled_seconds"] += late


def scheduling_counters(*threads: str) -> dict[str, float]:
    """Returns how long the threads waited for a core, and how often they got one. Each is a folder in /proc."""
    waited = wakeups = 0
    for thread in threads:
        # Plain system calls are faster, and every pod does this for every sample. Only Linux has the file.
        with suppress(OSError):
            file = os.open(f"{thread}/schedstat", os.O_RDONLY)
            try:
                _, nanoseconds, count = os.read(file, 128).split()
            finally:
                os.close(file)
            waited, wakeups = waited + int(nanoseconds), wakeups + int(count)
    return {"cpu_wait_seconds": waited / 1e9, "wakeups": wakeups}
